"""The title menu. It imports little, because it is on the window's first frame."""

from pathlib import Path

from game.saves import save_files
from game.saves.save_files import SaveSummary
from game.session.menus.settings import PlayerSettings
from game.views.menus.title import TitleView, title_view


class TitleMenu:
    """The title menu. The saves are looked at once, so make a new one after each game."""

    def __init__(self, settings: PlayerSettings) -> None:
        self._settings = settings
        saves, self._unreadable = save_files.list_saves()
        self._has_played = bool(saves or self._unreadable)
        self._latest: SaveSummary | None = next((saved for saved in saves if saved.in_progress), None)

    def view(self) -> TitleView:
        faulty = bool(self._settings.warning)
        return title_view(self._latest, len(self._unreadable), faulty, has_played=self._has_played)

    @property
    def latest_save(self) -> Path:
        """The save that the entry "continue" loads."""
        assert self._latest is not None
        return self._latest.file
