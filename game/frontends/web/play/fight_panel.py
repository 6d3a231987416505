"""Lays out a fight: the board, the fighters, the last blows, and the bar of actions."""

from collections.abc import Callable, Sequence
from functools import partial

from game.frontends.shared.action_chips import list_chips
from game.frontends.shared.selection import DASH, MOVE
from game.frontends.web.app import App
from game.frontends.web.blocks import Act, Block, Button, Group, Text
from game.frontends.web.play.fight_board import fight_board, intents_of
from game.frontends.web.play.story_blocks import explain, option_buttons, page_blocks
from game.frontends.web.play.telling import Telling
from game.frontends.web.play.turn_plan import TurnPlan
from game.frontends.web.screens.dialogs import Dialog
from game.session.commands import Action, PickOption
from game.views.board.fight import FightView
from game.views.narration.combat.goals import word_clock
from game.views.narration.words import capital


class FightPanel:
    def __init__(self, app: App, telling: Telling, take: Callable[[Action], object]) -> None:
        self._app, self._telling, self._take = app, telling, take
        self._plan: TurnPlan | None = None
        self._whole_map = False

    def _plan_for(self, fight: FightView) -> TurnPlan | None:
        """Return what the player has picked, if the turn is theirs to take now."""
        session = self._telling.session
        if self._telling.gate or (turn := session.turn()) is None:
            return None
        if self._plan is None or self._plan.selection.turn is not turn:
            favourite = self._plan.favourite if self._plan else ""
            self._plan = TurnPlan(self._app, session, fight, turn, self._take)
            self._plan.favourite = favourite
            self._app.spoken.append(self._plan.attention().details.spoken)
        return self._plan

    def _zoom(self) -> None:
        self._whole_map = not self._whole_map

    def blocks(self, fight: FightView, question: Callable[[], Sequence[Block]]) -> list[Block]:
        """`question` gives what the game asks, when that is not for a fighter's turn."""
        app, telling, plan = self._app, self._telling, self._plan_for(fight)
        board = fight_board(app.site, telling, fight, plan, "whole" if self._whole_map else "")
        goal = f"{fight.goal.text} {fight.goal.progress}" if fight.goal else ""
        head: list[Block] = [
            Text("The fight is over" if fight.over else f"Round {fight.round}", "round"),
            Text(" ".join(filter(None, (goal, word_clock(fight.round)))) or fight.ground.name, "goal"),
            Button("Whole map", Act("zoom", self._zoom), "expand", pressed=self._whole_map, style="more"),
        ]
        faces = {one.name: telling.session.path_of(one.face) for one in fight.fighters}
        told = [beat for beat in telling.page if not (fight.over and beat.signals("fight over"))]
        blows = page_blocks(app, telling.session, told, "small", faces)
        report = [Group("blows", blows), Group("fighters", self._fighters(fight, plan))]
        blocks: list[Block] = [
            Group("paper ground", [Group("ground-head", head), board]),
            Group("report", report, "What has happened, and who is fighting", str(telling.number)),
        ]
        if plan is None:
            return [*blocks, Group("question", question(), "What now?")]
        return [
            *blocks,
            self._details(plan),
            Group("chips", self._chips(plan), "Actions", str(telling.number)),
        ]

    def _fighters(self, fight: FightView, plan: TurnPlan | None) -> list[Block]:
        intents, rows = intents_of(fight, plan), list[Block]()
        for one in fight.fighters:
            if one.out:
                continue
            name, face, health = capital(one.name), self._telling.session.path_of(one.face), one.health
            intent = intents.get(one.id)
            detail = " ".join(
                [*([intent.brief] if intent else []), *(f"{capital(each.name)}." for each in one.statuses)]
            )
            style = "friend" if one.friend else "foe"
            note = f"{health.left} / {health.full}"
            if plan:
                act = Act(f"fighter {one.id}", partial(plan.tap, *one.square))
                rows.append(Button(name, act, one.icon, detail, note, face, style=style))
            else:
                rows.append(Text(name, style, one.icon, face, note, detail))
        return rows

    def _details(self, plan: TurnPlan) -> Group:
        attention, forecast = plan.attention(), self._telling.session.view().forecast
        details, buttons = attention.details, list[Block]()
        lines: list[Block] = [Text(line.text, f"notice {line.tone}", line.icon) for line in details.lines]
        if plan.is_empty and forecast:
            estimate = f"{capital(forecast.sentence)} from here." if forecast.sentence else "Estimate: …"
            lines.append(Text(estimate, "notice", "scales"))
        if details.prompt:
            lines.append(Text(details.prompt, "notice gold"))
        if not plan.is_empty:
            buttons.append(Button("Cancel", Act("cancel plan", plan.cancel), hotkey="Escape"))
        if attention.action and (action := plan.selection.action) and len(action.aims) > 1:
            buttons.append(
                Button("Next target", Act("next target", plan.next_target), "crosshair", style="more")
            )
        if attention.action and attention.preview and (roll := attention.preview.roll):
            buttons.append(
                Button(
                    "Explain this roll",
                    Act("explain", partial(explain, self._app, roll)),
                    "",
                    style="more",
                )
            )
        if attention.action:
            buttons.append(Button(attention.verb, Act("confirm", plan.confirm), style="main"))
        words = Group("lines", [Text(details.title, "title"), *lines], "This move", details.title)
        return Group("details" if plan.is_empty else "details planned", [words, Group("buttons", buttons)])

    def _chips(self, plan: TurnPlan) -> list[Block]:
        selection, session = plan.selection, self._telling.session
        aimed = (
            selection.aim.square if selection.action and selection.action.about and selection.aim else None
        )
        # A phone shows only the first few without scrolling.
        urgent, ready, barred = list[Block](), list[Block](), list[Block]()
        for chip in list_chips(selection, session.view().options, aimed):
            if chip.key == DASH or (chip.key == MOVE and not selection.turn.moves):
                continue
            is_barred = bool((action := selection.find(chip.key)) and action.barred)
            style = (
                "barred" if is_barred else "urgent" if chip.urgent else "to-board" if chip.key == MOVE else ""
            )
            act, icon = (
                Act(f"chip {chip.key}", partial(plan.press, chip.key)),
                "padlock" if is_barred else chip.icon,
            )
            button = Button(
                chip.label, act, icon, chip.note, hotkey=chip.hotkey, pressed=chip.picked, style=style
            )
            (barred if is_barred else urgent if chip.urgent else ready).append(button)
        return [
            *urgent,
            *ready,
            Button("As a list", Act("list", self._list_moves), "scroll-quill", hotkey="l"),
            *barred,
        ]

    def _list_moves(self) -> None:
        """Offer the turn as the terminal does, for a player who would rather not use the board."""
        app, session = self._app, self._telling.session

        def pick(index: int) -> None:
            app.close_dialogs()
            self._take(PickOption(index))

        ground = Text(session.describe_ground(), "quiet")
        app.push(
            Dialog("Your moves", lambda: [Group("rows choices", option_buttons(app, session, pick)), ground])
        )
