"""The lines of a scene while it is being written, and their final layout."""

from dataclasses import dataclass, field

from game.author.importing.writing.values import Value, joined, negated


@dataclass
class Prose:
    text: str
    breaks: bool  # whether the line ends with a line break


@dataclass
class Branches:
    """An @if with its other branches, or a @random. An arm's condition is None for the @else."""

    arms: "list[tuple[Value | None, list[Item]]]" = field(default_factory=list)
    at_random: bool = False


@dataclass
class Indented:
    head: str
    body: "list[Item]"


# A string is a line, and "" ends a paragraph. A list is a place whose lines are only known later.
Item = str | Prose | Branches | Indented | list["Item"]


def lay_out(items: list[Item]) -> list[str]:
    lines: list[str] = []
    for item in items:
        if isinstance(item, str):
            new = [item]
        elif isinstance(item, Prose):
            new = [item.text + "\\" * item.breaks]
        elif isinstance(item, Indented):
            new = _under(item.head, lay_out(item.body))
        else:
            new = lay_out(item) if isinstance(item, list) else _branches(item)
        for line in new:
            if line or not lines or lines[-1]:
                lines.append(line)
    return lines


def _under(head: str, lines: list[str]) -> list[str]:
    while lines and not lines[-1]:
        lines.pop()
    return [head, *(f"  {line}" if line else "" for line in lines)]


def _acts(lines: list[str]) -> bool:
    return any(line and not line.startswith("//") for line in lines)


def _branches(block: Branches) -> list[str]:
    """Leave out the arms that do nothing, since an empty block draws a warning. Their comments stay."""
    arms = [(condition, lay_out(body)) for condition, body in block.arms]
    ends_paragraph = [""] * any(lines[-1:] == [""] and _acts(lines) for _, lines in arms)
    if block.at_random and any(_acts(lines) for _, lines in arms):
        lots = [line for index, (_, lines) in enumerate(arms, 1) for line in _under(f"* {index}", lines)]
        return _under("@random", lots) + ends_paragraph
    comments = [line for _, lines in arms if not _acts(lines) for line in lines if line]
    found: list[str] = []
    passed: list[Value] = []
    for condition, lines in arms:
        if not _acts(lines):
            passed += [negated(condition)] if condition else []
            continue
        tests = [*passed, condition] if condition else passed
        if not (tests or found):
            return comments + lines
        head = f"@{'elif' if found else 'if'} {joined('and', *tests).code}" if tests else "@else"
        found += _under(head, lines)
    return comments + found + ends_paragraph
