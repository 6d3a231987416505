"""Small random stories, and every playthrough of one in the real engine, to hold the prover against."""

from collections import defaultdict, deque
from contextlib import contextmanager
from itertools import pairwise
from typing import NamedTuple
from unittest.mock import patch

from msgspec.structs import replace

from game.engine.commands import (
    Answer,
    Begin,
    ChangeRoll,
    Choose,
    Equip,
    FindItem,
    Go,
    HealWithPoint,
    SetOrders,
)
from game.engine.options import options, sheet_options
from game.engine.step import initial_state, step
from game.engine.story import answers, choices, exploring
from game.rules.dice import Dice, DiceRoller
from game.story.problems import ContentError
from game.story.steps import If

HEAD = """@var n = 1
@var debt = 1
@var flag = no
@item Key
@item Pie: consumable, heals 6
@item Rope: common
@item Sword: light weapon
@ally Fern: minion
"""
_CONDITIONS = (
    "flag", "not flag", "n > 1", "n = 0", "has Key", "not has Key", "has Pie", "has Rope", "has Sword",
    "injured", "not injured", "with Fern", "skilled lore", "remembers m", "not remembers m", "visits > 1",
    "visited S1", "flag or has Key", "n * 2 < 3 and not with Fern",
)  # fmt: skip
_EFFECTS = (
    "@set flag = yes", "@set flag = not flag", "@if n < 3\n  @set n += 1", "@if n > 0\n  @set n -= 1",
    "@take Key", "@if not has Key\n  @give Key", "@first\n  @give Pie", "@first\n  @give Sword", "@use Pie",
    "@hurt 9", "@rest", "@join Fern", "@leave Fern", "@remember m", "@disarm", "@rearm", "@call Aside",
    "@take Rope", "{if not flag: {4 / n}}",
)  # fmt: skip
# Each theme's own conditions and effects, which its stories use as often as all the others.
THEMES = {
    "plain": ((), ()),
    "switches": (
        ("injured", "not injured", "with Fern", "not with Fern", "has Pie", "not has Pie"),
        ("@hurt 6", "@hurt Fern 9", "@join Fern", "@use Pie", "@first\n  @give Pie", "@heal 1", "@hurt n"),
    ),
    "keepsakes": (
        ("has Key", "not has Key", "count Key > 1", "not has Sword", "n = 2", "remembers n", "finished x"),
        ("@take Key", "@first\n  @give Key", "@recall n", "@remember n", "@disarm", "@rearm"),
    ),
    "maps": (("has Key", "flag"), ("@take Key", "@if not has Key\n  @give Key")),
    "counters": (
        ("n - n / 3 * 3 = 0", "n >= 4", "n <= 0", "n > debt", "debt = 0", "debt < n + 2",
         "visits / 2 * 2 = visits"),
        ("@set n += 1", "@set n -= 2", "@set debt += 2", "@if debt > 0\n  @set debt -= 1", "@set n = n / 2",
         "@set n = n + 1 - (n + 1) / 4 * 4", "@set debt -= n\n@set n = 0", "@set debt = n"),
    ),
    "answers": (
        ('word is "Mellon"', 'word = "mellon"', 'word is not "friend" or "mellon"', "word = echo",
         "echo is word", 'echo = "Mellon!"', "n % 3 = 2", "n > debt", "n < 0", "not word"),
        ("@ask word: Word?", "@ask word: Word?", "@ask n: Number?", "@set echo = word",
         '@set word = "MELLON"', "@ask echo: Again?"),
    ),
    "sums": (
        ("health < 100", "health > 60", 'chose "C1"', 'not chose "C0"', "n % 2 = 0", "min(n, debt) = 1",
         "n = 3", "max(n, 2) > debt"),
        ("@set n = d3", "@set n = min(n + d2, 4)", "@set debt = max(debt - 1, 0)", "@set n = (n + 1) % 4",
         "@set debt = 5 % n", "@hurt d2 + n", "@rest", "@heal 2",
         "@check wits vs n * 4, +debt, no points\n@success\n  @end other"),
    ),
}  # fmt: skip
ANSWERS = {
    str: ("mellon", "Mellon", "Mellon!", " méllon. ", "friend", "?", "other"),
    int: ("-1", "0", "2", "3", "5", "100"),
}
MAP = "A.@.B~C.D"  # C and D are on an island
PLACES = {
    "A": {"name": "Home", "scene": "S0"},
    "B": {"name": "Quay", "scene": "S1", "only": "not flag"},
    "C": {"name": "Isle", "scene": "S2"},
    "D": {"name": "Cave", "scene": "S1", "only": "has Key"},
}
_EXPLORES = ("@explore m.tmx", "@explore m.tmx", "@explore m.tmx at Isle", "@explore m.tmx at Quay")
_ROLLS = (
    "lore vs medium",
    "lore vs hard",
    "lore vs easy",
    "action vs 5",
    "ego or wits vs 9",
    "wits vs 6 by Fern",
    "lore vs 7, +2 if has Key",
)


