"""On the narrowest phone, no row of a board wraps, and its last row never moves."""

import re

import pytest

from tests.browser import open_demo
from tests.tools import program

BOXES = "all => all.map(each => each.getBoundingClientRect().toJSON())"
BUTTONS, ROWS, SLACK = 15, 4, 4  # The slack is in pixels.


def test_a_board_its_hint_and_having_no_moves_left():
    program("chromium")
    with open_demo(width=320, height=640) as demo:
        demo.command("threepeaks")

        def boxes():
            return demo.last_message.locator(".component-button").evaluate_all(BOXES)[-BUTTONS:]

        def button(name):
            return demo.last_message.get_by_role("button", name=re.compile(name)).last

        first = boxes()
        for name in ("Hint", *["^Draw$"] * 23):
            demo.press(button(name))
            now = boxes()
            assert len({round(box["y"]) for box in now}) == ROWS
            for one, before in zip(now[-4:], first[-4:], strict=True):
                for side in ("x", "y", "width"):
                    assert one[side] == pytest.approx(before[side], abs=SLACK), name
        while not button("See result").count():
            demo.press(demo.last_message.locator(".button-style-1:not([disabled])").first)
        demo.press(button("See result"))
        assert "No moves left" in demo.last_message.inner_text() and demo.log == ""
