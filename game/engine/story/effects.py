"""Carrying out the directives that change the state and then go on to the next step."""

from collections import Counter

from msgspec.structs import replace

from game.engine import dice_requests, events
from game.engine.party import inventory, members, narrator_points
from game.engine.step_draft import Draft
from game.engine.story import tracking
from game.engine.story.conditions import evaluate, remembered
from game.engine.story.prose import tell_as_text
from game.rules.dice import Amount
from game.story import steps
from game.story.expressions import Expression, Value


def apply(draft: Draft, effect: steps.Effect) -> None:
    world, state = draft.world, draft.state
    if type(effect) is steps.Set:  # This is by far the commonest, and a `match` is slow.
        _set(draft, effect.variable, value := evaluate(world, state, effect.value))
        if effect.term and (added := int(value) - int(state.variables[effect.variable])):
            draft.report_after_paragraph(events.TermCounted(effect.term, added))
        return
    match effect:
        case steps.Give(_, key):
            inventory.give(draft, key)
        case steps.Take(_, key) if key in state.pack:
            inventory.drop(draft, key)
            draft.report_after_paragraph(events.ItemLost(inventory.item(world, state, key)))
        case steps.Use(_, key) if key in state.pack:
            inventory.use(draft, key)
        case steps.Disarm():
            _disarm(draft)
        case steps.Rearm() if state.confiscated is not None:
            draft.change(pack=dict(Counter(state.pack) + Counter(state.confiscated)), confiscated=None)
            draft.report_after_paragraph(events.Rearmed())
        case steps.Hurt(_, amount, companion) if not companion or companion in state.companions:
            members.hurt(draft, members.id_of(companion), amount_of(draft, amount, "the harm"))
        case steps.Heal(_, amount, companion) if not companion or companion in state.companions:
            members.heal(draft, members.id_of(companion), amount_of(draft, amount, "the healing"))
        case steps.Rest():
            members.rest(draft)
        case steps.GivePoint():
            narrator_points.earn(draft, given=True)
        case steps.Join(_, companion):
            members.join(draft, companion)
        case steps.Leave(_, companion):
            members.leave(draft, companion)
        case steps.Remember(_, mark, words):
            draft.change(marks={**state.marks, mark: state.variables.get(mark, True)})
            if words:
                draft.change(mark_words={**state.mark_words, mark: tell_as_text(draft, words)})
        case steps.Recall(_, variable):
            kept = remembered(world, state, variable)
            if kept is not None and type(kept) is type(state.variables[variable]):
                _set(draft, variable, kept)
        case steps.Award(_, award):
            draft.change(award=amount_of(draft, award, "the award"))
        case steps.Note(_, text):
            if (note := tell_as_text(draft, text)) not in state.notes and draft.keeps_notes:
                draft.change(notes=(*state.notes, note))
                draft.report_after_paragraph(events.Noted(note))
        case steps.Heading(_, text):
            _retitle(draft, tell_as_text(draft, text))
        case steps.Emblem(_, icon):
            draft.change(page=replace(state.page, emblem=icon))
            # A picture given by its file may be meant for one scene, so a later emblem takes its place.
            if state.page.carried and not state.page.lasting:
                _show_picture(draft, "", "")
        case steps.Image(_, file, description, lasting):
            _show_picture(draft, file, tell_as_text(draft, description), lasting)
        case steps.Sound(_, file):
            draft.report_after_paragraph(events.SoundPlayed(file))
        case steps.Music(_, ""):
            draft.change(music="", ambience="")
        case steps.Music(_, file, is_bed):
            draft.change(**{"ambience" if is_bed else "music": file})
        case steps.Learn(_, key, is_status=True):
            if key not in state.traits:
                draft.change(traits=(*state.traits, key))
                status = world.fights.statuses[key]
                draft.report_after_paragraph(events.AbilityLearned(key, status.name, status.icon, True))
        case steps.Learn(_, key):
            if key not in state.learned:
                draft.change(learned=(*state.learned, key))
                ability = world.fights.ability(key)
                draft.report_after_paragraph(events.AbilityLearned(key, ability.name, ability.icon))
        case steps.Pause():
            draft.report(events.PageTurned())
        case steps.RollDice(_, variable, dice) if 0 < dice.count <= len(draft.spread):
            # One such die can decide a whole fight, and a forecast would wander with it.
            faces = (int(draft.spread.pop() * dice.sides) + 1 for _ in range(dice.count))
            _set(draft, variable, max(0, sum(faces) + dice.plus))
        case steps.RollDice(_, variable, dice):
            _set(draft, variable, dice_requests.roll_amount(draft, dice, "the amount"))
        case _:
            tracking.apply(draft, effect)


def _show_picture(draft: Draft, file: str, caption: str, lasting: bool = False) -> None:
    page = draft.state.page
    draft.change(page=replace(page, image=file, caption=caption, carried=False, lasting=lasting))
    # A lasting picture that is in view already is not described again.
    if (file, caption) != (page.image, page.caption) or (file and not lasting):
        draft.report_after_paragraph(events.PictureShown(caption, file))


def _set(draft: Draft, variable: str, value: Value) -> None:
    draft.state = replace(draft.state, variables={**draft.state.variables, variable: value})


def _disarm(draft: Draft) -> None:
    state = draft.state
    items = {key: inventory.item(draft.world, state, key) for key in state.pack}
    taken = Counter({key: state.pack[key] for key, item in items.items() if item.weapon or item.armour})
    draft.change(pack=dict(Counter(state.pack) - taken), confiscated=dict(Counter(state.confiscated) + taken))
    if taken or (state.confiscated is None and (state.hero.weapon or state.hero.armour)):
        draft.report_after_paragraph(events.Disarmed())


def amount_of(draft: Draft, amount: Amount | Expression, reason: str) -> int:
    if isinstance(amount, Amount):
        return dice_requests.roll_amount(draft, amount, reason)
    return max(0, int(evaluate(draft.world, draft.state, amount)))


def _retitle(draft: Draft, heading: str) -> None:
    """Replace the headings that have no whole paragraph under them yet. If there is none, start a new one."""
    draft.change(page=replace(draft.state.page, heading=heading))
    bare = []
    for index in reversed(range(draft.shown, len(draft.events))):
        if isinstance(draft.events[index], events.ProseShown | events.CheckRolled | events.FightEnded):
            break
        if isinstance(draft.events[index], events.SceneEntered):
            bare.append(index)
    if bare:
        draft.events[bare[0]] = events.SceneEntered(heading)
    else:
        draft.report(events.SceneEntered(heading))
    for index in bare[1:]:
        del draft.events[index]
