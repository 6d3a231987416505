"""What each kind of story step does.

Each handler returns the number of the next step, or None to wait for the player.
"""

from collections.abc import Callable
from typing import Any

from game.engine import events
from game.engine.party.hero import Ending
from game.engine.state import Frame, Page, Question
from game.engine.step_draft import Draft
from game.engine.story import choices, effects, exploring, generated_foes
from game.engine.story.conditions import evaluate
from game.engine.story.prose import tell, tell_as_text
from game.rules.health import HERO
from game.story import steps
from game.story.problems import UnplacedError
from game.story.scenario import MAX_DEPTH

FALLEN = Ending("defeat", "Fallen")


def enter(draft: Draft, scene: str, called: bool = False) -> None:
    if called:
        draft.visit((*draft.state.frames, Frame(scene)), draft.state.page)
    else:
        heading = draft.world.scenario.scenes[scene].name
        first = not draft.state.visits
        was = draft.state.page
        page = Page(heading, "", was.image, was.caption, True, was.lasting) if was.image else Page(heading)
        draft.visit((Frame(scene),), page)
        if first:
            _fill_first_values(draft)
        draft.report(events.SceneEntered(heading))


def _fill_first_values(draft: Draft) -> None:
    for key, declared in draft.world.scenario.variables.items():
        if declared.filled is not None and draft.state.variables[key] == declared.value:
            value = choices.value_at(draft.world, draft.state, 0, declared.filled)
            draft.change(variables={**draft.state.variables, key: value})


def end(draft: Draft, ending: Ending) -> None:
    draft.change(ending=ending)
    draft.report(events.Ended(ending))


def die(draft: Draft) -> None:
    """Go to the scene that tells the hero's death, or end the story if it has none."""
    if death := draft.world.scenario.death:
        enter(draft, death)
    else:
        end(draft, FALLEN)


def _say(draft: Draft, step: steps.Say, at: int) -> int:
    if not draft.mute:
        draft.say(tell(draft, step.text), step.is_plain)
    return at + 1


def _break(draft: Draft, step: steps.Break, at: int) -> int:
    draft.end_paragraph()
    if step.divider:
        draft.report(events.DividerShown())
    return at + 1


def _effect(draft: Draft, step: steps.Effect, at: int) -> int:
    effects.apply(draft, step)
    if (
        draft.rules.health_of(draft.state.party, HERO).left
        or draft.world.scenario.death in draft.state.visits
    ):
        return at + 1
    die(draft)
    return 0


def _jump(draft: Draft, step: steps.Jump, at: int) -> int:
    return step.to


def _again(draft: Draft, step: steps.Again, at: int) -> int:
    return step.to if draft.frame.again is None else draft.frame.again


def _if(draft: Draft, step: steps.If, at: int) -> int:
    return at + 1 if evaluate(draft.world, draft.state, step.condition) else step.otherwise


def _if_outcome(draft: Draft, step: steps.IfOutcome, at: int) -> int:
    return at + 1 if step.outcome in draft.frame.outcomes.get(step.roll, ()) else step.otherwise


def _pass_over(draft: Draft, step: steps.When, at: int) -> int:
    return step.otherwise


def _first(draft: Draft, step: steps.IfFirstVisit, at: int) -> int:
    return step.otherwise if draft.see(step.key) else at + 1


def _random(draft: Draft, step: steps.RandomBranch, at: int) -> int:
    return step.branches[draft.roller.draw(len(step.branches)) - 1]


def _offer(draft: Draft, step: steps.Offer, at: int) -> int:
    draft.change_frame(offered=draft.frame.offered | {step.key})
    return at + 1


def _menu(draft: Draft, menu: steps.Menu, at: int) -> int | None:
    if menu.surely_open or any(
        unmet is None for _, unmet in choices.shown(draft.world, draft.state, menu.choices)
    ):
        frame = draft.state.frames[-1]
        draft.move_to(at, frame.offered, frame.again if menu.again is None else menu.again)
        return None
    if not choices.present(draft.state, menu):
        return menu.after
    fix = "Add one that is always there, or one marked @otherwise."
    raise UnplacedError("no-choice-left", f"None of these choices can be taken any more. {fix}")


def _explore(draft: Draft, step: steps.Explore, at: int) -> None:
    draft.change_frame(at=at)
    exploring.begin(draft, step)


def _ask(draft: Draft, step: steps.Ask, at: int) -> None:
    draft.change_frame(at=at)
    draft.change(request=Question(tell_as_text(draft, step.question)))


def _scout(draft: Draft, step: steps.Scout, at: int) -> None:
    draft.change_frame(at=at)
    generated_foes.ask_for(draft, step)


def _goto(draft: Draft, step: steps.Goto, at: int) -> int:
    enter(draft, step.scene)
    return 0


def _call(draft: Draft, step: steps.Call, at: int) -> int:
    if len(draft.state.frames) > MAX_DEPTH:
        raise UnplacedError("limit", f"Scenes may @call one another at most {MAX_DEPTH} deep.")
    draft.change_frame(at=at + 1)
    enter(draft, step.scene, called=True)
    return 0


def _return(draft: Draft, step: steps.Return, at: int) -> int:
    if len(draft.state.frames) == 1:
        raise UnplacedError("stray-return", "There is nowhere to @return to: no @call led to this scene.")
    draft.change(frames=draft.state.frames[:-1])
    return draft.frame.at


def _end(draft: Draft, step: steps.End, at: int) -> None:
    end(draft, Ending(step.kind, tell_as_text(draft, step.title)))


def _run_off(draft: Draft, step: steps.EndOfScene, at: int) -> None:
    raise UnplacedError("dead-end", "The scene has run off its end, with no choice and nowhere to go.")


# This is a table because a `match` would try each kind in turn. `interpreter` handles checks and fights.
HANDLERS: dict[type, Callable[[Draft, Any, int], int | None]] = {
    steps.Say: _say, steps.Break: _break, steps.Jump: _jump, steps.Again: _again, steps.If: _if,
    steps.IfOutcome: _if_outcome, steps.IfFirstVisit: _first, steps.RandomBranch: _random,
    steps.Ask: _ask, steps.Offer: _offer, steps.Menu: _menu, steps.When: _pass_over,
    steps.Explore: _explore, steps.Goto: _goto, steps.Call: _call, steps.Return: _return, steps.End: _end,
    steps.Scout: _scout, steps.EndOfScene: _run_off, **dict.fromkeys(steps.EFFECTS, _effect),
}  # fmt: skip
