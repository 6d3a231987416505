"""Chooses a font for each letter. SDL has no fallback fonts, and draws a box for a letter that is missing."""

import unicodedata
import warnings
from functools import cache, lru_cache
from itertools import chain, groupby
from typing import NamedTuple

import pygame
import pygame.freetype

from game.content.assets import ASSETS

PLAIN = "Atkinson Hyperlegible"
# Each family has a file name pattern, its regular and bold weights, its upright and italic suffixes, and its
# size relative to Literata.
_FAMILIES = {
    "Literata": ("Literata_{}{}.ttf", ("400Regular", "600SemiBold"), ("", "_Italic"), 1.0),
    PLAIN: ("AtkinsonHyperlegible_{}{}.ttf", ("400Regular", "700Bold"), ("", "_Italic"), 1.0),
    "OpenDyslexic": ("opendyslexic-latin-{}-{}.woff2", ("400", "700"), ("normal", "italic"), 0.8),
}
_PREFERRED_FALLBACKS = (
    "notoserifcjksc", "notosanscjksc", "microsoftyahei", "pingfangsc", "hiraginosansgb", "wenquanyimicrohei",
    "dejavusans", "segoeuisymbol", "arialunicodems",
)  # fmt: skip


class Face(NamedTuple):
    family: str
    bold: bool
    italic: bool
    size: float  # The size is in real pixels.


@cache
def _file(family: str, bold: bool, italic: bool) -> str:
    pattern, weights, slants, _ = _FAMILIES[family]
    return str(ASSETS / "fonts" / pattern.format(weights[bold], slants[italic]))


def _font(file: str, size: float) -> pygame.Font:
    return _opened(file, max(6, round(size)))


# Fonts stay open, because the first use of a letter hints it, which is a hundred times slower than drawing.
@lru_cache(maxsize=256)
def _opened(file: str, pixels: int) -> pygame.Font:
    return pygame.Font(file, pixels)


@lru_cache(maxsize=512)
def _own_font(face: Face) -> pygame.Font:
    return _font(_file(face.family, face.bold, face.italic), face.size * _FAMILIES[face.family][3])


@lru_cache(maxsize=32)
def _glyphs(file: str) -> pygame.freetype.Font | None:
    pygame.freetype.init()
    try:
        font = pygame.freetype.Font(file, 12)
    except (OSError, pygame.error):
        return None
    return font if font.scalable else None


@cache
def _has_glyph(file: str, letter: str) -> bool:
    font = _glyphs(file)
    return font is not None and font.get_metrics(letter)[0] is not None


@cache
def _system_fonts() -> list[str]:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # pygame warns if the system has no font list.
        names = pygame.font.get_fonts()
        files = map(
            pygame.font.match_font, chain(filter(names.__contains__, _PREFERRED_FALLBACKS), sorted(names))
        )
        return list(dict.fromkeys(filter(None, files)))


@cache
def _fallback_font(letter: str, bold: bool, italic: bool) -> str | None:
    ours = _file("Literata", bold, italic)
    return (
        ours
        if _has_glyph(ours, letter)
        else next((f for f in _system_fonts() if _has_glyph(f, letter)), None)
    )


def runs(text: str, face: Face) -> list[tuple[str, pygame.Font]]:
    font = _own_font(face)
    if text.isascii():
        return [(text, font)]
    parts = _split_by_font(text, face.family, face.bold, face.italic)
    return [(part, _font(file, face.size) if file else font) for part, file in parts]


@lru_cache(maxsize=4096)
def _split_by_font(text: str, family: str, bold: bool, italic: bool) -> list[tuple[str, str | None]]:
    """Split text into parts, each with the file of its fallback font, or None if it needs none."""
    own, text = _file(family, bold, italic), unicodedata.normalize("NFC", text)
    # Joiners and similar characters are dropped: they take no room, and most fonts would draw a box.
    files = {
        letter: None if _has_glyph(own, letter) else _fallback_font(letter, bold, italic)
        for letter in set(text)
        if not _invisible(letter)
    }
    seen = filter(files.__contains__, text)
    return [("".join(letters), file) for file, letters in groupby(seen, files.get)]


def _invisible(letter: str) -> bool:
    return unicodedata.category(letter) in ("Cf", "Cs", "Cc") or "\ufe00" <= letter <= "\ufe0f"
