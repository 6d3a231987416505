"""Running a fight, turn by turn. It knows nothing about the story that started it."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.engine import dice_requests, events
from game.engine.combat import damage, tactics
from game.engine.combat.damage import change_fight, change_fighter, fight_of
from game.engine.combat.deployment import deploy
from game.engine.combat.stalemate import is_stalemate
from game.engine.combat.turn import Turn
from game.engine.commands import (
    ActFirst,
    ChangeEarlierRoll,
    Command,
    Dash,
    EndTurn,
    Flee,
    FreeAction,
    Guard,
    HealWithPoint,
    Move,
    SetOrders,
    Strike,
    UseItem,
)
from game.engine.party import inventory, members, narrator_points
from game.engine.party.hero import HERO
from game.engine.state import Fight, PointOffer
from game.engine.step_draft import Draft
from game.errors import NotAllowed
from game.grid.grid import Square
from game.rules.roll_plans import Action, Side, Throw
from game.story.grounds import Ground
from game.story.items_and_foes import Foe

LAST_ROUND = 50
WEAPON_SLOTS = {Action.ATTACK: "melee", Action.SHOOT: "ranged"}


def begin(draft: Draft, foes: Sequence[Foe], ground: Ground, can_flee: bool) -> None:
    """Introduce the foes, place everyone on the ground, and play up to the player's first turn."""
    for foe in dict.fromkeys(foes):
        if foe.look or foe.quirk.name:
            draft.report(events.FoeIntroduced(foe, foes.count(foe)))
    join(draft, Fight(ground, deploy(draft.world, draft.state, foes, ground), can_flee))


def join(draft: Draft, fight: Fight) -> None:
    """Start a fight whose fighters are in the order that `deploy` gives.

    Play up to the player's first turn.
    """
    rules = draft.rules
    actors = {fighter.id: fighter.actor for fighter in fight.fighters}
    foes = [actors[fighter.id] for fighter in fight.fighters if not fighter.friend]
    party = rules.begin_fight(draft.state.party, foes, draft.state.page.heading)
    initiative: tuple[tuple[Side, Throw], ...] = ()
    if rules.switches.order == "initiative":
        sides = {who: rules.plan_initiative(party, actor) for who, actor in actors.items()}
        dice_requests.ask_for_sides(draft, "initiative", list(sides.values()))
        throws = {who: rules.throw(side, draft.roller) for who, side in sides.items()}
        # The sort is stable, so the player's side wins ties.
        fight = replace(fight, fighters=tuple(sorted(fight.fighters, key=lambda f: -throws[f.id].total)))
        initiative = tuple((sides[fighter.id], throws[fighter.id]) for fighter in fight.fighters)
    draft.change(party=party, fight=fight)
    standings = tuple(rules.health_of(party, fighter.id) for fighter in fight.fighters)
    draft.report(events.FightBegan(fight, standings, initiative))
    _play_on(draft)


def free_actions(turn: Turn) -> list[FreeAction]:
    """Return what the player may do now without using the turn."""
    state = turn.state
    found: list[FreeAction] = [ActFirst()] if turn.move_left and not turn.fight.lingering else []
    found += [ChangeEarlierRoll(place) for place in damage.changeable_setbacks(turn)]
    if state.points:
        found += [HealWithPoint(friend.id) for friend in turn.hurt_friends()]
    if any(fighter.friend and fighter.foe and not fighter.out for fighter in turn.fight.fighters):
        found.append(SetOrders(not state.orders))
    return found


def play(draft: Draft, command: Command) -> None:
    """Carry out the player's command, and then play every other turn until the player's next."""
    turn = Turn(draft.world, draft.state)
    if isinstance(command, FreeAction) and command in free_actions(turn):
        _take_free_action(draft, command)
    else:
        if turn.fight.setbacks and not (isinstance(command, Move) or turn.fight.acted):
            change_fight(draft, setbacks=())
        _act(draft, turn, command)
    _play_on(draft)


def answer(draft: Draft, use_point: bool) -> None:
    """Finish the blow at which the fight paused to offer a narrator point, and play on."""
    offer = draft.state.request
    assert isinstance(offer, PointOffer) and offer.blow is not None
    damage.answer(draft, offer.blow, use_point)
    _after_action(draft)
    _play_on(draft)


def _take_free_action(draft: Draft, action: FreeAction) -> None:
    match action:
        case ChangeEarlierRoll(place):
            damage.change_setback(draft, place)
            _finish_if_over(draft)
        case HealWithPoint(who):
            narrator_points.heal(draft, who)
        case ActFirst():
            change_fight(draft, lingering=True)
        case SetOrders(orders):
            members.set_orders(draft, orders)


