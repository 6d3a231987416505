"""Exported stories, played in real Chromium from a host that knows few types of file.

Each start of the page takes seconds, so most of these are marked `slow`, and run by `pytest -m slow`.
"""

import gzip
import hashlib
import json
import re
import shutil
import signal
import subprocess
import sys
from random import Random
from zipfile import ZipFile

import pytest

from game.author.web_export import runtime
from game.cli import main
from game.compiler.read_scenario import read_scenario
from game.content.hero_files import ready_made
from game.platform.paths import SCENARIOS
from game.session.commands import MeetFoes, PickOption
from game.session.game import Game
from game.session.player import Player
from game.session.session import Session
from game.session.setup import Setup
from game.session.transfers import download_game
from game.story.text import plain
from game.views.narration.passages import Prose
from game.views.narration.words import percent
from tests.support.browser import (
    AXE,
    DESKTOP,
    PHONE,
    PackageHost,
    Reader,
    chromium,
    find_chromium,
    hosted,
    lasting_profile,
    new_browser_profile,
)
from tests.support.paths import ROOT
from tests.support.web_tour import MARKUP, tour, write_series

pytestmark = pytest.mark.skipif(
    not (find_chromium() and AXE.is_file() and runtime.can_copy_runtime()),
    reason="The web page's tests need Chromium on the PATH, and npm, and 'npm ci' to have been run.",
)
GOOSE = SCENARIOS / "the-goose-assize"
COUNTING = """Title: Counting
Hero: none
@var n = 0
# Start
The count is {n}.
* One more
  @set n += 1
  -> Start
* Ten more
  @set n += 10
  -> Start
* Stop
  @end other
"""


@pytest.fixture(scope="module")
def browser():
    with chromium() as opened:
        yield opened


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    with hosted(folder := tmp_path_factory.mktemp("host")) as server:
        server.folder = folder
        yield server


@pytest.fixture
def profile(browser):
    made = []

    def profile(size=PHONE):
        made.append(new_browser_profile(browser, size))
        return made[-1]

    yield profile
    for context in made:
        context.close()


def publish(host, story, place, *flags):
    assert main(["export", str(story), "--web", str(host.folder / place), *flags]) == 0
    return f"{host.address}/{place}/"


@pytest.fixture(scope="module")
def goose(host):
    return publish(host, GOOSE, "games/goose")


@pytest.fixture
def counting(host, write, request):
    return publish(host, write(COUNTING), request.node.name)


def play_on_desktop(hero):
    """Return the first seed whose game has a fight of some turns, each turn of it, and its save."""
    scenario = read_scenario(GOOSE)
    for seed in range(1, 200):
        session, luck, turns = (
            Session(Game(scenario, Player(hero), Setup(seed=seed), patient=True)),
            Random(seed),
            [],
        )
        while not (view := session.view()).ending and len(turns) < 45:
            if view.mode == "foes":
                session.finish_work()
                session.send(MeetFoes())
                continue
            open_to = [index for index, option in enumerate(view.options) if option.enabled]
            pick = open_to[0] if view.fight else luck.choice(open_to)
            if sum(turn[0].mode == "fight" for turn in turns) > 2:
                pick = next((n for n in open_to if view.options[n].kind == "play out"), pick)
            told = [
                plain(beat.passage.spans)
                for beat in session.send(PickOption(pick)).beats
                if type(beat.passage) is Prose
            ]
            turns.append((view, pick, told))
        if view.ending and sum(turn[0].mode == "fight" for turn in turns) > 2:
            return seed, turns, view.ending.title, download_game(session).text
    raise AssertionError("No seed leads to a fight.")


def steps_in(save):
    steps = [json.loads(line) for line in save.splitlines()[1:]]
    return [{key: value for key, value in step.items() if key not in ("time", "sum")} for step in steps]


def read_to_the_question(you):
    pages = [you.text("main .prose")]
    while you.has("gate"):
        you.act("gate")
        pages.append(you.text("main .prose"))
    if you.text(".waiting"):
        you.frame.wait_for_selector(".waiting", state="detached")
    return " ".join(pages)


