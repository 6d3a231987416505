"""Each archetype's way of fighting a plain fight, from the ground before its turn to the ground after."""

from textwrap import dedent

import pytest

from game.content.tables import quirks
from game.engine import events
from game.engine.commands import Guard
from game.rules.roll_plans import Action
from tests.support.games import MISS, happened, make_hero, make_simu_hero, terms


def drawn(game):
    battle = game.state.fight
    marks = {each.square: mark for each, mark in zip(battle.fighters, "@123", strict=False) if not each.out}
    rows = enumerate(battle.ground.grid.rows)
    return ["".join(marks.get((x, y), terrain) for x, terrain in enumerate(row)) for y, row in rows]


@pytest.fixture
def turn(plain_fight):
    """The hero guards, and the foes take one turn. Gives what each of them did."""

    def turn(foes, picture, above="", **how):
        before, after = zip(*(line.split() for line in dedent(picture).strip().splitlines()), strict=True)
        game = plain_fight(foes, " ".join(before), above, **{"dice": MISS * 9, **how}).choose("Guard")
        assert drawn(game) == list(after)
        acts = happened(game, events.Struck | events.Guarded)
        return [
            each.roll.plan.action if isinstance(each, events.Struck) else "guard"
            for each in acts
            if not each.fighter.friend
        ]

    return turn


def test_minions_surround(turn):
    assert (
        turn(
            "2 x minion",
            """
        .....1   .1....
        ..@...   ..@...
        .....2   ...2..
        """,
        )
        == ["attack"] * 2
    )


def test_soldiers_walk_up_abreast_and_on_guard(turn):
    assert (
        turn(
            "2 x soldier",
            """
        ..........1   ...........
        @..........   @...1......
        ...........   ....2......
        ..........2   ...........
        """,
        )
        == ["guard"] * 2
    )


def test_a_brute_charges_the_nearest_by_the_shortest_way(turn):
    assert (
        turn(
            "brute",
            """
        @....#....1   @1...#.....
        ...........   ...........
        """,
        )
        == []
    )


def test_a_skirmisher_shoots_from_cover_rather_than_from_farther_off(turn):
    assert turn(
        "skirmisher",
        """
        .....1.....   ...........
        @....o.....   @....o1....
        """,
    ) == ["shoot"]


def test_a_beast_runs_past_a_companion_for_the_weakest(turn):
    assert turn(
        "beast",
        """
        @......12   @2.....1.
        .........   .........
        """,
        above="@ally Fern: brute\n# A\n@join Fern\n@hurt 5\n@hurt 5",
    ) == ["attack"]


def test_a_schemer_works_from_behind_its_allies(turn):
    assert turn(
        "soldier, schemer",
        """
        .......   .......
        ..2....   .......
        .......   ......2
        @1.....   @1.....
        """,
    ) == ["attack", "outwit"]


def test_a_mystic_casts_from_as_far_off_as_it_can_see(turn):
    assert turn(
        "mystic",
        """
        @.1...#..   @....1#..
        ......#..   ......#..
        """,
    ) == ["cast"]


@pytest.mark.parametrize(
    ("hero", "action"),
    [
        (make_hero(dice=(6, 8, 10)), "attack"),
        (make_hero(dice=(10, 8, 6), skills=("dodging", "lore", "charm"), armour="heavy"), "daunt"),
    ],
)
def test_a_nemesis_goes_for_the_hero_s_weakest_side(turn, hero, action):
    assert turn("nemesis", "@1.  @1.", hero=hero) == [action]


@pytest.mark.parametrize("hero", [make_hero(), make_simu_hero()])
@pytest.mark.parametrize("quirk", quirks())
def test_every_quirk_comes_into_play(any_fight, quirk, hero):
    def course(line, seed):
        above = f"@foe Thug: brute\n  hits: 24\n  {line}"
        game = any_fight(
            "Thug, 3 x minion" if quirks()[quirk].needs_band else "Thug", None, above, hero=hero, seed=seed
        )
        seen = []
        while game.state.fight:
            seen += [option.chance for option in game.game.options]
            game.game.take(
                Guard() if game.state.fight.round <= 1 + seed % 6 else game.game.options[0].command
            )
            seen += [each.roll.plan for each in happened(game, events.Struck)]
        return seen

    assert any(course(f"quirk: {quirk}", seed) != course("quirk: Hums", seed) for seed in range(100))


def test_a_quirk_is_named_in_the_sum(any_fight):
    game = any_fight("Fop", above="@foe Fop: brute\n  quirk: Vain")
    sides = {
        action: terms(game.option(f"{action.title()} Fop").plan.against)
        for action in (Action.OUTWIT, Action.DAUNT)
    }
    assert list(sides.values()) == [{"vain": -2}, {"vain": 2}]
