"""An index of what can be read off a story without playing it: the facts that matter, and their uses."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from fractions import Fraction

from msgspec.structs import replace

from game.author.proof.budget import Budget
from game.author.proof.heroes.roll_outcomes import skills_of
from game.author.proof.states.divisions import Division, divisions
from game.author.proof.states.facts import Fact, fact_of, facts_in, parts
from game.author.proof.states.sums import BOUNDED, SIGNS, Line, as_line
from game.story import steps
from game.story.expressions import Constant, Expression, Not, Operation, Variable
from game.story.expressions import Fact as Asked
from game.story.foes import MAX_COMPANIONS
from game.story.scenario import Scenario, VariableDeclaration
from game.story.text import Conditional

COMPARISONS = ("=", "!=", "<", "<=", ">", ">=", "is")
_DIFFERENCE_COST = 200  # for each `@set` that changes a difference, here and in the later passes over it
Written = tuple[Expression, str]  # with its scene, which `visits` refers to


def gates(choice: steps.Choice) -> tuple[Expression, ...]:
    """Return the conditions of a choice's `@only` and `@needs` lines."""
    return (*choice.only, *(need.condition for need in choice.needs))


def only_tests(run: tuple[steps.Step, ...], at: int) -> bool:
    """Return whether the `@if`s of the row at this step only show text and offer choices.

    If so, a choice is in the row exactly when its `@if` holds, and no fact is needed to remember that.
    """
    harmless = steps.If | steps.Offer | steps.Jump | steps.Say | steps.Break
    return all(isinstance(step, harmless) for step in run[:at] if step.line >= run[at].line)


def inline_conditions(step: steps.Step) -> Iterator[tuple[int, Expression]]:
    """Yield each condition in a step's text or modifiers, with its line."""
    if isinstance(step, steps.Check):
        yield from (
            (step.line, modifier.condition) for modifier in step.modifiers if modifier.condition is not None
        )
    for holder in step.choices if isinstance(step, steps.Menu) else (step,):
        yield from (
            (holder.line, part.condition) for part in parts(holder, Conditional) if type(part) is Conditional
        )


def written_by(step: steps.Step) -> Fact | None:
    """Return the fact that a step changes by name, if there is one."""
    match step:
        case steps.Set() | steps.Recall() | steps.Ask() | steps.RollDice():
            return "var", step.variable
        case steps.Give() | steps.Take() | steps.Use():
            return "item", step.item
        case steps.Join() | steps.Leave():
            return "with", step.companion
        case steps.Remember():
            return "mark", step.mark
        case steps.IfFirstVisit():
            return "seen", step.key
        case steps.Goto() | steps.Call():
            return "visits", step.scene
    return None


