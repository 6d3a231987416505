"""Careful play: a search that looks one round ahead, and cannot see the dice.

It scores every square and action by what is on the screen. It then plays the best few through to its next
turn in the real engine, several times with dice of its own, and takes the one that leaves it best off.
"""

from collections.abc import Iterator
from functools import lru_cache

from msgspec.structs import replace

from game.engine.combat import areas, effects, intents, turn_loop
from game.engine.combat.board import Board
from game.engine.combat.kits import uses_left
from game.engine.combat.tactics.advice import advise, expected_share
from game.engine.combat.turn import Turn
from game.engine.commands import ActFirst, Command, Dash, EndTurn, Guard, Move, UseAbility
from game.engine.simulation.simulated_fights import SIMULATION_OFFSET
from game.engine.state import Fighter, Intent, State, World
from game.engine.step_draft import Draft
from game.grid.grid import Grid, Square, distance
from game.rules.dice import Dice
from game.rules.fights.entries import BESIDE, Ability
from game.rules.roll_plans import Action
from game.story.foes import Tactic

Moves = tuple[Command, ...]

_TRIED, _ROUNDS = 12, (2, 6)  # so many plans get a few rounds each, and the best third get more
_SQUARES = 3  # from which each use of an ability is considered, besides the nearest
_SHARE_OF_NEXT_ROUND = 0.45  # of the harm that foes intend then, the part that is not expected to be avoided
_KEPT_USE = 0.02  # what it is worth to have a technique still to use
_WIN = 1.0


