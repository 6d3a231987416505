import json
import multiprocessing
import os
import re
import signal
import subprocess
import sys
from html.parser import HTMLParser
from itertools import combinations

import pytest

from game.author.playtest import loop_detection
from game.author.playtest.foe_cache import FoeCache
from game.author.playtest.random_game import play_one
from game.author.playtest.report_layout import lay_out
from game.author.playtest.workers import Playtest, WorkerLost, play_all
from game.author.shell_quoting import command_line
from game.compiler.read_scenario import read_scenario
from game.content.assets import ASSETS
from game.content.hero_files import ready_made
from game.frontends.window.render import theme
from game.generation import foe_search
from game.rules.switches import Switches

FORKS = """
    Title: Forks
    @var never = no
    # Gate
    Five words are told here.
    @if never
      A line for nobody.
    * Climb
      @check athletics vs medium
      @success
        @end victory: Over
      -> Yard
    * Knock -> Yard
    * Fly
      @only never
      -> Sky
    # Yard
    @fight minion
    @won
      @end other: Through
    @lost
      @end defeat: Out
    # Sky
    Clouds.
    @end victory: Aloft
"""
FAULTY = """
    @var coins = 0
    # Road
    * Wait -> Road
    * Fight
      @fight minion
      @won
        -> Toll
      @lost
        @end defeat: Out
    # Toll
    * Pay
      @end victory: Paid
    * Haggle
      @check charm vs medium
      @success
        @set coins = 1 / coins
      -> Road
"""


@pytest.fixture
def playtest(write, command):
    def playtest(story, *flags, runs=45, jobs=1):
        code, out, errors = command(
            "playtest", write(story), "--runs", runs, "--seed", 1, "--jobs", jobs, "--json", *flags
        )
        assert code == 0, errors
        return json.loads(out)

    return playtest


@pytest.fixture
def plan(write):
    def plan(story, runs=1):
        return Playtest(read_scenario(write(story)), ready_made()[:1], Switches(), 1, runs)

    return plan


@pytest.fixture
def one(plan):
    def one(story, seed=1):
        playtest = plan(story)
        hero = playtest.heroes[0]
        world = playtest.world(hero)
        return play_one(world, hero, seed, FoeCache(world, hero))

    return one


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.html, self.tags, self.attributes, self.texts = html, set(), set(), []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.attributes.update(attributes)

    def handle_data(self, data):
        if data.strip():
            self.texts.append(data)

    def section(self, name):
        return Page(re.search(f'<section id="{name}">.*?</section>', self.html, re.DOTALL)[0])


@pytest.fixture
def report(playtest, tmp_path):
    def report(story, *flags, **how):
        playtest(story, "--report", tmp_path / "report.html", *flags, **how)
        return Page((tmp_path / "report.html").read_text(encoding="utf-8"))

    return report


def test_it_counts_the_endings_and_stores_nothing(playtest, home):
    found = playtest(FORKS)
    assert (found["runs"], found["stuck"], found["unseen"]) == (45, 0, ["Sky"])
    assert sum(found["endings"].values()) == 45 and {"Over", "Through"} <= set(found["endings"])
    assert not home.exists()


def test_a_step_is_one_option_taken_and_a_barred_one_never_is(playtest):
    found = playtest(
        "# A\n* On -> B\n* Locked\n  @needs injured\n  @end other: No\n# B\n* Stop\n  @end other: Yes"
    )
    assert (found["steps"], found["endings"]) == (90, {"Yes": 45})


def test_it_goes_round_the_ready_made_heroes_unless_given_one(playtest):
    story = "# A\n@end other: {hero}"
    assert playtest(story)["endings"] == {hero.name: 5 for hero in ready_made()}
    assert playtest(story, "--hero", "osk")["endings"] == {"Osk": 45}


