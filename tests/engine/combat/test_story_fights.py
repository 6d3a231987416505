"""What a story can say about a fight: its own abilities, a goal, and blocks that run inside it."""

from random import Random

import pytest
from msgspec import structs

from game.author.checking.check import check
from game.compiler.read_scenario import read_scenario
from game.engine import events
from game.engine.commands import Faces, Guard, PlayOut, UseAbility
from game.engine.simulation.simulated_fights import Simulator, is_won
from game.rules.fights.entries import Ability
from game.rules.fights.wording import describe_in_full
from game.rules.switches import Switches
from game.story.problems import ContentError
from tests.support.games import OUTCOMES, happened, make_hero, make_simu_hero, turn
from tests.support.tiled import drawn_map

CAST = """@var n = 0
@var seen = no
@foe The monk
  hits: 6
  always: asleep
@foe The tiger: beast
  hits: 30
  look: It is very striped.
@ally Fern: soldier
@status Asleep
  pace: -99
  bonus: -10
@status Burning
  lasts: 2
  each turn: harm 1
  bad
@ability Fire
  reach: sight
  effects: status burning, harm 1
@item Scroll: consumable, gives Fire
"""


@pytest.fixture(params=["usr plain", "usr tactical", "simu plain", "simu tactical"])
def scripted(play, request):
    rules, fights = request.param.split()

    def scripted(lines, before="", foes="The monk", switches=(), **how):
        hero = make_hero() if rules == "usr" else make_simu_hero()
        story = f"{CAST}# A\n{before}\n@fight {foes}\n{lines}\n{OUTCOMES}"
        return play(story, hero=hero, rules=[f"fights={fights}", "order=table", *switches], **how)

    return scripted


def uses(game, key):
    commands = (option.command for option in game.game.options if option.enabled)
    return [one for one in commands if isinstance(one, UseAbility) and one.action == key]


def wait(game, rounds=1):
    for _ in range(rounds):
        game.game.take(Guard())
    return game


def foes_of(game):
    return [one.foe.name for one in game.state.fight.fighters if not (one.friend or one.out)]


def test_a_scroll_is_used_up(scripted):
    game = scripted("", "@give Scroll\n@give Scroll", "2 x The tiger")
    for left in ({"scroll": 1}, {}):
        game.game.take(uses(game, "fire")[0])
        assert game.state.pack == left
        assert "burning" in " ".join(game.text)
    assert not uses(game, "fire")


def test_a_learned_ability_spares_the_scroll(scripted):
    game = scripted("", "@give Scroll\n@learn Fire", "The tiger")
    assert "You learn Fire." in " ".join(game.text)
    game.game.take(uses(game, "fire")[0])
    assert game.state.pack == {"scroll": 1}


def test_a_foe_and_a_companion_use_a_storys_ability(scripted):
    declared = "@foe Imp\n  hits: 99\n  abilities: Fire\n@ally Elf\n  hits: 99\n  abilities: Fire\n@join Elf"
    game = scripted("", declared, "Imp, The monk, The monk")
    game.game.take(Guard())
    assert {event.fighter.name for event in happened(game, events.AbilityUsed)} >= {"Imp", "Elf"}


def test_a_storys_name_hides_a_stock_one_and_leaves_it_as_it_is(play):
    game = play(f"@ability Charge\n  effects: heal 1\n# A\n@learn Charge\n@fight brute\n{OUTCOMES}")
    tables = game.game.world.fights
    assert tables.ability(game.state.learned[0]).does("heal")
    assert tables.ability("charge").area == "lane"


def test_blocks_run_at_their_rounds(scripted):
    game = scripted("@when each round from 2\n  @set n += 1\n@when round 3\n  The tide is in.")
    assert game.state.variables["n"] == 0
    assert "The tide is in." not in wait(game).text
    assert "The tide is in." in wait(game).text
    assert wait(game).state.variables["n"] == 3


