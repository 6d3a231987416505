"""A game with no story. It is saved, rewound and exported like any other, and earns points by the chapter."""

import secrets
from collections.abc import Mapping
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from game.content.tables import archetypes
from game.engine.events import ChapterClosed, Event
from game.engine.open_table import rolls
from game.engine.open_table.moves import RollCheck
from game.engine.open_table.notebook import TABLE, Notebook
from game.engine.open_table.writing import clean_line, notebook_of
from game.engine.party import advancement
from game.engine.party.hero import Ending
from game.engine.state import State
from game.engine.step import open_table
from game.rules.dice import Dice
from game.rules.roll_plans import Plan
from game.saves import save_files
from game.saves.step_log import entry_of
from game.session.game import Game
from game.session.player import Player
from game.story.foes import Foe
from game.story.problems import Problem
from game.story.scenario import Scenario

NO_STORY = Scenario(TABLE, "The open table", "", {}, {}, {}, {}, {}, {}, TABLE, emblem="quill-ink")


class OpenTable(Game):
    @property
    def notebook(self) -> Notebook:
        return notebook_of(self.state)

    @property
    def foes(self) -> Mapping[str, Foe]:
        """The foes that can be fought or rolled against, by key. The player's own come first."""
        own = self.notebook.foes
        return {**own, **{key: foe for key, foe in archetypes().items() if key not in own}}

    @property
    def scraps(self) -> list[str]:
        return [entry.note for entry in self.history.log.notes if entry.scrap]

    @property
    def unfinished(self) -> str:
        """The last scrap, if nothing has happened since."""
        last = entry_of(self.history.log.lines[-1])
        return last.note if last and last.scrap else ""

    def keep_scrap(self, typed: str) -> None:
        """Save something that was typed but could not be used. It is not a part of the story."""
        if (line := clean_line(typed)) and line != self.unfinished:
            self.history.log.add_note(line, scrap=True)
            self.history.write_new_steps()

    def plan(self, check: RollCheck) -> Plan:
        """Return what the check would roll. Raises RuleBroken or NotAllowed."""
        return rolls.plan_check(self.world, self.state, check)

    def reseed(self, seed: int) -> None:
        if not self.state.request:
            dice = self.state.dice
            self.state = replace(self.state, dice=Dice(seed, dice.given, ask=dice.ask))

    def catch_up(self) -> None:
        """Bring in what the hero has earned and bought. For a guest, the table is the only record of it."""
        now = self.player.hero
        hero = replace(self._hero, sheet=now.sheet, points=now.points, adventures=now.adventures)
        hero = replace(hero, spells=now.spells, techniques=now.techniques, upgrades=now.upgrades)
        if hero != self._hero and now.rules == hero.rules and self.state.mode == "table":
            self._hero, self.state = hero, replace(self.state, hero=hero)
            self.history.change_hero(hero)

    def _start(self, dice: Dice) -> tuple[State, tuple[Event, ...]]:
        return open_table(self.world, self._hero, dice, secrets.token_hex(4))

    def _pay(self) -> None:
        if closed := next((event for event in self.events if isinstance(event, ChapterClosed)), None):
            ending = Ending(closed.ending.kind, closed.ending.title or f"Chapter {closed.chapter}")
            self._reward(
                partial(advancement.after_chapter, self.notebook, NO_STORY.title, ending), closed.worth
            )
        self.catch_up()


def latest_table(player: Player | None, warnings: list[Problem]) -> Path | None:
    """Return the file of the hero's latest table, unless it has ended. With no hero, return anyone's."""
    saves, unread = save_files.list_saves()
    # A save that cannot be read may be the one that was meant.
    warnings += (problem.as_warning() for problem in unread)
    for saved in saves:
        header = saved.header
        if header.scenario != TABLE or header.name:
            continue
        if player is None or player.owns(header):
            return None if saved.last.mode == "end" else saved.file
    return None
