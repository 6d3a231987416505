"""Noting a scene's landmarks as it is compiled."""

from collections.abc import Mapping, Sequence
from zlib import crc32

from msgspec.structs import replace

from game.content.stories.known import unquote
from game.content.stories.outline import Kind, Line
from game.story.landmarks import Landmark
from game.story.names import key_of


class Landmarks:
    def __init__(self, former: Mapping[str, str]) -> None:
        """`former` has the last name of each scene that has a @was."""
        self._former = former
        self._found: list[Landmark] = []
        self._was: dict[str, dict[str, None]] = {}

    def add(
        self,
        kind: str,
        key: str,
        parent: str,
        at: int,
        name: str = "",
        block: Sequence[Line] = (),
        link: str = "",
        row: str = "",
        gated: bool = False,
    ) -> None:
        def sums(names: Mapping[str, str]) -> tuple[int, int]:
            start = crc32(_scene(link, names).encode())
            return _sums(block, names, start, start)

        former = sums(self._former) if self._former else None
        self._found.append(Landmark(kind, key, parent, name, *sums({}), row, gated, (), at, former))

    def add_former_name(self, place: str, name: str) -> None:
        # A label is often a speech, and then its quotes are its own.
        self._was.setdefault(place, {}).update(dict.fromkeys((key_of(name), key_of(unquote(name)))))

    def former_names(self, place: str) -> tuple[str, ...]:
        return tuple(self._was.get(place, ()))

    def all(self) -> tuple[Landmark, ...]:
        return tuple(
            replace(m, was=self.former_names(m.key)) if m.key in self._was else m for m in self._found
        )


def _scene(name: str, names: Mapping[str, str]) -> str:
    return names.get(key := key_of(unquote(name)), key)


def _sums(block: Sequence[Line], names: Mapping[str, str], body: int, bones: int) -> tuple[int, int]:
    """By words, so that lines wrapped afresh are the same. Bones leave out prose and labels."""
    for line in block:
        if line.word != "was":
            text = _scene(line.text, names) if line.kind is Kind.GOTO or line.word == "call" else line.text
            words = f"{' '.join(f'{line.word} {text}'.split())} ".encode()
            body = crc32(words, body)
            if line.kind not in (Kind.PROSE, Kind.CHOICE):
                bones = crc32(words, bones)
            body, bones = _sums(line.block, names, body, bones)
    return body, bones
