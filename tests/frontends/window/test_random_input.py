"""Nothing that hands can do stops the game."""

from random import Random

import pygame
import pytest
from msgspec.structs import replace

from game.content.hero_files import ready_made
from game.frontends.window.audio import text_to_speech
from game.frontends.window.screens.menus.title import TitleScreen
from game.views.menus.settings import SETTINGS
from tests.support.games import FERRY
from tests.support.tour import furnish
from tests.support.window import opened

EVENTS, GAMES = 20_000, 8
KEYS = (
    ["return"] * 9 + ["down"] * 5 + ["tab", "1", "escape", "up", "left", "right"] * 2
    + [*"23459mcxjzlgnwdrvt/", "backspace", "delete", "home", "page up", "page down", "f2", "space"]
)  # fmt: skip
SIZES = [(800, 600), (60, 40), (1000, 420), (500, 700), (640, 360), (640, 360), (320, 180), (320, 180)]


def an_event(luck, size):
    pos = tuple(luck.randrange(side) for side in size)
    match luck.randrange(20):
        case 0 | 1 | 2 | 3:
            return [pygame.Event(pygame.MOUSEBUTTONDOWN, pos=pos, button=luck.choice((1, 1, 1, 3)))]
        case 4:
            return [pygame.Event(pygame.MOUSEMOTION, pos=pos, buttons=(luck.randrange(2), 0, 0))]
        case 5:
            return [pygame.Event(pygame.MOUSEWHEEL, x=0, y=luck.randint(-3, 3))]
        case 6:
            kind = luck.choice((pygame.TEXTINPUT, pygame.TEXTINPUT, pygame.TEXTEDITING))
            return [pygame.Event(kind, text=luck.choice(["é", "\u200b", "森", "🎲", "\0", "", "", "7"]))]
        case 7:
            button = luck.randrange(15)
            return [
                pygame.Event(kind, button=button)
                for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP)
            ]
    key, mod = (
        pygame.key.key_code(luck.choice(KEYS)),
        luck.choice([0] * 8 + [pygame.KMOD_SHIFT, pygame.KMOD_CTRL]),
    )
    return [pygame.Event(kind, key=key, mod=mod, unicode="") for kind in (pygame.KEYDOWN, pygame.KEYUP)]


@pytest.mark.parametrize(
    "seed", [0, 5, *(pytest.param(n, marks=pytest.mark.slow) for n in (1, 2, 3, 4, 6, 7))]
)
def test_random_keys_clicks_and_resizes(seed, monkeypatch):
    monkeypatch.setattr(
        text_to_speech.Voice, "speak_next", lambda self, rate: self.stop()
    )  # worded, and not spoken
    luck, seen, quay = Random(seed), set(), furnish()
    with opened(story=(quay, FERRY)[seed % 2], hero=ready_made()[seed + 1], seed=seed) as you:
        app = you.app
        for number in range(EVENTS // GAMES):
            if not app.screens:
                app.push(TitleScreen(app))
            seen.add(you.screen)
            if number and luck.randrange(150):
                app.frame(luck.choice((0.016, 1, 1)), *an_event(luck, app.display.window.size))
                continue
            if not luck.randrange(3):
                name = luck.choice(("text_size", "typeface", "theme"))
                app.player_settings.values = replace(
                    app.settings, **{name: luck.choice(SETTINGS[name].values)}
                )
            app.display.window.size = luck.choice(SIZES)
            app.frame(0.016, pygame.Event(pygame.WINDOWRESIZED))
    assert len(seen) >= 6
