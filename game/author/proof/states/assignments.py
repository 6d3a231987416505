"""What a `@set` does to the states of a story."""

from bisect import bisect_left, bisect_right

from game.author.proof.states.decision_diagrams import ALL
from game.author.proof.states.fact_values import OTHER_TEXT, Alike
from game.author.proof.states.facts import Fact, facts_in
from game.author.proof.states.state_space import Changes, Scenes, StateSpace, Values, likeness
from game.author.proof.states.sums import Cell, Cells, add, span, times, work_out
from game.story.expressions import LARGEST_NUMBER, Constant, Expression, Operation, Variable


def assignments(space: StateSpace, name: str, value: Expression, scenes: Scenes) -> list[tuple[int, Changes]]:
    """Return what a `@set` does, case by case."""
    fact, scene = ("var", name), scenes[-1]
    if isinstance(value, Constant):
        return [(ALL, space.put(fact, value.value))]
    if space.index.type_of(Variable(name)) is bool:
        true = space.holds(value, scenes)
        return [(true, space.put(fact, True)), (space.sets.complement(true), space.put(fact, False))]
    key = "set", name, value, tuple(facts_in(value, scene))
    found: list[tuple[int, Changes]] = space.remembered(key, lambda: _assign(space, fact, value, scene))
    return found


def _assign(space: StateSpace, fact: Fact, value: Expression, scene: str) -> list[tuple[int, Changes]]:
    own, facts = space.values[fact], facts_in(value, scene)

    def text(values: Values) -> Changes:
        known = space.text_of(value, values)
        if known is OTHER_TEXT:
            return space.change(fact, [space.sets.full[space.levels[fact]]] * len(own))
        if type(known) is Alike:
            # This variable may have a value of its own for that text, or none for any like it.
            like = space.mask(fact, lambda value: value is OTHER_TEXT or likeness(value) == known.key)
            mask = like & ~space.mask(fact, lambda value: value is OTHER_TEXT) if known in own else like
            return space.change(fact, [mask] * len(own))
        return space.put(fact, known)

    def number(values: Values) -> Changes:
        if fact not in facts:
            return space.change(fact, [space.cells_of(fact, value, values, scene)] * len(own))
        cases = [{**values, fact: cell} for cell in own]
        results = [space.cells_of(fact, value, cells, scene) for cells in cases]
        return space.change(fact, results, [_shift(fact, value, cells, scene) for cells in cases])

    if type(own[0]) is Cell and all(cell.step == 1 for cell in own):
        line = space.exact_line(value, scene)
        if line and line.slopes == {fact: 1} and abs(line.number) <= LARGEST_NUMBER:
            return [(ALL, _shifted(space, fact, int(line.number)))]
    if type(own[0]) is not Cell:
        return list(space.cases(facts if isinstance(value, Variable) else [], text))
    return list(
        space.cases([other for other in facts if other != fact], number, len(own) if fact in facts else 1)
    )


def _shifted(space: StateSpace, fact: Fact, amount: int) -> Changes:
    """Return, by a short cut, what adding a constant does to a number whose cells are plain ranges."""
    cells, full = space.values[fact], space.sets.full[space.levels[fact]]
    space.budget.spend(len(cells) * (4 + len(cells) // 100))
    order = sorted(range(len(cells)), key=cells.__getitem__)
    lows, highs = [cells[n].low for n in order], [cells[n].high for n in order]
    met = (
        order[bisect_left(highs, low + amount) : bisect_right(lows, high + amount)] for low, high, *_ in cells
    )
    results = [sum(1 << number for number in numbers) or full for numbers in met]
    return space.change(fact, results, [(amount, amount)] * len(cells))


def _shift(fact: Fact, value: Expression, cells: Cells, scene: str) -> tuple[float, float]:
    """Return the least and the most that setting a variable to this value adds to it."""
    own = Variable(fact[1])
    low, high = span(add(work_out(value, cells, scene), times(work_out(own, cells, scene), -1)), cells)
    match value:
        case Operation("/", left, Constant(int(by))) if left == own and by > 1 and cells[fact].low > 0:
            high = min(high, -1)
        case Operation("-", left, right) if left == own:
            high = min(high, -span(work_out(right, cells, scene), cells)[0])
    return low, high
