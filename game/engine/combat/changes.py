"""The small changes that the rest of a fight is made of."""

from typing import Any

from msgspec.structs import replace

from game.engine import events
from game.engine.state import Fight, Fighter
from game.engine.step_draft import Draft
from game.story.foes import Moment
from game.story.grounds import Thing


def fight_of(draft: Draft) -> Fight:
    assert draft.state.fight is not None
    return draft.state.fight


def change_fight(draft: Draft, **fields: Any) -> None:
    draft.state = replace(draft.state, fight=replace(fight_of(draft), **fields))


def change_fighter(draft: Draft, who: str, **fields: Any) -> None:
    fight = fight_of(draft)
    fighters = list(fight.fighters)
    for index, fighter in enumerate(fighters):
        if fighter.id == who:
            fighters[index] = replace(fighter, **fields)
            break
    draft.state = replace(draft.state, fight=replace(fight, fighters=tuple(fighters)))


def who(fighter: Fighter) -> events.Who:
    return events.Who(fighter.id, fighter.name, fighter.friend)


def fall(draft: Draft, fighter: Fighter, how: str) -> None:
    """Take the fighter out of the fight. `how` is "down", "yields" or "runs"."""
    speak(draft, fighter, "out")
    change_fighter(draft, fighter.id, out=True, intent=None, statuses=(), ran_away=how == "runs")
    draft.report(events.Fell(fighter, how))


def speak(draft: Draft, fighter: Fighter, moment: Moment) -> None:
    """Have a foe say a line for this moment, if it has one that nobody has said in this fight."""
    if fighter.foe and fighter.foe.lines and not draft.mute:
        said = fight_of(draft).said
        if line := next((text for at, text in fighter.foe.lines if at == moment and text not in said), None):
            change_fight(draft, said=said | {line})
            draft.report(events.FoeSpoke(who(fighter), line))


def interrupt(draft: Draft, fighter: Fighter, how: str = "interrupted") -> None:
    """Take away the fighter's intent, and say so if it was to do more than move."""
    if intent := fighter.intent:
        change_fighter(draft, fighter.id, intent=None)
        if ability := draft.world.fights.find(intent.ability):
            draft.report(events.IntentFoiled(who(fighter), ability.name, how))


def give_status(draft: Draft, fighter: Fighter, key: str) -> None:
    status, tables = draft.world.fights.statuses[key], draft.world.fights
    kept = tuple([held for held in fighter.statuses if held[0] != key])
    change_fighter(draft, fighter.id, statuses=(*kept, (key, status.lasts)))
    # The roll or the action has already told of the book's own statuses.
    if key not in tables.book_statuses:
        draft.report(events.StatusGained(who(fighter), key, status.name, status.icon, status.bad))
    if "helpless" in status.flags:
        interrupt(draft, fighter)


def end_statuses(draft: Draft, fighter: Fighter, keys: set[str]) -> None:
    change_fighter(
        draft, fighter.id, statuses=tuple([held for held in fighter.statuses if held[0] not in keys])
    )


def set_things(draft: Draft, things: tuple[Thing, ...]) -> None:
    """Change the things on the ground, and report it unless only their time has changed."""
    before = [(thing.kind, thing.square) for thing in fight_of(draft).things]
    change_fight(draft, things=things)
    if before != [(thing.kind, thing.square) for thing in things]:
        draft.report(events.ThingsChanged(things))


def spent_thing(draft: Draft, thing: Thing) -> tuple[Thing, ...]:
    """Return what is left of a thing once it is used, or its time is up."""
    terrains = draft.world.fights.terrains
    kind = terrains[thing.kind].becomes if thing.kind in terrains else ""
    return (Thing(kind, thing.square, terrains[kind].lasts),) if kind else ()


def use_up_thing(draft: Draft, thing: Thing) -> None:
    things = fight_of(draft).things
    set_things(draft, (*(other for other in things if other is not thing), *spent_thing(draft, thing)))
