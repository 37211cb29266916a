"""Driving the demo in a real browser, at the size of a phone."""

import re
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
PHONE = {"width": 390, "height": 844}
PATIENCE = 60_000


def _is_the_visitors(request):
    kind = request.url.endswith("/api/action") and request.post_data_json["kind"]
    return kind in ("click", "select", "run_command", "viewer", "send_message")


class Phone:
    def __init__(self, page):
        self.page = page
        self.chat = page.get_by_role("log")
        self.messages = self.chat.locator("article.channel-message")

    @property
    def reply(self):
        """The message that the bot sent or changed in answer to the last action. A slow answer is waited for."""
        ids = "simcordPreview.activity.at(-1).outcomes.flatMap(outcome => outcome.messageId ?? [])"
        for _ in range(PATIENCE // 100):
            if found := self.page.evaluate(ids):
                return self.chat.locator(f'article[data-message-id="{found[-1]}"]')
            self.page.wait_for_timeout(100)
        raise AssertionError("The bot did not answer.")

    def be(self, name):
        with self.action():
            self.page.get_by_role("combobox", name="Viewing as").select_option(label=name)

    def go_to(self, channel):
        with self.action():
            self.page.get_by_role("button", name=f"# {channel}", exact=True).click()

    def suggestions(self, typed):
        box = self.page.get_by_label("Message", exact=True).last
        box.fill(f"/{typed}")
        return self.page.get_by_role("option").filter(has_text=f"/{typed}")

    def command(self, name):
        self.suggestions(name).first.click()
        with self.action():
            self.page.get_by_role("button", name="Send").click()

    def buttons(self, *ids, on=None):
        """Those that can be pressed, and whose id starts with one of `ids`. `on` narrows them to a message."""
        return (on or self.chat).locator(", ".join(f'button[data-custom-id^="{id_}"]:enabled' for id_ in ids))

    def tap(self, label):
        """The last button whose label matches a pattern."""
        self.press(self.chat.get_by_role("button", name=re.compile(label)).last)

    def press(self, button):
        with self.action():
            button.click()

    def pick(self, menu, option):
        menu.click()
        self.press(self.page.get_by_role("option").filter(has_text=option).first)

    def sees(self, words):
        expect(self.chat).to_contain_text(re.compile(words), timeout=PATIENCE)

    def wait_until_drawn(self):
        self.page.locator('#preview-app[aria-busy="false"]').wait_for()

    @contextmanager
    def action(self):
        """Whatever the visitor does inside must be accepted. Afterwards the page shows what came of it."""
        with self.page.expect_response(lambda response: _is_the_visitors(response.request)) as answer:
            yield
        receipt = answer.value.json()
        assert not receipt["rejected"], receipt["diagnostics"]
        expect(self.page.locator("#action-status")).not_to_contain_text("…", timeout=PATIENCE)
        self.wait_until_drawn()


def _hear_ctrl_c():
    """A run that a shell has put in the background ignores it, and so would the demo."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


@contextmanager
def demo_on_a_phone(*options, command=(sys.executable, "-m", "bot"), **popen):
    arguments = [*command, "demo", "--no-browser", *options]
    with (
        subprocess.Popen(
            arguments, stdout=subprocess.PIPE, text=True, preexec_fn=_hear_ctrl_c, **popen
        ) as demo,
        sync_playwright() as driver,
    ):
        try:
            url = re.search(r"http://127\.0\.0\.1\S+", demo.stdout.readline())[0]
            browser = driver.chromium.launch(executable_path=CHROMIUM)
            page = browser.new_page(viewport=PHONE)
            page.set_default_timeout(PATIENCE)
            page.goto(url)
            phone = Phone(page)
            phone.sees("Cardnight")
            phone.wait_until_drawn()
            yield phone
        finally:
            demo.send_signal(signal.SIGINT)
            try:
                demo.wait(20)
            finally:
                demo.kill()
