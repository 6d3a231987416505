"""The open table's rolls: the oracle, prompts, free dice, and checks that the player sets up."""

from game.engine import dice_requests, events
from game.engine.open_table import oracle
from game.engine.open_table.moves import AskOracle, DrawPrompt, RollCheck, RollDice
from game.engine.open_table.notebook import Card
from game.engine.open_table.writing import clean_line, notebook_of
from game.engine.party import members
from game.engine.state import State, World
from game.engine.step_draft import Draft
from game.engine.story import checks
from game.errors import NotAllowed
from game.rules.dice import MAX_DICE, MAX_SIDES, pick
from game.rules.health import HERO
from game.rules.roll_plans import Plan
from game.rules.ruleset import Actor, Rival
from game.story.foes import Foe

MAX_EDGES = 20  # of advantages, and as many again of handicaps


def _report_question(draft: Draft, words: str) -> None:
    if line := clean_line(words):
        draft.report(events.QuestionAsked(line))


def ask_oracle(draft: Draft, move: AskOracle) -> None:
    if move.likelihood not in oracle.YES_ON:
        raise NotAllowed("A question is likely, even or unlikely.")
    _report_question(draft, move.question)
    _, faces = dice_requests.roll_dice(draft, oracle.DICE, "the oracle")
    draft.report(events.OracleAnswered(move.likelihood, faces))
    if faces[0] == faces[1]:
        _raise_event(draft, move.happenings)


def _raise_event(draft: Draft, happenings: tuple[tuple[str, str], ...]) -> None:
    """Have something happen to one of the player's people or threads, or to the hero if there are none."""
    cards = [card for card in notebook_of(draft.state).cards if card.kind != "clock"]
    card = pick(draft.roller, cards) if cards else Card("", "")
    if rows := [row for kind, row in happenings if kind == card.kind]:
        draft.report(events.PromptDrawn("event", pick(draft.roller, rows).replace("{name}", card.name)))


def draw_prompt(draft: Draft, move: DrawPrompt) -> None:
    if not move.rows:
        raise NotAllowed(f"The table of prompts called '{move.kind}' has no rows.")
    draft.report(events.PromptDrawn(move.kind, clean_line(pick(draft.roller, move.rows))))


def roll_dice(draft: Draft, move: RollDice) -> None:
    if not (1 <= move.amount.count <= MAX_DICE and 2 <= move.amount.sides <= MAX_SIDES):
        raise NotAllowed(f"A roll takes 1 to {MAX_DICE} dice of 2 to {MAX_SIDES:,} sides.")
    _report_question(draft, move.purpose)
    draft.report(
        events.FreeDiceRolled(move.amount, dice_requests.roll_dice(draft, move.amount, "your roll")[1])
    )


def plan_check(world: World, state: State, move: RollCheck) -> Plan:
    """Return what the check would roll. Raises RuleBroken or NotAllowed if the rules cannot take it."""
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
    return world.rules.plan_table_check(state.party, actor, move.attribute, move.talents, against, move.edges)


def roll_check(draft: Draft, move: RollCheck) -> None:
    planned = plan_check(draft.world, draft.state, move)
    _report_question(draft, move.purpose)
    # The player decides what a benefit or a complication is, so a narrator point cannot buy one.
    checks.roll(draft, planned, shown=frozenset({"benefit", "complication"}), can_buy_benefit=False)
