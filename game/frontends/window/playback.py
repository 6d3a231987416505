"""Plays back what happened in a step, one beat at a time, with its animation and sound."""

from collections import deque
from collections.abc import Iterable
from pathlib import Path

from msgspec.structs import replace
from pygame import FRect

from game.frontends.shared.telling import (
    BEGIN_FIGHT,
    FIGHT_ON,
    GO_ON,
    READ_ON,
    chosen_words,
    dice_primer,
    has_more_to_read,
    is_only_spoken,
    is_to_read,
    sound_of,
    with_counts_at,
)
from game.frontends.window.app import AT_ONCE
from game.frontends.window.map.explored_map import MapExplorer
from game.frontends.window.map.fight_board import FightBoard
from game.frontends.window.panels.status_bar import draw_status_bar
from game.frontends.window.panels.story_page import StoryPage
from game.frontends.window.reading_pauses import (
    from_first_prose,
    shows_ground,
    would_hide_picture,
    would_overflow_log,
)
from game.frontends.window.render import theme
from game.frontends.window.render.canvas import Canvas
from game.frontends.window.render.draw_cache import draw_cached
from game.session.commands import Action, Outcome
from game.session.session import Session
from game.views import beats
from game.views.beats import Beat, MoveFighter, WalkHero
from game.views.board.fight import FighterView
from game.views.narration.passages import (
    Chosen,
    Divider,
    Heading,
    Illustration,
    Introduction,
    Notice,
    PageBreak,
    Rolled,
    as_text,
)
from game.views.narration.roll_explanations import Explanation
from game.views.page import PageView
from game.views.people_on_page import who_matters
from game.views.sheet import SheetView

_TUMBLE = 0.42  # seconds
_PAUSE = 0.3
_RETOLD = 40  # steps put back on the page at a time
_SQUARE = 0.04
_LONGEST_WALK = 1.2


