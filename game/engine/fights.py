"""A fight, turn by turn. It knows nothing of the story that asked for it."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from game.engine import effects, events, tactics
from game.engine.commands import Dash, Flee, Guard, Manoeuvre, Move, NotAllowed, Strike, UseItem
from game.engine.draft import Draft
from game.engine.hero import HERO
from game.engine.manoeuvres import TRICKS, Turn
from game.engine.state import Fight, Fighter
from game.rules.plans import Action, Plan, Roll, Throw
from game.rules.ruleset import Actor
from game.story.grid import OPEN_GROUND, Square
from game.story.things import Foe

LAST_ROUND = 50
_HERO_SQUARE = (3, 5)
# A line 8 squares from the hero, filled from the middle, and more lines behind it.
_FOE_SQUARES = [(x, y) for x in range(11, 16) for y in (5, 7, 3, 9, 1, 6, 4, 8, 2, 10, 0, 11)]


def name_of(foe: Foe) -> str:
    """As it reads in the middle of a sentence."""
    if foe.nameless:
        return f"the {foe.name.lower()}"
    article, _, rest = foe.name.partition(" ")
    return f"{article.lower()} {rest}" if rest and article in ("The", "A", "An") else foe.name


def begin(draft: Draft, foes: Sequence[Foe], can_flee: bool) -> None:
    """Lines both sides up on open ground."""
    hero = draft.state.hero
    fighters = [Fighter(HERO, hero.name, True, _HERO_SQUARE, hero.sheet)]
    totals, numbers = Counter(foe.name for foe in foes), Counter[str]()
    for index, foe in enumerate(foes):
        numbers[foe.name] += 1
        name = name_of(foe)
        if totals[foe.name] > 1:
            name = f"{name.removeprefix('the ')} {numbers[foe.name]}"
        sheet = draft.rules.foe_sheet(foe.profile)
        fighters.append(Fighter(f"foe {index + 1}", name, False, _FOE_SQUARES[index], sheet, foe))
    join(draft, Fight(OPEN_GROUND, tuple(fighters), can_flee))


def join(draft: Draft, fight: Fight) -> None:
    """Starts a fight whose fighters stand in table order, and plays up to the hero's first turn."""
    rules = draft.rules
    actors = {each.id: Actor(each.id, each.name, each.sheet) for each in fight.fighters}
    party = rules.begin_fight(
        draft.state.party, [actors[each.id] for each in fight.fighters if not each.friend]
    )
    initiative: tuple[Throw, ...] = ()
    if rules.switches.order == "initiative":
        throws = {who: rules.initiative(party, actor, draft.cup) for who, actor in actors.items()}
        # The sort is stable, so the player's side wins ties.
        fight = replace(
            fight, fighters=tuple(sorted(fight.fighters, key=lambda each: -throws[each.id].total))
        )
        initiative = tuple(throws[each.id] for each in fight.fighters)
    draft.change(party=party, fight=fight)
    standings = tuple(rules.standing(party, each.id) for each in fight.fighters)
    draft.report(events.FightBegan(fight, standings, initiative))
    _play_foes(draft)


def play(draft: Draft, manoeuvre: Manoeuvre) -> None:
    """The hero's manoeuvre, and every turn after it until the hero's next."""
    _act(draft, Turn(draft.world, draft.state), manoeuvre)
    _play_foes(draft)


def _fight(draft: Draft) -> Fight:
    assert draft.state.fight is not None
    return draft.state.fight


def _change(draft: Draft, who: str, **fields: Any) -> None:
    fight = _fight(draft)
    fighters = tuple(replace(each, **fields) if each.id == who else each for each in fight.fighters)
    draft.change(fight=replace(fight, fighters=fighters))


def _play_foes(draft: Draft) -> None:
    while not _fight(draft).outcome and (foe := _fight(draft).acting.foe):
        turn = Turn(draft.world, draft.state)
        if tactics.loses_heart(turn, foe.tactic):
            _fall(draft, turn.me, "runs")
            _end_turn(draft)
        else:
            _act(draft, turn, tactics.decide(turn, foe.tactic))


