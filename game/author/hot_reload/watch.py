"""`play --watch`: a scenario's files, and the game that is kept in step with them."""

import secrets
from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace

from game.author.hot_reload.file_changes import file_stamps
from game.author.hot_reload.recorded_game import WatchedGame
from game.author.hot_reload.replay_after_edit import Replay
from game.author.hot_reload.watched_session import WatchedSession
from game.compiler.read_scenario import read_scenario
from game.compiler.story_files import lines_of
from game.engine.events import SaveAdjusted
from game.engine.party.hero import Hero
from game.errors import RuleBroken
from game.session.game import Resumed
from game.session.loading import find_save, resume
from game.session.modes.author_trial import start_at
from game.session.player import Player
from game.session.setup import Setup
from game.story.problems import ContentError, Problem
from game.story.scenario import Scenario


class Watch:
    """Each reload puts a new game in `game`. While there are `problems` it is the last sound one, if any."""

    problems: tuple[Problem, ...] = ()

    def __init__(
        self,
        path: Path,
        hero: Hero,
        setup: Setup,
        at: str | None = None,
        load: str | None = None,
        patient: bool = False,
    ) -> None:
        """Raises ContentError if the story is sound and has no such scene or save."""
        self.path, self._hero, self._at, self._load, self._patient = path, hero, at, load, patient
        seed = secrets.randbits(63) if setup.seed is None else setup.seed
        self._setup = replace(setup, seed=seed, iron=False)
        self.game: WatchedGame | None = None
        self._session: WatchedSession | None = None
        self._read = self._seen = file_stamps(path)
        self._lost: tuple[WatchedGame, object] | None = None  # a game, and the step that it fell back to
        self._reload()
        if any(
            problem.code in ("unknown-scene", "no-save") and not problem.line for problem in self.problems
        ):
            raise ContentError(*self.problems)

    @property
    def session(self) -> WatchedSession | None:
        """The session of `game`. It is a new one after each reload."""
        if self.game and not (self._session and self._session.game is self.game):
            self._session = WatchedSession(self.game, bool(self._session and self._session.hide_odds))
        return self._session if self.game else None

    def source_lines(self, problems: Sequence[Problem]) -> list[str]:
        """Return the line of the story that each problem is on, or "" if it is on none."""
        files = {file: lines_of(file) for file in {problem.file for problem in problems if problem.line}}
        return ["".join(files.get(one.file, [])[one.line - 1 : one.line]).strip() for one in problems]

    def poll(self) -> bool:
        """Reload after an edit, and return whether anything is new.

        A file may be half saved, so it must look the same in two polls in a row.
        """
        before, self._seen = self._seen, file_stamps(self.path)
        return self._seen == before and self._catch_up()

    def look(self) -> bool:
        """Do as `poll` does, without waiting for a second look."""
        self._seen = file_stamps(self.path)
        return self._catch_up()

    def _catch_up(self) -> bool:
        if self._seen == self._read:
            return self.retell()
        self._read = self._seen
        self._reload()
        return True

    def retell(self) -> bool:
        """Replay a step that a rewind has shown in older words. Return whether `game` is new."""
        game = self.game
        if not (game and game.rewound) or self.problems:
            return False
        game.rewound = False
        if bytes(game.history.log.now.values["edition"]) == b"%d" % game.world.scenario.edition:
            return False
        try:
            self.game = Replay(game, game.world.scenario, self._setup, self._patient).game()
        except (ContentError, RuleBroken):
            return False  # the author may have rewound to get away from it
        return True

    def start_again(self) -> None:
        self.game = self._lost = None
        self._reload()

    def _reload(self) -> None:
        try:
            scenario = read_scenario(self.path)
            game = self._carry_on(self.game, scenario) if self.game else self._begin(scenario)
        except ContentError as error:
            self._fail(error.problems)
        except RuleBroken as broken:
            self._fail((Problem("--dice", 0, "dice", str(broken)),))
        else:
            self.game, self.problems = game, ()

    def _fail(self, problems: tuple[Problem, ...]) -> None:
        self.problems = problems
        if self.game:
            place = replace(problems[0], file=Path(problems[0].file).name).place
            self.game.fault = f"There is a fault in {place}, so this is the story as it was before."

    def _begin(self, scenario: Scenario) -> WatchedGame:
        player, resumed = Player(self._hero), None
        if self._load is not None:
            saved = resume(find_save(scenario, self._load), self._setup, scenario, patient=True, keep=False)
            log = saved.history.log
            log.header = replace(log.header, hero_file="", iron=False)
            notices = tuple(event.text for event in saved.events if isinstance(event, SaveAdjusted))
            player, resumed = Player(saved.state.hero), Resumed(log, saved.state.hero, None, notices)
        elif self._at is not None:
            scenario = start_at(scenario, self._at)
        game = WatchedGame(scenario, player, self._setup, resumed, patient=self._patient)
        game.loaded = resumed is not None
        game.events += _warnings(scenario, ())
        return game

    def _carry_on(self, old: WatchedGame, scenario: Scenario) -> WatchedGame:
        # A scene that is cut in one save may be pasted back in the next, and then the place comes back too.
        best = self._lost[0] if self._lost and self._lost[1] is old.history.steps[-1] else old
        replay = Replay(best, scenario, self._setup, self._patient)
        game = replay.game()
        self._lost = (best, game.history.steps[-1]) if replay.lost else None
        game.events += _warnings(scenario, old.world.scenario.warnings)
        return game


def _warnings(scenario: Scenario, known: tuple[Problem, ...]) -> tuple[SaveAdjusted, ...]:
    told = {problem.message for problem in known}
    new = [warning for warning in scenario.warnings if warning.message not in told]
    return tuple(SaveAdjusted(str(warning)) for warning in new[:3])
