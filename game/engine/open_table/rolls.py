"""The table's luck: the oracle, prompts, free dice, and checks that the player rules on."""

from game.engine import dice_requests, events
from game.engine.draft import Draft
from game.engine.open_table import oracle
from game.engine.open_table.moves import Ask, Attempt, Draw, Toss
from game.engine.open_table.writing import as_line
from game.engine.party import members
from game.engine.party.hero import HERO
from game.engine.state import State, World
from game.engine.story import checks
from game.errors import NotAllowed
from game.rules.dice import MAX_DICE, MAX_SIDES, pick
from game.rules.plans import Plan
from game.rules.ruleset import Actor, Rival
from game.story.items_and_foes import Foe

MAX_EDGES = 20  # for, or against


def _pose(draft: Draft, words: str) -> None:
    if line := as_line(words):
        draft.report(events.QuestionAsked(line))


def ask(draft: Draft, move: Ask) -> None:
    if move.likelihood not in oracle.YES_ON:
        raise NotAllowed("A question is likely, even or unlikely.")
    _pose(draft, move.question)
    draft.report(
        events.OracleAnswered(move.likelihood, dice_requests.roll_dice(draft, oracle.DICE, "the oracle")[1])
    )


def draw(draft: Draft, move: Draw) -> None:
    if not move.rows:
        raise NotAllowed(f"The table of prompts called '{move.kind}' has no rows.")
    draft.report(events.PromptDrawn(move.kind, as_line(pick(draft.cup, move.rows))))


def toss(draft: Draft, move: Toss) -> None:
    if not (1 <= move.amount.count <= MAX_DICE and 2 <= move.amount.sides <= MAX_SIDES):
        raise NotAllowed(f"A roll takes 1 to {MAX_DICE} dice of 2 to {MAX_SIDES:,} sides.")
    _pose(draft, move.purpose)
    draft.report(
        events.FreeDiceRolled(move.amount, dice_requests.roll_dice(draft, move.amount, "your roll")[1])
    )


def plan(world: World, state: State, move: Attempt) -> Plan:
    """Raises RuleBroken or NotAllowed for a ruling that the rules cannot take."""
    for sign in (1, -1):
        if sum(max(0, sign * edge.value) for edge in move.edges) > MAX_EDGES:
            raise NotAllowed(f"A check takes at most {MAX_EDGES} advantages, and as many handicaps.")
    against: int | Rival
    if isinstance(foe := move.against, Foe):
        rival = Actor("rival", foe.called, world.rules.foe_sheet(foe.profile))
        against = Rival(rival, (move.foe_way or (move.attribute,),))
    else:
        against = foe
    actor = members.actor(world, state, HERO)
    return world.rules.plan_ruling(state.party, actor, move.attribute, move.talents, against, move.edges)


def attempt(draft: Draft, move: Attempt) -> None:
    planned = plan(draft.world, draft.state, move)
    _pose(draft, move.purpose)
    # What a benefit or a complication is, the player says. None is written for a point to buy.
    checks.roll(draft, planned, shown=frozenset({"benefit", "complication"}), for_sale=False)
