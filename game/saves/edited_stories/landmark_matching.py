"""Matching the landmarks of an edited scene to those that a save knows. A doubtful one gets no match."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Sequence

from game.story.landmarks import Landmark

# Parts of `Landmark.around`
_ALL_AROUND, _BEFORE, _AFTER, _EFFECTS = slice(0, 4), slice(0, 1), slice(2, 3), slice(1, 4, 2)

_DIRECTIVES = ("first", "check", "fight", "explore", "call", "ask")

_Families = dict[tuple[str, str], list[Landmark]]  # by parent and kind
_Sign = Callable[[Landmark], Hashable]
Matches = dict[str, Landmark]  # by the old key


def match(
    old: Sequence[Landmark], new: Sequence[Landmark], roots: tuple[str, str], scene_now: Callable[[str], str]
) -> Matches:
    """Return the new landmark for each old one that has a sure match.

    `roots` holds the scene's old and new keys. `scene_now` gives the present key of any scene.
    """
    before, after = _families(old), _families(new)
    matches: Matches = {}
    parents = [roots]
    for was, now in parents:
        _match_choices(_Pairs(before[was, "choice"], after[now, "choice"], matches))
        if after[now, "pause"]:
            _match_pauses(old, before, after, (was, now), matches)
        for kind in _DIRECTIVES:
            _match_directives(_Pairs(before[was, kind], after[now, kind], matches), kind, scene_now)
        found = (mark for mark in before[was, "choice"] if mark.key in matches)
        choices = [mark for mark in found if matches[mark.key].kind == "choice"]
        parents += [(mark.key, matches[mark.key].key) for mark in choices]
        _match_rows(after[now, "row"], choices, matches)
    return matches


def _families(landmarks: Sequence[Landmark]) -> _Families:
    families = defaultdict(list)
    for mark in landmarks:
        families[mark.parent, mark.kind].append(mark)
    return families


class _Pairs:
    """The old and new landmarks, of one kind and under one parent, that have no match yet."""

    def __init__(self, old: list[Landmark], new: list[Landmark], matches: Matches) -> None:
        self.old, self.new, self.matches = list(old), list(new), matches

    def by(self, sign: _Sign, old_sign: _Sign | None = None) -> None:
        """Match landmarks that have the same sign. If several do, their surroundings must tell them apart."""
        for olds, news in _grouped(self.old, self.new, old_sign or sign, sign):
            for old, new in (
                [(olds[0], news[0])] if len(olds) == len(news) == 1 else _pair_lookalikes(olds, news)
            ):
                self.join(old, new)

    def by_unique(self, *signs: Callable[[Landmark], tuple[int, ...]]) -> None:
        """Match landmarks that alone share some checksums, of which at least one is not empty."""
        for sign in signs:
            for olds, news in _grouped(self.old, self.new, sign, sign):
                if len(olds) == len(news) == 1 and any(sign(olds[0])):
                    self.join(olds[0], news[0])

    def by_block(self, field: str, named: bool = True) -> None:
        """Match by the checksum "body" or "bones": as it is now, and as it may have been before."""

        def now(mark: Landmark) -> Hashable:
            return mark.name if named else "", getattr(mark, field)

        def other(mark: Landmark, checksums: tuple[int, int] | None) -> Hashable:
            if not checksums:
                return now(mark)
            return mark.name if named else "", checksums[field == "bones"]

        self.by(now)
        self.by(lambda mark: other(mark, mark.former), now)
        self.by(lambda mark: other(mark, mark.bare), now)

    def join(self, old: Landmark, new: Landmark) -> None:
        self.matches[old.key] = new
        self.old.remove(old)
        self.new.remove(new)


def _grouped(
    old: list[Landmark], new: list[Landmark], old_sign: _Sign, sign: _Sign
) -> list[tuple[list[Landmark], list[Landmark]]]:
    groups: dict[Hashable, tuple[list[Landmark], list[Landmark]]] = defaultdict(lambda: ([], []))
    for mark in old:
        groups[old_sign(mark)][0].append(mark)
    for mark in new:
        groups[sign(mark)][1].append(mark)
    return [group for group in groups.values() if all(group)]


def _pair_lookalikes(olds: list[Landmark], news: list[Landmark]) -> list[tuple[Landmark, Landmark]]:
    """Pair landmarks that are written alike, such as two "Go on" rows, by what is before or after them."""
    if len({mark.row for mark in news}) == 1 and news[0].row and len({mark.row for mark in olds}) == 1:
        return list(zip(olds, news, strict=True)) if len(olds) == len(news) else []
    found: set[tuple[Landmark, Landmark]] = set()
    for part in (_ALL_AROUND, _BEFORE, _AFTER):

        def sign(mark: Landmark, part: slice = part) -> Hashable:
            return mark.around[part] if any(mark.around[part]) else None

        claimed = {one for pair in found for one in pair}
        groups = _grouped(list(filter(sign, olds)), list(filter(sign, news)), sign, sign)
        found |= {(a[0], b[0]) for a, b in groups if len(a) == len(b) == 1 and not {a[0], b[0]} & claimed}
    # If the effects round them are unchanged, and no pair found above disagrees, they are paired in order.
    effects = ([mark.around[_EFFECTS] for mark in side] for side in (olds, news))
    in_order = set(zip(olds, news, strict=False))
    return list(in_order if next(effects) == next(effects) and found <= in_order else found)


def _match_choices(pairs: _Pairs) -> None:
    labels = {mark.name for mark in pairs.old}
    pairs.by_block("body")
    # A @was on a new label wins over another choice that has taken the old label since.
    for old in list(pairs.old):
        claims = [new for new in pairs.new if old.name in new.was and new.name not in labels]
        if len(claims) == 1 and sum(mark.name in claims[0].was for mark in pairs.old) == 1:
            pairs.join(old, claims[0])
    pairs.by_block("bones")
    pairs.by(lambda mark: mark.name)
    # An empty body is no evidence, and nor is one that several have.
    bodies = Counter(mark.body for mark in pairs.old), Counter(mark.body for mark in pairs.new)
    pairs.old = [mark for mark in pairs.old if mark.body and bodies[0][mark.body] == 1]
    pairs.new = [mark for mark in pairs.new if bodies[1][mark.body] == 1 and not mark.was]
    pairs.by_block("body", named=False)


def _match_pauses(
    old: Sequence[Landmark], before: _Families, after: _Families, parents: tuple[str, str], matches: Matches
) -> None:
    """Match each lone choice that is gone to the `@pause` that has replaced it.

    Whatever was under such a choice is now beside the `@pause`, so it is moved to that family first.
    A choice may also have stood alone if all of its row were inside an `@if`.
    """
    was, now = parents
    rows, gone = Counter(mark.row for mark in old), list[Landmark]()
    crowded = {mark.row for mark in old if rows[mark.row] > 1 and not mark.gated}
    room = len(after[now, "pause"]) > len(before[was, "pause"])
    while room and (
        lone := [
            mark
            for mark in before[was, "choice"]
            if mark.row not in crowded and mark.key not in matches and mark not in gone
        ]
    ):
        gone += lone
        for mark in lone:
            for kind in ("choice", "pause", *_DIRECTIVES):
                before[was, kind] += before.pop((mark.key, kind), [])
        left = [mark for mark in before[was, "choice"] if mark.key not in matches and mark not in gone]
        taken = set(matches.values())
        _match_choices(_Pairs(left, [mark for mark in after[now, "choice"] if mark not in taken], matches))
    for kind in _DIRECTIVES:
        before[was, kind].sort(key=old.index)
    pairs = _Pairs(sorted((*gone, *before[was, "pause"]), key=old.index), after[now, "pause"], matches)
    pairs.by_unique(lambda mark: mark.around[_ALL_AROUND], lambda mark: mark.around[_BEFORE])
    pairs.by_unique(lambda mark: (mark.body,), lambda mark: mark.around[_AFTER])
    if len(pairs.old) > len(pairs.new):  # The choices that had others beside them may just have been cut.
        pairs.old = [mark for mark in pairs.old if not mark.row or rows[mark.row] == 1]
    if len(pairs.old) == len(pairs.new):
        for pair in list(zip(pairs.old, pairs.new, strict=True)):
            pairs.join(*pair)
    matches |= {mark.row: matches[mark.key] for mark in gone if mark.key in matches and rows[mark.row] == 1}


def _match_directives(pairs: _Pairs, kind: str, scene_now: Callable[[str], str]) -> None:
    if kind == "call":
        pairs.by(lambda mark: mark.name, lambda mark: scene_now(mark.name))
        return
    alone = len(pairs.old) == len(pairs.new) == 1
    pairs.by_block("body")
    pairs.by_block("bones")
    if kind == "first":
        pairs.by_unique(lambda mark: mark.around[_AFTER])  # Its block starts with the same words.
    if alone:
        pairs.by(lambda _: None)


def _match_rows(new: list[Landmark], choices: list[Landmark], matches: Matches) -> None:
    """Match each row by its choices, as long as no choice has moved to or from another row."""
    moves = {(mark.row, matches[mark.key].row) for mark in choices}
    for was, now in moves:
        if sum(was == a or now == b for a, b in moves) == 1:
            matches[was] = next(mark for mark in new if mark.key == now)
