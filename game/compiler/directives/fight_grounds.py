"""The ground of a `@fight`: generating one of a kind, and checking that a map suits the foes."""

from game.compiler.symbols import SymbolTable
from game.compiler.syntax.lines import Line
from game.engine.battlefields.generate import KINDS_OF_GROUND, ground_of_kind
from game.engine.combat.deployment import starting_squares
from game.engine.combat.positioning import squares_in_reach_of
from game.errors import did_you_mean
from game.generation.foe_bands import MAX_IN_BAND
from game.grid.pathfinding import connected, region_of, region_sizes
from game.story.grounds import Ground
from game.story.problems import UnplacedError

_FARTHEST_TRICK = 6  # the reach of Outwit, which every hero has


def generated_ground(kind: str, seed: int) -> Ground:
    if kind not in KINDS_OF_GROUND:
        hint = did_you_mean(kind, KINDS_OF_GROUND) or f" The kinds are {', '.join(KINDS_OF_GROUND)}."
        raise UnplacedError("unknown-ground", f"There is no kind of ground called '{kind}'.{hint}")
    return ground_of_kind(kind, seed)


def check_ground(line: Line, ground: Ground, foes: tuple[str, ...] | None, symbols: SymbolTable) -> None:
    """Check that the map has room for the foes, and warn of a foe who cannot be reached.

    `foes` is None for generated foes, who have no names yet and may be any number that fits.
    """
    grid, start = ground.grid, ground.start
    if region_sizes(grid).total() <= (len(foes) if foes else 1):
        raise UnplacedError(
            "map", f"{ground.file} has too few squares to stand on for the hero and these foes."
        )
    names = foes or ("A foe",) * max(1, min(len(ground.posts), MAX_IN_BAND))
    for name, square in zip(names, starting_squares(ground, names, 0)[0], strict=False):
        if not connected(grid, start, square) and not squares_in_reach_of(
            grid, region_of(grid, start), _FARTHEST_TRICK, square
        ):
            message = (
                f"{name} stands at {square[0]}, {square[1]} on {ground.file}, and there is no way there "
                "from the start. If nobody can strike anybody, the foes withdraw and the hero wins."
            )
            symbols.findings.add(line, "unreachable-foe", message, "warning")
            return
