"""Running a fight, turn by turn. Of the story that started it, it knows only when to run its blocks."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.engine import dice_requests, events
from game.engine.combat import actions, changes, damage, foe_turns, outcomes, tactics, upkeep
from game.engine.combat.board import Board
from game.engine.combat.changes import change_fight, fight_of
from game.engine.combat.deployment import deploy
from game.engine.combat.kits import kit_of
from game.engine.combat.tactics.known_advice import KnownAdvice
from game.engine.combat.turn import Turn, is_players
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
    PlayOut,
    SetOrders,
    UseAbility,
    UseItem,
)
from game.engine.party import inventory, members, narrator_points
from game.engine.state import Fight, PointOffer, Task
from game.engine.step_draft import Draft
from game.engine.story.fight_blocks import run_due_blocks
from game.errors import NotAllowed
from game.rules.fights.tables import FLEE, GUARD
from game.rules.health import HERO
from game.rules.roll_plans import Side, Throw
from game.story.foes import LAST_ROUND, FightGoal, Foe
from game.story.grounds import Ground


def begin(
    draft: Draft,
    foes: Sequence[Foe],
    ground: Ground,
    can_flee: bool,
    goal: FightGoal | None = None,
    scripted: bool = False,
) -> None:
    """Introduce the foes, place everyone on the ground, and play up to the player's first turn."""
    for foe in dict.fromkeys(foes):
        if foe.look or foe.quirk.name:
            draft.report(events.FoeIntroduced(foe, foes.count(foe)))
    fight = set_out(draft, foes, ground, can_flee, goal)
    join(draft, replace(fight, scripted=True) if scripted else fight)


def set_out(
    draft: Draft, foes: Sequence[Foe], ground: Ground, can_flee: bool, goal: FightGoal | None
) -> Fight:
    """Return a fight with everyone placed on the ground, before initiative is rolled."""
    fighters = deploy(draft.world, draft.state, foes, ground, goal)
    return Fight(
        ground, fighters, can_flee, things=() if draft.world.fights.plain else ground.things, goal=goal
    )


def join(draft: Draft, fight: Fight) -> None:
    """Start a fight as `set_out` gives it, and play up to the player's first turn."""
    rules = draft.rules
    actors = {fighter.id: fighter.actor for fighter in fight.fighters}
    others = [fighter.actor for fighter in fight.fighters if not fighter.in_party]
    party = rules.begin_fight(draft.state.party, others, draft.state.page.heading)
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
    for fighter in fight.fighters:
        changes.speak(draft, fighter, "start")
    if draft.world.fights.intents:
        foe_turns.show_first_intents(draft)
    _play_on(draft)


def free_actions(turn: Turn) -> list[FreeAction]:
    """Return what the player may do now without using the turn."""
    state = turn.state
    found: list[FreeAction] = [ActFirst()] if turn.move_left and not turn.fight.lingering else []
    found += [ChangeEarlierRoll(place) for place in damage.changeable_setbacks(turn)]
    if state.points:
        found += [HealWithPoint(friend.id) for friend in turn.hurt_friends()]
    if any(fighter.in_party and fighter.foe and not fighter.out for fighter in turn.fight.fighters):
        found.append(SetOrders(not state.orders))
    return [*found, PlayOut()]


def play(draft: Draft, command: Command) -> None:
    """Carry out the player's command, and then play every other turn until the player's next."""
    turn = Turn(draft.world, draft.state)
    if isinstance(command, FreeAction) and command in free_actions(turn):
        _take_free_action(draft, command)
    elif isinstance(command, UseAbility) and turn.aimed_at(command) is None:
        acted = turn.fight.acted
        raise NotAllowed("This turn's action has been taken." if acted else "That cannot be done from there.")
    else:
        _act(draft, turn, command)
    _play_on(draft)


def answer(draft: Draft, use_point: bool) -> None:
    """Finish the blow at which the fight paused to offer a narrator point, and play on."""
    offer = draft.state.request
    assert isinstance(offer, PointOffer) and offer.blow is not None
    ordered = damage.answer(draft, offer.blow, use_point)
    actions.run(draft, (*ordered, *fight_of(draft).tasks))
    _play_on(draft)


def _take_free_action(draft: Draft, action: FreeAction) -> None:
    match action:
        case ChangeEarlierRoll(place):
            actions.run(draft, damage.change_setback(draft, place))
        case HealWithPoint(who):
            narrator_points.heal(draft, who)
        case ActFirst():
            change_fight(draft, lingering=True)
        case SetOrders(orders):
            members.set_orders(draft, orders)
        case PlayOut():
            change_fight(draft, automatic=True)


def play_out(draft: Draft, known: KnownAdvice | None = None) -> None:
    """Play the fight to its end, taking the advised move each turn."""
    change_fight(draft, automatic=True)
    _play_on(draft, known)


