"""Recording a scene's landmarks while it is compiled. Saves use them to find their place after an edit."""

from collections.abc import Mapping, Sequence
from zlib import crc32

from msgspec.structs import replace

from game.compiler.symbols import SymbolTable, unquote
from game.compiler.syntax.lines import CHOICE, GOTO, PROSE, Line
from game.story.landmarks import Landmark
from game.story.names import key_of

_SHOWN = frozenset((PROSE, CHOICE))
# These lines do not make a block another block, so they are left out of its checksums.
_LEFT_OUT = frozenset(("was", "pause", "show", "hide", "goal", "done", "failed", "person", "music", "reach"))
_DRESSING = frozenset(("image", "remember"))  # Saves hold checksums with these, so both forms are kept.
_LOOKED_AT = _LEFT_OUT | _DRESSING


class Landmarks:
    def __init__(self, symbols: SymbolTable) -> None:
        self._keys, self._former = symbols.keys, symbols.former
        self._found: list[Landmark] = []
        self._dressed = self._undressing = False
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
        body, bones = self._checksums(block, link, {}) if block or link else (0, 0)
        former = self._checksums(block, link, self._former) if self._former else None
        bare = None
        if self._dressed:
            self._undressing = True
            bare = self._checksums(block, link, self._former)
            self._dressed = self._undressing = False
        self._found.append(Landmark(kind, key, parent, name, body, bones, row, gated, (), at, former, bare))

    def add_former_name(self, place: str, name: str) -> None:
        # A label is often a line of speech, and then its quotes are part of it. So both forms are kept.
        self._was.setdefault(place, {}).update(dict.fromkeys((key_of(name), key_of(unquote(name)))))

    def former_names(self, place: str) -> tuple[str, ...]:
        return tuple(self._was.get(place, ()))

    def all(self) -> tuple[Landmark, ...]:
        if not self._was:
            return tuple(self._found)
        return tuple(replace(landmark, was=self.former_names(landmark.key)) for landmark in self._found)

    def _checksums(self, block: Sequence[Line], link: str, names: Mapping[str, str]) -> tuple[int, int]:
        """Return two checksums of the block: one of all of it, and one that leaves out prose and labels.

        They depend only on the words, so wrapping the lines differently does not change them.
        """
        body = bones = crc32(names.get(key := self._keys[link], key).encode()) if link else 0
        return self._add_lines(block, names, body, bones) if block else (body, bones)

    def _add_lines(
        self, block: Sequence[Line], names: Mapping[str, str], body: int, bones: int
    ) -> tuple[int, int]:
        for line in block:
            kind, word, text = line.kind, line.word, line.text
            if word in _LOOKED_AT:
                if word in _LEFT_OUT or (self._undressing and word == "image"):
                    continue
                self._dressed |= word == "image" or ":" in text
                text = text.partition(":")[0] if self._undressing else text
            if kind == GOTO:
                words = f"{names.get(key := self._keys[text], key)} ".encode()  # a key's spaces are tidy
            else:
                text = names.get(key := self._keys[text], key) if word == "call" else text
                words = f"{' '.join(f'{word} {text}'.split())} ".encode()
            if kind in _SHOWN:
                body = crc32(words, body)
            elif body == bones:
                body = bones = crc32(words, body)
            else:
                body, bones = crc32(words, body), crc32(words, bones)
            if line.block:
                body, bones = self._add_lines(line.block, names, body, bones)
        return body, bones
