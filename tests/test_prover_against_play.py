"""The proof's verdicts and warnings, held to every real playthrough of small random stories."""

from random import Random

import pytest
from msgspec.structs import replace

from game.author.check import check
from game.author.proof.budget import Budget
from game.author.proof.prover import Prover
from game.content.data import ruleset
from game.content.stories.scenario import read_scenario
from game.engine.hero import Adventure
from game.engine.state import World
from game.rules.dice import Amount
from game.rules.switches import Switches
from game.story.things import Item
from tests.brute_force import MAP, PLACES, THEMES, play_every_way, random_story
from tests.playing import make_hero, make_simu_hero
from tests.tiled import drawn_map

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


def against_play(folder, theme, seed, heroes=HEROES, most=120):
    """Give the verdict in a word, having held it to every playthrough of each hero, under switches by lot."""
    luck = Random(f"{theme} {seed}")
    if theme == "maps":
        drawn_map(folder / "m.tmx", MAP, PLACES)
    (file := folder / "test.story").write_text(random_story(luck, theme), "utf-8")
    scenario = read_scenario(file)
    report = check(scenario, Switches(), quick=False, budget=Budget(2_000_000))
    never = {each.problem.line for each in report.findings if each.problem.code == "unreachable-choice"}
    untaken = {each.problem.line for each in report.findings if each.problem.code == "branch-never-taken"}
    for hero in heroes if report.proved else heroes[:1]:
        played = play_every_way(World(scenario, ruleset(hero.rules, random_switches(luck))), hero, most)
        assert not (report.proved and played.trapped)
        assert not never & played.choices and not untaken & played.branches
    if report.proved:
        return "proved"
    traps = Prover(scenario, Switches(style="heroic"), (), Budget(2_000_000)).prove().traps
    for trap in (trap for trap in traps[:1] if not trap.playthrough.points):
        played = play_every_way(World(scenario, ruleset(trap.hero.rules, trap.switches)), trap.hero, most)
        assert played.trapped or not played.complete
    return "trap" if traps else "unsettled"


@pytest.mark.parametrize("theme", THEMES)
def test_the_prover_agrees_with_every_playthrough(tmp_path, theme):
    verdicts = [against_play(tmp_path, theme, seed) for seed in range(16)]
    assert min(verdicts.count("proved"), verdicts.count("trap")) >= 2
    assert verdicts.count("unsettled") <= 2


def test_it_agrees_for_a_simu_hero_too(tmp_path):
    assert "proved" in {
        against_play(tmp_path, "switches", seed, [make_simu_hero()], most=12) for seed in range(4)
    }
