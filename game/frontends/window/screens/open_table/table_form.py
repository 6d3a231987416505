"""Any of the open table's forms, drawn over the table. A refusal loses nothing that was typed."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from game.errors import NotAllowed, RuleBroken
from game.frontends.window.app import App
from game.frontends.window.background_work import work_on_forecasts
from game.frontends.window.screens.foes.workshop import WorkshopScreen
from game.frontends.window.screens.form import FormScreen
from game.frontends.window.screens.hero.advancement import AdvancementScreen
from game.frontends.window.widgets.lists import Row, Rows, Subhead, numbered
from game.frontends.window.widgets.text_field import Field
from game.session.open_table.commands import TableCommand
from game.session.open_table.forms.fight import FightForm
from game.session.open_table.forms.form import FormResult, Request, Send, TableForm
from game.session.open_table.session import TableSession
from game.story.foes import Foe
from game.views.form import FormRow


class TableFormScreen(FormScreen):
    def __init__(
        self, app: App, session: TableSession, form: TableForm, send: Callable[[TableCommand], object]
    ) -> None:
        super().__init__(app)
        self.session, self.form, self.send = session, form, send
        self.complaint = form.open()
        self.title = form.title
        for field in form.fields:
            self.fields[field.label] = (box := Field(field.max_length)), field.hint
            box.set(form.typed[field.label])

    def changes_below(self) -> object:
        return len(self.session.journal()), self.session.view().warning

    def do_slow_work(self) -> bool:
        return work_on_forecasts(self.app, self.form)

    def rows(self) -> Rows:
        self.copy_typing()
        view = self.form.view()
        self.about = view.about
        if view.numbered:
            return numbered([self.row(row) for row in view.rows if isinstance(row, FormRow)])
        return [self.row(row) if isinstance(row, FormRow) else Subhead(row.text) for row in view.rows]

    def row(self, row: FormRow) -> Row:
        action = partial(self.choose, row.key) if row.enabled else None
        step = partial(self.step, row.key) if row.can_step else None
        return Row(
            row.key, row.label, action, row.detail, row.icon, chance=row.chance, note=row.note, step=step
        )

    def back(self) -> None:
        self.copy_typing()
        super().back()

    def copy_typing(self) -> None:
        self.form.typed = {label: field.text for label, (field, _) in self.fields.items()}

    def choose(self, key: str) -> None:
        self.attempt(partial(self.form.choose, key))

    def step(self, key: str, by: int) -> None:
        self.attempt(partial(self.form.step, key, by))

    def attempt(self, get_result: Callable[[], FormResult]) -> None:
        self.copy_typing()
        try:
            self.carry_out(get_result())
        except (NotAllowed, RuleBroken) as refusal:
            self.complaint = str(refusal)
            self.controls.start_over()  # The refusal is shown at the top.

    def carry_out(self, result: FormResult) -> None:
        app = self.app
        match result:
            case Send(command, stay_open):
                self.send(command)
                self.complaint = ""
                if not stay_open:
                    self.form.clear()
                    app.pop()
            case TableForm():
                app.push(TableFormScreen(app, self.session, result, self.send))
            case Request("open workshop"):
                app.push(WorkshopScreen(app, self.session.player, bring_to_table=self.bring_foe))
            case Request("spend points"):
                app.pop()
                app.push(AdvancementScreen(app, self.session.player))
            case Request("switch dice"):
                app.change_settings(replace(app.settings, own_dice=not app.settings.own_dice))
                self.session.use_own_dice(app.setup.ask)
            case Request("show message"):
                self.complaint = ""
                self.controls.start_over()

    def bring_foe(self, foe: Foe) -> None:
        assert isinstance(self.form, FightForm)
        self.app.back_to(self)
        self.attempt(partial(self.form.bring_from_workshop, foe))
        self.controls.go_to("fight")
