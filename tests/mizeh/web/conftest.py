import re
import shutil
import subprocess
from contextlib import ExitStack

import httpx
import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support import COMMAND

BROWSERS = ("chromium", "chromium-browser", "google-chrome")
# Only to end a test that would hang.
PATIENCE = 90_000


class Site:
    """The real `mizeh web` process."""

    def __init__(self, *command):
        self.process = subprocess.Popen([*COMMAND, *command, "--port", "0", "--no-browser"], stdout=subprocess.PIPE)
        self.link = re.search(r"http://127\.0\.0\.1:\d+/\S+", self.process.stdout.readline().decode())[0]
        self.client = httpx.Client(base_url=self.link.partition("?")[0], trust_env=False, timeout=90)

    def stop(self):
        self.client.close()
        self.process.terminate()
        self.process.communicate(timeout=60)


@pytest.fixture
def start_site():
    with ExitStack() as stack:

        def start(*command):
            site = Site(*command or ["web"])
            stack.callback(site.stop)
            return site

        yield start


# Not for the whole run: Playwright keeps an event loop running, and other tests start their own.
@pytest.fixture(scope="module")
def browser():
    if not (program := next(filter(None, map(shutil.which, BROWSERS)), None)):
        pytest.skip("the page's browser tests need Chromium on PATH")
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=["--disable-gpu", "--disable-quic"])


@pytest.fixture
def visit(browser):
    """Opens a site's link. Any script error, or anything that the page's policy had to block, fails the test."""
    errors = []
    with ExitStack() as stack:

        def open_page(site, locale="en-GB", width=1100):
            context = stack.enter_context(browser.new_context(locale=locale, viewport={"width": width, "height": 740}))
            context.set_default_timeout(PATIENCE)
            page = context.new_page()
            page.on("pageerror", lambda error: errors.append(error.message))
            page.on("console", lambda line: "Content Security Policy" in line.text and errors.append(line.text))
            page.goto(site.link)
            return page

        yield open_page
    assert errors == []