def _act(draft: Draft, turn: Turn, manoeuvre: Manoeuvre) -> None:
    match manoeuvre:
        case Move(square):
            spent = _walk(draft, turn, square)
            draft.change(fight=replace(_fight(draft), moved=turn.fight.moved + spent))
            return
        case Strike():
            _strike(draft, turn, manoeuvre)
        case Dash(square):
            _walk(draft, turn, square, dashed=True)
        case Guard():
            _change(draft, turn.me.id, guarding=True)
            draft.report(events.Guarded(turn.me))
        case UseItem(key) if key in turn.remedies():
            effects.use(draft, key)
        case Flee() if turn.fight.can_flee:
            if _contest(draft, turn, turn.plan_flight(), turn.nearest).success:
                _finish(draft, "fled")
                return
        case _:
            raise NotAllowed("That cannot be done in this fight.")
    _end_turn(draft)


def _walk(draft: Draft, turn: Turn, square: Square, dashed: bool = False) -> int:
    if square == turn.me.square:
        return 0
    if square not in (turn.dashes if dashed else turn.moves):
        raise NotAllowed("That square is out of reach.")
    walk = turn.walk(turn.move_left + (turn.me.pace if dashed else 0))
    _change(draft, turn.me.id, square=square)
    draft.report(events.Moved(turn.me, walk.path(square), dashed))
    return walk.costs[square]


def _strike(draft: Draft, turn: Turn, strike: Strike) -> None:
    action = strike.action
    target = next((enemy for enemy in turn.enemies if enemy.id == strike.target), None)
    if not (target and action in turn.actions_on(target) and turn.reaches(action, strike.square, target)):
        raise NotAllowed("That strike cannot be made from there.")
    _walk(draft, turn, strike.square)
    roll = _contest(draft, turn, turn.plan(strike), target)
    if action in (Action.ATTACK, Action.SHOOT):
        if turn.me.daunted:
            _change(draft, turn.me.id, daunted=False)
        if target.outwitted:
            _change(draft, target.id, outwitted=False)
    elif roll.success and action is Action.OUTWIT:
        _change(draft, target.id, outwitted=True)
    elif roll.success and action is Action.DAUNT:
        _change(draft, target.id, daunted=True)


def _contest(draft: Draft, turn: Turn, plan: Plan, target: Fighter) -> Roll:
    rules = draft.rules
    party, roll = rules.roll(draft.state.party, plan, draft.cup)
    party, wounds = rules.land(party, roll, turn.actor(turn.me), turn.actor(target))
    draft.change(party=party)
    dealt = sum(wound.amount for wound in wounds if wound.who == target.id)
    draft.report(events.Struck(turn.me, target, roll, dealt))
    for wound in wounds:
        fighter, standing = turn.fight.fighter(wound.who), rules.standing(party, wound.who)
        draft.report(events.Wounded(fighter.name, wound, standing, in_fight=True))
        if not standing.left:
            _fall(draft, fighter, "yields" if plan.action in TRICKS else "down")
    return roll


def _fall(draft: Draft, fighter: Fighter, how: str) -> None:
    _change(draft, fighter.id, out=True)
    draft.report(events.Fell(fighter, how))


def _end_turn(draft: Draft) -> None:
    fight = _fight(draft)
    if fight.hero.out:
        _finish(draft, "lost")
    elif not fight.enemies(fight.hero):
        _finish(draft, "won")
    else:
        count = len(fight.fighters)
        seat = next(n for n in range(fight.turn + 1, 2 * count) if not fight.fighters[n % count].out)
        if fight.round + seat // count > LAST_ROUND:
            _finish(draft, "won", withdrew=True)
            return
        draft.change(fight=replace(fight, turn=seat % count, round=fight.round + seat // count, moved=0))
        if _fight(draft).acting.guarding:
            _change(draft, _fight(draft).acting.id, guarding=False)


def _finish(draft: Draft, outcome: str, withdrew: bool = False) -> None:
    fight = _fight(draft)
    party = draft.rules.end_fight(draft.state.party, [each.id for each in fight.fighters if not each.friend])
    draft.change(party=party, fight=replace(fight, outcome=outcome))
    draft.report(events.FightEnded(outcome, draft.rules.standing(party, HERO), withdrew))