def test_a_boss_has_two_phases_even_if_one_blow_fells_it(scripted):
    game = scripted(
        "@when round 2\n  @hurt The monk 99\n@when The monk is at half\n  @change The monk into The tiger"
    )
    assert "The monk becomes the tiger." in wait(game).text
    assert "It is very striped." in " ".join(game.text)
    assert foes_of(game) == ["The tiger"]
    health = game.standing("foe 1")
    assert health.left == health.full


def test_a_second_wave_comes_before_the_fight_is_won(scripted):
    game = scripted("@when foes are out\n  @enter 2 x minion, Fern\n@when round 1\n  @hurt foes 99")
    assert foes_of(game) == ["Minion", "Minion"]
    assert [one.name for one in game.state.fight.fighters if one.role == "summoned"] == ["Fern"]


@pytest.mark.parametrize(
    ("block", "ending"), [("@stop won", "Won"), ("@stop lost", "Lost"), ("@hurt 99", "Lost")]
)
def test_a_block_ends_the_fight_when_it_is_played_out(scripted, block, ending):
    game = scripted(f"@when round 2\n  {block}\n  @stop won", foes="The monk, The monk, The monk")
    game.game.take(PlayOut())
    assert game.ending == ending


def test_a_blocks_dice_are_asked_for_once(scripted):
    game = scripted("@when round 1\n  The roof shakes.\n  @set n += d6", ask=True)
    assert (game.state.mode, game.text[-1:]) == ("dice", ["The roof shakes."])
    game.game.take(Faces((5,)))
    assert (game.state.mode, game.state.variables["n"]) == ("fight", 5)


def test_a_forecast_runs_the_blocks(play):
    for outcome in ("won", "lost"):
        game = play(
            f"{CAST}# A\n* Go\n  @fight The tiger\n  @when round 1\n    @stop {outcome}\n{OUTCOMES}".replace(
                OUTCOMES, "@end other"
            )
        )
        ((_, setup),) = game.game.options[0].prospect.branches
        assert is_won(Simulator(game.game.world, setup).play(1)) == (outcome == "won")


def test_holding_out_wins(scripted):
    game = wait(scripted("@win by holding 3 rounds"), 2)
    assert not game.ending
    assert wait(game).ending == "Won"


def test_felling_the_leader_wins_in_a_story(scripted):
    lines = "@win by felling The monk\n@when round 1\n  @hurt The monk 99"
    assert scripted(lines, foes="The tiger, The monk").ending == "Won"


def test_losing_the_one_to_protect_loses(scripted):
    game = scripted("@win by protecting Fern for 5 rounds\n@when round 2\n  @hurt Fern 99", "@join Fern")
    assert [one.role for one in game.state.fight.fighters if one.name == "Fern"] == ["protected"]
    assert wait(game).ending == "Lost"


def test_a_place_on_the_map_is_reached(scripted, tmp_path):
    legend = {"G": {"name": "Gate", "type": "place"}, "f": {"type": "foe"}}
    drawn_map(tmp_path / "yard.tmx", "G..@..........~f", legend)
    game = scripted("@win by reaching gate", foes="The monk on yard.tmx")
    assert game.state.fight.goal.squares == ((0, 0),)
    game.game.take(Guard((0, 0)))
    assert game.ending == "Won"


def test_newcomers_are_limited(scripted):
    game = scripted("@when each round\n  @enter 12 x The monk")
    assert len(foes_of(wait(game, 3))) == 25


