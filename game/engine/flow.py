"""Running a story from one choice to the next."""

from collections.abc import Iterator

from game.engine import checks, effects, events, exploring, fights, menus
from game.engine.commands import NotAllowed
from game.engine.conditions import evaluate, holds
from game.engine.draft import Draft
from game.engine.grounds import generate_ground
from game.engine.hero import HERO, Ending
from game.engine.prose import tell, tell_plainly
from game.engine.state import FoeCall, Frame, Page, State, World
from game.story import steps
from game.story.grounds import GENRES, OPEN_GROUND, Ground
from game.story.problems import Faulty, Mistake
from game.story.scenario import DEEPEST
from game.story.things import Encounter

MOST_STEPS = 100_000  # with no choice between
_SEEDS = 10**9
FALLEN = Ending("defeat", "Fallen")
BEATEN = Ending("defeat", "Beaten")


def enter(draft: Draft, scene: str, called: bool = False) -> None:
    state = draft.state
    frames = (*state.frames, Frame(scene)) if called else (Frame(scene),)
    draft.change(frames=frames, visits={**state.visits, scene: state.visits.get(scene, 0) + 1})
    if not called:
        heading = draft.world.scenario.scenes[scene].name
        draft.change(page=Page(heading))
        draft.report(events.Entered(heading))


def choose(draft: Draft, key: str) -> None:
    menu = menus.current(draft.world, draft.state)
    for choice, unmet in menus.shown(draft.world, draft.state, menu):
        if choice.key == key and unmet is None:
            return take(draft, menu, choice)
    raise NotAllowed("That choice cannot be taken now.")


def take(draft: Draft, menu: steps.Menu, choice: steps.Choice) -> None:
    if choice.once:
        draft.see(choice.key)
    draft.change_frame(at=choice.body, offered=draft.frame.offered - {each.key for each in menu.choices})


def run(draft: Draft) -> None:
    """Plays on until the player must decide something, or the story ends."""
    for step in rolls_ahead(draft):
        if isinstance(step, steps.Check):
            checks.make(draft, step)
        elif draft.state.forced and (outcome := _forced(draft, step)):
            _after_fight(draft, outcome)
        elif step.wanted:
            ground = None if step.wanted.new_ground else ground_for(draft.world, step)
            chance = chance_wanted(draft.world, draft.state, step)
            call_for_foes(draft, chance, step.wanted.genre, ground, step.wanted.as_set_out)
        else:
            fights.begin(draft, step.foes, ground_for(draft.world, step), "fled" in step.written)
            leave_fight(draft)


def _forced(draft: Draft, battle: steps.Battle) -> str:
    outcome = draft.use_forced("fight")
    if outcome == "fled" and outcome not in battle.written:
        draft.report(events.Meddled("This fight has no @fled, so that cannot be forced."))
        return ""
    if outcome:
        draft.report(events.Meddled(f"The fight is forced: {outcome}."))
    return outcome


def ground_for(world: World, battle: steps.Battle) -> Ground:
    return world.scenario.grounds[battle.map] if battle.map else OPEN_GROUND


def chance_wanted(world: World, state: State, battle: steps.Battle) -> float:
    assert battle.wanted is not None
    with menus.at_line(world, state, battle.line):
        return max(1, min(99, int(evaluate(world, state, battle.wanted.percent)))) / 100


def call_for_foes(
    draft: Draft, chance: float, genre: str, ground: Ground | None = None, as_set_out: bool = False
) -> None:
    """A genre or a ground that is not given is left to luck."""
    seed = draft.cup.draw(_SEEDS)
    genre = genre or GENRES[seed % len(GENRES)]
    draft.change(request=FoeCall(chance, genre, seed, ground or generate_ground(seed, genre), as_set_out))


def meet(draft: Draft, call: FoeCall, encounter: Encounter) -> None:
    battle = draft.step
    assert isinstance(battle, steps.Battle) and battle.wanted is not None
    draft.change(request=None)
    draft.report(events.Met(encounter, call.ground.name if battle.wanted.new_ground else ""))
    fights.begin(draft, encounter.foes, call.ground, "fled" in battle.written)


