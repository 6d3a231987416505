"""The row of choices at the end of a scene, and when each of them is on offer."""

from collections import defaultdict
from dataclasses import dataclass, field

from game.author.importing.tree import (
    End,
    Goto,
    Group,
    If,
    Link,
    Nodes,
    always_leaves,
    walk,
)
from game.author.importing.writing.blocks import Indented, Item, lay_out
from game.author.importing.writing.values import YES, Value, is_too_long, joined
from game.author.importing.writing.variables import TRUTH, Variables


@dataclass
class Guard:
    """A condition on the way to a link."""

    condition: Value | None  # It is None if it cannot be asked again when the choices are offered.
    reads: set[str]
    time: int


@dataclass
class Offer:
    link: Link
    label: str
    guards: list[Guard]
    place: list[Item]  # where it is noted that the link is shown, if that is needed
    body: list[Item] = field(default_factory=list)
    flag: str = ""
    lasts: bool = True


class Choices:
    def __init__(self, variables: Variables) -> None:
        self.variables, self.flags = variables, 0
        self.offers: list[Offer] = []
        self.places: dict[int, list[tuple[Link, list[Item]]]] = defaultdict(list)  # those of numbered links
        self.clears: list[tuple[str, list[Item]]] = []
        self.written_at: dict[str, int] = {}  # when the scene last set each variable

    def flag(self, offer: Offer) -> str:
        if not offer.flag:
            self.flags += 1
            offer.flag = self.variables.helper(f"link {self.flags}", "no")
        return offer.flag

    def guard(self, offer: Offer, resets: list[Item]) -> Value:
        """Return when the choice is offered: while the conditions around its link hold, or else by a flag."""
        guard = joined("and", *(one.condition or YES for one in offer.guards))
        is_steady = all(
            one.condition and all(self.written_at.get(name, 0) <= one.time for name in one.reads)
            for one in offer.guards
        )
        number = offer.link.number
        if is_steady and not (offer.flag or number or is_too_long(guard)):
            return guard
        flag = self.flag(offer)
        for place in [place for _, place in self.places[number]] if number else [offer.place]:
            place.append(f"@set {flag} = yes")
        resets += [f"@set {flag} = no"] * bool(offer.guards or number)
        return Value(TRUTH, flag)

    def row(self, resets: list[Item]) -> tuple[list[Item], bool]:
        """Return the choices, and whether one of them is always on offer."""
        for offer in self.offers:
            links = (offer.link, *(link for link, _ in self.places[offer.link.number]))
            regions = {region for link in links for region in link.regions}
            for region, place in self.clears if regions else ():
                place += [f"@set {self.flag(offer)} = no"] if region in regions else []
        self.clears = [clear for clear in self.clears if clear[1]]
        guards = [self.guard(offer, resets) for offer in self.offers]
        rows: list[Item] = []
        seen, is_sure = set(), False
        for offer, guard in zip(self.offers, guards, strict=True):
            lines = lay_out(offer.body)
            if (key := (guard, offer.label, *lines)) in seen:
                continue
            seen.add(key)
            jump = lines.pop() if lines and lines[-1].startswith("-> ") else ""
            choice = Indented(f"* {offer.label} {jump}".rstrip(), [*lines])
            last = rows[-1] if rows else None
            if guard == YES:
                is_sure = True
                rows.append(choice)
            elif isinstance(last, Indented) and last.head == f"@if {guard.code}":
                last.body.append(choice)
            else:
                rows.append(Indented(f"@if {guard.code}", [choice]))
        return rows, is_sure


def has_a_way_out(nodes: Nodes) -> bool:
    """Return whether the passage has a way out of its own, and not only those of its header and footer."""
    return any(
        isinstance(node, Goto | End)
        or (isinstance(node, Link) and not node.framing and has_a_way_out(node.body))
        for node in walk(nodes, into_links=False)
    )


def is_sure_to_lead_on(nodes: Nodes) -> bool:
    """Return whether the reader is sure to leave, or to be offered a link that leads on."""
    return always_leaves(nodes) or any(
        (
            isinstance(node, Link | Group)
            and not getattr(node, "is_kept", False)
            and is_sure_to_lead_on(node.body)
        )
        or (
            isinstance(node, If)
            and node.is_complete
            and all(is_sure_to_lead_on(arm.body) for arm in node.arms)
        )
        for node in nodes
    )
