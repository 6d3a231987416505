"""Every kind of step is in the proof's table, and a sample of each does the same in the model and in play."""

import pytest
from msgspec.structs import replace

from game.author.checking.check import check
from game.author.checking.unreached import with_unreached
from game.author.proof.budget import Budget
from game.author.proof.model.step_rules import STEP_RULES
from game.author.proof.prover import Prover
from game.author.proof.replay.engine_games import EngineGames
from game.compiler.read_scenario import read_scenario
from game.content.tables import ruleset
from game.engine.commands import Begin
from game.engine.state import World
from game.engine.step import initial_state
from game.rules.dice import Dice
from game.rules.switches import Switches
from game.story import steps
from tests.support.games import make_hero, make_simu_hero
from tests.support.tiled import drawn_map

HEAD = """@var n = 0
@item Key
@item Pie: consumable
@item Sword: light weapon
@ally Fern: minion
# Start
"""
ASIDE = "# Aside\n@set n = 1\n@return\n# Well\n@set n = 1\n-> Ask\n"
LINKS = "@if n = 9\n  @call Aside\n  -> Well\n"  # a scene with no link is assumed to have had its effects
FIGHT = "@fight soldier\n"
ASKED = ("n = 1", "has Key", "has Pie", "has Sword", "injured", "with Fern", "visited Aside")

# Each sample comes with the conditions that can hold after it. One that ends in "?" can also fail.
SAMPLES = {
    steps.Say: ("Hello.", ()),
    steps.Break: ("One.\n\nTwo.", ()),
    steps.Jump: ("@if n = 0\n  @give Key\n@else\n  @give Pie", ("has Key",)),
    steps.If: ("@if n = 1\n  @give Key", ()),
    steps.IfFirstVisit: ("@first\n  @set n += 1\n  -> Start", ("n = 1",)),
    steps.IfOutcome: ("@check action vs 3\n@success\n  @give Key", ("has Key?",)),
    steps.Check: ("@check action vs 3\n@failure\n  @give Key", ("has Key?",)),
    steps.RandomBranch: ("@random\n  * one\n    @give Key\n  * other", ("has Key?",)),
    steps.Menu: ("* Take\n  @give Key\n* Leave", ("has Key?",)),
    steps.Offer: ("@if n = 0\n  @set n = 1\n  * Take\n    @give Key", ("n = 1", "has Key")),
    steps.Again: ("* Knock\n  @once\n  @set n = 1\n  @again\n* Go\n  @otherwise", ("n = 1",)),
    steps.Goto: ("-> Well", ("n = 1",)),
    steps.Call: ("@call Aside", ("n = 1", "visited Aside")),
    steps.Return: ("@call Aside\n@give Key", ("n = 1", "visited Aside", "has Key")),
    steps.End: ("* Stop\n  @give Key\n  @end other\n* Go", ()),
    steps.Explore: ("@explore m.tmx", ("n = 1",)),
    steps.StartFight: ("@fight soldier\n@lost\n  @give Key", ("injured?", "has Key?")),
    steps.Set: ("@set n = 1", ("n = 1",)),
    steps.Give: ("@give Key", ("has Key",)),
    steps.Take: ("@give Key\n@take Key", ()),
    steps.Use: ("@give Pie\n@use Pie", ("has Pie?",)),
    steps.Disarm: ("@give Sword\n@give Key\n@disarm", ("has Key",)),
    steps.Rearm: ("@give Sword\n@disarm\n@rearm", ("has Sword",)),
    steps.Hurt: ("@hurt 6", ("injured?",)),
    steps.Heal: ("@hurt 6\n@heal 6", ()),
    steps.Rest: ("@hurt 6\n@rest", ()),
    steps.Join: ("@join Fern", ("with Fern",)),
    steps.Leave: ("@join Fern\n@leave Fern", ()),
    steps.Remember: ("@remember met\n@if remembers met\n  @give Key", ("has Key",)),
    steps.Recall: ("@set n = 1\n@remember n\n@set n = 0\n@recall n", ("n = 1",)),
    steps.GivePoint: ("@point", ()),
    steps.Note: ("@note The gate is shut.", ()),
    steps.Award: ("@award 2", ()),
    steps.Heading: ("@heading Later", ()),
    steps.Emblem: ("@emblem swordman", ()),
    steps.Image: ("@image a.png: A gate", ()),
    steps.Sound: ("@sound a.wav", ()),
    steps.Music: ("@music a.wav", ()),
    steps.RollDice: ("@set n = d2", ("n = 1?",)),
    steps.Ask: ("@ask n: How many?\n@if n = 9\n  @set n = 0", ("n = 1?",)),
    steps.Pause: ("@pause", ()),
    steps.Show: ("@show n: Eggs", ()),
    steps.Hide: ("@show n: Eggs\n@hide n", ()),
    steps.SetGoal: ("@goal Eggs: Find some", ()),
    steps.Introduce: ("@person Fern: A friend", ()),
    steps.Reach: ("@reach Well", ()),
    steps.Scout: ("@scout random 99%, as set out", ()),
    steps.Learn: ("@learn Gust", ()),
    steps.When: (f"{FIGHT}@when hero is at half\n  @set n = 1\n@lost", ("injured?", "n = 1?")),
    steps.Affect: (f"{FIGHT}@when round 1\n  @hurt foes 1\n@lost", ("injured?",)),
    steps.Enter: (f"{FIGHT}@when round 2\n  @enter minion\n@lost", ("injured?",)),
    steps.Transform: (f"{FIGHT}@when round 2\n  @change soldier into brute\n@lost", ("injured?",)),
    steps.StopFight: (
        f"{FIGHT}@when hero is at half\n  @give Key\n  @stop won\n@lost",
        ("injured?", "has Key?"),
    ),
}