def rolls_ahead(draft: Draft) -> Iterator[steps.Check | steps.Battle]:
    """Runs the story, handing each check and fight to the caller, who settles it or stops there."""
    scenes = draft.world.scenario.scenes
    at = draft.frame.at
    for _ in range(MOST_STEPS):
        if draft.state.mode != "story":
            return
        scene = scenes[draft.frame.scene]
        step = scene.steps[at]
        if draft.trace is not None:
            draft.trace.append((draft.frame.scene, at))
        if isinstance(step, steps.Check | steps.Battle):
            draft.change_frame(at=at)
            yield step
            at = draft.frame.at
            continue
        try:
            following = _do(draft, step, at)
        except Mistake as mistake:
            raise Faulty(mistake.at(scene.file, step.line)) from None
        if following is None:
            return
        at = following
    loop = Mistake("endless-loop", f"The story has gone {MOST_STEPS:,} steps without offering a choice.")
    raise Faulty(loop.at(scene.file, step.line))


def _do(draft: Draft, step: steps.Step, at: int) -> int | None:
    """Carries out one step, and gives the number of the next, or None to wait for the player."""
    match step:
        case steps.Say(_, text):
            draft.say(tell(draft, text))
        case steps.Goto(_, scene):
            enter(draft, scene)
            return 0
        case steps.Menu():
            return _menu(draft, step, at)
        case steps.Explore():
            draft.change_frame(at=at)
            exploring.begin(draft, step)
            return None
        case steps.Effect():
            effects.apply(draft, step)
            if not draft.rules.standing(draft.state.party, HERO).left:
                end(draft, FALLEN)
        case steps.Break(_, divider):
            draft.end_paragraph()
            if divider:
                draft.report(events.Divided())
        case steps.Jump(_, to):
            return to
        case steps.Again(_, to):
            return to if draft.frame.again is None else draft.frame.again
        case steps.If(_, condition, otherwise) if not holds(draft.world, draft.state, condition):
            return otherwise
        case steps.When(_, roll, outcome, otherwise) if outcome not in draft.frame.outcomes.get(roll, ()):
            return otherwise
        case steps.First(_, key, otherwise) if draft.see(key):
            return otherwise
        case steps.Offer(_, key):
            draft.change_frame(offered=draft.frame.offered | {key})
        case steps.Lot(_, branches):
            return branches[draft.cup.draw(len(branches)) - 1]
        case steps.Call(_, scene):
            if len(draft.state.frames) > DEEPEST:
                raise Mistake("limit", f"Scenes may @call one another at most {DEEPEST} deep.")
            draft.change_frame(at=at + 1)
            enter(draft, scene, called=True)
            return 0
        case steps.Return():
            if len(draft.state.frames) == 1:
                raise Mistake("stray-return", "There is nowhere to @return to: no @call led to this scene.")
            draft.change(frames=draft.state.frames[:-1])
            return draft.frame.at
        case steps.End(_, kind, title):
            end(draft, Ending(kind, tell_plainly(draft, title)))
        case steps.RunOff():
            raise Mistake("dead-end", "The scene has run off its end, with no choice and nowhere to go.")
    return at + 1


def _menu(draft: Draft, menu: steps.Menu, at: int) -> int | None:
    if not menus.present(draft.state, menu):
        return menu.after
    if all(unmet for _, unmet in menus.shown(draft.world, draft.state, menu)):
        fix = "Add one that is always there, or one marked @otherwise."
        raise Mistake("no-choice-left", f"None of these choices can be taken any more. {fix}")
    draft.change_frame(at=at, again=draft.frame.again if menu.again is None else menu.again)
    return None


def end(draft: Draft, ending: Ending) -> None:
    draft.change(ending=ending)
    draft.report(events.Ended(ending))


def leave_fight(draft: Draft) -> None:
    """If the fight is over, hands its outcome to the story."""
    fight = draft.state.fight
    if fight is None or fight.outcome is None:
        return
    draft.change(fight=None)
    _after_fight(draft, fight.outcome)


def _after_fight(draft: Draft, outcome: str) -> None:
    battle = draft.step
    assert isinstance(battle, steps.Battle)
    if outcome == "lost" and draft.rules.switches.style == "deadly":
        end(draft, FALLEN)
    elif outcome == "lost" and "lost" not in battle.written:
        end(draft, BEATEN)
    else:
        draft.settle({outcome})
