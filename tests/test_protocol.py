"""A ruleset shaped like SIMU plays through the engine: pools of dice, obstacles that roll, and one
consequence pool for the whole party. It is a sketch to hold the protocol open, not the rules of SIMU."""

from fractions import Fraction
from itertools import product

from msgspec.structs import replace

from game.content.stories.scenario import read_scenario
from game.engine.options import options
from game.engine.state import World
from game.engine.step import start, step
from game.narration.passages import as_text, narrate
from game.rules.dice import Dice
from game.rules.plans import Odds, Plan, Roll, Side, Term, Throw
from game.rules.ruleset import Standing, Wound
from game.rules.switches import Switches
from tests.playing import make_hero


class Pools:
    """A sheet is a number of dice. The party maps each id to its grit, and "pool" to old wounds."""

    switches = Switches(order="table")

    def foe_sheet(self, profile):
        return profile.action // 2 - 1

    def skilled(self, sheet, skill):
        return False

    def new_party(self, hero):
        return {hero.id: 4, "pool": ()}

    def standing(self, party, who):
        return Standing(party[who], 4, "grit", injured=who == "hero" and bool(party["pool"]))

    def plan_check(self, party, actor, ways, against, modifiers):
        drawn = tuple(Term(wound, 1) for wound in party["pool"][:2])
        count = 2 + sum(term.value < 0 for term in modifiers) + len(drawn)
        return Plan(Side(actor.name, "body", (6,) * actor.sheet), Side("", "", (6,) * count, drawn))

    def plan_action(self, party, action, actor, target, modifiers, defences):
        return Plan(*(Side(each.name, "body", (6,) * each.sheet) for each in (actor, target)), action=action)

    def judge(self, plan, faces):
        count = len(plan.actor.dice)
        mine, theirs = (
            Throw(some, max(0, sum((face > 4) - (face < 3) for face in some)))
            for some in (faces[:count], faces[count:])
        )
        return Roll(plan, mine, theirs, (mine.total, count) >= (theirs.total, len(plan.against.dice)))

    def odds(self, plan):
        throws = list(product((1, 3, 5), repeat=len(plan.actor.dice) + len(plan.against.dice)))
        return Odds(len(throws), sum(self.judge(plan, faces).success for faces in throws), 0, 0, "", ())

    def roll(self, party, plan, cup):
        faces = tuple(map(cup.roll, plan.actor.dice + plan.against.dice))
        return {**party, "pool": party["pool"][len(plan.against.terms) :]}, self.judge(plan, faces)

    def word_roll(self, roll):
        return " and ".join(term.name for term in roll.plan.against.terms)

    def begin_fight(self, party, foes):
        return {**party, **{foe.id: 1 for foe in foes}}

    def land(self, party, roll, actor, target):
        winner, loser = (actor, target) if roll.margin > 0 else (target, actor)
        amount = abs(roll.margin)
        pool = party["pool"] + (f"a blow from {winner.name}",) * amount * (loser.id == "hero")
        return {**party, loser.id: max(0, party[loser.id] - amount), "pool": pool}, [Wound(loser.id, amount)]

    def end_fight(self, party, foes):
        return {"hero": 4, "pool": party["pool"]}


def test_an_exchange_lost_in_a_fight_tells_on_a_later_climb(write):
    story = write("# A\n@fight minion\n* Climb\n  @check athletics vs medium, -1\n  @end other")
    world = World(read_scenario(story), Pools())
    lose_by_two, then_win = (3, 3, 3, 6, 6), (3, 3, 6, 6, 6)
    state, _ = start(world, replace(make_hero(), sheet=3), Dice(1, lose_by_two + then_win))
    while state.fight:
        state, _ = step(world, state, options(world, state)[0].command)
    (climb,) = options(world, state)
    assert climb.chance == Fraction(560, 2187)
    state, events = step(world, state, climb.command)
    assert "a blow from the minion and a blow" in as_text(narrate(world.rules, events[0]))
    assert state.party["pool"] == ()
