"""Small random stories, and every playthrough of one in the real engine, to hold the prover against."""

from contextlib import contextmanager
from unittest.mock import patch

from msgspec.structs import replace

from game.engine.commands import Begin, Equip, Lead, Mend, Overrule, Produce
from game.engine.options import options, sheet_options
from game.engine.step import setting_out, step
from game.rules.dice import Cup, Dice
from game.story.problems import Faulty

HEAD = """@var n = 1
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
    "@take Rope",
)  # fmt: skip
_ROLLS = (
    "lore vs medium",
    "lore vs hard",
    "lore vs easy",
    "action vs 5",
    "ego or wits vs 9",
    "wits vs 6 by Fern",
    "lore vs 7, +2 if has Key",
)


def random_story(luck):
    def indented(lines):
        return [f"  {line}" for line in lines]

    def leave():
        return luck.choice(["@end other", "@again", "@again", *(f"-> S{n}" for n in range(3))])

    def block(depth):
        lines = []
        for _ in range(luck.randint(0, 2)):
            kind = luck.randrange(9 if depth < 2 else 5)
            if kind < 5:
                lines += luck.choice(_EFFECTS).split("\n")
            elif kind == 5:
                lines += [f"@if {luck.choice(_CONDITIONS)}", *indented([*block(depth + 1), leave()])]
            elif kind == 6:
                lines += ["@random", "  * a", *indented(indented([*block(2), leave()])), "  * b"]
            else:
                outcome = luck.choice(["success", "success", "failure", "benefit", "complication"])
                lines += [f"@check {luck.choice(_ROLLS)}", f"@{outcome}", *indented([*block(2), leave()])]
        return lines

    def choice(number):
        gates = [
            "",
            "",
            "",
            "@once",
            "@otherwise",
            *(f"{word} {luck.choice(_CONDITIONS)}" for word in ("@needs", "@only")),
        ]
        lines = [f"* C{number}", *indented([luck.choice(gates), *block(1), leave()])]
        return (
            [f"@if {luck.choice(_CONDITIONS)}", *indented(lines)] if number and luck.random() < 0.2 else lines
        )

    scenes = [[f"# S{n}", *(line for c in range(luck.randint(2, 3)) for line in choice(c))] for n in range(3)]
    aside = ["# Aside", luck.choice(_EFFECTS[:6]), *luck.choice([[], ["* Wait"]]), "@return"]
    return HEAD + "\n".join(line for scene in (*scenes, aside) for line in scene if line.strip())


class _Fork(Exception):
    pass


@contextmanager
def _dice_showing(faces, pooled):
    left = list(faces)

    class Loaded(Cup):
        def draw(self, lots):
            if not left:
                raise _Fork(range(1, lots + 1))
            return left.pop(0)

        def roll(self, sides):
            if pooled and not left:
                raise _Fork((1, 3, 5))
            return self.draw(sides)

    with patch("game.engine.draft.Cup", Loaded):
        yield


def _outcomes(world, state, command):
    """Every state that it can lead to; None for a fault."""
    pending = [()]
    for faces in pending:
        try:
            with _dice_showing(faces, state.hero.rules == "simu"):
                after = step(world, state, command)[0]
            yield (
                after,
                []
                if after.ending
                else [
                    each for each in (*options(world, after), *sheet_options(world, after)) if each.enabled
                ],
            )
        except _Fork as fork:
            pending += [(*faces, face) for face in fork.args[0]]
        except Faulty:
            yield None, []


def _mark(state):
    request = state.request and (
        state.request.roll.success,
        state.request.roll.benefit,
        state.request.roll.complication,
    )
    counts = {
        key: min(n, 2) for key, n in state.visits.items() if key == "s1" or key == state.frames[-1].scene
    }
    later = {key: n > 0 for key, n in state.visits.items()}
    same = replace(
        state,
        visits=sorted((later | counts).items()),
        seen=sorted(state.seen),
        request=request,
        hero=None,
        page=None,
    )
    return repr(replace(same, pack=sorted((key, min(n, 2)) for key, n in state.pack.items())))


def can_be_trapped(world, hero, most):
    """None if it has more than `most` states."""
    start = setting_out(world, hero, Dice(0))
    start = replace(start, points=min(1, start.points))
    pending, before, ends, seen = [("start", start, [Begin("s0")])], {}, [], {"start"}
    for mark, state, commands in pending:
        for command in commands:
            for after, offered in _outcomes(world, state, command):
                if after is None:
                    return True
                after = replace(after, points=min(1, after.points))
                onward = "end" if after.ending else _mark(after)
                if not isinstance(command, Overrule | Mend | Produce):
                    before.setdefault(onward, set()).add(mark)
                if onward not in seen:
                    seen.add(onward)
                    pending.append(
                        (
                            onward,
                            after,
                            [each.command for each in offered if not isinstance(each.command, Equip | Lead)],
                        )
                    )
        if len(seen) > most:
            return None
    ends = ["end"]
    for mark in ends:
        ends += before.pop(mark, set()) - set(ends)
    return bool(seen - set(ends))
