"""Lays out what happened in a step as pages, between which the reader is asked to go on."""

from collections import deque

from msgspec.structs import replace

from game.frontends.shared.board import follow_cue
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
    replaces_picture,
    sound_of,
    with_counts_at,
)
from game.frontends.web.app import App
from game.session.commands import Action
from game.session.session import Session
from game.views import beats
from game.views.beats import Beat
from game.views.board.fight import FightView
from game.views.narration.passages import (
    Heading,
    Illustration,
    PageBreak,
    Prose,
    Rolled,
    as_text,
)
from game.views.page import PageView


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
        # The story has broken into a fight, and takes the board's place until it has been read.
        self.interlude = False
        self.flashes: dict[str, list[str]] = {}  # what each fighter has just suffered, in a word or a figure

    def show_afresh(self) -> None:
        """Put the page back from the game's history, after loading or rewinding."""
        self._clear()
        journal = self.session.journal()
        told = journal.current_page()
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
        if chosen := chosen_words(before, action):
            self.page.append(Beat(chosen))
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
            self.shown = with_counts_at(self._queue[0], self.shown)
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
        read = [n for n, told in enumerate(self.page) if is_to_read(told.passage)]
        if self.interlude and (isinstance(beat.passage, Rolled) or beat.signals("fight over")):
            return FIGHT_ON
        if self.fight or not read:
            return ""
        if isinstance(beat.cue, beats.StartFight):
            return BEGIN_FIGHT
        if not isinstance(beat.passage, PageBreak | Heading | Illustration):
            return ""
        if not has_more_to_read(self._queue):
            return ""
        # A new picture waits, so that it does not take the place of one that has not been seen.
        unseen = self.picture.file and any(told.passage == self.picture for told in self.page[: read[-1]])
        replaced = replaces_picture(self._queue, self.picture.file)
        return READ_ON if isinstance(beat.passage, PageBreak) or (unseen and replaced) else ""

    def _reveal(self, beat: Beat) -> None:
        app, hero = self._app, self.shown.hero
        if _is_written(beat):
            self.page.append(beat)
        if isinstance(beat.passage, Prose) and self.fight:
            self.interlude = True
        elif isinstance(beat.passage, Illustration):
            self.picture = beat.passage
        if sound := sound_of(beat, self.session.path_of):
            app.play(sound)
        if self.fight and not self._primed and (primer := dice_primer(beat)):
            self._primed = True
            self.page.append(Beat(primer))
        match beat.cue:
            case beats.StartFight(fight):
                self.fight = fight
            case beats.Signal("fight over") if self.fight:
                fighters = tuple(replace(one, intent=None) for one in self.fight.fighters)
                self.fight, self.gate = replace(self.fight, over=True, fighters=fighters), GO_ON
            case beats.UpdateHealth(health):
                self.shown = replace(self.shown, hero=replace(hero, health=health))
            case beats.UpdatePoints(points) if hero.points is not None:
                self.shown = replace(self.shown, hero=replace(hero, points=points))
        if self.fight and beat.cue:
            self._show_on_board(self.fight, beat.cue)

    def _show_on_board(self, fight: FightView, cue: beats.Cue) -> None:
        fighters = {one.id: one for one in fight.fighters}
        follow_cue(fighters, cue)
        things = cue.things if isinstance(cue, beats.ChangeThings) else fight.things
        self.fight = replace(fight, fighters=tuple(fighters.values()), things=things)
        match cue:
            case beats.ShowWound(who, amount):
                self.flashes.setdefault(who, []).append(f"−{amount}")
            case beats.ShowHealing(who, amount):
                self.flashes.setdefault(who, []).append(f"+{amount}")
            case beats.FoilIntent(who, how):
                self.flashes.setdefault(who, []).append(how)


def _is_written(beat: Beat) -> bool:
    return not (beat.passage is None or is_only_spoken(beat) or isinstance(beat.passage, PageBreak))