class Playback:
    def __init__(self, session: Session, resumed: bool = False) -> None:
        self.session = session
        self._primed = False  # The player has been told how to read a fight's dice.
        self._clear()
        if resumed:
            self.show_afresh()
            return
        self._first_picture, self._people = "", dict[str, Introduction]()
        self._queue.extend(session.beats())
        for warning in session.story_warnings[:3]:
            self.tell(str(warning))
        self.update(0)

    def _clear(self) -> None:
        view = self.session.view()
        self.page = StoryPage()
        self.board: FightBoard | None = None
        self.explorer: MapExplorer | None = None
        self.health, self.points = view.hero.health, view.hero.points  # as far as they have been told
        self.rolls: dict[int, Explanation] = {}  # by their place on the page
        self.gate = ""  # what the button says, while the telling waits for the player
        self._sounds: list[str | Path] = []
        self._unwritten: dict[int, list[str]] = {}  # what only the voice tells, before that place on the page
        self._spoken = 0  # how many entries the voice has told
        self._looked_back: list[int] = []
        self._untold = 0  # how many of the game's steps are older than the page
        self._before = view
        self._before_heading: dict[int, PageView] = {}  # by the id of each heading that the last step wrote
        self._first_picture = view.picture  # for the top of the page, before any entry has changed it
        self._illustrated = False  # some entry does change it
        self._people = {one.name: Introduction(one.name, one.about, one.face) for one in view.people}
        self._mattering: tuple[object, list[Introduction]] = None, []
        self._queue: deque[Beat] = deque()
        self._beat: Beat | None = None
        self._length = self._left = 0.0

    @property
    def busy(self) -> bool:
        return self._beat is not None

    @property
    def shown(self) -> PageView:
        """Return the game as far as the player has seen it, so that nothing is given away early."""
        if not self.behind:
            return self.session.view()
        return self._before_heading.get(id(self.page.heading_ahead), self._before)

    @property
    def picture(self) -> Illustration:
        """Return the picture that goes with the words in view."""
        page, view = self.page, self.session.view()
        if not (self.behind or page.more or page.scrolled_back):
            return Illustration(view.picture, view.picture_description)
        for index in range(page.in_view[-1][0], -1, -1) if page.in_view and self._illustrated else ():
            # An old save has a picture's description, but not its file.
            if isinstance(entry := page.entries[index], Illustration) and (
                entry.file or not entry.description
            ):
                return entry
        return Illustration(self._first_picture, "")

    @property
    def emblem(self) -> str:
        """Return the emblem of the scene that is being read."""
        paused_in_it = self.gate == READ_ON and not any(beat.signals("scene") for beat in self._queue)
        return (self.session.view() if paused_in_it and not self.page.scene_ahead else self.shown).emblem

    @property
    def people(self) -> list[Introduction]:
        """Return the people who matter to the words in view."""
        page = self.page
        entries = [entry for entry, _ in page.in_view if entry >= page.fresh or page.scrolled_back]
        if entries != self._mattering[0]:
            passages = [page.entries[entry] for entry in dict.fromkeys(entries)]
            self._mattering = entries, who_matters(self._people.values(), passages)
        return self._mattering[1]

    @property
    def sheet(self) -> SheetView:
        """Return the sheet as far as the player has seen it."""
        return self.session.sheet(previous=self.behind)

    @property
    def behind(self) -> bool:
        """Return whether something has happened that the player has not been told."""
        return self.busy or bool(self._queue) or self.page.scene_ahead

    @property
    def nearly_told(self) -> bool:
        """Return whether the last roll or move before the player's turn is being shown."""
        return self.busy and not any(beat.roll or isinstance(beat.cue, MoveFighter) for beat in self._queue)

    @property
    def stepping(self) -> bool:
        """Return whether nothing is going on but a walk across the map."""
        return self._beat is not None and isinstance(self._beat.cue, WalkHero) and not self._queue

    def send(self, action: Action) -> Outcome:
        """Take a step of the game, and start to tell it. Raises as `Session.send` does."""
        before = self.session.view()
        outcome = self.session.send(action)
        self.start_telling(before, outcome, chosen_words(before, action))
        return outcome

    def start_telling(self, before: PageView, outcome: Outcome, chosen: Chosen | None = None) -> None:
        self._before, self._before_heading = before, {}
        if not outcome.same_page:
            self.page.turn()
            self.page.following = self.board is not None
        if chosen is not None:
            self.page.entries.append(chosen)
        if self.board and (fight := self.session.view().fight):
            self.board.skips_rounds = fight.round > self.board.round + 1
        self._queue.extend(outcome.beats)
        self.update(0)

    def show_afresh(self) -> None:
        """Put the page back as it was, from the game's history, after loading or rewinding."""
        self._clear()
        view, journal = self.session.view(), self.session.journal()
        self._untold = max(0, len(journal) - _RETOLD)
        steps = journal.steps(self._untold)
        turned = next((step for step in reversed(steps) if step.turned_page), None)
        for step in steps:
            if step is turned:
                self.page.turn()
            for beat in step.beats:
                self._write(beat)
        for beat in self.session.beats():
            if beat.signals("save adjusted"):
                self._write(beat)
        if view.fight and not view.fight.over:
            self.board = FightBoard(view.fight, self.session.path_of)
            self._learn_faces(view.fight.fighters)
            self.page.following = True
        if view.map:
            self.explorer = MapExplorer(view.map)

    def _learn_faces(self, fighters: Iterable[FighterView]) -> None:
        self.page.faces |= {fighter.name: self.session.path_of(fighter.face) for fighter in fighters}

    def _write(self, beat: Beat) -> None:
        if beat.passage is None:
            return
        if is_only_spoken(beat):
            self._unwritten.setdefault(len(self.page.entries), []).append(as_text(beat.passage))
            return
        if isinstance(beat.passage, Introduction):
            self._people[beat.passage.name] = beat.passage
        self._illustrated |= isinstance(beat.passage, Illustration)
        if beat.roll:
            self.rolls[len(self.page.entries)] = beat.roll
        self.page.entries.append(beat.passage)

    def scroll(self, strips: int) -> None:
        self.page.scroll(strips)
        while self._untold and self.page.wants_older:
            end, self._untold = self._untold, max(0, self._untold - _RETOLD)
            steps = self.session.journal().steps(self._untold, end)
            older = [(beat.passage, beat.roll) for step in steps for beat in step.beats if beat.passage]
            self._illustrated |= any(isinstance(passage, Illustration) for passage, _ in older)
            self.page.put_before([passage for passage, _ in older])
            rolls = {n: roll for n, (_, roll) in enumerate(older) if roll}
            self.rolls = rolls | {n + len(older): roll for n, roll in self.rolls.items()}
            self._spoken, self._unwritten = self._spoken + len(older), {}

    def sounds(self) -> list[str | Path]:
        """Return the sounds that are waiting to be played, each once, and forget them."""
        sounds, self._sounds = self._sounds, []
        return list(dict.fromkeys(sounds))

    def announcements(self, again: bool) -> list[str]:
        """Return all that has come on to the page since the last call, for the voice to read."""
        page = self.page
        seen = list(dict.fromkeys(entry for entry, _ in page.in_view))
        before, self._looked_back = self._looked_back, seen if page.scrolled_back else []
        if page.scrolled_back or not seen:
            return [as_text(page.entries[n]) for n in seen if again or n not in before]
        first = page.fresh if again else max(self._spoken, page.fresh)
        self._spoken, told = max(first, seen[-1] + 1), list[str]()
        for n in range(first, self._spoken + 1):
            told += self._unwritten.pop(n, ())
            if n < self._spoken and not isinstance(page.entries[n], Divider | Chosen):
                told.append(as_text(page.entries[n]))
        return list(filter(None, told))

    def draw_status_bar(self, canvas: Canvas, right: float) -> None:
        view = self.session.view()
        hero = replace(view.hero, health=self.health, points=self.points)
        with canvas.part("bar"):
            if view.heroless:
                canvas.line(
                    view.title, (canvas.body.x, 10), theme.NAME, theme.TEXT, most=right - canvas.body.x
                )
                return
            box = FRect(0, 0, right, 48)
            draw_cached(
                canvas, "status bar", (hero, right), box, lambda: draw_status_bar(canvas, hero, right)
            )

    def tell(self, text: str) -> None:
        self.page.entries.append(Notice(text, "hazard-sign", "bad"))

    def pass_gate(self) -> None:
        if self.board and self.board.over:
            self.board = None
        self.page.turn()
        # A map comes up beside the words that led to it.
        if self.gate == READ_ON and not (self.board or (self._queue and shows_ground(self._queue[0]))):
            self.page.entries.append(PageBreak())
            self._turn_leaf()
        self.gate = ""
        self.page.following = self.board is not None
        self.update(0)

    def skip(self) -> None:
        self.update(AT_ONCE)

    def update(self, seconds: float) -> bool:
        """Advance the playback by that time, and return whether anything is still moving."""
        spare = seconds
        while self._beat or (self._queue and not self.gate):
            if not self._beat:
                self._reveal(self._queue.popleft())
                continue
            self._left, spare = max(0, self._left - spare), max(0, spare - self._left)
            self._animate(self._beat)
            if self._left:
                break
            self._prime(self._beat)
            self._beat = None
        if not (self._queue or self._beat):
            view = self.session.view()
            self.health = view.hero.health
            if self.board and view.fight:
                self.board.catch_up(view.fight)
                if not self.gate and would_overflow_log(self.page.fresh_entries):
                    self._wait_in_fight(FIGHT_ON)
        return self.page.update(seconds) | bool(self.board and self.board.fade(seconds)) | self.busy

    def _prime(self, beat: Beat) -> None:
        """After the first roll of a fight whose dice need explaining, say how to read them.

        For a hero who has yet to finish an adventure, the telling waits until that has been read.
        """
        if self.board and not self._primed and (primer := dice_primer(beat)):
            self._primed = True
            self.page.entries.append(primer)
            if self.session.view().hero.is_new:
                self.gate = GO_ON

    def _animate(self, beat: Beat) -> None:
        done = 1 - self._left / self._length
        if isinstance(beat.cue, WalkHero):
            assert self.explorer is not None
            self.explorer.walk(beat.cue.path, done)
        elif isinstance(beat.passage, Rolled):
            self.page.tumble = max(0, 1 - done * self._length / _TUMBLE)
        if self.board:
            self.board.animate(beat.cue, done)

    def _turn_leaf(self) -> None:
        self._sounds.append("page")
        self.page.start_page_turn()

    def _pause(self) -> None:
        """Wait at a page break, if there is something to read on both sides of it."""
        if any(map(is_to_read, self.page.fresh_entries)) and has_more_to_read(self._queue):
            self.gate = READ_ON

    def _wait_in_fight(self, gate: str) -> None:
        """Wait for the player. If the story has spoken, show its words from their start."""
        self.gate = gate
        if unread := from_first_prose(self.page.fresh_entries):
            self.page.following = False
            self.page.turn_to(len(self.page.entries) - len(unread))

    def _reveal(self, beat: Beat) -> None:
        self._before = with_counts_at(beat, self._before)
        if isinstance(beat.passage, Heading):
            self._before_heading[id(beat.passage)] = self._before
        if not self.board and would_hide_picture(
            self.page.fresh_entries, beat, self._queue, bool(self.explorer)
        ):
            self._queue.appendleft(beat)
            self.gate = READ_ON
            return
        if self.board and isinstance(beat.passage, Rolled) and from_first_prose(self.page.fresh_entries):
            self._queue.appendleft(beat)
            self._wait_in_fight(FIGHT_ON)
            return
        if isinstance(beat.passage, PageBreak):
            self._pause()
            return
        self._write(beat)
        if sound := sound_of(beat, self.session.path_of):
            self._sounds.append(sound)
        match cue := beat.cue:
            case beats.StartFight(fight):
                self.board = FightBoard(fight, self.session.path_of)
                self._learn_faces(fight.fighters)
                self.gate = BEGIN_FIGHT if self._queue or would_overflow_log(self.page.fresh_entries) else ""
            case beats.AddFighter(fighter):
                self._learn_faces([fighter])
            case beats.EnterMap(explored):
                self.explorer = MapExplorer(explored)
            case beats.Signal("scene"):
                self.explorer = None
                if not self.page.fresh_has_roll:
                    self._turn_leaf()
            case beats.Signal("fight over"):
                self._wait_in_fight(GO_ON)
            case beats.UpdateHealth(health):
                self.health = health
            case beats.UpdatePoints(points) if self.points is not None:
                self.points = points
        if self.board:
            self.board.show(cue)
        if self.board and (seconds := self.board.seconds_for(cue)):
            self._hold(beat, seconds)
        elif isinstance(cue, WalkHero) and self.explorer:
            self._hold(beat, min(_LONGEST_WALK, 1.5 * _SQUARE * len(cue.path)))
        elif isinstance(beat.passage, Rolled) and not beat.passage.automatic:
            self._hold(beat, _TUMBLE + (_PAUSE if self.board else 0))

    def _hold(self, beat: Beat, seconds: float) -> None:
        self._beat, self._length, self._left = beat, seconds, seconds
        self._animate(beat)