def careful(world: World, state: State, reads_intents: bool = True) -> Moves:
    """Return the commands of one turn, or of its first part."""
    seen = state if reads_intents else _without_intents(world, state)
    judge = Judge(world, seen, reads_intents)
    plans = judge.promising()
    if len(plans) == 1:
        return plans[0]
    totals = dict.fromkeys(plans, 0.0)
    played = 0
    for rounds in _ROUNDS:
        for plan in totals:
            totals[plan] += sum(judge.try_out(plan, seed) for seed in range(played, played + rounds))
        played += rounds
        best = sorted(totals, key=lambda plan: -totals[plan])[: _TRIED // 3]
        totals = {plan: totals[plan] for plan in best}
    return next(iter(totals))


def _without_intents(world: World, state: State) -> State:
    """Return the fight as someone guesses it who cannot see intents: each foe will make its usual strike."""
    board = Board(world, state)
    hero = board.fight.hero

    def guessed(foe: Fighter) -> Fighter:
        if foe.friend or foe.out:
            return foe
        ability = _usual_strike(board, foe)
        in_reach = areas.reaches(board.grid, ability.reach, foe.square, hero.square)
        return replace(foe, intent=Intent(ability.key if in_reach else "", hero.id))

    return replace(state, fight=replace(board.fight, fighters=tuple(map(guessed, board.fight.fighters))))


def _usual_strike(board: Board, foe: Fighter) -> Ability:
    schemes = foe.foe is not None and foe.foe.tactic is Tactic.SCHEME
    usual = (Action.CAST, Action.SHOOT, *[Action.OUTWIT] * schemes, Action.ATTACK)
    return board.tables.ability(next(key for key in usual if key in foe.actions))


class Judge:
    """Scores are in the hero's full health: 0.1 is as good as keeping a tenth of it."""

    def __init__(self, world: World, state: State, reads_intents: bool) -> None:
        self.world, self.state, self.reads_intents = world, state, reads_intents
        self.turn = turn = Turn(world, state)
        self.full = turn.health_of(turn.me).full
        self.seed = 1000 * turn.fight.round + sum(turn.me.square)
        self.menace = {foe.id: self._menace(foe) for foe in turn.enemies}
        self._dangers: dict[Square, dict[str, float]] = {}

    def _menace(self, foe: Fighter) -> float:
        """Return what it is worth to have this foe out of the fight."""
        turn = self.turn
        plan = turn.plan(_usual_strike(turn, foe), foe, foe.square, turn.me)
        harm = max(0.03, self.world.rules.odds(plan).mean_harm / self.full)
        size = foe.foe.profile.hits if foe.foe else 0
        leads = foe.role == "leader" or all(
            other.foe and other.foe.tactic is Tactic.SWARM for other in turn.enemies if other is not foe
        )
        return (1.5 * harm + 0.02 * size) * (2 if leads and len(turn.enemies) > 1 else 1)

    # Scoring a position after a round

    def try_out(self, plan: Moves, seed: int) -> float:
        dice = Dice(self.seed + 7919 * seed, rolled=SIMULATION_OFFSET // 2)
        draft = Draft(self.world, replace(self.state, dice=dice, points=0), mute=True)
        for command in plan:
            if not play_if_allowed(draft, command, self.turn.fight.round):
                break
        return self.score(draft.state)

    def score(self, state: State) -> float:
        board = Board(self.world, state)
        fight = board.fight
        if fight.outcome:
            return _WIN + 1 if fight.outcome == "won" else -_WIN - sum(self.menace.values())
        total = 0.0
        for one in fight.fighters:
            if one.out:
                continue
            health = board.health_of(one)
            share = health.left / health.full
            if one.foe is None or one.role == "protected":
                total += (
                    share - 0.25 * (1 - share) ** 2 - 0.08 * health.injured * (not health.pool_holds)
                ) - (one.foe is not None)
            elif one.friend:
                total += 0.15
            else:
                total -= self.menace.get(one.id, 0.2) * (0.3 + 0.7 * share - 0.12 * health.injured)
            for key, _ in one.statuses:
                total += 0.035 * (-1 if board.tables.statuses[key].bad == one.friend else 1)
        hero = fight.hero
        total += _KEPT_USE * sum(uses_left(hero, ability) or 0 for ability in board.kit(hero).specials)
        ahead = board if self.reads_intents else Board(self.world, _without_intents(self.world, state))
        total -= _SHARE_OF_NEXT_ROUND * sum(
            self._harm(ahead, threat) for threat in intents.threats(ahead) if not _is_marked(threat)
        )
        if goal := fight.goal:
            total += 0.3 * fight.held
            if goal.squares and goal.kind != "protect":
                total -= 0.015 * min(distance(hero.square, at) for at in goal.squares)
        # Without this it would hide for ever from foes who cannot get at it.
        return total - 0.004 * min(distance(hero.square, foe.square) for foe in fight.enemies(hero))

    def _harm(self, board: Board, threat: intents.Threat) -> float:
        if threat.plan is None:
            return 0.0
        odds, health = self.world.rules.odds(threat.plan), board.health_of(threat.victim)
        if threat.victim.friend:
            return odds.mean_harm / health.full * (0.2 if threat.victim.role == "summoned" else 1)
        return (
            -expected_share(odds, health.left)
            * self.menace.get(threat.victim.id, 0.2)
            * health.left
            / health.full
        )

    # Choosing what to try

    def dangers(self, square: Square) -> dict[str, float]:
        """Return the harm to expect from each foe before the next turn, if the hero walks to this square."""
        if square not in self._dangers:
            turn, me = self.turn, self.turn.me
            moved = replace(me, square=square)
            fighters = tuple([moved if one is me else one for one in turn.fight.fighters])
            board = Board(self.world, replace(self.state, fight=replace(turn.fight, fighters=fighters)))
            found = {
                foe.id: sum(self._harm(board, threat) for threat in intents.threats_of(board, foe))
                for foe in turn.enemies
            }
            attack = turn.tables.ability(Action.ATTACK)
            free = (
                turn.plan(attack, foe, foe.square, me, free=True) for foe in turn.free_strikers(me, square)
            )
            found[""] = sum(self.world.rules.odds(plan).mean_harm for plan in free) / self.full
            found[""] += 0.15 * bool(turn.terrain_at(square).standing) + 0.004 * _openness(turn, square)
            if (goal := turn.fight.goal) and goal.kind != "protect" and square in goal.squares:
                found[""] -= 0.3 if goal.kind == "hold" or not turn.positioning.crowded(square) else 0.05
            self._dangers[square] = found
        return self._dangers[square]

    def danger(self, square: Square) -> float:
        return sum(self.dangers(square).values())

    def promising(self) -> list[Moves]:
        turn, here = self.turn, self.turn.me.square
        by_safety = sorted(turn.positioning.moves, key=self.danger)
        if turn.fight.acted:
            return [(EndTurn() if at == here else Move(at),) for at in dict.fromkeys((*by_safety[:3], here))]
        scored: dict[Moves, float] = {(Guard(at),): -0.65 * self.danger(at) for at in (here, by_safety[0])}
        quick: dict[Moves, float] = {}
        for use in self._uses(by_safety):
            ability = turn.tables.ability(use.action)
            gain = self._gain(ability, use)
            if ability.quick:
                quick[(use,)] = gain - self.danger(use.square)
                continue
            scored[(use,)] = gain - self.danger(use.square)
            if use.square == here and self.danger(by_safety[0]) < self.danger(here) - 0.03:
                scored[ActFirst(), use, Move(by_safety[0])] = gain - self.danger(by_safety[0]) - 0.005
        for dash in self._dashes():
            scored[(dash,)] = -self.danger(dash.square) - 0.02
        plans = _varied(scored, _TRIED - 3 * bool(quick))
        return plans + [(*first, *self._then(first[0], plans)) for first in _varied(quick, 4)]

    def _then(self, quick: Command, plans: list[Moves]) -> Moves:
        """Return the action with which a quick ability is tried: the best at first sight, once it is used."""
        draft = Draft(self.world, replace(self.state, dice=Dice(self.seed), points=0), mute=True)
        turn_loop.play(draft, quick)
        if (
            draft.state.fight is None
            or draft.state.fight.outcome
            or draft.state.fight.round != self.turn.fight.round
        ):
            return ()
        return Judge(self.world, draft.state, self.reads_intents).promising()[0]

    def _uses(self, by_safety: list[Square]) -> Iterator[UseAbility]:
        turn, footing = self.turn, self.turn.positioning
        yield from (
            use for use in turn.thing_uses() if turn.affected(use) or turn.tables.ability(use.action).quick
        )
        for ability in filter(turn.is_ready, turn.my_kit.abilities):
            for target in turn.targets(ability):
                if target is turn.me and ability.target != "foe":
                    squares = [turn.me.square, *([] if ability.quick else by_safety[:1])]
                elif ability.reach == BESIDE:
                    beside = footing.squares_to_act_from(BESIDE, target.square)
                    squares = [at for at in beside if footing.works_from(ability, at, target.square)]
                elif (nearest := footing.approach(ability, target.square)) is None:
                    squares = []
                else:
                    works = (at for at in by_safety if footing.works_from(ability, at, target.square))
                    many = 4 * _SQUARES if ability.does("push") else _SQUARES
                    squares = [nearest, *(at for at, _ in zip(works, range(many), strict=False))]
                yield from (UseAbility(ability.key, target.id, at) for at in dict.fromkeys(squares))

    def _dashes(self) -> Iterator[Dash]:
        turn, goal = self.turn, self.turn.fight.goal
        aims = [
            enemy.square
            for enemy in turn.enemies
            if not turn.positioning.squares_to_act_from(BESIDE, enemy.square)
        ]
        aims += goal.squares[:1] if goal and goal.kind != "protect" else ()
        squares = dict.fromkeys(turn.positioning.towards(aim, dashing=True) for aim in aims)
        yield from (Dash(at) for at in squares if at != turn.me.square)

    def _gain(self, ability: Ability, use: UseAbility) -> float:
        """Return a first guess at what a use of an ability is worth."""
        turn, rules, gain = self.turn, self.world.rules, 0.0
        for target in turn.affected(use):
            health = turn.health_of(target)
            if target.friend:
                gain += (
                    -0.1 if ability.target in ("foe", "thing") else 0.05 + 0.02 * ability.amount_of("heal")
                )
                continue
            chance, share, stopped = 1.0, 0.0, ability.does("interrupt") or ability.does("swap")
            if ability.roll:
                odds = rules.odds(turn.plan(ability, turn.me, use.square, target))
                chance, share = float(odds.chance), expected_share(odds, health.left) * ability.harms
            hits = ability.amount_of("harm")
            if ability.does("push"):
                _, stop = effects.push_path(turn, target, use.square, ability.amount_of("push"))
                hits, stopped = hits + (4 if stop else 0), True
            if hits:
                share += chance * min(
                    1, rules.harm_in_fight(turn.state.party, target.actor, hits)[1].amount / health.left
                )
            stopped |= bool(
                (aimed := intents.intended(turn, target)) and {"harm", ability.roll} & set(aimed.broken_by)
            )
            gain += self.menace[target.id] * share * (0.3 * abs(share) + 0.7 * health.left / health.full)
            gain += self.dangers(use.square)[target.id] * (chance if stopped else max(0, share) ** 2)
            gain += 0.04 * chance * sum(effect.do in ("status", "order") for effect in ability.effects)
        return gain


def _is_marked(threat: intents.Threat) -> bool:
    return bool(threat.foe.intent and threat.foe.intent.squares)


def _openness(turn: Turn, square: Square) -> int:
    return _sides(turn.grid, square) * (len(turn.enemies) > 1)


@lru_cache(maxsize=8192)
def _sides(grid: Grid, square: Square) -> int:
    return len(areas.within(grid, square, BESIDE))


def _varied(scored: dict[Moves, float], most: int) -> list[Moves]:
    """Return the best plans, with at most two of one action on one target."""
    seen: dict[object, int] = {}
    chosen = []
    for plan in sorted(scored, key=lambda plan: -scored[plan]):
        kind = tuple((one.action, one.target) for one in plan if isinstance(one, UseAbility)) or type(plan[0])
        seen[kind] = seen.get(kind, 0) + 1
        if seen[kind] <= 2:
            chosen.append(plan)
    return chosen[:most]


def play_if_allowed(draft: Draft, command: Command, in_round: int) -> bool:
    """Play the next command of a plan or, if the dice have made that impossible, the advised move."""
    fight = draft.state.fight
    if fight is None or fight.outcome or fight.round != in_round:
        return False
    turn = Turn(draft.world, draft.state)
    allowed = True
    if isinstance(command, UseAbility):
        allowed = turn.aimed_at(command) is not None
    elif isinstance(command, Move | Guard):
        allowed = (command.square or turn.me.square) in turn.positioning.moves
    elif isinstance(command, Dash):
        allowed = command.square in turn.positioning.dashes
    elif isinstance(command, ActFirst) and not turn.move_left:
        return True
    turn_loop.play(draft, command if allowed else advise(turn))
    return allowed
