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
# Compiling Python a second time, to be faster, costs a test more than it saves.
_THRIFTY = "--js-flags=--liftoff --no-wasm-tier-up --no-wasm-dynamic-tiering"
_PATIENCE = 120  # seconds
# Playwright's own waits and clicks look again at every frame, which costs more than the game does.
_ANSWERED = """(seconds) => new Promise((done) => {
    const look = () => {
        const failure = document.getElementById("failure")?.textContent;
        const ready = document.querySelector("body:not([data-busy]) #loading[hidden]");
        if (failure || ready) done(watcher.disconnect() ?? clearTimeout(timer) ?? failure);
    };
    const watcher = new MutationObserver(look);
    const timer = setTimeout(done, 1000 * seconds, "The page has not answered.");
    watcher.observe(document, { attributeFilter: ["data-busy", "hidden"], subtree: true });
    look();
})"""
_WHERE = """([selector, words]) => {
    const within = document.querySelector("dialog[open]") ?? document;
    const found = [...within.querySelectorAll(selector)].find((one) => one.textContent.includes(words));
    if (!found) return "is not there";
    found.scrollIntoView({ block: "nearest", inline: "nearest" });
    const { x, y, width, height } = found.getBoundingClientRect();
    const middle = [x + width / 2, y + height / 2];
    return found.contains(document.elementFromPoint(...middle)) ? middle : "is hidden or covered";
}"""


def find_chromium():
    names = (os.environ.get("LONGODDS_CHROMIUM"), "chromium", "chromium-browser", "google-chrome")
    return next(filter(None, (shutil.which(name) for name in names if name)), None)


@contextmanager
def chromium(thrifty=True):
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=find_chromium(), args=_QUIET + [_THRIFTY] * thrifty
        )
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


class PackageHost(PlainHost):
    """It stands in for Pyodide's CDN, which knows every type and lets any page read from it."""

    guess_type = SimpleHTTPRequestHandler.guess_type

    def end_headers(self):
        self.send_header("Access-Control-Allow-Origin", "*")
        super().end_headers()


class _Server(ThreadingHTTPServer):
    request_queue_size = 64

    def handle_error(self, *_):
        """A page that is closed leaves its downloads unfinished."""


@contextmanager
def hosted(folder, kind=PlainHost):
    with _Server(("127.0.0.1", 0), partial(kind, directory=folder)) as server:
        server.asked, server.address = [], f"http://127.0.0.1:{server.server_address[1]}"
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        yield server
        server.shutdown()


def new_browser_profile(browser, size=PHONE, motion=False):
    """Without `motion` the browser draws far fewer frames, which it has to do with no graphics card."""
    return browser.new_context(
        viewport={"width": size[0], "height": size[1]},
        has_touch=size == PHONE,
        reduced_motion="no-preference" if motion else "reduce",
    )


def lasting_profile(browser, folder):
    """The others are private windows, in which a frame from another site may store nothing."""
    (folder / "Default").mkdir(parents=True)
    (folder / "Default" / "Preferences").write_text('{"profile": {"cookie_controls_mode": 0}}')
    return browser.browser_type.launch_persistent_context(
        folder, executable_path=find_chromium(), args=[*_QUIET, _THRIFTY], reduced_motion="reduce"
    )


class Reader:
    """`page` is a tab, and `frame` is what holds the story: the tab itself, or a frame that fills it."""

    def __init__(self, context, address, wait=True, in_frame=False):
        self.page, self.errors = context.new_page(), []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", lambda said: said.type == "error" and self.errors.append(said.text))
        self.page.set_default_timeout(1000 * _PATIENCE)
        self.page.goto(address)
        self.frame = self.page.frames[1] if in_frame else self.page
        if wait:
            self.wait()

    def wait(self):
        """Wait until the page has answered the last command."""
        assert not (failure := self.frame.evaluate(_ANSWERED, _PATIENCE)), (failure, self.errors)

    def reload(self):
        self.page.reload()
        self.wait()

    def text(self, selector):
        texts = "(selector) => [...document.querySelectorAll(selector)].map((one) => one.textContent)"
        return " ".join(self.frame.evaluate(texts, selector))

    def has(self, act):
        return self.frame.evaluate("(selector) => !!document.querySelector(selector)", f'[data-act="{act}"]')

    def act(self, act):
        self.click(f'[data-act="{act}"]')

    def press(self, words):
        self.click("button:not(.more)", words)

    def click(self, selector, words=""):
        where = self.frame.evaluate(_WHERE, [selector, words])
        assert isinstance(where, list), f"{selector} {words} {where}. The buttons are: {self.text('button')}"
        self.page.mouse.click(*where)
        self.wait()

    def key(self, key):
        self.page.keyboard.press(key)
        self.wait()

    def choose(self, label, option):
        self.frame.locator("dialog").get_by_label(label).first.select_option(label=option)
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
