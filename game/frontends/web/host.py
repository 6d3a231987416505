"""What the page's worker calls. All that passes between the two is text and bytes."""

import json
from pathlib import Path
from zipfile import ZipFile

import msgspec
from msgspec import Struct

from game import garbage_collector
from game.content.web_index import WebIndex
from game.frontends.web.app import App
from game.frontends.web.screens.cover import CoverScreen
from game.frontends.web.site_index import Site
from game.platform.browser import use_browser
from game.session.setup import Setup

_OTHER_TAB = "This story is being played in another tab too. Each tab's game is kept, under Saved games."


class Command(Struct, frozen=True):
    act: str
    arguments: list[str | int] = []
    fields: dict[str, str] = {}


class Host:
    def __init__(self, stories: str, seed: str = "") -> None:
        """`stories` is the path of the zip that the export made of the bundles and their index."""
        garbage_collector.relax()
        with ZipFile(stories) as archive:
            source, self._store = use_browser(archive.read("game-data"))
            names = (name for name in archive.namelist() if name.endswith(".bundle"))
            paths = [source.add_scenario(archive.read(name)) for name in names]
            self._site = Site(msgspec.json.decode(archive.read("index.json"), type=WebIndex), paths)
        self._flags = Setup(seed=int(seed) if seed else None)
        self._app: App | None = None
        self._other_tab_told = False

    def take_in(self, files: str) -> None:
        """Take the browser's copies of the player's files, in the form that `changes` gives."""
        stored = json.loads(files).items()
        self._store.take_in({name: (text.encode(), int(written)) for name, (text, written) in stored})
        if self._app and self._app.screen.save_file() and not self._other_tab_told and stored:
            self._app.message, self._other_tab_told = _OTHER_TAB, True

    def changes(self) -> str:
        """Return what the browser must store. A time is text, since JavaScript would round it."""
        changes = self._store.changes().items()
        stored = {name: new and (new[0].decode(errors="replace"), str(new[1])) for name, new in changes}
        return msgspec.json.encode(stored).decode()

    def mark_copied(self) -> None:
        self._store.mark_copied()

    def handle(self, command: str) -> None:
        """Carry out a command. The first is "start", with the save that this tab was playing, if any."""
        # A browser can send half of a surrogate pair, which is no text.
        cleaned = json.dumps(json.loads(command), ensure_ascii=False).encode(errors="replace")
        sent = msgspec.json.decode(cleaned, type=Command)
        if self._app:
            self._app.handle(sent.act, sent.arguments, sent.fields)
            return
        self._app = App(self._site, self._flags)
        self._app.push(cover := CoverScreen(self._app))
        if sent.arguments and self._store.exists(file := Path(str(sent.arguments[0]))):
            cover.load(file)

    def frame(self, trouble: str = "") -> str:
        assert self._app is not None
        return self._app.frame(trouble, bool(trouble and self._store.changes())).decode()

    def work(self) -> str:
        """Do one slice of slow work. Return "more", "done", or "catch up", which is a command to send."""
        assert self._app is not None
        more = self._app.screen.work()
        return "catch up" if self._app.screen.is_stale() else "more" if more else "done"
