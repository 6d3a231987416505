"""Holds the page's stack of screens, carries out its commands, and gives it each frame to draw."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import msgspec
from msgspec import Struct

from game.errors import NotAllowed, RuleBroken
from game.frontends.shared.sounds import game_sound, loudness
from game.frontends.web.blocks import Act, Block, Button, Page, Text
from game.frontends.web.site_index import Site
from game.session.menus.settings import PlayerSettings
from game.session.setup import Setup
from game.session.transfers import Download
from game.story.problems import ContentError, Problem

_TROUBLES = {
    "full": "This browser's storage is full, so your latest steps are not saved.",
    "forbidden": "This browser does not let the page store anything, so your game is not saved.",
}


class Screen:
    is_dialog = False

    def draw(self) -> Page:
        raise NotImplementedError

    def work(self) -> bool:
        """Do one slice of slow work, and return whether more is left."""
        return False

    def is_stale(self) -> bool:
        """Return whether slow work has found something for `catch_up` or `draw` to show."""
        return False

    def catch_up(self) -> None:
        """Take any step that slow work has made ready."""

    def leave(self) -> None:
        """Store what is not stored, since the screen is closed for good."""

    def music(self) -> tuple[Path | None, Path | None]:
        return None, None

    def save_file(self) -> Path | None:
        """Return the game that a reload of this tab comes back to."""
        return None

    def downloads(self) -> list[Block]:
        """Return the buttons that take away what the browser may fail to store."""
        return []


class Frame(Struct, frozen=True):
    screen: Page
    dialog: Page | None
    warning: Sequence[Block]  # that nothing is being saved
    message: str  # what came of the last command, or why it was refused
    refused: bool
    spoken: str  # for a screen reader, where the page changes without being turned
    look: Mapping[str, str | int | bool]
    music: Sequence[tuple[Path | None, float]]  # the tune and the bed, each with its loudness
    sounds: Sequence[tuple[Path, float]]
    download: Download | None
    playing: str
    unsaved: bool  # closing the page would lose something


class App:
    def __init__(self, site: Site, flags: Setup) -> None:
        self.site = site
        self.settings = PlayerSettings("window", flags)  # The page has a part of the window's settings.
        self.screens: list[Screen] = []
        self.fields: Mapping[str, str] = {}
        self._acts: dict[str, Act] = {}
        self._encoder = msgspec.json.Encoder(enc_hook=self._encode)
        self._clear()

    def _clear(self) -> None:
        self.message, self._refused = "", False
        self.spoken: list[str] = []
        self._sounds: list[Path] = []
        self._download: Download | None = None

    @property
    def screen(self) -> Screen:
        """The screen under any dialogs."""
        return next(screen for screen in reversed(self.screens) if not screen.is_dialog)

    def push(self, screen: Screen) -> None:
        self.screens.append(screen)

    def pop(self) -> None:
        if len(self.screens) > 1:
            self.screens.pop().leave()

    def close_dialogs(self) -> None:
        while self.screens[-1].is_dialog:
            self.pop()

    def back_to_cover(self) -> None:
        while len(self.screens) > 1:
            self.pop()

    def play(self, sound: str | Path) -> None:
        """Play one of the game's sounds by its name, or a story's sound by its path."""
        self._sounds.append(game_sound(sound) if isinstance(sound, str) else sound)

    def download(self, file: Download) -> None:
        self._download, self.message = file, f"Downloading {file.name}"

    def refuse(self, why: str) -> None:
        self.message, self._refused = why, True

    def handle(self, key: str, arguments: Sequence[object], fields: Mapping[str, str]) -> None:
        """Do what a control of the last frame does. A key that the frame did not have does nothing."""
        self.fields = fields
        if act := self._acts.get(key):
            try:
                act.do(*arguments)
            except (NotAllowed, RuleBroken) as refusal:
                self.refuse(str(refusal))
            except ContentError as error:
                self.refuse(word_problems(error.problems))

    def frame(self, trouble: str, unsaved: bool) -> bytes:
        """Return the next frame as JSON. `trouble` is "full" or "forbidden" if the browser stores nothing."""
        screen, top, values = self.screen, self.screens[-1], self.settings.values
        warning: list[Block] = []
        if trouble:
            downloads = next(filter(None, (each.downloads() for each in reversed(self.screens))), [])
            warning = [Text(_TROUBLES[trouble], icon="hazard-sign"), *downloads]
            if self.message and not (self._download or self._refused):  # It may say that something is saved.
                self.refuse(_TROUBLES[trouble])

        tune, bed = screen.music()
        file = screen.save_file()
        frame = Frame(
            screen.draw(),
            top.draw() if top.is_dialog else None,
            warning,
            self.message,
            self._refused,
            " ".join(filter(None, self.spoken)),
            {name: getattr(values, name) for name in ("theme", "typeface", "text_size", "reduce_motion")},
            [
                (tune, loudness(values.music_volume, values.muted)),
                (bed, loudness(values.ambience_volume, values.muted)),
            ],
            [(sound, loudness(values.volume, values.muted)) for sound in dict.fromkeys(self._sounds)],
            self._download,
            file.as_posix() if file else "",
            unsaved,
        )
        self._clear()
        self._acts = {act.key: act for act in (Act("close", self._close), Act("catch up", screen.catch_up))}
        return self._encoder.encode(frame)

    def _close(self) -> None:
        if self.screens[-1].is_dialog:
            self.pop()

    def _encode(self, value: object) -> str | None:
        if isinstance(value, Act):
            self._acts[value.key] = value
            return value.key
        assert isinstance(value, Path)
        return self.site.address_of(value)

    def back_button(self) -> Button:
        return Button("Back", Act("back", self.pop), style="link", hotkey="Escape")


def word_problems(problems: Sequence[Problem]) -> str:
    """Name each file without its folders, which mean nothing in a browser."""
    return " ".join(str(msgspec.structs.replace(one, file=Path(one.file).name)) for one in problems[:3])