@pytest.mark.parametrize(
    ("lines", "line", "message"),
    [
        ("@ability A\n  reach: 99\n  roll: attack", 2, "from 1 to 20, not '99'"),
        ("@ability A\n  area: burst 40", 2, "from 1 to 3"),
        ("@ability A\n  rol: attack", 2, "Did you mean 'roll'"),
        ("@ability A\n  effects: stunned", 2, "Did you mean 'status stunned'"),
        ("@ability A\n  effects: status stuned", 2, "Did you mean 'stunned'"),
        ("@ability A", 1, "does nothing"),
        ("@ability A\n  effects: summon minion", 1, "needs 'uses'"),
        ("@ability A\n  uses: 1\n  effects: summon B\n@foe B\n  abilities: A", 1, "cannot be summoned"),
        ("@status S\n  each turn: order", 2, "cannot order"),
        ("@status S\n  at half: status S", 1, "one link"),
        ("@status S\n  flags: helpless", 1, "must wear off"),
        ("@status S\n  bonus: lots", 2, "A bonus is written like"),
        ("@foe B\n  always: stunned", 2, "for a whole fight"),
        ("@item I: gives Fyre", 1, "no ability called 'fyre'"),
        ("# B\n@when round 2\n  Hi.", 2, "just below its @fight"),
        ("# B\n@fight minion\nHi.\n@win by holding 2 rounds", 4, "just below its @fight"),
        ("# B\n@fight minion\n@when round 2\n  -> A", 4, "cannot happen inside a fight"),
        ("# B\n@fight minion\n@when round 2\n  @fight minion\n  @when round 1\n    Hi.", 4, "inside a fight"),
        ("# B\n@fight minion\n@when round 99\n  Hi.", 3, "from 1 to 50"),
        ("# B\n@fight minion\n@when brute is out\n  Hi.", 3, "never in this fight"),
        ("# B\n@fight minion\n@when hero is out\n  Hi.", 3, "Write @lost"),
        ("# B\n@fight minion\n@when round 2\n  @stop fled", 4, "no @fled"),
        ("# B\n@fight minion\n@when round 2\n  @hurt minoin 2", 4, "Did you mean 'Minion'"),
        ("# B\n@fight minion\n@win by reaching Gate", 3, "has no map"),
        ("# B\n@fight minion\n@win by luck", 3, "is written like"),
        ("# B\n@fight random\n@win by holding 2 rounds", 3, "their own goal"),
        ("# B\n@fight minoin\n@when round 2\n  @stop won", 2, "no foe called"),
        ("# B\n@enter minion", 2, "belongs in a @when block"),
    ],
)
def test_a_mistake_is_named_with_its_line(write, lines, line, message):
    ending = "\n@end other" if lines.startswith("#") else ""
    with pytest.raises(ContentError) as error:
        read_scenario(write(f"{lines}{ending}\n# A\n@end other\n"))
    (problem,) = error.value.problems
    assert (problem.line, message in problem.message) == (line, True), problem.message


@pytest.mark.parametrize(
    ("block", "gate", "proved"),
    [
        ("@set n += 1", "n >= 0", True),
        ("@set n += 1", "n < 3", False),
        ("@set n += 1", "n > 0", False),
        ("@set seen = yes", "not seen", False),
        ("@set n = 2", "n != 1", True),
        ("@set n = 1 / n", "yes", False),
    ],
)
def test_the_proof_allows_for_a_block_running_often_or_never(write, block, gate, proved):
    story = f"{CAST}# A\n@fight soldier\n@when each round from 2\n  {block}\n@lost\n"
    story += f"* Leave\n  @needs {gate}\n  @end other\n"
    assert check(read_scenario(write(story)), Switches(), quick=False).proved == proved


def test_the_proof_does_not_count_on_a_win_that_a_block_may_take_away(write):
    story = "# A\n@fight minion\n@when round 1\n  @stop lost\n"
    story += "@won\n  @end victory\n@lost\n  @rest\n* Again -> A\n"
    assert not check(read_scenario(write(story)), Switches(style="heroic"), quick=False).proved