def test_the_table_and_the_samples_have_every_kind_of_step():
    kinds = {*steps.Step.__subclasses__(), *steps.Effect.__subclasses__()} - {steps.Effect}
    assert kinds == set(STEP_RULES) == {*SAMPLES, steps.EndOfScene}


def open_in_play(scenario):
    """Return the labels that some seeded games of both rulesets are offered in the scene Ask."""
    labels = set()
    for seed in range(12):
        hero = make_simu_hero() if seed % 3 == 2 else make_hero(dice=(6, 8, 10))
        switches = Switches(style="heroic", injuries=seed % 4 < 2, resources=seed % 4 < 2)
        games = EngineGames(World(scenario, ruleset(hero.rules, switches)), Budget())
        state, command = initial_state(games.world, hero, Dice(seed)), Begin(scenario.start)
        while not (state := games.settle(games.step(state, command)[0], seed, False, lambda _: False)).ending:
            options = games.options(state)
            if state.frames[-1].scene == "ask":
                labels |= {option.command.key for option in options}
                break
            command = options[seed % len(options)].command
    return labels


@pytest.mark.parametrize("kind", SAMPLES, ids=lambda kind: kind.__name__)
def test_a_step_leaves_the_same_facts_in_the_model_and_in_play(kind, write, tmp_path):
    sample, holding = SAMPLES[kind]
    for name in ("a.png", "a.wav"):
        (tmp_path / name).touch()
    head = "Journey: m.tmx\n" * (kind is steps.Reach) + HEAD
    if kind in (steps.Explore, steps.Reach):
        drawn_map(tmp_path / "m.tmx", "W.@", {"W": {"name": "Well", "scene": "Well"}})
    conditions = [*ASKED, *(f"not {condition}" for condition in ASKED)]
    row = "".join(f"* Ask {n}\n  @only {condition}\n  @end other\n" for n, condition in enumerate(conditions))
    scenario = read_scenario(write(f"{head}{sample}\n-> Ask\n{ASIDE}# Ask\n{LINKS}{row}"))
    assert any(type(step) is kind for scene in scenario.scenes.values() for step in scene.steps)
    (menu,) = (step for step in scenario.scenes["ask"].steps if isinstance(step, steps.Menu))
    asked = dict(zip(menu.choices, conditions, strict=True))
    expected = {condition.removesuffix("?") for condition in holding}
    expected |= {f"not {condition}" for condition in ASKED if condition not in holding}

    played = open_in_play(scenario)
    assert {condition for choice, condition in asked.items() if choice.key in played} == expected

    prover = Prover(scenario, Switches(style="heroic"), (), Budget())
    assert prover.prove().proved
    shut = {problem.line for problem in with_unreached(prover.attempt.search, [])}
    assert {condition for choice, condition in asked.items() if choice.line not in shut} == expected


def test_running_off_a_scene_is_a_fault_in_the_model_and_in_play(write):
    """The reader refuses such a story, so its ending is cut out afterwards."""
    scenario = read_scenario(write("# Start\nHello.\n@end other"))
    scene = scenario.scenes["start"]
    cut = replace(scene, steps=tuple(step for step in scene.steps if type(step) is not steps.End))
    report = check(replace(scenario, scenes={"start": cut}), Switches(), quick=False)
    assert [(finding.problem.code, finding.path) for finding in report.findings] == [("dead-end", ())]
