"""Draws every screen of the web page, at the size of a phone and of a desktop.

uv run python -m tools.web_screenshots FOLDER
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from game.cli import main as longodds
from tests.support.browser import DESKTOP, PHONE, Reader, chromium, hosted, new_browser_profile
from tests.support.web_tour import tour, write_series

_PICTURES = """Promise.allSettled(
    [...document.images].filter((one) => one.x + one.y && one.y < innerHeight).map((one) => one.decode())
)"""


def main(out: Path) -> None:
    with TemporaryDirectory() as scratch:
        site = Path(scratch, "site")
        if longodds(["export", str(write_series(Path(scratch))), "--series", "--web", str(site)]):
            sys.exit(1)
        with hosted(site) as host, chromium() as browser:
            for size in (PHONE, DESKTOP):
                you = Reader(new_browser_profile(browser, size), f"{host.address}/?seed=1")
                for number, name in enumerate(tour(you)):
                    you.page.evaluate(_PICTURES)
                    you.page.screenshot(path=out / f"{size[0]}-{number:02}-{name}.png", animations="disabled")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