def test_the_storys_style_holds_unless_a_rule_overrides_it(playtest):
    story = "Style: deadly\n# A\n@fight 9 x brute\n@lost\n  @end other: Spared\n@end victory: Won"
    assert playtest(story, runs=1)["endings"] == {"Fallen": 1}
    assert playtest(story, "--rule", "style=heroic", runs=1)["endings"] == {"Spared": 1}


def test_spawned_workers_give_the_same_counts_and_page(playtest, tmp_path, monkeypatch):
    methods, real = [], multiprocessing.get_context
    monkeypatch.setattr(multiprocessing, "get_context", lambda how: methods.append(how) or real(how))
    alone, shared = (playtest(FAULTY, "--report", tmp_path / f"{jobs}.html", jobs=jobs) for jobs in (1, 3))
    assert methods == ["spawn"] and alone["stuck"]
    assert alone | {"seconds": 0} == shared | {"seconds": 0}
    assert (tmp_path / "1.html").read_bytes() == (tmp_path / "3.html").read_bytes()


def test_a_stuck_game_replays_in_play(playtest, command, tmp_path):
    (stuck,) = playtest(FAULTY)["stuck_games"]
    how = ("play", tmp_path / "test.story", "--seed", stuck["seed"], "--hero", stuck["hero"], "--json")
    code, out, errors = command(*how, replies="".join(f"{reply}\n" for reply in stuck["replies"]))
    turns = list(zip(map(json.loads, out.splitlines()), stuck["replies"], strict=True))
    assert code == 1 and f"line {stuck['line']}: {stuck['message']}" in errors
    chosen = [turn["options"][reply - 1]["label"] for turn, reply in turns if turn["mode"] == "story"]
    assert chosen == stuck["path"]
    assert {reply for turn, reply in turns if turn["mode"] != "story"} == {1}


def test_the_text_and_the_report_give_a_stuck_games_seed_hero_and_path(playtest, report, command, tmp_path):
    (stuck,) = playtest(FAULTY)["stuck_games"]
    code, out, errors = command("playtest", tmp_path / "test.story", "--runs", 45, "--seed", 1, "--jobs", 1)
    call = command_line("--seed", str(stuck["seed"]), "--hero", stuck["hero"])
    assert (code, errors) == (0, "") and call in out and " > ".join(stuck["path"]) in out
    page = report(FAULTY).section("stuck-games")
    assert call in "".join(page.texts) and page.texts[-len(stuck["path"]) :] == stuck["path"]


def test_a_fault_before_the_first_choice_is_stuck_too(one):
    run = one("@var n = 0\n# A\n@set n = 1 / n\n@end other: No")
    assert (run.ending, run.fault.line, run.path) == (None, 3, [])


def test_a_game_that_only_goes_round_is_given_up_early(one):
    run = one("# A\n* In -> B\n# B\n* Pace -> B\n* Out\n  @needs injured\n  @end other: Out")
    assert (run.fault.code, run.fault.line, run.path) == ("no-ending", 3, ["In", "Pace"])
    assert run.steps < 1000


def test_a_game_that_repeats_a_hopeless_roll_is_given_up_early(one):
    run = one("# A\n* Try\n  @check will vs 99\n  @success\n    @end victory: In\n  -> A")
    assert run.fault.code == "no-ending" and run.steps < 1000


def test_a_fault_that_no_luck_or_choice_comes_before_is_met_in_every_game(playtest):
    assert playtest("@var n = 0\n# A\n@set n = 1 / n\n@end other: No")["stuck"] == 45
    by_lot = "@var n = 0\n# A\n@random\n  * a\n    @set n = 1 / n\n  * b\n    Safe.\n@end other: Yes"
    assert 10 < playtest(by_lot, "--hero", "Osk")["stuck"] < 35


def test_a_game_with_no_way_to_an_ending_is_given_up_early(one):
    run = one("@var n = 0\n# A\n* In -> B\n# B\n@set n += 1\n* Pace -> B\n# C\n@end other: Out")
    assert run.fault.message == "No way leads from 'B' to an ending." and run.steps < 1000