@pytest.mark.parametrize(
    ("size", "rules"), [(PHONE, "usr"), pytest.param(DESKTOP, "simu", marks=pytest.mark.slow)]
)
def test_the_goose_assize_plays_to_an_ending_as_on_the_desktop(host, goose, profile, size, rules, tmp_path):
    hero = next(hero for hero in ready_made() if hero.rules == rules)
    seed, turns, ending, desktop_save = play_on_desktop(hero)
    context, asked = profile(size), []
    context.on("request", lambda request: asked.append(request.url))
    you = Reader(context, f"{goose}?seed={seed}")
    assert sum("/media/" in address for address in asked) == 1  # the cover
    you.begin(hero.name)
    read_to_the_question(you)
    checked = set()
    for view, pick, told in turns:
        if view.mode not in checked:
            checked.add(view.mode)
            if view.mode == "fight":
                before = you.text(".fighters")
                you.reload()
                assert you.text(".fighters") == before != ""
            assert you.serious_faults() == []
        if view.mode == "fight":
            you.key("l")
        offered = you.frame.evaluate(
            """[...document.querySelectorAll(".choices button:not(.more)")].map(
                (one) => [".label", ".odds"].map((part) => one.querySelector(part)?.textContent ?? ""))"""
        )
        wanted = [
            [plain(one.label), "" if one.chance is None else percent(one.chance)] for one in view.options
        ]
        assert sorted(offered) == sorted(wanted)
        you.act(f"option {pick}")
        page = read_to_the_question(you)
        assert all(prose in page for prose in told)
    you.act("end")
    assert you.text("main h2") == ending and "Endings found: 1 of" in you.text(".card")
    assert you.serious_faults() == []
    assert steps_in(you.download("Download this game", tmp_path).read_text("utf-8")) == steps_in(desktop_save)
    assert you.errors == []
    assert [address for address in asked if not address.startswith((goose, "blob:", "data:"))] == []
    assert any(address.endswith(".ogg") for address in asked)


@pytest.mark.slow
def test_every_screen_is_accessible_and_text_stays_text(host, profile, tmp_path):
    you = Reader(profile(), publish(host, write_series(tmp_path), "road", "--series") + "?seed=1")
    faults, texts = {}, {}
    for screen in tour(you):
        faults[screen], texts[screen] = you.serious_faults(), you.text("main:not([hidden]), dialog")
        assert you.frame.locator("main script, img[src=x], main i, dialog i").count() == 0
    assert {screen: found for screen, found in faults.items() if found} == {}
    assert "<b>two</b>" in texts["cover"] and "<script>alert(1)</script>" in texts["page-break"]
    assert f"{MARKUP}," in texts["choices"]
    assert "a bed for <i>Wren</i>" in texts["sequel"]
    assert you.errors == []


@pytest.mark.slow
def test_two_tabs_each_keep_their_game(counting, profile):
    first = Reader(context := profile(), counting)
    first.act("begin")
    first.press("One more")
    second = Reader(context, counting)
    second.act("continue")
    second.press("Ten more")
    first.press("One more")
    assert "another tab" in first.text("#message")
    second.press("Ten more")
    first.reload()
    assert (first.text("main .prose"), second.text("main .prose")) == ("The count is 2.", "The count is 21.")
    first.act("menu")
    first.act("cover")
    first.act("saves")
    assert (
        first.text("main .rows").count("after 2 steps")
        == first.text("main .rows").count("after 3 steps")
        == 1
    )


@pytest.mark.slow
def test_full_storage_is_told_of_and_catches_up(host, counting, profile):
    you = Reader(context := profile(), counting)
    tools = context.new_cdp_session(you.page)
    tools.send("Storage.overrideQuotaForOrigin", {"origin": host.address, "quotaSize": 1})
    you.act("begin")
    you.press("Ten more")
    assert "storage is full" in you.text("#warning") and you.has("download game")
    tools.send("Storage.overrideQuotaForOrigin", {"origin": host.address})
    you.press("One more")
    assert you.text("#warning") == ""
    you.reload()
    assert you.text("main .prose") == "The count is 11."


@pytest.mark.slow
def test_with_storage_forbidden_a_game_goes_to_the_desktop_and_back(
    host, counting, profile, command, tmp_path
):
    def forbid(route):
        refusal = "IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError'); };"
        route.fulfill(body=refusal + route.fetch().text(), content_type="text/javascript")

    (context := profile()).route("**/storage.js", forbid)
    you = Reader(context, counting)
    you.act("begin")
    you.press("Ten more")
    assert "is not saved" in you.text("#warning") and you.serious_faults() == []
    assert command("saves", "import", you.download("Download this game", tmp_path))[0] == 0
    story, back = tmp_path / "test.story", tmp_path / "back.save"
    assert "The count is 11." in command("play", story, "--json", "--load", "autosave", replies="1\n")[1]
    assert command("saves", "export", story, "--out", back)[0] == 0
    you.act("menu")
    you.act("cover")
    you.upload(back)
    assert you.text("main .prose") == "The count is 11."


