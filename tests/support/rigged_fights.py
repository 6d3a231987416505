"""A tactical fight on a drawn ground, under either ruleset, in which the test says which side wins rolls."""

import pytest
from msgspec.structs import replace

from game.content.tables import ruleset
from game.engine import dice_requests, events
from game.engine.combat import intents
from game.engine.combat.areas import thing_id
from game.engine.combat.board import Board
from game.engine.combat.turn import Turn
from game.engine.commands import Dash, UseAbility
from game.engine.options import options
from game.rules.dice import Dice, DiceRoller
from game.rules.health import HERO
from game.story.grounds import Thing
from tests.support.games import happened, make_hero, make_simu_hero, terms, with_first_intents

TABLES = ruleset("usr").fights
THINGS = {"D": "door", "B": "brazier", "S": "stack", "V": "drop"}
FOES = """
@foe Post: brute
  action: d6
  hits: 99
@foe Stump: minion
  hits: 99
@ally Fern: minion
  hits: 99
"""
ROOM = ".......... " * 2


def figure(status, number=0):
    return TABLES.statuses[status].bonuses[number].value


class RiggedFight:
    """`Post` and `Stump` are foes who take long to fell, and only walk up and attack."""

    def __init__(self, playing, monkeypatch):
        self.playing, self.game, self.foes_win = playing, playing.game, False

        def roll(draft, plan):
            names = {each.name for each in draft.state.fight.fighters if each.friend != self.foes_win}
            sides = plan.actor, plan.against
            faces = tuple(size if side.name in names else 1 for side in sides for size in side.dice)
            party, made = draft.rules.roll(draft.state.party, plan, DiceRoller(Dice(0, faces)))
            draft.change(party=party)
            return made

        monkeypatch.setattr(dice_requests, "roll", roll)

    @property
    def fight(self):
        return self.game.state.fight

    @property
    def turn(self):
        return Turn(self.game.world, self.game.state)

    def change(self, **fields):
        self.game.state = replace(self.game.state, fight=replace(self.fight, **fields))
        self.game.options = options(self.game.world, self.game.state)
        return self

    def change_fighter(self, mark, **fields):
        changed = self.who(mark)
        return self.change(
            fighters=tuple(replace(f, **fields) if f is changed else f for f in self.fight.fighters)
        )

    def who(self, mark):
        """The fighter with this digit in the drawing, or the hero for 0."""
        return self.fight.fighters[mark]

    def left(self, mark):
        return self.playing.standing(self.who(mark).id).left

    def lost(self, mark):
        return self.playing.standing(self.who(mark).id).full - self.left(mark)

    def statuses(self, mark):
        return [key for key, _ in self.who(mark).statuses]

    def take(self, *commands):
        for command in commands:
            self.game.take(command)
        return self

    def wait(self):
        return self.take(Dash(self.fight.acting.square))

    def command(self, key, mark, square=None):
        target = thing_id(mark) if isinstance(mark, tuple) else self.who(mark).id
        return UseAbility(key, target, square or self.fight.acting.square)

    def use(self, key, mark=1, square=None):
        return self.take(self.command(key, mark, square))

    def plan(self, key, mark=1, square=None):
        return self.turn.plan_of(self.command(key, mark, square))

    def threats(self):
        return intents.threats(Board(self.game.world, self.game.state))

    def seen(self, kind):
        return happened(self.playing, kind)

    def blows(self):
        """The rolls that foes made in the last step."""
        return [each for each in self.seen(events.Struck) if not each.fighter.friend]

    def foiled(self):
        return [each.how for each in self.seen(events.IntentFoiled)]

    def harmed(self):
        return [(each.fighter.id, each.hits) for each in self.seen(events.Harmed)]

    def has_edge(self, plan, name, value):
        """Whether the roll's maker gains this much by a term, as a bonus or as a die for each 2 points."""
        found = terms(plan.actor).get(name, 0) - terms(plan.against).get(name, 0)
        dice = (abs(value) + 1) // 2 * (1 if value > 0 else -1)
        return found == (value if self.game.state.hero.rules == "usr" else dice)


@pytest.fixture(params=["usr", "simu"])
def rules_name(request):
    return request.param


@pytest.fixture
def board(fight, monkeypatch, rules_name):
    """The ground is drawn as for `fight`, with the capital letters of `THINGS`."""

    def board(foes, ground, above="", knows=(), goal=None, rules=(), blocks=None, **gear):
        made = make_hero((10, 8, 6), ("lore", "commerce", "charm"), **gear) if rules_name == "usr" else None
        hero = made or make_simu_hero((3, 2, 1), ("Lift", "Sense", "Aim", "Sway"), **gear)
        floor = ground.translate(str.maketrans(dict.fromkeys(THINGS, ".")))
        how = {"hero": hero, "rules": ["injuries=off", *rules], **({"blocks": blocks} if blocks else {})}
        rigged = RiggedFight(fight(foes, floor, FOES + above, **how), monkeypatch)
        marks = (((x, y), mark) for y, row in enumerate(ground.split()) for x, mark in enumerate(row))
        rigged.change(
            things=tuple(Thing(THINGS[mark], at) for at, mark in marks if mark in THINGS), goal=goal
        )
        rigged.change_fighter(0, actions=tuple(dict.fromkeys((*rigged.who(0).actions, *knows))))
        for mark, each in enumerate(rigged.fight.fighters):
            if each.id != HERO and each.foe.name in ("Post", "Stump"):
                rigged.change_fighter(mark, actions=("attack",), traits=())
        if rigged.game.world.fights.intents:
            rigged.game.state = with_first_intents(rigged.game.world, rigged.game.state)
        return rigged.change()

    return board
