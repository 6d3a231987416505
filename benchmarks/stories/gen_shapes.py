"""Generates stories in shapes that are hard to prove. Most can be given a trap."""

from random import Random

from benchmarks.stories.gen_hubs import SKILLS


def questions(count: int = 30, trap: bool = False) -> str:
    """Return a story with a hub that can be left only when every question has been asked."""
    lines = ["@var rude = no", "# Hub"]
    for n in range(count):
        lines += [f"* Ask {n}", "  @once", f"  Answer {n}."]
        lines += ["  @set rude = yes"] * (n == count // 2) + ["  @again"]
    lines += ["* Leave", "  @otherwise", *["  @needs not rude"] * trap, "  @end victory: Solved"]
    return "\n".join(lines)


def door(count: int = 24, trap: bool = False) -> str:
    """Return a story with a door that needs a flag from each room.

    The trap is a lever that breaks if it is pulled after a certain other lever.
    """
    lines = [*(f"@var lever{n} = no" for n in range(count)), "@var broken = no", "# Hall"]
    lines += [f"* Room {n} -> Room {n}" for n in range(count)]
    lines += [
        "* Open the door",
        f"  @needs {' and '.join(f'lever{n}' for n in range(count))}",
        "  @end victory",
    ]
    for n in range(count):
        lines += [f"# Room {n}", "* Back -> Hall", "* Pull", f"  @only not lever{n}"]
        if trap and n == 3:
            lines += ["  @only not broken", f"  @if lever{count - 2}", "    @set broken = yes", "    -> Hall"]
        lines += [
            f"  @check {SKILLS[n % len(SKILLS)]} vs medium",
            "  @success",
            f"    @set lever{n} = yes",
            "  @again",
        ]
    return "\n".join(lines)


def gamebook(scenes: int, trap: bool = False, seed: int = 1) -> str:
    """Return a gamebook of numbered sections, with many items, repeatable gifts, gold, rolls, fights and
    loops.
    """
    rng, items = Random(seed), 20 + scenes // 20
    lines = ["@var gold = 10", "@item Potion: consumable, heals 4", "@item Rope: common", "@item Seal"]
    lines += [line for n in range(items) for line in (f"@item Thing{n}", f"@var knows{n} = no")]

    def ahead(n: int) -> str:
        return f"S{min(scenes - 1, n + rng.randint(1, 12))}"

    for n in range(scenes - 1):
        thing, kind = rng.randrange(items), rng.randrange(12)
        skill, level = rng.choice(SKILLS), rng.choice(["easy", "medium", "hard"])
        lines += [f"# S{n}", "The road goes on."]
        lines += [
            [f"@give Thing{thing}"],
            [f"@give Thing{thing}", "@give Potion"],
            [f"@set knows{thing} = yes"],
            [f"@set gold += {rng.randint(1, 9)}"],
            [f"@check {skill} vs {level}", "@failure", "  @hurt d6"],
            [f"@check {skill} vs medium", "@success", f"  @give Thing{thing}", f"  -> {ahead(n)}"],
            [f"@fight {rng.choice(['minion', 'soldier', '2 x minion'])}"],
            [f"@if has Thing{thing}", f"  @take Thing{thing}", f"  -> {ahead(n)}"],
        ][kind] if kind < 8 else []  # fmt: skip
        lines += ["@give Seal"] * (n == 0)
        if n == scenes * 3 // 4:
            lines += ["* Wait", "  @again", *["* Throw the seal away", "  @take Seal", "  @again"] * trap]
            lines += ["* Show the seal", "  @needs has Seal", f"  -> S{n + 1}"]
            continue
        lines += [f"* On -> S{n + 1}"]
        lines += [f"* Use it -> {ahead(n)}", f"  @needs has Thing{rng.randrange(items)}"] * (
            rng.random() < 0.5
        )
        lines += [f"* Say it -> {ahead(n)}", f"  @only knows{rng.randrange(items)}"] * (rng.random() < 0.2)
        lines += [f"* Back -> S{max(0, n - rng.randint(1, 30))}"] * (rng.random() < 0.25)
        lines += ["* Give up", "  @end defeat"] * (rng.random() < 0.05)
        if rng.random() < 0.1:
            price = rng.randint(2, 15)
            lines += [
                "* Buy",
                f"  @needs gold >= {price}",
                f"  @set gold -= {price}",
                f"  @give Thing{thing}",
                "  @again",
            ]
    lines += [
        f"# S{scenes - 1}",
        "* Open the vault",
        "  @needs has Thing1 and has Thing2 and knows3 and gold >= 20",
    ]
    return "\n".join([*lines, "  @end victory: Rich", "* Go home", "  @end other: Home"])


def maze(scenes: int) -> str:
    """Return a maze in which every exit needs one of 80 keys to be held or not held.

    The proof cannot finish it.
    """
    rng, lines = Random(1), [f"@item Key{n}" for n in range(80)]
    for n in range(scenes):
        lines += [f"# S{n}", f"@{rng.choice(['give', 'give', 'take'])} Key{rng.randrange(80)}"]
        for way in range(3):
            lines += [f"* Way {way} -> S{rng.randrange(scenes)}"]
            lines += [f"  @needs {rng.choice(['', 'not '])}has Key{rng.randrange(80)}"]
        lines += ["* Wait", "  @again", *["* Out", "  @end victory"] * (n % 200 == 199)]
    return "\n".join(lines)
