"""A hero's record, from which they are printed, exported, copied or retired."""

from msgspec.structs import replace

from game.content.hero_format import read_face
from game.errors import NotAllowed
from game.library.mark_words import with_mark_words
from game.rules.switches import Switches
from game.session import exports
from game.session.player import Player
from game.views.menus.hero_record import RecordView, record_view, retire_prompt
from game.views.menus.menu import Prompt


class HeroRecord:
    def __init__(self, player: Player, switches: Switches | None = None) -> None:
        self._player, self._switches = player, switches
        self._hero = with_mark_words(player.hero)
        self._message = ""

    def view(self) -> RecordView:
        return record_view(self._hero, self._player.file is not None, self._message, self._switches)

    def choose(self, key: str) -> Prompt | None:
        """Do what an entry says. To retire a hero, ask the prompt that is returned, then call `retire`."""
        hero = self._player.hero
        if key == "retire":
            return retire_prompt(hero)
        try:
            if key == "copy":
                copy = self._player.copy()
                self._message = copy.warning or f"{copy.hero.name} is in the roster."
            else:
                self._message = (
                    exports.export_sheet(hero, switches=self._switches)
                    if key == "sheet"
                    else exports.export_hero(hero)
                )
        except NotAllowed as refusal:
            self._message = str(refusal)
        return None

    def change_face(self, name: str) -> None:
        """Give the hero one of the view's faces. This is what the entry "face" leads to."""
        face, player = read_face(name), self._player
        player.change(lambda hero: replace(hero, face=face))
        self._hero = with_mark_words(player.hero)
        self._message = player.warning or f"{player.hero.name} has a new face."

    def retire(self) -> str:
        """Take the hero out of the roster, and return where their file has gone. Raises NotAllowed."""
        return self._player.retire()
