"""An open table as every front end sees it."""

from collections.abc import Iterable

from msgspec.structs import replace

from game.content.prompts import own_folder, prompt_tables
from game.engine.commands import Command
from game.engine.events import Event
from game.engine.open_table.moves import TickClock
from game.engine.simulation.simulated_fights import FightSetup
from game.errors import NotAllowed
from game.session.commands import Action, Outcome, SessionCommand, Undo
from game.session.lookahead.forecasts import Forecast
from game.session.open_table.commands import RollCheck, TableCommand
from game.session.open_table.engine_moves import check_for, move_for, prompt_rows
from game.session.open_table.game import OpenTable
from game.session.player import Player
from game.session.session import Session
from game.story.foes import Foe
from game.story.problems import Problem
from game.views import open_table as views
from game.views.beats import retold_beats
from game.views.narration.open_table import word_pay
from game.views.narration.passages import as_text
from game.views.narration.roll_explanations import Explanation, explain_plan


class TableSession(Session):
    """A session that also takes the open table's commands, and gives its views."""

    def __init__(self, table: OpenTable, hide_odds: bool = False) -> None:
        super().__init__(table, hide_odds)
        self._table = table
        self.taken_back = views.TakenBack()  # by the last undo

    @property
    def player(self) -> Player:
        """The hero at the table. A saved table brings its own."""
        return self._table.player

    @property
    def uses_own_dice(self) -> bool:
        return self._table.state.dice.ask

    @property
    def earns_points(self) -> bool:
        """Whether closing a chapter earns advancement points."""
        return self._table.world.rules.switches.advancement

    @property
    def can_spend_points(self) -> bool:
        return self.earns_points and bool(self.player.affordable(self._table.world.rules.switches))

    # Views

    def notebook(self) -> views.NotebookView:
        notebook = self._table.notebook
        return self._cached("notebook", notebook, lambda: views.notebook_view(notebook))

    def prompts(self) -> views.PromptsView:
        """Return the tables of prompts. The files are read again, since the player may add to them."""
        warnings: list[Problem] = []
        return views.prompts_view(prompt_tables(warnings), str(own_folder()), warnings)

    def check_choices(self) -> views.CheckChoices:
        return views.check_choices(self._table.world.rules, self._table.state)

    def check_odds(self, check: RollCheck) -> views.CheckOdds:
        """Return what a check would roll. Raises NotAllowed or RuleBroken if the rules cannot take it."""
        rules, plan = self._table.world.rules, self._table.plan(check_for(check))
        chance = None if self.hide_odds else rules.odds(plan).chance
        return views.CheckOdds(rules.word_plan(plan, itemised=True), chance)

    def explain_check(self, check: RollCheck) -> Explanation:
        """Return the whole account of a check, without rolling it. Raises as `check_odds` does."""
        plan = self._table.plan(check_for(check))
        return explain_plan(self._table.world.rules, plan, "If you rolled it", None, self.hide_odds)

    def foes(self) -> dict[str, views.TableFoe]:
        """Return the foes that can be fought or rolled against, by key. The player's own come first."""
        table = self._table
        return self._cached("foes", table.notebook, lambda: views.table_foes(table.world.rules, table.foes))

    def forecast_fight(self, foes: tuple[Foe, ...]) -> Forecast | None:
        """Return the forecast of a fight with these foes, unless the odds are hidden."""
        world, state = self._table.world, self._table.state
        forecasts = self._cached("fights", state, dict[tuple[Foe, ...], Forecast])
        if foes not in forecasts and not self.hide_odds:
            forecasts[foes] = Forecast(world, FightSetup(state, foes))
        return forecasts.get(foes)

    def health_choices(self) -> views.HealthChoices:
        return views.health_choices(self._table.world.rules, self._table.state)

    def chapter_pay(self) -> str:
        """Return a sentence on the points that closing a chapter has just earned, if there are any."""
        payout = self._table.payout
        return word_pay(self.player.hero, payout.paid, payout.worth) if payout and payout.worth else ""

    def could_end_game(self, action: Action | TableCommand) -> bool:
        if isinstance(action, TableCommand):
            return self._could_end_game(move_for(action, self._table.notebook))
        return super().could_end_game(action)

    # Commands

    def send(self, command: SessionCommand | TableCommand) -> Outcome:
        if isinstance(command, TableCommand):
            return self._take(move_for(command, self._table.notebook))
        if not isinstance(command, Undo):
            return super().send(command)
        history = self._table.history
        steps = list(history.steps)
        outcome = super().send(command)
        undone = (event for step in steps[len(history.steps) :] for event in history.told(step))
        self.taken_back = self._describe_undone(undone)
        return outcome

    def _take(self, command: Command, aside: bool = False) -> Outcome:
        if isinstance(command, TickClock):
            command = replace(command, twists=prompt_rows("twist"))
        return super()._take(command, aside)

    def require_points_to_spend(self) -> None:
        """Raise NotAllowed, with the reason, unless advancement points can be spent now."""
        if self._table.state.mode != "table":
            raise NotAllowed("Points cannot be spent just now.")
        if not self.can_spend_points:
            name = self.player.hero.name
            raise NotAllowed(f"{name} cannot buy anything yet. Closing a chapter earns points.")

    def update_hero(self) -> None:
        """Bring to the table whatever the player has bought with advancement points."""
        self._table.catch_up()

    # Scraps: text that was typed but is not in the journal. It is saved, so that nothing typed is lost.

    def scraps(self) -> list[str]:
        return self._table.scraps

    def unfinished_scrap(self) -> str:
        """Return the last scrap, if nothing has happened since it was saved."""
        return self._table.unfinished

    def keep_scrap(self, text: str) -> None:
        self._table.keep_scrap(text)

    def _describe_undone(self, events: Iterable[Event]) -> views.TakenBack:
        beats = retold_beats(self._table.world, self._table.state, list(events), self.hide_odds)
        told = [(as_text(beat.passage), beat.signals("own words")) for beat in beats if beat.passage]
        return views.TakenBack(told[0][0] if told else "", " ".join(text for text, own in told if own))
