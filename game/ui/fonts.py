"""Which font draws which letters. SDL has no fallback of its own, and draws a box for what a font lacks."""

import unicodedata
import warnings
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import chain, groupby
from typing import NamedTuple

import pygame
import pygame.freetype

from game.content.places import ASSETS

PLAIN = "Atkinson Hyperlegible"
# The file's name; its regular and bold weights; its upright and italic endings; and its size beside Literata.
_FAMILIES = {
    "Literata": ("Literata_{}{}.ttf", ("400Regular", "600SemiBold"), ("", "_Italic"), 1.0),
    PLAIN: ("AtkinsonHyperlegible_{}{}.ttf", ("400Regular", "700Bold"), ("", "_Italic"), 1.0),
    "OpenDyslexic": ("opendyslexic-latin-{}-{}.woff2", ("400", "700"), ("normal", "italic"), 0.8),
}
_LIKELY = (
    "notoserifcjksc", "notosanscjksc", "microsoftyahei", "pingfangsc", "hiraginosansgb", "wenquanyimicrohei",
    "dejavusans", "segoeuisymbol", "arialunicodems",
)  # fmt: skip


class Face(NamedTuple):
    family: str
    bold: bool
    italic: bool
    size: float  # in real pixels


def _file(family: str, bold: bool, italic: bool) -> str:
    pattern, weights, slants, _ = _FAMILIES[family]
    return str(ASSETS / "fonts" / pattern.format(weights[bold], slants[italic]))


@lru_cache(maxsize=128)
def _font(file: str, size: float) -> pygame.Font:
    return pygame.Font(file, max(6, round(size)))


@lru_cache(maxsize=32)
def _glyphs(file: str) -> pygame.freetype.Font | None:
    pygame.freetype.init()
    try:
        font = pygame.freetype.Font(file, 12)
    except (OSError, pygame.error):
        return None
    return font if font.scalable else None


@cache
def _has(file: str, letter: str) -> bool:
    font = _glyphs(file)
    return font is not None and font.get_metrics(letter)[0] is not None


@cache
def _on_the_system() -> list[str]:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # pygame's, about a system with no font list
        names = pygame.font.get_fonts()
        files = map(pygame.font.match_font, chain(filter(names.__contains__, _LIKELY), sorted(names)))
        return list(dict.fromkeys(filter(None, files)))


@cache
def _stand_in(letter: str, bold: bool, italic: bool) -> str | None:
    ours = _file("Literata", bold, italic)
    return ours if _has(ours, letter) else next((f for f in _on_the_system() if _has(f, letter)), None)


def runs(text: str, face: Face) -> Iterator[tuple[str, pygame.Font]]:
    own = _file(face.family, face.bold, face.italic)
    font = _font(own, face.size * _FAMILIES[face.family][3])
    if text.isascii():
        yield text, font
        return

    def file_for(letter: str) -> str | None:
        return None if _has(own, letter) else _stand_in(letter, face.bold, face.italic)

    # Joiners and the like take no room, and few fonts have anything for them but the box.
    seen = (each for each in unicodedata.normalize("NFC", text) if not _invisible(each))
    for file, letters in groupby(seen, file_for):
        yield "".join(letters), _font(file, face.size) if file else font


def _invisible(letter: str) -> bool:
    return unicodedata.category(letter) in ("Cf", "Cs", "Cc") or "\ufe00" <= letter <= "\ufe0f"


def forget() -> None:
    """Fonts do not outlive `pygame.quit`."""
    _font.cache_clear()
    _glyphs.cache_clear()
