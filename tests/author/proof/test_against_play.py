"""The proof's verdicts and warnings, held to every real playthrough of small random stories."""

from collections import Counter
from itertools import islice
from random import Random

import pytest
from msgspec.structs import replace

from game.author.checking.unreached import with_unreached
from game.author.proof.budget import Budget
from game.author.proof.no_return import find_no_returns
from game.author.proof.prover import Prover
from game.compiler.read_scenario import read_scenario
from game.content.tables import ruleset
from game.engine.party.hero import Adventure
from game.engine.state import World
from game.rules.dice import Amount
from game.rules.switches import Switches
from game.story.items import Item
from tests.support.brute_force import MAP, PLACES, THEMES, play_every_way, random_story
from tests.support.games import make_hero, make_simu_hero
from tests.support.tiled import drawn_map

USUAL = Switches(style="heroic")
KEEPSAKES = (
    Item("Key", keepsake=True, series="Tales"),
    Item("Sword", keepsake=True, series="Other tales"),
    Item("Balm", heals=Amount(6), keepsake=True),
)
PAST = (Adventure("x", "x", "Tales", marks={"m": True, "n": 2}),)
HEROES = (
    make_hero(dice=(10, 6, 8)),
    replace(make_hero(dice=(6, 10, 8), skills=("lore", "charm", "will"), bonus=5), adventures=PAST),
    replace(make_hero(dice=(6, 8, 10), skills=("lore", "charm", "will")), keepsakes=KEEPSAKES),
)


def random_switches(luck):
    names = ("narrator_points", "resources", "injuries", "only_ones_cancel")
    return Switches(**{name: luck.random() < 0.5 for name in names}, style=luck.choice(["heroic", "deadly"]))


def story_of(folder, theme, seed):
    if theme == "maps" and not (folder / "m.tmx").exists():
        drawn_map(folder / "m.tmx", MAP, PLACES)
    (file := folder / "test.story").write_text(random_story(Random(f"{theme} {seed}"), theme), "utf-8")
    return read_scenario(file)


def prove(scenario):
    prover = Prover(scenario, USUAL, (), Budget(2_000_000))
    return prover.prove(), prover.attempt.search


def hold_to_play(scenario, seed, heroes=HEROES, most=100):
    """Hold all that is said of a story to every playthrough of each hero, under switches by lot."""
    luck, (verdict, search) = Random(seed), prove(scenario)
    warned = {(problem.code, problem.line) for problem in with_unreached(search, [])}
    for hero in heroes if verdict.proved else heroes[:1]:
        played = play_every_way(World(scenario, ruleset(hero.rules, random_switches(luck))), hero, most)
        assert not (verdict.proved and played.trapped)
        assert warned.isdisjoint(("unreachable-choice", line) for line in played.choices)
        assert warned.isdisjoint(("branch-never-taken", line) for line in played.branches)
    for trap in (trap for trap in verdict.traps[:1] if not trap.playthrough.points):
        played = play_every_way(World(scenario, ruleset(trap.hero.rules, trap.switches)), trap.hero, most)
        assert played.trapped or not played.complete
    points = []
    with search.budget.share(0.2):
        find_no_returns(search, USUAL, points, verdict.proved)
    for point in points[:1] if verdict.proved else ():
        played = play_every_way(World(scenario, ruleset(point.hero.rules, USUAL)), point.hero, most)
        assert point.playthrough.last[1] in played.losing or not played.complete


@pytest.mark.parametrize("theme", THEMES)
def test_the_prover_agrees_with_every_playthrough(tmp_path, theme):
    """Most random stories have a trap, and a wrong "proved" is the worse fault, so those are picked out."""
    verdicts = Counter()
    for seed in range(40):
        verdict, _ = prove(scenario := story_of(tmp_path, theme, seed))
        verdicts[word := "proved" if verdict.proved else "trap" if verdict.traps else "unsettled"] += 1
        if verdicts[word] <= 8:
            hold_to_play(scenario, seed)
    assert min(verdicts["proved"], verdicts["trap"]) >= 4
    assert verdicts["unsettled"] <= 2


def test_a_proof_that_ignores_numbers_never_passes_a_story_with_a_trap(tmp_path):
    stories = [story_of(tmp_path, theme, seed) for theme in ("plain", "counters") for seed in range(20)]
    passed = [story for story in stories if Prover(story, USUAL, (), Budget(1_000_000)).proves_blind()]
    assert len(passed) >= 3
    assert all(prove(story)[0].proved for story in passed)


def test_it_agrees_for_a_simu_hero_too(tmp_path):
    stories = (story_of(tmp_path, "switches", seed) for seed in range(40))
    proved = list(islice((story for story in stories if prove(story)[0].proved), 2))
    assert len(proved) == 2
    for seed, story in enumerate(proved):
        hold_to_play(story, seed, [make_simu_hero()], most=12)