def random_story(luck, theme):
    conditions, effects = (
        (*common, *own * (len(common) // len(own) if own else 0))
        for common, own in zip((_CONDITIONS, _EFFECTS), THEMES[theme], strict=True)
    )

    def indented(lines):
        return [f"  {line}" for line in lines]

    def leave():
        if theme == "maps" and luck.random() < 0.3:
            return luck.choice(_EXPLORES)
        ending = luck.choice(["@end other", "@end victory"])
        return luck.choice([ending, "@again", "@again", *(f"-> S{n}" for n in range(3))])

    def block(depth):
        lines = []
        for _ in range(luck.randint(0, 2)):
            kind = luck.randrange(9 if depth < 2 else 5)
            if kind < 5:
                lines += luck.choice(effects).split("\n")
            elif kind == 5:
                lines += [f"@if {luck.choice(conditions)}", *indented([*block(depth + 1), leave()])]
            elif kind == 6:
                lines += ["@random", "  * a", *indented(indented([*block(2), leave()])), "  * b"]
            else:
                outcome = luck.choice(["success", "success", "failure", "benefit", "complication"])
                lines += [f"@check {luck.choice(_ROLLS)}", f"@{outcome}", *indented([*block(2), leave()])]
        return lines

    def choice(number, onward=()):
        gates = [
            "",
            "",
            "",
            "@once",
            "@otherwise",
            *(f"{word} {luck.choice(conditions)}" for word in ("@needs", "@only")),
        ]
        lines = [f"* C{number}", *indented([luck.choice(gates), *block(1), luck.choice([leave(), *onward])])]
        return (
            [f"@if {luck.choice(conditions)}", *indented(lines)] if number and luck.random() < 0.2 else lines
        )

    def scene(number):
        if luck.random() < 0.6:
            return [f"# S{number}", *(line for c in range(luck.randint(2, 3)) for line in choice(c))]
        # Choices that carry on below their row, to a second row that may be passed over.
        first = [line for c in range(2) for line in choice(c, ["On."])]
        second = [f"@if {luck.choice(conditions)}", *indented(choice(0, ["On."]))]
        return [f"# S{number}", *first, "Then.", *second, *block(2), leave()]

    scenes = [scene(n) for n in range(3)]
    aside = ["# Aside", luck.choice(_EFFECTS[:6]), *luck.choice([[], ["* Wait"]]), "@return"]
    series = "Series: Tales\n" if theme == "keepsakes" else ""
    series += '@var word = ""\n@var echo = ""\n' if theme == "answers" else ""
    return series + HEAD + "\n".join(line for scene in (*scenes, aside) for line in scene if line.strip())


class _Fork(Exception):
    pass


@contextmanager
def _dice_showing(faces, pooled):
    left = list(faces)

    class Loaded(DiceRoller):
        def draw(self, lots):
            if not left:
                raise _Fork(range(1, lots + 1))
            return left.pop(0)

        def roll(self, sides):
            if pooled and not left:
                raise _Fork((1, 3, 5))
            return self.draw(sides)

        def roll_each(self, sizes):
            return tuple(map(self.roll, sizes))

    with patch("game.engine.step_draft.DiceRoller", Loaded):
        yield


def _outcomes(world, state, command, trace):
    """Yield every state that a command can lead to, with its options. None stands for a fault."""
    pending = [()]
    for faces in pending:
        trace.append(None)
        try:
            with _dice_showing(faces, state.hero.rules == "simu"):
                after = step(world, state, command, trace)[0]
            after = replace(after, points=min(1, after.points))
            yield (
                after,
                []
                if after.ending
                else [
                    option
                    for option in (*options(world, after), *sheet_options(world, after))
                    if option.enabled
                ],
            )
        except _Fork as fork:
            pending += [(*faces, face) for face in fork.args[0]]
        except ContentError:
            yield None, []


def _mark(state, odd):
    """Return what tells a state from the others, as far as a random story's conditions can."""
    request = state.mode == "roll" and (
        state.request.roll.success,
        state.request.roll.benefit,
        state.request.roll.complication,
    )
    # No condition tells apart the visits past the second, but by whether they are odd.
    counts = {key: min(n, 2 + n % 2 * odd) for key, n in state.visits.items()}
    same = replace(
        state,
        visits=sorted(counts.items()),
        seen=sorted(state.seen),
        trails={key: trail.square[0] > MAP.index("~") for key, trail in state.trails.items()},
        request=request,
        hero=None,
        page=None,
    )
    return repr(replace(same, pack=sorted((key, min(n, 2)) for key, n in state.pack.items())))


class Played(NamedTuple):
    trapped: bool
    complete: bool  # if not, whatever was not tried is taken to end well
    choices: set[int]  # the lines of those that were taken
    branches: set[int]
    losing: set[int]  # the lines of the choices after which, in some state, no victory is left


def play_every_way(world, hero, most):
    """Play every choice and every throw of the dice, in up to `most` states."""
    start = initial_state(world, hero, Dice(0))
    start = replace(start, points=min(1, start.points))
    odd = "left=Fact(kind='visits', subject=''), right=Constant(value=2)" in repr(world.scenario.scenes)
    pending, before, seen = deque([("start", start, [Begin("s0")])]), {}, {"start"}
    trace, choices, outcomes, faulty = [], set(), defaultdict(set), False
    while pending and len(seen) <= most:
        mark, state, commands = pending.popleft()
        for command in commands:
            line = _line_of(world, state, command)
            choices.add(line)
            for after, offered in _outcomes(world, state, command, trace):
                if after is None:
                    faulty = True
                    continue
                onward = "end" if after.ending else _mark(after, odd)
                won = after.ending and after.ending.kind == "victory"
                outcomes[mark, line, command].add("won" if won else onward)
                if not isinstance(command, ChangeRoll | HealWithPoint | FindItem):
                    before.setdefault(onward, set()).add(mark)
                if onward not in seen:
                    seen.add(onward)
                    usable = [
                        option.command
                        for option in offered
                        if not isinstance(option.command, Equip | SetOrders)
                    ]
                    if after.mode == "ask":
                        kind = type(after.variables[answers.step_of(world, after).variable])
                        usable = list(map(Answer, ANSWERS[kind]))
                    pending.append((onward, after, usable))
        if faulty:
            break
    ends = ["end", *(mark for mark, _, _ in pending)]
    for mark in ends:
        ends += before.pop(mark, set())
    taken = [spot for spot, following in set(pairwise(trace)) if spot and following == (spot[0], spot[1] + 1)]
    tests = [world.scenario.scenes[key].steps[at] for key, at in taken]
    branches = {test.line for test in tests if isinstance(test, If)}
    winning = {"won", *(mark for mark, _, _ in pending)}
    while more := {mark for (mark, _, _), onward in outcomes.items() if onward & winning} - winning:
        winning |= more
    losing = {line for (_, line, _), onward in outcomes.items() if not onward & winning}
    return Played(faulty or bool(seen - set(ends)), not pending, choices, branches, losing)


def _line_of(world, state, command):
    if isinstance(command, Choose):
        return next(
            choice.line for choice in choices.current(world, state).choices if choice.key == command.key
        )
    return exploring.step_of(world, state).line if isinstance(command, Go) else 0
