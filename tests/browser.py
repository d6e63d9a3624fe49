"""Drives `threepeaks demo` in a real browser, for the test and for taking screenshots.

with open_demo() as demo:
    demo.command("threepeaks")
    demo.press("Draw")
    demo.last_message.screenshot(path="board.png")
"""

import shutil
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryFile

from playwright.sync_api import sync_playwright

ROOT = Path(__file__).parents[1]
CHROMIUM = shutil.which("chromium")


class Demo:
    def __init__(self, page, process, errors):
        self.page = page
        self.process = process
        self._errors = errors

    @property
    def log(self):
        self._errors.seek(0)
        return self._errors.read().decode(errors="replace")

    @property
    def messages(self):
        return self.page.locator("#channel-message-list > [data-message-id]")

    @property
    def last_message(self):
        return self.messages.last

    def command(self, name):
        """Picks a slash command and sends it with no options."""
        self.page.locator("#channel-composer-input").press_sequentially(f"/{name}")
        self.page.get_by_role("option").filter(has_text=f"/{name}").first.click()
        with self._action():
            self.page.locator("#send-message").click()

    def press(self, button):
        """A locator, or part of the label of a button on the last message."""
        if isinstance(button, str):
            button = self.last_message.locator(".component-button", has_text=button).first
        with self._action():
            button.click(delay=50)  # A finger is not instant.

    def pick(self, menu, option):
        self.last_message.locator(".select-trigger", has_text=menu).click()
        with self._action():
            self.page.get_by_role("option", name=option).click()

    def view_as(self, name):
        with self._action():
            self.page.locator("#viewer-picker").select_option(label=name)

    def settle(self):
        self.page.wait_for_function("() => window.simcordPreview?.ready")

    @contextmanager
    def _action(self):
        def is_ours(response):
            asked = response.url.endswith("/api/action") and response.request.post_data_json
            return asked and asked["kind"] in ("click", "select", "run_command", "viewer")

        self.page.wait_for_timeout(150)  # For the page to finish measuring itself.
        self.settle()
        with self.page.expect_response(is_ours):
            yield
        self.settle()


@contextmanager
def open_demo(*, width=1000, height=1000, scale=1):
    with ExitStack() as stack:
        errors = stack.enter_context(TemporaryFile("ab+"))
        words = [sys.executable, "-m", "bot", "demo", "--no-browser"]
        process = stack.enter_context(
            subprocess.Popen(words, cwd=ROOT, stdout=subprocess.PIPE, stderr=errors, text=True)
        )
        stack.callback(process.terminate)
        playwright = stack.enter_context(sync_playwright())
        browser = stack.enter_context(playwright.chromium.launch(executable_path=CHROMIUM))
        viewport = {"width": width, "height": height}
        demo = Demo(browser.new_page(viewport=viewport, device_scale_factor=scale), process, errors)
        announcement = process.stdout.readline()
        assert announcement.startswith("Play at http://127.0.0.1:"), demo.log
        demo.page.goto(announcement.split()[-1])
        demo.settle()
        yield demo