def _play_on(draft: Draft, known: KnownAdvice | None = None) -> None:
    """Play until the player must decide something, or the fight is over."""
    world, tables = draft.world, draft.world.fights
    scripted = fight_of(draft).scripted
    while not (draft.state.request or fight_of(draft).over):
        if scripted:
            run_due_blocks(draft)
        if outcome := outcomes.decided(world, draft.state):
            finish(draft, *outcome)
            return
        fight = fight_of(draft)
        me = fight.fighters[fight.turn]
        if me.out or me.role == "protected" or (me.statuses and "helpless" in kit_of(tables, me).flags):
            _end_turn(draft)
        elif is_players(draft.state, me):
            if fight.acted and not (fight.lingering and fight.moved < kit_of(tables, me).pace):
                _end_turn(draft)
            elif fight.automatic:
                turn = Turn(world, draft.state)
                _act(draft, turn, known.move(turn) if known else tactics.advise(turn))
            else:
                return
        elif not fight.acted and tactics.runs_away(world, draft.state, me):
            changes.fall(draft, me, "runs")
        elif tables.intents and not me.friend:
            if fight.acted or not foe_turns.carry_out_intent(draft, me):
                foe_turns.move_and_commit(draft)
                _end_turn(draft)
        elif fight.acted:
            _end_turn(draft)
        else:
            turn = Turn(world, draft.state)
            _act(draft, turn, tactics.decide(turn))


def _act(draft: Draft, turn: Turn, command: Command) -> None:
    """Carry out a move or an action. The use of an ability has already been found to be allowed."""
    me, fight = turn.me, turn.fight
    quick = False
    tasks: list[Task] = []
    match command:
        case UseAbility(key, target, square):
            ability = turn.tables.ability(key)
            tasks = actions.walking(draft, turn, square)
            tasks.append(Task("use", me.id, ability.key, target, turn.area(command) if ability.area else ()))
            actions.spend(draft, me, ability)
            quick = ability.quick
        case Move(square):
            tasks = actions.walking(draft, turn, square)
            if fight.acted:
                change_fight(draft, lingering=False)
            actions.run(draft, tasks)
            return
        case EndTurn() if fight.acted:
            change_fight(draft, lingering=False)
            return
        case _ if fight.acted:
            raise NotAllowed("This turn's action has been taken.")
        case Dash(square):
            tasks = actions.walking(draft, turn, square, dashed=True)
            change_fight(draft, lingering=False)
        case Guard(square):
            tasks = [*actions.walking(draft, turn, square or me.square), Task("use", me.id, GUARD, me.id)]
        case UseItem(key, who) if command in turn.healing_options():
            inventory.use(draft, key, who)
            if fight.hero.from_pack:
                actions.drop_spent_abilities(draft)
        case Flee() if fight.can_flee and me.id == HERO:
            tasks = [Task("use", me.id, FLEE, turn.nearest.id)]
        case _:
            raise NotAllowed("That cannot be done in this fight.")
    if quick:
        change_fight(draft, quick_used=True)
    else:
        # What a narrator point could have changed stands, once the player has acted.
        change_fight(draft, acted=True, setbacks=() if turn.is_players else fight.setbacks)
    actions.run(draft, tasks)


def _end_turn(draft: Draft) -> None:
    upkeep.end_turn(draft)
    if (fight := fight_of(draft)).scripted:
        run_due_blocks(draft)
        fight = fight_of(draft)
    if outcome := outcomes.decided(draft.world, draft.state):
        finish(draft, *outcome)
        return
    if fight.goal and fight.acting.id == HERO and outcomes.has_arrived(Board(draft.world, draft.state)):
        finish(draft, "won", "reach")
        return
    count = len(fight.fighters)
    index = fight.turn + 1
    while fight.fighters[index % count].out:
        index += 1
    if index >= count:
        if outcomes.is_stalemate(draft.world, draft.state):
            finish(draft, "won", withdrew=True)
            return
        if fight.round >= LAST_ROUND:
            finish(draft, *outcomes.out_of_time(fight))
            return
        upkeep.end_round(draft)
    change_fight(
        draft,
        turn=index % count,
        round=fight.round + index // count,
        moved=0,
        lingering=False,
        acted=False,
        quick_used=False,
    )
    upkeep.begin_turn(draft)


def finish(draft: Draft, outcome: str, by: str = "", withdrew: bool = False) -> None:
    fight = fight_of(draft)
    change_fight(draft, outcome=outcome, over=True)
    draft.report(events.FightEnded(outcome, withdrew, by))
    if draft.state.pack:
        inventory.use_up_after_fight(draft, fight.wielded)
    members.set_health(
        draft, draft.rules.end_fight(draft.state.party, [f.id for f in fight.fighters if not f.in_party])
    )
    members.remove_dead(draft)
