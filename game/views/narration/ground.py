"""Describes terrain, directions and lines of sight in words."""

from game.engine.combat.turn import Turn
from game.grid.grid import COVER, FLOOR, ROUGH, WALL, WATER, Grid, Square, distance
from game.grid.line_of_sight import has_cover, sees
from game.rules.ruleset import Rules
from game.views.narration.words import count, listing

COMPASS = {
    (0, -1): "north", (1, -1): "north-east", (1, 0): "east", (1, 1): "south-east",
    (0, 1): "south", (-1, 1): "south-west", (-1, 0): "west", (-1, -1): "north-west",
}  # fmt: skip
TERRAINS = {FLOOR: "open ground", ROUGH: "rough ground", COVER: "cover", WATER: "water", WALL: "wall"}
_EFFECTS = {
    ROUGH: "costs 2 a square",
    WATER: "cannot be crossed",
    WALL: "blocks moves and sight",
}


def word_terrain(terrain: str, rules: Rules) -> str:
    """Say what a kind of terrain does, to follow its name. For open ground this is empty."""
    if terrain != COVER:
        return _EFFECTS.get(terrain, "")
    bonus = rules.word_modifier(rules.fights.statuses["cover"].bonuses[0].value, "against shots", "to shots")
    return f"cannot be entered, and gives {bonus} to whoever is right behind it"


def word_bearing(here: Square, there: Square) -> str:
    """Return the point of the compass on which one square lies from another."""
    far = distance(here, there)

    def bearing(offset: int) -> int:
        if not offset or 2 * abs(offset) < far:
            return 0
        return 1 if offset > 0 else -1

    way = bearing(there[0] - here[0]), bearing(there[1] - here[1])
    return COMPASS.get(way, "")


def word_offset(here: Square, there: Square) -> str:
    return f"{count(distance(here, there), 'square')} {word_bearing(here, there)}".strip()


def word_ground(grid: Grid, rules: Rules) -> str:
    found = [
        f"{TERRAINS[mark]} {word_terrain(mark, rules)}"
        for mark in (ROUGH, COVER, WATER, WALL)
        if any(mark in row for row in grid.rows)
    ]
    size = f"The ground is {grid.width} squares by {grid.height}"
    return f"{size}: {'; '.join(found)}." if found else f"{size}, and open."


def word_sight(grid: Grid, square: Square, enemy: Square) -> str:
    """Say whether an enemy can be seen from this square, and who has cover."""
    if not sees(grid, square, enemy):
        return "out of sight"
    theirs = " and behind cover" if has_cover(grid, enemy, square) else ""
    yours = "; you have cover" if has_cover(grid, square, enemy) else ""
    return f"in sight{theirs}{yours}"


def word_outlook(turn: Turn, square: Square) -> str:
    """Say which enemies could see this square, and from which it has cover."""
    grid = turn.grid
    seen = [enemy for enemy in turn.enemies if sees(grid, square, enemy.square)]
    groups = {
        "Next to": [enemy for enemy in seen if grid.touches(square, enemy.square)],
        "In cover from": [enemy for enemy in seen if has_cover(grid, square, enemy.square)],
        "Out of sight of": [enemy for enemy in turn.enemies if enemy not in seen],
    }
    return " ".join(
        f"{lead} {listing([enemy.name for enemy in group]) if len(group) < 4 else count(len(group), 'foe')}."
        for lead, group in groups.items()
        if group
    )