def play_out(draft: Draft) -> None:
    """Play the fight to its end, taking the advised move each turn."""
    _play_on(draft, advised=True)


def _play_on(draft: Draft, advised: bool = False) -> None:
    while not (fight_of(draft).outcome or draft.state.request):
        turn = Turn(draft.world, draft.state)
        if turn.is_players:
            if not advised:
                return
            _act(draft, turn, tactics.advise(turn))
            continue
        assert turn.me.foe is not None
        if turn.fight.acted:
            _end_turn(draft)
        elif tactics.runs_away(turn):
            damage.fall(draft, turn.me, "runs")
            _end_turn(draft)
        else:
            _act(draft, turn, tactics.decide(turn, turn.me.foe.tactic))


def _act(draft: Draft, turn: Turn, command: Command) -> None:
    match command:
        case Strike() if not turn.fight.acted:
            _strike(draft, turn, command)
        case Move(square):
            _walk(draft, turn, square)
            if turn.fight.acted:
                _end_turn(draft)
            return
        case EndTurn() if turn.fight.acted:
            _end_turn(draft)
            return
        case _ if turn.fight.acted:
            raise NotAllowed("This turn's action has been taken.")
        case Dash(square):
            _walk(draft, turn, square, dashed=True)
            change_fight(draft, lingering=False)
        case Guard(square):
            _walk(draft, turn, square or turn.me.square)
            change_fighter(draft, turn.me.id, guarding=True)
            draft.report(events.Guarded(fight_of(draft).acting))
        case UseItem(key, who) if command in turn.healing_options():
            inventory.use(draft, key, who)
        case Flee() if turn.fight.can_flee and turn.me.id == HERO:
            damage.deal(draft, turn, turn.plan_flight(), turn.nearest)
        case _:
            raise NotAllowed("That cannot be done in this fight.")
    if not draft.state.request:
        _after_action(draft)


def _after_action(draft: Draft) -> None:
    fight = fight_of(draft)
    if not fight.lingering or fight.moved >= fight.acting.pace or fight.acting.out:
        _end_turn(draft)
    elif not _finish_if_over(draft):
        change_fight(draft, acted=True)


def _walk(draft: Draft, turn: Turn, square: Square, dashed: bool = False) -> None:
    if square == turn.me.square:
        return
    walk = turn.positioning.walk(dashed)
    if square not in walk.costs or square in turn.positioning.friends:
        raise NotAllowed("That square is out of reach.")
    change_fighter(draft, turn.me.id, square=square)
    change_fight(draft, moved=min(turn.me.pace, turn.fight.moved + walk.costs[square]))
    draft.report(events.Moved(turn.me, walk.path(square), dashed))


def _strike(draft: Draft, turn: Turn, strike: Strike) -> None:
    action = strike.action
    target = {enemy.id: enemy for enemy in turn.enemies}.get(strike.target)
    if not (
        target
        and action in turn.actions_on(target)
        and turn.positioning.reaches(action, strike.square, target.square)
    ):
        raise NotAllowed("That strike cannot be made from there.")
    _walk(draft, turn, strike.square)
    slot = WEAPON_SLOTS.get(action)
    if slot and turn.me.id == HERO and slot not in turn.fight.wielded:
        change_fight(draft, wielded=turn.fight.wielded | {slot})
    damage.deal(draft, turn, turn.plan(strike), target)


def _finish_if_over(draft: Draft) -> bool:
    fight = fight_of(draft)
    if fight.outcome:
        finish(draft, fight.outcome)
    elif not draft.rules.health_of(draft.state.party, HERO).left:
        finish(draft, "lost")
    elif not fight.has_foes_left:
        finish(draft, "won")
    else:
        return False
    return True


def _end_turn(draft: Draft) -> None:
    if _finish_if_over(draft):
        return
    fight = fight_of(draft)
    count = len(fight.fighters)
    index = fight.turn + 1
    while (following := fight.fighters[index % count]).out:
        index += 1
    if fight.round + index // count > LAST_ROUND or (
        index >= count and is_stalemate(draft.world, draft.state)
    ):
        finish(draft, "won", withdrew=True)
        return
    change_fight(
        draft, turn=index % count, round=fight.round + index // count, moved=0, lingering=False, acted=False
    )
    if following.guarding:
        change_fighter(draft, following.id, guarding=False)


def finish(draft: Draft, outcome: str, withdrew: bool = False) -> None:
    fight = fight_of(draft)
    change_fight(draft, outcome=outcome)
    draft.report(events.FightEnded(outcome, withdrew))
    if draft.state.pack:
        inventory.use_up_after_fight(draft, fight.wielded)
    members.set_health(
        draft, draft.rules.end_fight(draft.state.party, [f.id for f in fight.fighters if not f.friend])
    )
    members.remove_dead(draft)
