"""Shows a game: its top bar, its page with the picture or the map, and whatever it asks of the player."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from game.errors import NotAllowed
from game.frontends.shared.page_parts import FOES_BEING_TRIED, FOES_COMING, place_at, travel_map
from game.frontends.shared.telling import STORY_FAULT
from game.frontends.web.app import App, Screen
from game.frontends.web.blocks import Act, Block, Button, Dice, Die, Field, Group, Meter, Page, Picture, Text
from game.frontends.web.menu_blocks import attribute_dice, section
from game.frontends.web.play.boards import explored_board, journey_board
from game.frontends.web.play.fight_panel import FightPanel
from game.frontends.web.play.journal import JournalDialog
from game.frontends.web.play.pause_menu import download_buttons, open_pause_menu
from game.frontends.web.play.running_counts import chance_panels, running_head
from game.frontends.web.play.sheet import SheetDialog
from game.frontends.web.play.story_blocks import option_buttons, page_blocks
from game.frontends.web.play.telling import Telling
from game.frontends.web.screens.dialogs import show_report
from game.grid.grid import distance
from game.session import commands
from game.session.menus.start_game import OpenedGame
from game.session.transfers import autosave_of
from game.story.problems import ContentError
from game.views.menus.menu import ProblemReport
from game.views.narration.passages import Introduction, as_text
from game.views.narration.words import capital, plural
from game.views.people_on_page import who_matters
from game.views.tracking import ShownView

_NEAR = 3  # A tap within so many squares of a place on the journey map is a tap on it.


class PlayScreen(Screen):
    def __init__(self, app: App, opened: OpenedGame, finish: Callable[[], object]) -> None:
        self._app, self._finish = app, finish
        self._session, self._player = opened.session, opened.player
        self._telling = Telling(app, self._session)
        self._fight_panel = FightPanel(app, self._telling, self._take)
        self._drawn = self._session.view()
        self._foes_found = False

    # Slow work, music and storage

    def work(self) -> bool:
        more = self._session.work()
        self._foes_found = not more and self._drawn.mode == "foes"
        return more

    def is_stale(self) -> bool:
        return self._foes_found or self._session.view() is not self._drawn

    def catch_up(self) -> None:
        if self._foes_found and self._session.view().mode == "foes":
            self._take(commands.MeetFoes())
        self._foes_found = False
        for was, now in zip(self._drawn.shown, self._session.view().shown, strict=False):
            if now.is_chance and now.text != was.text and not self._telling.gate:
                self._app.spoken.append(f"{now.label}: {now.text}.")

    def leave(self) -> None:
        self._session.close()

    def music(self) -> tuple[Path | None, Path | None]:
        # Only a fight's start or end holds the music back, since a page of prose has its own scene's.
        telling, path_of = self._telling, self._session.path_of
        view = self._session.view()
        view = telling.shown if bool(view.fight) != bool(telling.fight) else view
        return path_of(view.music), path_of(view.ambience)

    def save_file(self) -> Path | None:
        return autosave_of(self._session)

    def downloads(self) -> list[Block]:
        return [*download_buttons(self._app, self._session, self._player)]

    # Commands

    def _take(self, action: commands.Action) -> None:
        self._session.use_own_dice(self._app.settings.setup.ask)
        try:
            self._telling.send(action)
        except ContentError as fault:
            self._telling.show_afresh()
            show_report(self._app, ProblemReport(STORY_FAULT, fault.problems))

    def _pick(self, index: int) -> None:
        self._take(commands.PickOption(index))

    def _rewind(self, step: int | None = None) -> None:
        self._session.send(commands.Undo() if step is None else commands.Rewind(step))
        self._app.close_dialogs()
        self._telling.show_afresh()

    def _enter_faces(self) -> None:
        typed = self._app.fields.get("faces", "").strip()
        if not re.fullmatch(r"[0-9]{1,4}([\s,.]+[0-9]{1,4})*[,.]?", typed):
            raise NotAllowed("Type the face of each die, with spaces between them, as in 6 3.")
        self._take(commands.EnterFaces(tuple(map(int, re.findall(r"\d+", typed)))))

    def _tap_map(self, x: int, y: int) -> None:
        explored = self._session.view().map
        assert explored is not None
        if (index := place_at(explored, (x, y))) is not None:
            self._pick(index)
        else:
            self._take(commands.GoToSquare((x, y)))

    def _walk(self, across: int, down: int) -> None:
        if (explored := self._session.view().map) and (across or down):
            x, y = explored.trail.square
            self._take(commands.GoToSquare((x + across, y + down)))

    def _tap_journey(self, x: int, y: int) -> None:
        journey = self._session.view().journey
        assert journey is not None
        nearest = min(journey.places, key=lambda stop: distance(stop.square, (x, y)))
        if nearest.option is not None and distance(nearest.square, (x, y)) <= _NEAR:
            self._pick(nearest.option)

    # Drawing

    def draw(self) -> Page:
        session, telling = self._session, self._telling
        session.hide_odds = self._app.settings.values.hide_odds
        self._drawn = view = session.view()
        if not telling.gate:
            telling.shown, telling.fight = view, telling.fight and view.fight
        if telling.fight and not telling.interlude:
            blocks = [*self._counts(), *self._fight_panel.blocks(telling.fight, self._question)]
            return Page("fight", view.heading, "fight", blocks, self._bar())
        return Page(
            f"page {id(self)} {telling.number}",
            telling.shown.heading,
            "columns story",
            self._story(),
            self._bar(),
        )

    def _bar(self) -> list[Block]:
        app, session, telling = self._app, self._session, self._telling
        view, hero = telling.shown, telling.shown.hero
        buttons = []
        if session.can_rewind:
            rewind = Act("rewind", self._rewind) if session.journal().undos_to(0) else None
            buttons.append(Button("Rewind", rewind, "hourglass", hotkey="z"))
        journal = Act("journal", lambda: app.push(JournalDialog(app, session, self._rewind)))
        buttons.append(Button("Journal", journal, "open-book", hotkey="j"))
        if not view.heroless:
            sheet = Act("sheet", lambda: app.push(SheetDialog(app, telling, self._take)))
            buttons.append(Button("Sheet", sheet, "knapsack", hotkey="c"))
        buttons.append(
            Button("Menu", Act("menu", partial(open_pause_menu, app, session, self._player)), "cog")
        )
        if view.heroless:
            return [Text(view.title, "name"), Group("tools", buttons)]
        meter = hero.health.meter
        status: list[Block] = [
            Text(hero.name, "name"),
            Group("attributes wide-only", [*map(attribute_dice, hero.attributes)]),
            Meter(meter.label, "", meter.filled / max(1, meter.size), "health"),
        ]
        if hero.points is not None:
            status.append(Text(str(hero.points), "points", "quill-ink", aside=plural("point", hero.points)))
        face = session.path_of(hero.face)
        return [
            *([Picture(face, "", "portrait")] if face else []),
            Group("status", status),
            Group("tools", buttons),
        ]

    def _in_view(self) -> Sequence[ShownView]:
        # Halfway through a fight's step, the counts are those of before it.
        return () if self._telling.interlude else self._telling.shown.shown

    def _counts(self) -> list[Block]:
        warning = self._session.view().warning
        head = running_head(self._app, self._in_view)
        return [Text(warning, "notice bad", "hazard-sign"), *head] if warning else head

    def _story(self) -> list[Block]:
        app, session, telling = self._app, self._session, self._telling
        view, board = telling.shown, None
        if view.map and not telling.gate:
            tap, arrow = (
                (Act("tap", self._tap_map), Act("arrow", self._walk))
                if view.mode == "explore"
                else (None, None)
            )
            board = explored_board(app.site, session, view.map, tap, arrow)
        elif (journey := travel_map(view)) and not telling.gate:
            board = journey_board(app.site, session, journey, Act("tap", self._tap_journey))
        page = page_blocks(app, session, telling.page, "small" if board else "narrow-only")
        chances = chance_panels(self._in_view(), "wide-only")
        return [
            Group("book", [*self._counts(), *page]),
            Group("side", [Group("paper map", [board]), *chances])
            if board
            else Group("side wide-only", self._beside_page(chances)),
            Group(
                "question", [*self._question(), *chance_panels(self._in_view(), "narrow-only")], "What now?"
            ),
        ]

    def _beside_page(self, chances: list[Block]) -> list[Block]:
        session, telling = self._session, self._telling
        view, picture = telling.shown, session.path_of(telling.picture.file)
        art = (
            Picture(picture, telling.picture.description)
            if picture
            else Text("", "paper emblem", view.emblem or "open-book")
        )
        known = (Introduction(one.name, one.about, one.face) for one in view.people)
        told = [beat.passage for beat in telling.page if beat.passage]
        people = [one for one in who_matters(known, told) if one not in told][:2]
        notes = [Text(capital(one.name), face=session.path_of(one.face), detail=one.about) for one in people]
        notes += [Text(goal.text, icon="flying-flag") for goal in view.goals if goal.state == "open"][-2:]
        return [art, *chances, *section("", notes, "panel facts")]

    def _question(self) -> list[Block]:
        app, telling, view = self._app, self._telling, self._session.view()
        if telling.gate:
            last = telling.page[-1].passage if telling.fight and telling.fight.over and telling.page else None
            return [
                *([Text(as_text(last), "title")] if last else []),
                Group(
                    "rows", [Button(telling.gate, Act("gate", telling.pass_gate), hotkey="1", style="main")]
                ),
            ]
        if view.ending:
            return [Group("rows", [Button("The end", Act("end", self._finish), hotkey="1", style="main")])]
        if view.mode == "foes":
            return [Text(FOES_COMING, "notice waiting", "footsteps", detail=f"{FOES_BEING_TRIED}.")]
        if asked := view.ask:
            answer = Act("answer", lambda: self._take(commands.Answer(app.fields.get("answer", ""))))
            field = Field(
                "answer", asked.question, asked.longest, answer, hint="A whole number" * asked.number
            )
            return [Group("rows", [field, Button("Answer", answer, style="main")], key=str(telling.number))]
        waiting = [Text(view.waiting_roll.summary, "notice", "rolling-dices")] if view.waiting_roll else []
        if request := view.dice_request:
            enter, roll = (
                Act("faces", self._enter_faces),
                Act("roll", partial(self._take, commands.EnterFaces())),
            )
            rows: list[Block] = [
                Dice([Die(die.sides, f"d{die.sides}") for die in request.dice]),
                Field("faces", request.prompt, 200, enter, hint="The faces, with spaces between them"),
                Group("buttons", [Button("Roll for me", roll), Button("Enter", enter, style="main")]),
            ]
            return [*waiting, Group("rows", rows, key=str(telling.number))]
        if view.mode == "explore":
            waiting = [Text("Pick a square on the map to walk there, or go straight to a place.", "quiet")]
        return [*waiting, Group("rows choices", option_buttons(app, self._session, self._pick))]