def test_a_game_that_keeps_changing_has_until_the_limit(one, monkeypatch):
    story = "@var n = 0\n# A\n@set n += 1\n@if n > 1500\n  @end victory: Counted\n* Count -> A"
    assert one(story).ending.title == "Counted"
    monkeypatch.setattr(loop_detection, "MIN_STEPS", 900)
    assert "had not ended after 1,000 steps" in one(story).fault.message


def test_generated_foes_are_searched_for_twice_at_most(plan, monkeypatch):
    calls, real = [], foe_search.generate
    monkeypatch.setattr(foe_search, "generate", lambda *given: calls.append(given[-1]) or real(*given))
    monkeypatch.setattr(foe_search, "_MAX_WORK", 1000)
    story = "# A\n@fight random easy on random ground\n@won\n  @check will vs 4\n@end other: Done"
    totals, _ = play_all(plan(story, runs=12))
    assert len(calls) == 2 and totals.fights == {(("a", 0), 0): 12}
    assert totals.rolls.total() == totals.wins.total() > 0


def test_each_roll_and_fight_is_put_down_to_its_own_line(one, plan):
    story = "# A\n@check will vs 1\n@fight minion\n@lost\n  Ow.\n@check will vs 99\n@end other: Done"
    run, steps = one(story), plan(story).scenario.scenes["a"].steps
    assert [(steps[at].line, chance) for (_, at), chance in run.rolls] == [(2, 1), (6, 0)]
    assert [steps[at].line for (_, at), _ in run.fights] == [3]


def test_a_scenario_with_maps_reaches_the_workers(command):
    code, out, _ = command("playtest", "the-upland-names", "--runs", 3, "--seed", 1, "--jobs", 2, "--json")
    assert (code, sum(json.loads(out)["endings"].values())) == (0, 3)


def test_playing_time_is_words_and_choices(one):
    run = one(f"# Hall\n{'word ' * 195}\n* Go on\n  @end victory: Done")
    assert (run.words, run.seconds) == (200, 65)


@pytest.mark.parametrize(
    "flags",
    [("--runs", 0), ("--runs", "many"), ("--jobs", -1), ("--rule", "fun=on"), ("--report", "no/such/r.html")],
)
def test_a_wrong_call(command, write, flags):
    code, out, errors = command("playtest", write(FORKS), *flags)
    assert (code, out) == (2, "") and "error:" in errors


def test_input_that_does_not_load(command, write):
    assert command("playtest", write("# A\n-> Nowhere"))[:2] == (1, "")
    assert command("playtest", write(FORKS), "--hero", "Nobody")[:2] == (1, "")


def test_a_lost_worker_is_reported_and_not_waited_for(plan):
    def kill(_):
        multiprocessing.active_children()[0].kill()

    with pytest.raises(WorkerLost):
        play_all(plan(FORKS, runs=10**6), 2, kill)
    assert not multiprocessing.active_children()


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_a_terminal_gets_a_progress_bar_and_ctrl_c_stops_cleanly(write):
    ours, theirs = os.openpty()
    call = [sys.executable, "-m", "game", "playtest", write(FORKS), "--runs", "1000000", "--jobs", "2"]
    env = os.environ | {"TERM": "xterm", "NO_COLOR": "1"}
    # A shell's background job ignores Ctrl+C, and would pass that on.
    heeding = {"process_group": 0, "preexec_fn": lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)}
    with subprocess.Popen(call, stdout=subprocess.PIPE, stderr=theirs, env=env, **heeding) as process:
        os.close(theirs)
        shown = b""
        while not re.search(rb"[1-9]\d*/2000000", shown):
            shown += os.read(ours, 4096)
        os.killpg(process.pid, signal.SIGINT)
        try:
            while more := os.read(ours, 4096):
                shown += more
        except OSError:
            pass  # Linux's way to say that the other end is closed
        os.close(ours)
        assert (process.wait(), process.stdout.read()) == (130, b"")
    assert b"Traceback" not in shown


