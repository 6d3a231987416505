"""Which landmark of a scene as it is now is which of the scene as it was. What is in doubt has no match."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence

from game.story.landmarks import Landmark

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
            _choices(pairs) if kind == "choice" else _directives(pairs, kind, scene_now)
        choices = [each for each in before[was, "choice"] if each.key in matches]
        parents += [(each.key, matches[each.key].key) for each in choices]
        _rows(before[was, "row"], after[now, "row"], choices, matches)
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

    def by(
        self,
        sign: Callable[[Landmark], Hashable],
        old_sign: Callable[[Landmark], Hashable] | None = None,
        twins: bool = False,
    ) -> None:
        """Matches those that alone have the same sign; with `twins`, as many on each side, in their order."""
        groups: dict[Hashable, tuple[list[Landmark], list[Landmark]]] = defaultdict(lambda: ([], []))
        for each in self.old:
            groups[(old_sign or sign)(each)][0].append(each)
        for each in self.new:
            groups[sign(each)][1].append(each)
        for olds, news in groups.values():
            if len(olds) == len(news) and (twins or len(olds) == 1):
                for old, new in zip(olds, news, strict=True):
                    self.join(old, new)

    def join(self, old: Landmark, new: Landmark) -> None:
        self.matches[old.key] = new
        self.old.remove(old)
        self.new.remove(new)


def _choices(pairs: _Pairs) -> None:
    pairs.by(lambda each: (each.name, each.body), twins=True)
    pairs.by(lambda each: (each.name, each.bones))
    pairs.by(lambda each: each.name)
    for old in list(pairs.old):
        claims = [new for new in pairs.new if old.name in new.was]
        if len(claims) == 1 and sum(each.name in claims[0].was for each in pairs.old) == 1:
            pairs.join(old, claims[0])
    # An empty body is no evidence, and a choice that says what it was is not something else.
    pairs.old, pairs.new = (
        [each for each in pairs.old if each.body],
        [each for each in pairs.new if not each.was],
    )
    pairs.by(lambda each: each.body)


def _directives(pairs: _Pairs, kind: str, scene_now: Callable[[str], str]) -> None:
    if kind == "call":
        pairs.by(lambda each: each.name, lambda each: scene_now(each.name), twins=True)
        return
    alone = len(pairs.old) == len(pairs.new) == 1
    pairs.by(lambda each: (each.name, each.body), twins=True)
    # Where only the prose differs the effects are the same, so it cannot matter which is which.
    pairs.by(lambda each: (each.name, each.bones), twins=True)
    if alone:
        pairs.by(lambda _: None)


def _rows(old: list[Landmark], new: list[Landmark], choices: list[Landmark], matches: Matches) -> None:
    """A row is known by its choices, as long as none has gone to, or come from, another."""
    moves = {(each.row, matches[each.key].row) for each in choices}
    for was, now in moves:
        if sum(was == a or now == b for a, b in moves) == 1:
            matches[was] = next(each for each in new if each.key == now)
    if len(old) == len(new) == 1:
        matches[old[0].key] = new[0]
