"""What happens by itself as turns and rounds begin and end."""

from msgspec.structs import replace

from game.engine import events
from game.engine.combat import areas, changes, effects, outcomes
from game.engine.combat.changes import change_fight, change_fighter, fight_of
from game.engine.combat.kits import kit_of
from game.engine.combat.turn import is_players
from game.engine.state import Fighter, Timers
from game.engine.step_draft import Draft
from game.grid.grid import distance
from game.rules.health import HERO
from game.story.grounds import Thing


def begin_turn(draft: Draft) -> None:
    fight, tables = fight_of(draft), draft.world.fights
    me = fight.acting
    if fight.newcomers and is_players(draft.state, me):
        change_fight(draft, newcomers=frozenset())
    if me.id == HERO and outcomes.round_counts(fight):
        change_fight(draft, held=fight.held + 1)
    if me.recharging:
        change_fighter(draft, me.id, recharging=tuple([(key, n - 1) for key, n in me.recharging if n > 1]))
    if me.statuses or me.traits:
        for name, each_turn in kit_of(tables, me).each_turn:
            effects.apply(draft, each_turn, effects.Source(name, me.id, me.square), me.id)
    if (me := fight_of(draft).acting).statuses:
        _count_down(draft, me, "start")
        if "helpless" in kit_of(tables, fight_of(draft).acting).flags:
            draft.report(events.TurnLost(changes.who(me)))


def end_turn(draft: Draft) -> None:
    fight = fight_of(draft)
    if (me := fight.acting).out:
        return
    if me.statuses:
        _count_down(draft, me, "end")
    if me.traits and "faces" in kit_of(draft.world.fights, me).flags and (enemies := fight.enemies(me)):
        aimed = [enemy for enemy in enemies if me.intent and enemy.id == me.intent.target]
        faced = min(aimed or enemies, key=lambda enemy: distance(enemy.square, me.square))
        change_fighter(draft, me.id, facing=areas.direction(me.square, faced.square))
    for thing in fight.things:
        if thing.square == me.square:
            effects.stand_on(draft, me)
            return


def end_round(draft: Draft) -> None:
    things = fight_of(draft).things
    if any(thing.rounds for thing in things):
        changes.set_things(draft, tuple(later for thing in things for later in _aged(draft, thing)))


def _aged(draft: Draft, thing: Thing) -> tuple[Thing, ...]:
    if thing.rounds == 1:
        return changes.spent_thing(draft, thing)
    return (replace(thing, rounds=max(0, thing.rounds - 1)),)


def _count_down(draft: Draft, fighter: Fighter, moment: str) -> None:
    statuses = draft.world.fights.statuses
    kept: Timers = ()
    for key, turns in fighter.statuses:
        due = turns > 0 and key in statuses and statuses[key].until == moment
        if not due or turns > 1:
            kept += ((key, turns - due),)
    if kept != fighter.statuses:
        change_fighter(draft, fighter.id, statuses=kept)
