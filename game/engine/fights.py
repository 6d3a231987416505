"""A fight, turn by turn. It knows nothing of the story that asked for it."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from game.engine import asking, blows, company, events, points, supplies, tactics
from game.engine.blows import change_fight, change_fighter, fight_of
from game.engine.commands import (
    Aside,
    Command,
    Dash,
    Flee,
    Guard,
    Lead,
    Mend,
    Move,
    NotAllowed,
    Retell,
    Strike,
    UseItem,
)
from game.engine.draft import Draft
from game.engine.hero import HERO
from game.engine.manoeuvres import Turn
from game.engine.state import Fight, Fighter, PointOffer
from game.rules.plans import Action, Side, Throw
from game.rules.ruleset import Actor
from game.story.grid import OPEN_GROUND, Square
from game.story.things import Foe

LAST_ROUND = 50
# Two lines 8 squares apart, filled from the middle, and more lines behind them.
_PARTY_SQUARES = [(x, y) for x in (3, 2) for y in (5, 6, 4, 7, 3, 8, 2)]
_FOE_SQUARES = [(x, y) for x in range(11, 16) for y in (5, 7, 3, 9, 1, 6, 4, 8, 2, 10, 0, 11)]


def begin(draft: Draft, foes: Sequence[Foe], can_flee: bool) -> None:
    """Lines both sides up on open ground."""
    world, state = draft.world, draft.state
    fighters = [Fighter(HERO, state.hero.name, True, _PARTY_SQUARES[0], state.hero.sheet)]
    for key in state.companions:
        # One who has turned on the hero is not also at their side.
        if (ally := world.scenario.allies[key]) not in foes:
            actor = company.actor(world, state, company.id_of(key))
            fighters.append(
                Fighter(actor.id, actor.name, True, _PARTY_SQUARES[len(fighters)], actor.sheet, ally)
            )
    totals, numbers = Counter(foe.name for foe in foes), Counter[str]()
    for index, foe in enumerate(foes):
        numbers[foe.name] += 1
        name = foe.called
        if totals[foe.name] > 1:
            name = f"{name.removeprefix('the ')} {numbers[foe.name]}"
        sheet = draft.rules.foe_sheet(foe.profile)
        fighters.append(Fighter(f"foe {index + 1}", name, False, _FOE_SQUARES[index], sheet, foe))
    join(draft, Fight(OPEN_GROUND, tuple(fighters), can_flee))


def join(draft: Draft, fight: Fight) -> None:
    """Starts a fight whose fighters stand in table order, and plays up to the player's first turn."""
    rules = draft.rules
    actors = {each.id: Actor(each.id, each.name, each.sheet) for each in fight.fighters}
    foes = [actors[each.id] for each in fight.fighters if not each.friend]
    party = rules.begin_fight(draft.state.party, foes, draft.state.page.heading)
    initiative: tuple[tuple[Side, Throw], ...] = ()
    if rules.switches.order == "initiative":
        sides = {who: rules.plan_initiative(party, actor) for who, actor in actors.items()}
        asking.call_for_sides(draft, "initiative", list(sides.values()))
        throws = {who: rules.throw(side, draft.cup) for who, side in sides.items()}
        # The sort is stable, so the player's side wins ties.
        fight = replace(fight, fighters=tuple(sorted(fight.fighters, key=lambda f: -throws[f.id].total)))
        initiative = tuple((sides[each.id], throws[each.id]) for each in fight.fighters)
    draft.change(party=party, fight=fight)
    standings = tuple(rules.standing(party, each.id) for each in fight.fighters)
    draft.report(events.FightBegan(fight, standings, initiative))
    _play_on(draft)


def asides(turn: Turn) -> list[Aside]:
    state = turn.state
    found: list[Aside] = [Retell(place) for place in blows.retellable(state)]
    if state.points:
        found += [Mend(friend.id) for friend in turn.hurt_friends()]
    if any(each.friend and each.foe and not each.out for each in turn.fight.fighters):
        found.append(Lead(not state.orders))
    return found


def play(draft: Draft, command: Command) -> None:
    """The player's move, and every turn after it until their next."""
    turn = Turn(draft.world, draft.state)
    if isinstance(command, Aside) and command in asides(turn):
        _step_aside(draft, command)
    else:
        if turn.fight.setbacks and not isinstance(command, Move):
            change_fight(draft, setbacks=())
        _act(draft, turn, command)
    _play_on(draft)


