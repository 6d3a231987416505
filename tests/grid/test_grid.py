from game.grid.grid import Grid, reach
from game.grid.line_of_sight import sees


def costs(picture, budget=6):
    """The picture, with the cost of walking from @ written on each square that can be reached."""
    rows = picture.split()
    start = next((row.index("@"), y) for y, row in enumerate(rows) if "@" in row)
    found = reach(Grid(tuple(row.replace("@", ".") for row in rows)), start, budget).costs
    return " ".join(
        "".join(str(found.get((x, y), c)) for x, c in enumerate(row)) for y, row in enumerate(rows)
    )


def test_diagonals_count_one_and_a_move_is_six():
    assert costs("@....... ........") == "0123456. 1123456."


def test_rough_ground_costs_two():
    assert costs("@,,.,") == "0245,"


def test_a_corner_cannot_be_cut():
    assert costs("@#. ...") == "0#4 123"


def test_water_and_cover_block_moves_but_only_a_wall_blocks_sight():
    assert (costs("@~."), costs("@o.")) == ("0~.", "0o.")
    assert [sees(Grid((f".{each}.",)), (0, 0), (2, 0)) for each in "~o#"] == [True, True, False]


def test_nobody_sees_between_two_walls_that_touch():
    assert not sees(Grid((".#", "#.")), (0, 0), (1, 1))