class StoryIndex:
    def __init__(self, scenario: Scenario, budget: Budget, differences: bool = True) -> None:
        self.scenario, self.budget = scenario, budget
        self.facts: dict[Fact, None] = {}  # all that some condition depends on
        self.comparisons: dict[Written, None] = {}
        self.sets: dict[Fact, dict[Written, None]] = defaultdict(dict)
        self.sums: dict[tuple[str, int], list[Operation]] = defaultdict(list)  # by the step that has them
        self.divisions: dict[tuple[str, int], list[Division]] = {}
        self.inline: dict[tuple[str, int], list[tuple[int, Expression]]] = {}
        self.effects: Counter[tuple[type, Fact | None]] = Counter()  # each kind of step, and what it changes
        self.differences: dict[Fact, Line] = {}  # see `_add_differences`
        self.by_difference: dict[Written, Operation] = {}
        self.counted_visits: set[Fact] = set()  # those that `visits` asks about, and not only `visited`
        self.joins: dict[tuple[str, int], list[Operation]] = {}
        self.offers: dict[str, list[Fact]] = defaultdict(list)  # by scene
        self.explores: dict[str, list[steps.Explore]] = defaultdict(list)  # by map
        for key, scene in scenario.scenes.items():
            budget.spend(6 * len(scene.steps))
            for at, step in enumerate(scene.steps):
                plain = type(step) is steps.Say and all(type(part) is str for part in step.text)
                if not (
                    plain or isinstance(step, steps.Jump | steps.Break | steps.IfOutcome | steps.EndOfScene)
                ):
                    self._note(key, at, step)
            if scene.death:
                self.effects[steps.Goto, ("visits", scene.death)] += 1
        if differences:
            self._add_differences()
        kinds = {kind for kind, _ in self.effects}
        self.harms = bool(kinds & {steps.Hurt, steps.StartFight})
        self.disarms = steps.Disarm in kinds
        joiners = [fact for kind, fact in self.effects if kind is steps.Join and fact]
        self.counted_companions = joiners if len(joiners) > MAX_COMPANIONS else []
        self.keep(self.counted_companions)
        if self.harms:
            self.keep([("item", key) for key, item in scenario.items.items() if item.heals])

    def _note(self, scene: str, at: int, step: steps.Step) -> None:
        self.effects[type(step), written_by(step)] += 1
        if type(step) is steps.Goto:
            return
        found = list(
            parts(tuple(place.only for place in step.places) if type(step) is steps.Explore else step)
        )
        tests: list[Expression] = []
        if found:
            if joins := [part for part in found if type(part) is Operation and part.operator == "join"]:
                self.joins[scene, at] = joins
            self.counted_visits |= {("visits", scene)} if Asked("visits") in found else set()
            signs = ("+", "-", "*")
            self.sums[scene, at] = [
                part for part in found if type(part) is Operation and part.operator in signs
            ]
            if inline := list(inline_conditions(step)):
                self.inline[scene, at] = inline
                tests += [condition for _, condition in inline]
            if any(type(part) is Operation and part.operator in ("/", "%") for part in found):
                self.divisions[scene, at] = divisions(step)
                tests += [division.by_zero for division in self.divisions[scene, at]]
        match step:
            case steps.If():
                tests.append(step.condition)
            case steps.IfFirstVisit():
                self.facts["seen", step.key] = None
            case steps.Menu():
                plain = step.retest is None or only_tests(self.scenario.scenes[scene].steps, at)
                for choice in step.choices:
                    tests += gates(choice)
                    if choice.once:
                        self.facts["seen", choice.key] = None
                    if choice.conditional and not plain:
                        self.facts["offered", choice.key] = None
                        self.offers[scene].append(("offered", choice.key))
            case steps.Explore():
                tests += [place.only for place in step.places if place.only is not None]
                self.explores[step.map].append(step)
                self.facts["region", step.map] = None
            case steps.Check() if step.written:
                self.facts |= dict.fromkeys(("skill", skill) for skill in skills_of(step))
                self.facts |= {("with", step.by): None} if step.by else {}
                self.facts |= dict.fromkeys(facts_in(step.sums, scene))
            case steps.Set():
                self.sets["var", step.variable][step.value, scene if Asked("visits") in found else ""] = None
                self._note_comparisons(step.value, scene, self.type_of(step.value) is bool)
            case steps.Hurt() | steps.Heal():
                self.facts |= dict.fromkeys(facts_in(step.amount, scene))
                if step.companion:
                    self.facts |= dict.fromkeys([("with", step.companion), ("harmed", step.companion)])
        for test in tests:
            self.facts |= dict.fromkeys(facts_in(test, scene))
            self._note_comparisons(test, scene, True)

    def _note_comparisons(self, expression: Expression, scene: str, as_truth: bool) -> None:
        for part in _truths(expression) if as_truth else ():
            if isinstance(part, Operation):
                self.comparisons[part, scene] = None
            elif isinstance(part, Variable) and self.type_of(part) is int:
                self.comparisons[Operation("!=", part, Constant(0)), scene] = None
        for part in parts(expression):
            if type(part) is Operation and part.operator in COMPARISONS:
                self.comparisons[part, scene] = None

    def _add_differences(self) -> None:
        """Add a variable of the proof's own for each two that are compared, as in `coins >= debt`.

        Large numbers are not exact, so two of them can be compared only by following their difference.
        """
        names: dict[object, Fact] = {}
        variables = dict(self.scenario.variables)
        for comparison, scene in list(self.comparisons):
            assert isinstance(comparison, Operation)
            line = as_line(Operation("-", comparison.left, comparison.right), scene)
            if comparison.operator not in COMPARISONS or not line or line.error or len(line.slopes) != 2:
                continue
            if not all(
                kind == "var" and type(variables[key].value) is int and not self.is_given((kind, key))
                for kind, key in line.slopes
            ):
                continue
            way = 1 if line.slopes[min(line.slopes)] > 0 else -1
            slopes = {fact: way * slope for fact, slope in sorted(line.slopes.items())}
            if (fact := names.get(tuple(slopes.items()))) is None:
                # No author's key has a capital, so this one is free.
                fact = names[tuple(slopes.items())] = "var", f"Difference {len(names)}"
                self.differences[fact] = Line(slopes, Fraction())
                first = sum(int(slope) * int(variables[key].value) for (_, key), slope in slopes.items())
                variables[fact[1]] = VariableDeclaration(fact[1], first)
                for source in slopes:
                    self.budget.spend(_DIFFERENCE_COST * len(self.sets[source]))
                    for value, written_in in self.sets[source]:
                        self.sets[fact][
                            self.difference_after(fact, source, value, written_in), written_in
                        ] = None
            sides = Variable(fact[1]), Constant(int(-way * line.number))
            self.by_difference[comparison, scene] = instead = Operation(comparison.operator, *sides[::way])
            self.comparisons[instead, scene] = None
            self.facts |= dict.fromkeys((*slopes, fact))
        self.scenario = replace(self.scenario, variables=variables)

    def difference_after(self, fact: Fact, source: Fact, value: Expression, scene: str) -> Expression:
        """Return what a difference becomes when one of its variables is set to a value."""
        slopes, line = self.differences[fact].slopes, as_line(value, scene)
        if line and not line.error and line.slopes == {source: 1}:
            return Operation("+", Variable(fact[1]), Constant(int(slopes[source] * line.number)))
        terms = (
            Operation("*", Constant(int(slope)), value if term == source else Variable(term[1]))
            for term, slope in slopes.items()
        )
        return Operation("+", *terms)

    def keep(self, facts: list[Fact]) -> None:
        """Add these to the facts that matter, with all the facts that they are worked out from."""
        self.facts |= dict.fromkeys(facts)
        pending = list(self.facts)
        while pending:
            kind, key = fact = pending.pop()
            sources = [
                source for value, scene in self.sets.get(fact, ()) for source in facts_in(value, scene)
            ]
            if self.is_recalled(fact):
                sources += [("mark", key), ("kept", key)]
            if kind == "item" and self.disarms:
                item = self.scenario.items[key]
                sources += [("taken", key)] if item.weapon or item.armour else []
            pending += [source for source in dict.fromkeys(sources) if source not in self.facts]
            self.facts |= dict.fromkeys(sources)

    def is_recalled(self, fact: Fact) -> bool:
        return (steps.Recall, fact) in self.effects

    def is_given(self, fact: Fact) -> bool:
        """Return whether a variable gets a value that no `@set` gives: from a mark, the player or dice."""
        return any((kind, fact) in self.effects for kind in (steps.Recall, steps.Ask, steps.RollDice))

    def compares_numbers(self, comparison: Expression) -> bool:
        return isinstance(comparison, Operation) and self.type_of(comparison.left) is int

    def type_of(self, expression: Expression) -> type:
        if isinstance(expression, Variable):
            return type(self.scenario.variables[expression.name].value)
        if isinstance(expression, Asked):
            return int if expression.kind in ("count", "visits", "health") else bool
        if isinstance(expression, Operation):
            if expression.operator in (*SIGNS, *BOUNDED):
                return int
            return bool if expression.operator in (*COMPARISONS, "and", "or") else str
        return bool if isinstance(expression, Not) else type(expression.value)


def _truths(condition: Expression) -> Iterator[Expression]:
    """Yield the parts that `and`, `or` and `not` join."""
    if isinstance(condition, Not):
        yield from _truths(condition.operand)
    elif isinstance(condition, Operation) and condition.operator in ("and", "or"):
        yield from _truths(condition.left)
        yield from _truths(condition.right)
    else:
        yield condition


def is_repeated(fact: Fact, expression: Expression, scene: str) -> bool:
    leaves = (part for part in parts(expression) if isinstance(part, Variable | Asked))
    return sum(fact_of(leaf, scene) == fact for leaf in leaves) > 1
