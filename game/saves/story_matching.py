"""Which landmark of a scene as it is now is which of the scene as it was. What is in doubt has no match."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Sequence

from game.story.landmarks import Landmark

# Parts of `Landmark.around`
_ALL_AROUND, _BEFORE, _AFTER, _EFFECTS = slice(0, 4), slice(0, 1), slice(2, 3), slice(1, 4, 2)

_Sign = Callable[[Landmark], Hashable]
Matches = dict[str, Landmark]  # by the old key


def match(
    old: Sequence[Landmark], new: Sequence[Landmark], roots: tuple[str, str], scene_now: Callable[[str], str]
) -> Matches:
    """`roots` are the scene's old and new keys, and `scene_now` follows any scene's renaming."""
    before, after = _families(old), _families(new)
    matches: Matches = {}
    parents = [roots]
    for was, now in parents:
        for kind in ("choice", "first", "check", "fight", "explore", "call"):
            pairs = _Pairs(before[was, kind], after[now, kind], matches)
            if kind == "choice":
                _choices(pairs)
            else:
                _directives(pairs, kind, scene_now)
        choices = [each for each in before[was, "choice"] if each.key in matches]
        parents += [(each.key, matches[each.key].key) for each in choices]
        _rows(after[now, "row"], choices, matches)
    return matches


def _families(landmarks: Sequence[Landmark]) -> dict[tuple[str, str], list[Landmark]]:
    families = defaultdict(list)
    for each in landmarks:
        families[each.parent, each.kind].append(each)
    return families


class _Pairs:
    """Those of one kind under one parent that have no match yet."""

    def __init__(self, old: list[Landmark], new: list[Landmark], matches: Matches) -> None:
        self.old, self.new, self.matches = list(old), list(new), matches

    def by(self, sign: _Sign, old_sign: _Sign | None = None) -> None:
        """Matches those that have the same sign: alone, or as their surroundings tell them apart."""
        for olds, news in _grouped(self.old, self.new, old_sign or sign, sign):
            for old, new in [(olds[0], news[0])] if len(olds) == len(news) == 1 else _twins(olds, news):
                self.join(old, new)

    def by_block(self, field: str, named: bool = True) -> None:
        """By "body" or "bones", as it is or as it was before scenes were renamed."""

        def now(each: Landmark) -> Hashable:
            return each.name if named else "", getattr(each, field)

        def then(each: Landmark) -> Hashable:
            if not each.former:
                return now(each)
            body, bones = each.former
            return each.name if named else "", bones if field == "bones" else body

        self.by(now)
        self.by(then, now)

    def join(self, old: Landmark, new: Landmark) -> None:
        self.matches[old.key] = new
        self.old.remove(old)
        self.new.remove(new)


def _grouped(
    old: list[Landmark], new: list[Landmark], old_sign: _Sign, sign: _Sign
) -> list[tuple[list[Landmark], list[Landmark]]]:
    groups: dict[Hashable, tuple[list[Landmark], list[Landmark]]] = defaultdict(lambda: ([], []))
    for each in old:
        groups[old_sign(each)][0].append(each)
    for each in new:
        groups[sign(each)][1].append(each)
    return [group for group in groups.values() if all(group)]


def _twins(olds: list[Landmark], news: list[Landmark]) -> list[tuple[Landmark, Landmark]]:
    """Such as two rows of "Go on". What comes before one, or else after it, must be its own."""
    if len({each.row for each in news}) == 1 and news[0].row and len({each.row for each in olds}) == 1:
        return list(zip(olds, news, strict=True)) if len(olds) == len(news) else []
    found: set[tuple[Landmark, Landmark]] = set()
    for part in (_ALL_AROUND, _BEFORE, _AFTER):

        def sign(each: Landmark, part: slice = part) -> Hashable:
            return each.around[part] if any(each.around[part]) else None

        claimed = {one for pair in found for one in pair}
        groups = _grouped(list(filter(sign, olds)), list(filter(sign, news)), sign, sign)
        found |= {(a[0], b[0]) for a, b in groups if len(a) == len(b) == 1 and not {a[0], b[0]} & claimed}
    # If the effects round each are as they were, and nothing speaks against it, their order stands.
    effects = ([each.around[_EFFECTS] for each in side] for side in (olds, news))
    in_order = set(zip(olds, news, strict=False))
    return list(in_order if next(effects) == next(effects) and found <= in_order else found)


def _choices(pairs: _Pairs) -> None:
    labels = {each.name for each in pairs.old}
    pairs.by_block("body")
    # A @was on a new label outranks another choice that has taken the old label since.
    for old in list(pairs.old):
        claims = [new for new in pairs.new if old.name in new.was and new.name not in labels]
        if len(claims) == 1 and sum(each.name in claims[0].was for each in pairs.old) == 1:
            pairs.join(old, claims[0])
    pairs.by_block("bones")
    pairs.by(lambda each: each.name)
    # An empty body is no evidence, and nor is one that several have.
    bodies = Counter(each.body for each in pairs.old), Counter(each.body for each in pairs.new)
    pairs.old = [each for each in pairs.old if each.body and bodies[0][each.body] == 1]
    pairs.new = [each for each in pairs.new if bodies[1][each.body] == 1 and not each.was]
    pairs.by_block("body", named=False)


def _directives(pairs: _Pairs, kind: str, scene_now: Callable[[str], str]) -> None:
    if kind == "call":
        pairs.by(lambda each: each.name, lambda each: scene_now(each.name))
        return
    alone = len(pairs.old) == len(pairs.new) == 1
    pairs.by_block("body")
    pairs.by_block("bones")
    if alone:
        pairs.by(lambda _: None)


def _rows(new: list[Landmark], choices: list[Landmark], matches: Matches) -> None:
    """A row is known by its choices, as long as none has gone to, or come from, another."""
    moves = {(each.row, matches[each.key].row) for each in choices}
    for was, now in moves:
        if sum(was == a or now == b for a, b in moves) == 1:
            matches[was] = next(each for each in new if each.key == now)
