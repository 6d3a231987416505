"""Makes the pictures and sounds of the adventure Nothing to Report.

usage: python -m tools.wreck_exhibits [FOLDER]
"""

import argparse
import math
import struct
import wave
from collections.abc import Callable
from pathlib import Path

import pygame

from game.content.assets import ASSETS

_BLUE, _SLATE, _WHITE = "#1f3d5c", "#2b302f", "#e9eee9"
_ROOMS = (
    ("Drying\nroom", 130),
    ("Mess,\ngalley", 130),
    ("Sick\nbay", 100),
    ("Pumps\n\n", 190),
    ("Chart\nloft", 110),
    ("After\nhold", 190),
    ("Tanks", 120),
    ("Engines", 140),
)
_FIGURES = (3.1, 2.9, 3.2, 3.4, 3.7, 3.9, 4.2, 4.4)
_TUNE = (784.0, 659.3, 698.5, 587.3, 523.3)
_RATE, _LOUDEST = 11025, 0.15


def _letter(sheet: pygame.Surface, text: str, x: float, y: float, size: int = 30) -> None:
    font = pygame.Font(ASSETS / "fonts" / "AtkinsonHyperlegible_400Regular.ttf", size)
    font.align = pygame.FONT_CENTER
    words = font.render(text, True, _WHITE)
    sheet.blit(words, words.get_rect(center=(x, y)))


def builders_plan() -> pygame.Surface:
    sheet, top, keel = pygame.Surface((1280, 480)), 170, 350
    sheet.fill(_BLUE)
    pygame.draw.rect(sheet, _WHITE, sheet.get_rect().inflate(-24, -24), 2)
    _letter(sheet, "BOA HORA, general cargo, as built", 640, 60, 38)
    left, walls = 80, []
    for name, width in _ROOMS:
        _letter(sheet, name, left + width / 2, 260)
        left += width
        walls.append(left)
    for x in walls[:-1]:
        pygame.draw.line(sheet, _WHITE, (x, top), (x, keel), 2)
    bow = [(150 - 100 * math.sin(n * math.pi / 24), 260 + 90 * math.cos(n * math.pi / 24)) for n in range(25)]
    pygame.draw.polygon(sheet, _WHITE, [*bow, (left, top), (left, keel)], 5)
    for y in (215, 305):
        bell = [(left, y - 12), (left + 50, y - 34), (left + 50, y + 34), (left, y + 12)]
        pygame.draw.polygon(sheet, _WHITE, bell, 3)
    for number in (1, 2, 3):
        x = walls[2] - 21 + 58 * number
        pygame.draw.circle(sheet, _WHITE, (x, 295), 25, 3)
        _letter(sheet, str(number), x, 295)
    for y in range(135, 385, 20):
        pygame.draw.line(sheet, _WHITE, (walls[4], y), (walls[4], y + 10), 4)
    for text, x in (("Bow", 120), ("Frame 61", walls[4]), ("Stern", 1160)):
        _letter(sheet, text, x, 410)
    return sheet


def chalk_graph() -> pygame.Surface:
    sheet = pygame.Surface((1280, 480))
    sheet.fill(_SLATE)
    _letter(sheet, "No. 4", 190, 70, 52)
    _letter(sheet, "day", 80, 430)
    pygame.draw.line(sheet, _WHITE, (50, 398), (1220, 393), 3)
    points = [(190 + 132 * week, 340 - 160 * (figure - 2.9)) for week, figure in enumerate(_FIGURES)]
    pygame.draw.lines(sheet, _WHITE, False, points, 4)
    for week, (x, y) in enumerate(points):
        pygame.draw.circle(sheet, _WHITE, (x, y), 9)
        _letter(sheet, str(_FIGURES[week]), x, y - 38, 34)
        _letter(sheet, str(283 + 7 * week), x, 430)
    star = [(1195 + 36 * math.sin(n * 2.5 + 0.2), 90 - 36 * math.cos(n * 2.5 + 0.2)) for n in range(6)]
    pygame.draw.lines(sheet, _WHITE, False, star, 3)
    return sheet


def _pluck(pitch: float, time: float, fade: float) -> float:
    """Return a sample of a plucked metal tine: its note, and an overtone that fades sooner."""
    if time < 0:
        return 0
    turn, left = math.tau * pitch * time, math.exp(-fade * time)
    return min(1, time * 400) * (left * math.sin(turn) + 0.3 * left**3 * math.sin(2.76 * turn))


def five_notes(time: float) -> float:
    # The spring is running down, so each note comes later than the last.
    return sum(_pluck(pitch, time - 0.36 * n - 0.025 * n * n, 4) for n, pitch in enumerate(_TUNE))


def strand(time: float) -> float:
    return _pluck(1480, time, 14) + 0.5 * _pluck(98, time, 4) + 0.25 * _pluck(1395, time - 0.16, 12)


def _record(sound: Callable[[float], float], seconds: float, file: Path) -> None:
    samples = [sound(n / _RATE) for n in range(int(seconds * _RATE))]
    scale = 32767 * _LOUDEST / max(map(abs, samples))
    with wave.open(str(file), "wb") as out:
        out.setparams((1, 2, _RATE, 0, "NONE", ""))
        out.writeframes(b"".join(struct.pack("<h", round(sample * scale)) for sample in samples))


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m tools.wreck_exhibits", description=__doc__.split("\n")[0]
    )
    parser.add_argument("folder", nargs="?", type=Path, default=ASSETS.parent / "scenarios/nothing-to-report")
    folder = parser.parse_args().folder
    folder.mkdir(parents=True, exist_ok=True)
    pygame.font.init()
    pygame.image.save(builders_plan(), folder / "builders-plan.png")
    pygame.image.save(chalk_graph(), folder / "number-four.png")
    _record(five_notes, 3.2, folder / "five-notes.wav")
    _record(strand, 1.4, folder / "strand.wav")


if __name__ == "__main__":
    main()
