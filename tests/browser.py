"""Driving the demo in a real browser, at the width of a phone."""

import re
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")


PHONE = {"width": 390, "height": 844}


class Phone:
    def __init__(self, page):
        self.page = page
        self.chat = page.get_by_role("log")

    def be(self, name):
        self.page.get_by_role("combobox", name="Viewing as").select_option(label=name)
        self._settle()

    def command(self, name):
        box = self.page.get_by_label("Message", exact=True).last
        box.click()
        box.press_sequentially(f"/{name}")
        self.page.get_by_role("option").filter(has_text=f"/{name}").first.click()
        self.page.get_by_role("button", name="Send").click()
        self._settle()

    def tap(self, label):
        before = self.chat.inner_text()
        self.chat.get_by_role("button", name=re.compile(label)).last.click()
        expect(self.chat).not_to_have_text(before, use_inner_text=True, timeout=30_000)
        self._settle()

    def sees(self, words):
        expect(self.chat).to_contain_text(re.compile(words), timeout=30_000)

    def _settle(self):
        self.page.wait_for_timeout(700)


@contextmanager
def demo_on_a_phone(*options, command=(sys.executable, "-m", "bot"), height=844, scale=1, **popen):
    arguments = [*command, "demo", "--no-browser", *options]
    with (
        subprocess.Popen(arguments, stdout=subprocess.PIPE, text=True, **popen) as demo,
        sync_playwright() as driver,
    ):
        try:
            url = re.search(r"http://127\.0\.0\.1\S+", demo.stdout.readline())[0]
            browser = driver.chromium.launch(executable_path=CHROMIUM)
            page = browser.new_page(viewport={"width": 390, "height": height}, device_scale_factor=scale)
            page.goto(url)
            phone = Phone(page)
            phone.sees("Type / below")
            yield phone
        finally:
            demo.send_signal(signal.SIGINT)
            try:
                demo.wait(10)
            finally:
                demo.kill()