EFFECTS = (
    "harm 3",
    "heal 2",
    "push 8",
    "pull 3",
    "swap",
    "clear",
    "interrupt",
    "lose track",
    "leap",
    "vault",
    "order",
    "status Odd",
    "status stunned",
    "summon minion",
    "place fire",
    "place snare",
    "harm 2 on self",
)
FIELDS = (
    "roll: attack",
    "roll: shoot",
    "roll: daunt",
    "roll: cast",
    "roll: shove",
    "target: friend",
    "target: self",
    "reach: sight",
    "reach: 4",
    "area: around 6",
    "area: burst 3",
    "area: lane 12",
    "area: line 4",
    "area: spill 2",
    "quick",
    "hits friends",
    "uses: 3",
    "recharge: 2",
    "cost: 2",
    "nearest: 2",
    "when: front",
    "broken by: harm",
    "countered by: guard\n  counter: harm 2",
)
ODDITIES = ("each turn: harm 1, status stunned", "flags: faces, slips", "grants: Gust", "at half: heal 9")


def random_story(luck):
    ability = "\n  ".join(
        [f"effects: {', '.join(luck.sample(EFFECTS, luck.randint(1, 3)))}", *luck.sample(FIELDS, 3)]
    )
    return f"""@ability Trick
  {ability}
@status Odd
  {luck.choice(ODDITIES)}
@foe Ogre: {luck.choice(["brute", "schemer", "mystic", "soldier"])}
  abilities: Trick
@ally Fern: soldier
  abilities: Trick
  always: Odd
@item Wand: consumable, gives Trick
# A
@join Fern
@give Wand
@give Wand
@fight 2 x Ogre
@when Ogre is {luck.choice(["at half", "out"])}
  @change Ogre into beast
@when round 3
  @hurt everyone d2
  @enter Ogre
@when round 7
  @stop won
{OUTCOMES}"""


@pytest.mark.parametrize("seed", range(40))
def test_whatever_a_story_may_declare_plays_to_an_end(play, write, seed):
    luck = Random(seed)
    while True:
        try:
            read_scenario(write(story := random_story(luck)))
            break
        except ContentError:
            continue
    rules = [f"fights={luck.choice(['plain', 'tactical'])}", "narrator-points=on"]
    playing = play(story, hero=luck.choice([make_hero, make_simu_hero])(), rules=rules, seed=seed)
    game = playing.game
    assert describe_in_full(game.world.fights.ability("trick"), game.world.rules)
    while not game.state.ending:
        turn(game)
        game.take(luck.choice(uses(playing, "trick") or [one.command for one in game.options if one.enabled]))
    assert playing.ending in ("Won", "Lost")


@pytest.mark.parametrize("fights", ["plain", "tactical"])
def test_a_story_can_ask_whether_fights_are_tactical(play, fights):
    story = "# A\n@fight minion\n@when round 1\n  Fights are {if tactical: tactical | plain}.\n@end other"
    assert f"Fights are {fights}." in play(story, rules=[f"fights={fights}"]).text


@pytest.mark.parametrize(
    ("gates", "proved"),
    [(["tactical"], False), (["not tactical"], False), (["tactical", "not tactical"], True)],
)
def test_the_proof_covers_both_kinds_of_fight(write, gates, proved):
    story = "# A\n" + "".join(f"* Go if {gate}\n  @needs {gate}\n  @end other\n" for gate in gates)
    assert check(read_scenario(write(story)), Switches(), quick=False).proved == proved


def test_a_price_of_one_may_be_in_the_singular(play):
    game = play("@var coins = 2\n# A\n* Buy\n  @costs 1 coin\n@end other")
    assert "1 coin" in str(turn(game.game)["options"]) and "1 coins" not in str(turn(game.game)["options"])
    assert game.choose("Buy").state.variables["coins"] == 1


def test_a_story_can_say_every_figure_of_an_ability(write):
    figures = [field.name for field in structs.fields(Ability) if field.type is int and field.name != "size"]
    lines = "".join(f"  {name}: 3\n" for name in figures)
    scenario = read_scenario(write(f"@ability Thump\n  roll: attack\n{lines}# A\n@end other"))
    assert {getattr(scenario.fights.ability["thump"], name) for name in figures} == {3}
