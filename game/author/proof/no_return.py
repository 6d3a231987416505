"""The points of no return: choices that put every victory out of reach, while the game goes on."""

from collections import defaultdict

from msgspec import Struct

from game.author.proof.model.graph import Edge
from game.author.proof.replay.engine_games import EngineGames, Playthrough
from game.author.proof.replay.finder import Finder
from game.author.proof.replay.guided_replay import Position
from game.author.proof.search.backward import Goals, Search, States
from game.author.proof.states.decision_diagrams import ALL
from game.author.proof.states.facts import SWITCHES
from game.content.tables import ruleset
from game.engine.options import Option
from game.engine.party.hero import Hero
from game.engine.state import World
from game.rules.switches import NAMES, Switches

MAX_POINTS = 20
_FEW_FACTS = 6  # how many are followed, when the budget cannot follow them all
_EXACT_SHARE = 0.1  # of the whole budget


class NoReturn(Struct, frozen=True):
    hero: Hero
    playthrough: Playthrough  # its last choice is the point of no return


def find_no_returns(search: Search, switches: Switches, found: list[NoReturn], proved: bool = False) -> bool:
    """Add the points to `found`, the earliest first, and return whether that is all of them.

    `proved` says that an ending is always in reach.
    """
    model, sets, victories = search.model, search.sets, search.endings("victory")
    finder = Finder(model, switches, NAMES)
    if not victories or (proved and _can_only_win(search, finder, victories)):
        return True
    with search.budget.share(_EXACT_SHARE) as share:
        can_win = search.may_reach(victories, points=True)
    if share.ran_out:
        finder.exact_share = 0
        can_win = search.may_reach(victories, points=True, kept=0)
        with search.budget.share(_EXACT_SHARE / 2):
            can_win = search.may_reach(victories, points=True, kept=_last_asked(search, victories))
    losing = _losing(search, can_win)

    def loses(position: Position) -> tuple[Option, Edge] | None:
        for edge in model.nodes[position.node].edges if position.node is not None else ():
            if edge in losing and not sets.meets(sets.complement(losing[edge]), position.masks):
                for option in position.options:
                    if option.command == edge.command:
                        return option, edge
        return None

    while len(found) < MAX_POINTS:
        by_node = defaultdict(list)
        for edge, states in losing.items():
            by_node[edge.source].append(states)
        goals = {node: sets.any_of(states) for node, states in by_node.items()}
        if not (closure := finder.closure(search, goals, points=False)):
            return not share.ran_out
        if not (game := finder.find(search, goals, closure, False, lambda at: bool(loses(at)), None)):
            break
        games = EngineGames(World(model.scenario, ruleset(game.hero.rules, switches)), search.budget)
        while taken := loses(game.position):
            option, edge = taken
            found.append(NoReturn(game.hero, games.taking(game.position.state, option, game.position.way)))
            choice = _choice(search, edge)
            losing = {other: states for other, states in losing.items() if _choice(search, other) != choice}
    return False


def _can_only_win(search: Search, finder: Finder, victories: Goals) -> bool:
    """Return whether it is plain, from the switches alone, that no other ending can be reached."""
    others = [node for node in search.endings() if node not in victories]
    guards = (search.edges[number].guard for node in others for number in search.into[node])
    kept = (1 << len(SWITCHES)) - 1
    return not any(search.sets.both(finder.start, search.sets.projected(guard, kept)) for guard in guards)


def _last_asked(search: Search, victories: Goals) -> int:
    """Return the few levels that are asked about nearest to the victories."""
    levels, nodes, seen = 0, list(victories), set(victories)
    for node in nodes:
        for edge in (search.edges[number] for number in search.into[node]):
            if (more := levels | search.sets.support[edge.guard]).bit_count() <= _FEW_FACTS:
                levels = more
            if edge.source not in seen:
                seen.add(edge.source)
                nodes.append(edge.source)
    return levels


def _choice(search: Search, edge: Edge) -> object:
    """Return what identifies an edge's choice, whichever scenes have called its own."""
    return search.nodes[edge.source].frames[-1][:2], edge.command


def _losing(search: Search, can_win: States) -> dict[Edge, int]:
    """Return the states in which each choice is a point of no return."""
    sets, losing = search.sets, {}
    goes_on = search.may_reach({n: ALL for n, node in enumerate(search.nodes) if node.waits}, points=False)
    for edge in search.edges:
        if edge.command is not None and can_win[edge.source] and can_win[edge.target] != ALL:
            lost = sets.without(goes_on[edge.target], can_win[edge.target])
            if states := sets.all_of(
                [edge.guard, can_win[edge.source], search.before(edge, lost, surely=True)]
            ):
                losing[edge] = states
    return losing
