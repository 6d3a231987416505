"""Drives an exported story in Chromium, which is served from a folder as a plain host would serve it."""

import os
import shutil
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from tests.support.paths import ROOT

PHONE, DESKTOP = (390, 800), (1280, 720)
AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"
_QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]


def find_chromium():
    names = (os.environ.get("LONGODDS_CHROMIUM"), "chromium", "chromium-browser", "google-chrome")
    return next(filter(None, (shutil.which(name) for name in names if name)), None)


@contextmanager
def chromium():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=_QUIET)
        yield browser
        browser.close()


class PlainHost(SimpleHTTPRequestHandler):
    """It compresses nothing, sends no part of a file, and knows only the types that every host knows."""

    def guess_type(self, path):
        known = {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}
        return known.get(os.path.splitext(path)[1], "text/plain")  # noqa: PTH122

    def log_request(self, code="-", size="-"):
        self.server.asked.append((self.path, int(code)))

    def log_message(self, *_):
        pass


class _Server(ThreadingHTTPServer):
    request_queue_size = 64

    def handle_error(self, *_):
        """A page that is closed leaves its downloads unfinished."""


@contextmanager
def hosted(folder):
    with _Server(("127.0.0.1", 0), partial(PlainHost, directory=folder)) as server:
        server.asked, server.address = [], f"http://127.0.0.1:{server.server_address[1]}"
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        yield server
        server.shutdown()


def new_browser_profile(browser, size=PHONE):
    context = browser.new_context(viewport={"width": size[0], "height": size[1]}, has_touch=size == PHONE)
    context.set_default_timeout(45_000)
    return context


class Reader:
    """`page` is a tab, and `frame` is what holds the story: the tab itself, or a frame in it."""

    def __init__(self, context, address, wait=True, in_frame=False):
        self.page, self.errors = context.new_page(), []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", lambda said: said.type == "error" and self.errors.append(said.text))
        self.page.goto(address)
        self.frame = self.page.frames[1] if in_frame else self.page
        if wait:
            self.wait()

    def wait(self):
        """Wait until the page has answered the last command."""
        self.frame.wait_for_selector("#loading[hidden]", state="attached")
        self.frame.wait_for_selector("body:not([data-busy]), #failure:not(:empty)", state="attached")
        assert not self.text("#failure"), self.errors

    def reload(self):
        self.page.reload()
        self.wait()

    def text(self, selector):
        return " ".join(self.frame.locator(selector).all_text_contents())

    def has(self, act):
        return self.frame.locator(f'[data-act="{act}"]').count() > 0

    def _within(self):
        dialog = self.frame.locator("dialog[open]")
        return dialog if dialog.count() else self.frame

    def act(self, act):
        self._click(self._within().locator(f'[data-act="{act}"]'))

    def press(self, words):
        self._click(self._within().locator("button:not(.more)", has_text=words))

    def _click(self, found):
        assert found.count(), f"{found} is not among: {self.text('button')}"
        found.first.click()
        self.wait()

    def key(self, key):
        self.page.keyboard.press(key)
        self.wait()

    def choose(self, label, option):
        self._within().get_by_label(label).first.select_option(label=option)
        self.wait()

    def read_on(self):
        while self.has("gate"):
            self.act("gate")

    def begin(self, hero):
        self.act("begin")
        self.press(hero)

    def tap_square(self, x, y):
        sheet = self.frame.locator(".sheet[data-tap]")
        left, top, columns, _ = map(int, sheet.get_attribute("data-box").strip("[]").split(","))
        side = sheet.bounding_box()["width"] / columns
        sheet.click(position={"x": (x - left + 0.5) * side, "y": (y - top + 0.5) * side})
        self.wait()

    def download(self, words, folder):
        with self.page.expect_download() as coming:
            self.press(words)
        coming.value.save_as(file := folder / coming.value.suggested_filename)
        return file

    def upload(self, file):
        self.frame.locator("input[type=file]").set_input_files(file)
        self.frame.wait_for_selector("#message:not(:empty)")
        self.wait()

    def serious_faults(self):
        """Return what axe-core finds that it calls serious or critical, and anything wider than the page."""
        if not self.frame.evaluate("'axe' in window"):
            self.frame.evaluate(AXE.read_text(encoding="utf-8"))
        return self.frame.evaluate(
            """async () => {
                for (const animation of document.getAnimations()) animation.cancel();
                const { violations } = await axe.run({ resultTypes: ["violations"] });
                const faults = violations.filter((one) => ["serious", "critical"].includes(one.impact));
                const wide = document.documentElement.scrollWidth > innerWidth ? ["too wide"] : [];
                return [...wide, ...faults.flatMap((one) => one.nodes.map((at) => `${one.id}: ${at.html}`))];
            }"""
        )
