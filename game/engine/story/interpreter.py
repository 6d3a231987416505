"""Running a story from one choice to the next."""

from collections.abc import Iterator
from typing import Any

from game.engine import dice_requests, events
from game.engine.combat import turn_loop
from game.engine.party.hero import Ending
from game.engine.state import FoeRequest
from game.engine.step_draft import Draft
from game.engine.story import checks, choices, generated_foes
from game.engine.story.instructions import HANDLERS, die, end
from game.errors import NotAllowed, RuleBroken
from game.rules.dice import DiceRoller
from game.story import steps
from game.story.foes import Encounter
from game.story.problems import ContentError, UnplacedError

MAX_STEPS = 100_000  # the most that may run between two choices
MAX_FIGHTS = 100  # the same for fights, since one may be over before the hero has a turn
_LONG_RUN = 2000
BEATEN = Ending("defeat", "Beaten")


def choose(draft: Draft, key: str) -> None:
    menu = choices.current(draft.world, draft.state)
    for choice in menu.choices:
        if choice.key == key and choices.is_open(draft.world, draft.state, menu, choice):
            return take(draft, menu, choice)
    raise NotAllowed("That choice cannot be taken now.")


def take(draft: Draft, menu: steps.Menu, choice: steps.Choice) -> None:
    if choice.once or choice.chosen_as:
        draft.see(choice.key)
    offered = (frame := draft.state.frames[-1]).offered
    draft.move_to(choice.body, offered and offered - {other.key for other in menu.choices}, frame.again)


def run(draft: Draft, most: int = MAX_STEPS) -> None:
    """Run the story until the player must decide something, or until it ends."""
    fights = 0
    for step in run_until_roll(draft, most):
        if isinstance(step, steps.Check):
            checks.make(draft, step)
        elif (fights := fights + 1) > MAX_FIGHTS:
            cause = f"The story has gone through {MAX_FIGHTS} fights without offering a choice."
            raise choices.fault(draft.world, draft.state, step.line, UnplacedError("endless-loop", cause))
        elif draft.state.forced and (outcome := _forced(draft, step)):
            _after_fight(draft, outcome)
        elif scouted := generated_foes.scouted_for(draft.world, draft.state, step):
            meet_foes(draft, *scouted)
            leave_fight(draft)
        elif step.wanted:
            generated_foes.ask_for(draft, step)
        else:
            ground = generated_foes.ground_for(draft.world, step)
            turn_loop.begin(draft, step.foes, ground, "fled" in step.written, step.goal, bool(step.blocks))
            leave_fight(draft)


def _forced(draft: Draft, battle: steps.StartFight) -> str:
    outcome = draft.use_forced("fight")
    if outcome == "fled" and outcome not in battle.written:
        draft.report(events.DebugChange("This fight has no @fled, so that cannot be forced."))
        return ""
    if outcome:
        draft.report(events.DebugChange(f"The fight is forced: {outcome}."))
    return outcome


def run_until_roll(draft: Draft, most: int = MAX_STEPS) -> Iterator[steps.Check | steps.StartFight]:
    """Run the story, and yield each check and fight. The caller must settle it, or stop iterating."""
    scenes, trace = draft.world.scenario.scenes, draft.trace
    at, state = draft.state.frames[-1].at, None
    for count in range(most):
        if count == _LONG_RUN and not draft.mute:
            _check_for_endless_loop(draft, at, most - count)
        if draft.state is not state:
            state = draft.state
            if state.request or state.ending or state.fight or state.notebook or state.exploring:
                return
            scene = scenes[key := state.frames[-1].scene]
        step: Any = scene.steps[at]
        if trace is not None:
            trace.append((key, at))
        if (handler := HANDLERS.get(type(step))) is None:
            draft.change_frame(at=at)
            yield step
            at = draft.frame.at
            continue
        try:
            following = handler(draft, step, at)
        except UnplacedError as mistake:
            raise ContentError(mistake.at(scene.file, step.line)) from None
        if following is None:
            return
        at = following
    loop = UnplacedError("endless-loop", f"The story has gone {MAX_STEPS:,} steps without offering a choice.")
    raise ContentError(loop.at(scene.file, step.line))


def _check_for_endless_loop(draft: Draft, at: int, most: int) -> None:
    """Run ahead in a copy, without prose, and raise the error if the story loops for ever.

    Building the prose of an endless loop would take seconds, and it would then be thrown away.
    """
    ahead = Draft(draft.world, draft.state, DiceRoller(draft.roller.dice), mute=True)
    ahead.keeps_notes = False  # Each is compared with all the others, and no condition asks about them.
    ahead.change_frame(at=at)
    ahead.trace = None if draft.trace is None else []
    try:
        run(ahead, most)
    except (dice_requests.DiceNeeded, RuleBroken):
        pass
    except ContentError as error:
        if error.problems[0].code == "endless-loop":
            if draft.trace is not None:
                draft.trace += ahead.trace or ()
            raise


def leave_fight(draft: Draft) -> None:
    """If the fight is over, pass its outcome to the story."""
    fight = draft.state.fight
    if fight is None or fight.outcome is None:
        return
    draft.change(fight=None)
    _after_fight(draft, fight.outcome)


def _after_fight(draft: Draft, outcome: str) -> None:
    battle = draft.step
    assert isinstance(battle, steps.StartFight)
    if outcome == "lost" and draft.rules.switches.deadly:
        die(draft)
    elif outcome == "lost" and "lost" not in battle.written:
        end(draft, BEATEN)
    else:
        draft.settle({outcome})


def meet_foes(draft: Draft, call: FoeRequest, encounter: Encounter) -> None:
    """Start the fight against the foes that were generated for the request, or keep them for later."""
    battle = draft.step
    if isinstance(battle, steps.Scout):
        draft.change(request=None, scouted=(call, encounter))
        draft.change_frame(at=draft.frame.at + 1)
        draft.report(events.FoesScouted(encounter.foes))
        return
    assert isinstance(battle, steps.StartFight) and battle.wanted is not None
    draft.change(request=None, scouted=None)
    draft.report(events.EncounterStarted(encounter, call.ground.name if battle.wanted.new_ground else ""))
    turn_loop.begin(
        draft,
        encounter.foes,
        encounter.posted_on(call.ground),
        "fled" in battle.written,
        encounter.goal,
        bool(battle.blocks),
    )