def test_the_report_has_the_exact_odds_and_what_was_never_seen(report, command, tmp_path):
    page = report(FORKS, "--hero", "Osk")
    turn = json.loads(command("play", tmp_path / "test.story", "--hero", "Osk", "--json")[1])
    assert f"{turn['options'][0]['chance']:.0%}" in page.section("rolls").texts
    unseen = page.section("text-never-seen").texts
    assert {"test.story, line 6", "A line for nobody.", "▸ Fly", "Clouds."} <= set(unseen)
    assert not {"Five words are told here.", "▸ Knock"} & set(unseen)
    assert "Aloft" in page.section("endings").texts and "Minion" in page.section("fights").texts
    assert {("class", "scene v0"), ("class", "scene v5")} <= page.attributes
    assert str(tmp_path) not in page.html


def test_text_that_was_only_looked_ahead_to_is_not_seen(report):
    story = "# A\n* Left\n  West.\n  @end other: L\n* Right\n  East.\n  @end other: R"
    assert len({"West.", "East."} & set(report(story, runs=1).section("text-never-seen").texts)) == 1


def test_story_text_stays_text(report):
    nasty = '</title></svg><script>alert(1)</script><img src=x onerror=alert(1)> &lt; \'" onload="x'
    page = report(
        f"Title: {nasty}\n@var n = 0\n# A\n* {nasty}\n  @set n = 1 / n\n  -> A\n* B\n  @end other: {nasty}\n"
        f"# {nasty}\n{nasty}\n@check will vs 4\n@fight minion\n@end other: Never"
    )
    assert not {"script", "img"} & page.tags
    assert not [name for name, _ in page.attributes if name.startswith("on") or name == "src"]
    assert all(value.startswith("#") for name, value in page.attributes if name == "href")
    for name in ("stuck-games", "endings", "scenes", "rolls", "fights", "text-never-seen"):
        assert "</title></svg><script>" in "".join(page.section(name).texts)


def test_a_huge_story_is_drawn_as_squares(report):
    story = "".join(
        f"# s{number}\n* Stop\n  @end other: Done\n* On -> s{(number + 1) % 700}\n" for number in range(700)
    )
    scenes = report(story).section("scenes")
    assert scenes.html.count("<rect") == 700 and "path" not in scenes.tags


def test_scenes_neither_overlap_nor_leave_the_page():
    links = {str(n): {str(n * step % 199): step for step in (2, 3, 7)} for n in range(200)}
    layout = lay_out(links, "1", 9)
    rows = [row for tier in layout.tiers for row in tier]
    assert sorted(key for row in rows for key in row) == sorted(links)
    assert all(abs(place) < 4.001 for place in layout.across.values())
    assert all(
        abs(layout.across[a] - layout.across[b]) > 0.999 for row in rows for a, b in combinations(row, 2)
    )


def test_ways_that_part_meet_again_below():
    links = {"gate": {"yard": 1, "wall": 1}, "wall": {"yard": 1, "gate": 1}, "yard": {}}
    assert lay_out(links, "gate", 9).tiers == [[["gate"]], [["wall"]], [["yard"]]]


def test_a_hub_comes_below_the_side_trips_of_the_one_before():
    links = {"hub": {"next": 1, "a": 1}, "a": {"b": 1}, "b": {"hub": 1}, "next": dict.fromkeys("xyz", 1)}
    links |= {key: {"next": 1} for key in "xyz"}
    assert [tier[0][0] for tier in lay_out(links, "hub", 9).tiers][:4] == ["hub", "a", "b", "next"]


def test_the_reports_colours_are_the_windows():
    root = (ASSETS / "html/report/report.css").read_text(encoding="utf-8").partition("}")[0]
    named = dict(re.findall(r"--(\w+): (#\w+)", root))
    assert named and named == {name: theme.painted(getattr(theme, name.upper()), "dark") for name in named}
