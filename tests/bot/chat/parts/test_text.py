import pytest

from bot.chat.parts.text import safe_name

SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


@pytest.mark.parametrize("name", [f"Ada {SCOTLAND}", "علی\u200cرضا", "🧗\u200d♀\ufe0f"])
def test_a_name_keeps_the_invisible_characters_that_shape_it(name):
    assert name in safe_name(name)


def test_a_name_loses_those_that_hide_text_or_turn_it_round():
    assert safe_name("A\u202eda\U000e0068\U000e0069\U000e007f") == "Ada"
