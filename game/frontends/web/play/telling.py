"""Lays out what happened in a step as pages, between which the reader is asked to go on."""

from collections import deque
from itertools import takewhile

from msgspec.structs import replace

from game.frontends.web.app import App
from game.grid.grid import Square
from game.session.commands import Action, Answer, PickOption
from game.session.session import Session
from game.story.text import Span
from game.views import beats
from game.views.beats import Beat
from game.views.board.fight import FightView
from game.views.narration.passages import (
    Chosen,
    Heading,
    Illustration,
    Notice,
    PageBreak,
    Passage,
    Prose,
    Rolled,
    as_text,
)
from game.views.page import PageView

READ_ON, FIGHT_ON = "Read on", "On with the fight"


class Telling:
    """`page`, `fight`, `picture` and `shown` are the game as far as it has been told."""

    def __init__(self, app: App, session: Session) -> None:
        self._app, self.session = app, session
        self.number = 0  # of the page, which rises each time that it is turned
        self._primed = False  # The player has been told how to read a fight's dice.
        self._clear()
        if session.resumed:
            self.show_afresh()
        else:
            self.picture = Illustration("", "")
            self._queue.extend(session.beats())
            self._tell()

    def _clear(self) -> None:
        self.shown: PageView = self.session.view()
        self.gate = ""  # what the button says, while the telling waits for the reader
        self.fight: FightView | None = None
        self.picture = Illustration(self.shown.picture, self.shown.picture_description)
        self._queue: deque[Beat] = deque()
        self._turn()

    def _turn(self) -> None:
        self.number += 1
        self.page: list[Beat] = []
        self.interlude = (
            False  # The story has broken into a fight, and takes the board's place till it is read.
        )
        self.flashes: dict[str, list[str]] = {}  # what each fighter has just suffered, in a word or a figure

    def show_afresh(self) -> None:
        """Put the page back from the game's history, after loading or rewinding."""
        self._clear()
        journal = self.session.journal()
        told = [beat for beat in journal.current_page() if not beat.signals("ending")]
        over = [n for n, beat in enumerate(told) if beat.signals("fight over")]
        self.page = [beat for beat in told[over[-1] if over else 0 :] if _is_written(beat)]
        if self.picture.file and not any(isinstance(beat.passage, Illustration) for beat in self.page):
            self.page.insert(0, Beat(self.picture))
        self._tell()

    def send(self, action: Action) -> None:
        """Take a step of the game, and start to tell it. Raises as `Session.send` does."""
        before = self.session.view()
        outcome = self.session.send(action)
        if not outcome.same_page:
            self._turn()
        if isinstance(action, PickOption) and (option := before.options[action.index]).kind == "choice":
            self.page.append(Beat(Chosen(option.label)))
        elif isinstance(action, Answer) and before.ask:
            self.page.append(Beat(Chosen((Span(f"{before.ask.question} “{action.text.strip()}”"),))))
        self._queue.extend(outcome.beats)
        self._tell(aloud=outcome.same_page)

    def pass_gate(self) -> None:
        if self.fight and self.fight.over:
            self.fight = None
        self.gate = ""
        self._turn()
        self._app.play("page")
        self._tell()

    def _tell(self, aloud: bool = False) -> None:
        while self._queue and not self.gate:
            self.gate = self._gate_before(self._queue[0])
            if not self.gate:
                self._reveal(beat := self._queue.popleft())
                if beat.passage and (aloud or self.fight):
                    self._app.spoken.append(as_text(beat.passage))
        if self.interlude:
            self._app.spoken.clear()  # The page has turned, so it is read from its top.
            if not self.gate and self.session.view().fight:
                self.gate = FIGHT_ON
        if not self.gate:
            self.shown = view = self.session.view()
            self.picture = Illustration(view.picture, view.picture_description)
            self.fight = view.fight if view.fight and not view.fight.over else None

    def _gate_before(self, beat: Beat) -> str:
        read = [n for n, told in enumerate(self.page) if _is_to_read(told.passage)]
        if self.interlude and (isinstance(beat.passage, Rolled) or beat.signals("fight over")):
            return FIGHT_ON
        if self.fight or not read:
            return ""
        if isinstance(beat.cue, beats.StartFight):
            return "Begin the fight"
        if not isinstance(beat.passage, PageBreak | Heading | Illustration):
            return ""
        coming = [each.passage for each in self._queue if not each.signals("ending")]
        before_words = list(takewhile(lambda passage: not _is_to_read(passage), coming))
        if len(before_words) == len(coming):
            return ""
        # A new picture waits, so that it does not take the place of one that has not been seen.
        unseen = self.picture.file and any(told.passage == self.picture for told in self.page[: read[-1]])
        replaced = any(
            isinstance(one, Illustration) and one.file != self.picture.file for one in before_words
        )
        return READ_ON if isinstance(beat.passage, PageBreak) or (unseen and replaced) else ""

    def _reveal(self, beat: Beat) -> None:
        app, hero = self._app, self.shown.hero
        if _is_written(beat) and not beat.signals("ending"):
            self.page.append(beat)
        if isinstance(beat.passage, Prose) and self.fight:
            self.interlude = True
        elif isinstance(beat.passage, Illustration):
            self.picture = beat.passage
        elif isinstance(beat.passage, Rolled) and not beat.passage.automatic:
            app.play("dice")
            if self.fight and beat.roll and beat.roll.primer and not self._primed:
                self._primed = True
                self.page.append(Beat(Notice(beat.roll.primer, "open-book", "strong")))
        match beat.cue:
            case beats.PlaySound(file) if path := self.session.path_of(file):
                app.play(path)
            case beats.ShowWound():
                app.play("blow")
            case beats.Signal("ending"):
                app.play("ending")
            case beats.StartFight(fight):
                self.fight = fight
            case beats.Signal("fight over") if self.fight:
                fighters = tuple(replace(one, intent=None) for one in self.fight.fighters)
                self.fight, self.gate = replace(self.fight, over=True, fighters=fighters), "Go on"
            case beats.UpdateHealth(health):
                self.shown = replace(self.shown, hero=replace(hero, health=health))
            case beats.UpdatePoints(points) if hero.points is not None:
                self.shown = replace(self.shown, hero=replace(hero, points=points))
        if self.fight:
            self.fight = self._after(self.fight, beat.cue)

    def _after(self, fight: FightView, cue: beats.Cue | None) -> FightView:
        """Follow a cue on the board, since the game has no view of a fight once it is over."""

        def change(who: str, **changes: object) -> FightView:
            fighters = (replace(one, **changes) if one.id == who else one for one in fight.fighters)
            return replace(fight, fighters=tuple(fighters))

        match cue:
            case beats.MoveFighter(who, path) if path:
                square: Square = path[-1]
                return change(who, square=square)
            case beats.ShowWound(who, amount, health):
                self.flashes.setdefault(who, []).append(f"−{amount}")
                return change(who, health=health)
            case beats.ShowHealing(who, amount, health):
                self.flashes.setdefault(who, []).append(f"+{amount}")
                return change(who, health=health)
            case beats.FoilIntent(who, how):
                self.flashes.setdefault(who, []).append(how)
            case beats.FellFighter(who):
                return change(who, out=True)
            case beats.AddFighter(fighter):
                return replace(fight, fighters=(*fight.fighters, fighter))
            case beats.ChangeThings(things):
                return replace(fight, things=things)
        return fight


def _is_written(beat: Beat) -> bool:
    """The board shows moves, so they are only spoken."""
    moves = isinstance(beat.cue, beats.MoveFighter | beats.WalkHero)
    return not (beat.passage is None or moves or isinstance(beat.passage, PageBreak))


def _is_to_read(passage: Passage | None) -> bool:
    return isinstance(passage, Prose | Notice | Rolled)