@pytest.mark.slow
def test_saves_follow_an_edited_story_to_a_new_address_in_a_frame_and_no_other_story(
    host, browser, write, tmp_path, request
):
    def in_frame(story, place):
        # As on itch.io, a zip is unpacked at a new address, and shown in a frame on another site's page.
        publish(host, write(story), "upload.zip")
        with ZipFile(host.folder / "upload.zip") as archive:
            archive.extractall(host.folder / place)
        (host.folder / "upload.zip").unlink()
        address = f"{host.address}/{place}/"
        style = "position: fixed; inset: 0; width: 100%; height: 100%; border: 0"
        (host.folder / "shop.html").write_text(f'<iframe src="{address}index.html" style="{style}"></iframe>')
        return Reader(
            context, f"{host.address.replace('127.0.0.1', 'localhost')}/shop.html?{address}", in_frame=True
        )

    context = lasting_profile(browser, tmp_path / "profile")
    request.addfinalizer(context.close)
    you = in_frame(COUNTING, "html/1")
    you.act("begin")
    you.press("Ten more")
    you = in_frame(COUNTING.replace("The count is", "Now it is"), "html/2")
    you.act("continue")
    you.press("One more")
    assert you.text("main .prose") == "Now it is 11."
    you = in_frame(f"Author: Another\n{COUNTING}", "html/3")
    assert you.has("begin") and not you.has("continue") and not you.has("saves")


@pytest.mark.slow
def test_a_page_that_cannot_run_says_what_to_do(host, counting, profile, request):
    def failure(context, address):
        you = Reader(context, address, wait=False)
        assert you.text("#cover h1") == "Counting"
        you.frame.wait_for_selector("#failure:not(:empty)")
        return you.text("#failure")

    site = host.folder / request.node.name
    assert "--serve" in failure(profile(), (site / "index.html").as_uri())
    (old := profile()).add_init_script("delete window.WebAssembly")
    assert "recent Chrome" in failure(old, counting)
    wasm = next(site.glob("longodds/wasm-*"))
    shutil.copyfile(next(site.glob("longodds/art-*")), wasm)
    assert "This browser cannot run it" in failure(profile(), counting)
    wasm.unlink()
    assert f"{wasm.name} did not load (the host answered 404)" in failure(profile(), counting)


def test_a_copied_runtime_has_its_licences_and_no_local_path(host, goose):
    site = host.folder / "games" / "goose"
    credits = (site / "credits.html").read_text("utf-8")
    wanted = [
        "Mozilla Public License",
        "PYTHON SOFTWARE FOUNDATION",
        "msgspec",
        "tomli_w",
        "charset_normalizer",
    ]
    assert [words for words in wanted if words not in credits] == []
    for file in (site / "index.html", *site.glob("longodds/*.bin")):
        content = gzip.decompress(file.read_bytes()) if file.suffix == ".bin" else file.read_bytes()
        for folder in (host.folder, ROOT, runtime.runtime_folder().parent):
            assert str(folder).encode() not in content, file.name


@pytest.mark.slow
def test_the_runtime_is_fetched_once(tmp_path, monkeypatch):
    monkeypatch.setattr(runtime, "cache_folder", lambda: tmp_path)
    told = []
    folder = runtime.fetch_runtime(told.append)
    monkeypatch.setenv("PATH", "")
    assert runtime.fetch_runtime(told.append) == folder and len(told) == 1
    assert (folder / "pyodide.asm.wasm").read_bytes().startswith(b"\0asm")


@pytest.mark.slow
def test_without_a_copy_the_page_loads_python_from_the_cdn(host, profile, write, tmp_path, monkeypatch):
    cdn = shutil.copytree(
        runtime.fetch_runtime(print), tmp_path / "cdn", ignore=shutil.ignore_patterns("engine-*")
    )
    lock = json.loads((cdn / "pyodide-lock.json").read_bytes())
    for wheel in runtime.wheels_in(cdn):
        listed = lock["packages"][wheel.name.partition("-")[0].replace("_", "-")]
        listed |= {"file_name": wheel.name, "sha256": hashlib.sha256(wheel.read_bytes()).hexdigest()}
    (cdn / "pyodide-lock.json").write_text(json.dumps(lock))
    with hosted(cdn, PackageHost) as stand_in:
        monkeypatch.setattr(runtime, "CDN", f"{stand_in.address}/")
        you = Reader(profile(), publish(host, write(COUNTING), "bare", "--runtime=cdn"))
    you.act("begin")
    you.press("Ten more")
    assert you.text("main .prose") == "The count is 10." and you.errors == []
    assert ("/pyodide.asm.wasm", 200) in stand_in.asked


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no signal for Ctrl+C.")
def test_serve_plays_the_site_until_it_is_stopped(profile, write, tmp_path):
    export = ["export", write(COUNTING), "--web", tmp_path / "site.zip", "--serve", "--port=0"]
    with subprocess.Popen(
        [sys.executable, "-m", "game", *export], stdout=subprocess.PIPE, text=True
    ) as served:
        try:
            said = next(line for line in served.stdout if line.startswith("Play it"))
            you = Reader(profile(), re.search(r"http://127\.0\.0\.1:\d+/", said)[0])
            you.act("begin")
            assert you.text("main .prose") == "The count is 0." and you.errors == []
        finally:
            served.send_signal(signal.SIGINT)
    assert served.returncode == 0
