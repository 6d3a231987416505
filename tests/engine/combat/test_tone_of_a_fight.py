"""What a story can do to keep its fights in its own tone."""

import re

import pytest

from game.compiler.foe_text import read_foe, write_foe
from tests.support.games import make_hero

WORM = "@foe The worm: minion\n  hits: 1\n  moves: oozes\n  falls: goes limp.\n"


@pytest.mark.parametrize(
    ("line", "told"), [("", "The worm gives up the fight."), ("  never yields", "The worm goes limp.")]
)
def test_a_foe_who_never_yields_falls_to_a_trick(plain_fight, line, told):
    game = plain_fight("The worm", above=WORM + line, dice=[10, 1]).choose("Outwit the worm")
    assert told in game.text
    assert bool(re.search("full length|something tears", " ".join(game.text))) == bool(line)


@pytest.mark.parametrize(("line", "runs"), [("", True), ("  never yields", False)])
def test_a_minion_who_never_yields_outlasts_its_leader(fight, line, runs):
    blocks = "@when round 1\n  @hurt soldier 99\n@won\n  @end victory: Won"
    game = fight("soldier, The worm", "@1........2", above=WORM + line, blocks=blocks)
    game = game.choose("Guard") if game.state.fight else game
    assert (game.ending == "Won") == runs
    assert any(text.startswith("The worm oozes ") for text in game.text) != runs


def test_the_words_are_kept_when_a_foe_is_written_out():
    foe = read_foe(WORM + "  never yields")
    assert (foe.moves, foe.falls, foe.never_yields) == ("oozes", "goes limp", True)
    assert read_foe(write_foe(foe)) == foe


def test_a_barred_technique_is_not_offered_even_when_upgraded(fight):
    hero = make_hero(skills=("animals", "will empathy", "commerce"))

    def own(above):
        return {
            key.partition("+")[0] for key in fight("minion", above=above, hero=hero).state.fight.hero.actions
        }

    assert own("") - own("Barred abilities: Whistle, stand firm") == {"animals", "will"}


@pytest.mark.parametrize(("name", "why"), [("Whistel", "whistle"), ("Attack", "cannot be barred")])
def test_what_cannot_be_barred_is_an_error(problems, name, why):
    (problem,) = problems(f"Barred abilities: {name}\n# A\n@end other")
    assert why in problem.message
