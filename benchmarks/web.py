"""Times a story as a web page, in Chromium: a cold start, what it downloads, and its steps.

usage: uv run python -m benchmarks.web [SCENARIO]

By default it plays The Goose Assize and Sixty Days, whose running chance is worked out between steps.
The CPU figures are those of the page's thread and its worker's, and are known only on Linux.
"""

import gzip
import math
import os
import sys
import time
from contextlib import suppress
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from game.cli import main as longodds
from tests.support.browser import Reader, chromium, find_chromium, hosted, new_browser_profile

STORIES = ("the-goose-assize", "sixty-days")
SEEDS = (1, 2, 3)
MAX_STEPS = 60
# Presses a button, and gives the milliseconds until its answer is on the page and laid out.
PRESS = """(act) => new Promise((done) => {
    const began = performance.now();
    document.querySelector(`[data-act="${act}"]`).click();
    new MutationObserver((_, watcher) => {
        watcher.disconnect();
        document.body.getBoundingClientRect();
        done(performance.now() - began);
    }).observe(document.body, { attributeFilter: ["data-busy"] });
})"""
ACTS = "[...document.querySelectorAll('main [data-act]')].map((one) => one.dataset.act)"


def cpu_seconds(browser_tools) -> float:
    spent = []
    for process in browser_tools.send("SystemInfo.getProcessInfo")["processInfo"]:
        threads = Path(f"/proc/{process['id']}/task").glob("*") if process["type"] == "renderer" else ()
        for thread in threads:
            with suppress(OSError):
                if thread.name == str(process["id"]) or "Worker" in (thread / "comm").read_text():
                    spent.append(int((thread / "schedstat").read_text().split()[0]) / 1e9)
    return sum(spent) if sys.platform == "linux" else math.nan


def play(host, site: Path, seed: int, steps: dict[str, list[tuple[float, float]]]) -> None:
    with chromium(thrifty=False) as browser:
        tools, context = browser.new_browser_cdp_session(), new_browser_profile(browser, motion=True)
        host.asked.clear()
        began, cpu = time.perf_counter(), cpu_seconds(tools)
        you = Reader(context, f"{host.address}/?seed={seed}")
        you.frame.evaluate(PRESS, "begin")
        you.frame.evaluate(PRESS, next(act for act in you.frame.evaluate(ACTS) if act.startswith("entry")))
        while "gate" in you.frame.evaluate(ACTS):
            you.frame.evaluate(PRESS, "gate")
        wall, cpu = time.perf_counter() - began, cpu_seconds(tools) - cpu
        first_choice = you.frame.evaluate("performance.now()") / 1000
        cover = (
            you.frame.evaluate("performance.getEntriesByName('first-contentful-paint')[0].startTime") / 1000
        )
        you.page.wait_for_timeout(500)  # The first plate and the music are counted too.
        names = {path.partition("?")[0].lstrip("/") or "index.html" for path, _ in host.asked}
        files = [(site / name).read_bytes() for name in names]
        zipped = sum(min(len(file), len(gzip.compress(file, 6))) for file in files)
        print(
            f"seed {seed}: cover {cover:.2f} s; first choice {first_choice:.2f} s "
            f"({wall:.2f} s with opening the tab, CPU {cpu:.2f} s); "
            f"{zipped / 1e6:.2f} MB from a host that compresses, {sum(map(len, files)) / 1e6:.2f} MB from any"
        )
        luck = Random(seed)
        for _ in range(MAX_STEPS):
            acts = you.frame.evaluate(ACTS)
            if "end" in acts:
                break
            if "chip hint" in acts:
                you.frame.evaluate(PRESS, "chip hint")
                kind, act = "fight", "confirm"
            else:
                kind, act = (
                    "story",
                    luck.choice([one for one in acts if one.startswith(("option", "gate"))] or [""]),
                )
            if act:
                cpu = cpu_seconds(tools)
                wall = you.frame.evaluate(PRESS, act)
                steps[kind].append((wall, 1000 * (cpu_seconds(tools) - cpu)))
            you.page.wait_for_timeout(150)  # Any forecast is still being worked out when the next step comes.


def measure(story: str) -> None:
    steps: dict[str, list[tuple[float, float]]] = {"story": [], "fight": []}
    with TemporaryDirectory() as scratch:
        site = Path(scratch)
        if longodds(["export", story, "--web", scratch, "--runtime", "copy"]):
            sys.exit(1)
        with hosted(site) as host:
            for seed in SEEDS:
                play(host, site, seed, steps)
    for kind, taken in steps.items():
        for name, times in zip(("wall", "CPU"), map(sorted, zip(*taken, strict=True)), strict=False):
            print(
                f"{len(times)} {kind} steps, {name}: median {median(times):.0f} ms, "
                f"95% within {times[len(times) * 95 // 100]:.0f} ms, longest {times[-1]:.0f} ms"
            )


def main() -> None:
    if not find_chromium():
        print("Skipped: Chromium is not on the PATH.")
        return
    for story in sys.argv[1:] or STORIES:
        measure(story)
    if hasattr(os, "getloadavg"):
        print(f"The load was {os.getloadavg()[1]:.1f}, on {os.cpu_count()} cores.")


if __name__ == "__main__":
    main()
