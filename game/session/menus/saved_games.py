"""The list of saved games, from which one is loaded or deleted."""

from game.content.hero_format import read_hero
from game.errors import NotAllowed, RuleBroken, describe_os_error
from game.rules.switches import Switches
from game.saves import save_files
from game.session.menus.settings import PlayerSettings
from game.session.menus.start_game import OpenedGame, load_game
from game.story.problems import Problem
from game.views.character import CharacterCard, hero_card
from game.views.menus.menu import Menu, ProblemReport, Prompt, unreadable_report
from game.views.menus.saved_games import delete_prompt, saved_games_menu

_LISTED_AT_A_TIME = 60  # in each section


class SavedGames:
    def __init__(self, settings: PlayerSettings) -> None:
        self._settings = settings
        self._limit = _LISTED_AT_A_TIME
        self.reload()

    def reload(self) -> None:
        saves, problems = save_files.list_saves()
        self._saves = {str(saved.file): saved for saved in saves}
        self._unreadable = {f"unreadable {number}": problem for number, problem in enumerate(problems)}

    def view(self) -> Menu:
        return saved_games_menu(list(self._saves.values()), self._unreadable, self._limit)

    def has_preview(self, key: str) -> bool:
        return key in self._saves or key in self._unreadable

    def preview(self, key: str) -> CharacterCard | Problem | None:
        """Return what to show beside an entry: the save's hero, or why it cannot be read."""
        if key not in self._saves:
            return self._unreadable.get(key)
        if not self._saves[key].header.hero_name:
            return None
        try:
            header = self._saves[key].header
            return hero_card(read_hero(header.hero), Switches(fights=header.rules.get("fights", "plain")))
        except RuleBroken:
            return None

    def choose(self, key: str) -> OpenedGame | ProblemReport | None:
        """Load a save. The entry for older saves only makes the list longer, and returns None."""
        if key in self._saves:
            return load_game(self._saves[key].file, self._settings)
        if key in self._unreadable:
            return unreadable_report("save", self._unreadable[key])
        self._limit += _LISTED_AT_A_TIME
        return None

    def delete_prompt(self, key: str) -> Prompt | None:
        """Return what to ask before `delete`, or None if the entry is not a save."""
        return delete_prompt(self._saves[key]) if key in self._saves else None

    def delete(self, key: str) -> None:
        """Delete a save with its journal. Raises NotAllowed."""
        try:
            save_files.delete_save(self._saves[key].file)
        except OSError as error:
            raise NotAllowed(f"It could not be deleted: {describe_os_error(error)}.") from None
        self.reload()