def answer(draft: Draft, overrule: bool) -> None:
    """Settles the blow that the fight stopped for."""
    offer = draft.state.request
    assert isinstance(offer, PointOffer) and offer.blow is not None
    blows.answer(draft, offer.blow, overrule)
    _end_turn(draft)
    _play_on(draft)


def _step_aside(draft: Draft, aside: Aside) -> None:
    match aside:
        case Retell(place):
            blows.retell(draft, place)
            _is_over(draft)
        case Mend(who):
            points.mend(draft, who)
        case Lead(orders):
            company.lead(draft, orders)


def _play_on(draft: Draft) -> None:
    while not (fight_of(draft).outcome or draft.state.request):
        turn = Turn(draft.world, draft.state)
        if turn.is_players:
            return
        assert turn.me.foe is not None
        if tactics.loses_heart(turn, turn.me.foe.tactic):
            blows.fall(draft, turn.me, "runs")
            _end_turn(draft)
        else:
            _act(draft, turn, tactics.decide(turn, turn.me.foe.tactic))


def _act(draft: Draft, turn: Turn, command: Command) -> None:
    match command:
        case Move(square):
            change_fight(draft, moved=turn.fight.moved + _walk(draft, turn, square))
            return
        case Strike():
            _strike(draft, turn, command)
        case Dash(square):
            _walk(draft, turn, square, dashed=True)
        case Guard():
            change_fighter(draft, turn.me.id, guarding=True)
            draft.report(events.Guarded(turn.me))
        case UseItem(key, who) if command in turn.remedies():
            supplies.use(draft, key, who)
        case Flee() if turn.fight.can_flee and turn.me.id == HERO:
            blows.deal(draft, turn, turn.plan_flight(), turn.nearest)
        case _:
            raise NotAllowed("That cannot be done in this fight.")
    if not draft.state.request:
        _end_turn(draft)


def _walk(draft: Draft, turn: Turn, square: Square, dashed: bool = False) -> int:
    if square == turn.me.square:
        return 0
    if square not in (turn.dashes if dashed else turn.moves):
        raise NotAllowed("That square is out of reach.")
    walk = turn.walk(turn.move_left + (turn.me.pace if dashed else 0))
    change_fighter(draft, turn.me.id, square=square)
    draft.report(events.Moved(turn.me, walk.path(square), dashed))
    return walk.costs[square]


def _strike(draft: Draft, turn: Turn, strike: Strike) -> None:
    action = strike.action
    target = next((enemy for enemy in turn.enemies if enemy.id == strike.target), None)
    if not (target and action in turn.actions_on(target) and turn.reaches(action, strike.square, target)):
        raise NotAllowed("That strike cannot be made from there.")
    _walk(draft, turn, strike.square)
    if action is Action.SHOOT and turn.me.id == HERO:
        change_fight(draft, shot=True)
    blows.deal(draft, turn, turn.plan(strike), target)


def _is_over(draft: Draft) -> bool:
    """Finishes the fight if it is."""
    fight = fight_of(draft)
    beaten = not draft.rules.standing(draft.state.party, HERO).left
    outcome = fight.outcome or ("lost" if beaten else None if fight.enemies(fight.hero) else "won")
    if outcome:
        _finish(draft, outcome)
    return outcome is not None


def _end_turn(draft: Draft) -> None:
    if _is_over(draft):
        return
    fight = fight_of(draft)
    count = len(fight.fighters)
    seat = next(n for n in range(fight.turn + 1, 2 * count) if not fight.fighters[n % count].out)
    if fight.round + seat // count > LAST_ROUND:
        _finish(draft, "won", withdrew=True)
        return
    change_fight(draft, turn=seat % count, round=fight.round + seat // count, moved=0)
    if fight_of(draft).acting.guarding:
        change_fighter(draft, fight_of(draft).acting.id, guarding=False)


def _finish(draft: Draft, outcome: str, withdrew: bool = False) -> None:
    fight = fight_of(draft)
    change_fight(draft, outcome=outcome)
    draft.report(events.FightEnded(outcome, withdrew))
    if fight.shot:
        supplies.count_ammunition(draft)
    company.fare(
        draft, draft.rules.end_fight(draft.state.party, [f.id for f in fight.fighters if not f.friend])
    )
    company.bury(draft)
