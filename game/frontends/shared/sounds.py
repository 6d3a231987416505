"""Finds the game's own sounds, and says how loud a volume setting is."""

from pathlib import Path

from game.content.assets import ASSETS


def game_sound(name: str) -> Path:
    return ASSETS / "sounds" / f"{name}.wav"


def loudness(volume: int, muted: bool = False) -> float:
    """Turn a volume from 0 to 100 into a factor from 0 to 1. The square makes its steps sound even."""
    return 0 if muted else (volume / 100) ** 2
