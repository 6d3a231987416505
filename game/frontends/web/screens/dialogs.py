"""Dialogs that show something, or ask before something is done."""

from collections.abc import Callable, Sequence

from game.frontends.web.app import App, Screen, word_problems
from game.frontends.web.blocks import Act, Block, Button, Field, Group, Page, Text
from game.views.menus.menu import ProblemReport, Prompt


class Dialog(Screen):
    is_dialog = True

    def __init__(self, title: str, blocks: Callable[[], Sequence[Block]]) -> None:
        self._title, self._blocks = title, blocks

    def draw(self) -> Page:
        return Page(self._title, self._title, "", self._blocks())


def show_report(app: App, report: ProblemReport) -> None:
    app.push(Dialog(report.title, lambda: [Text(word_problems([one])) for one in report.problems[:10]]))


def ask(app: App, prompt: Prompt, done: Callable[[str], object]) -> None:
    """If `done` refuses, the dialog stays open with what was typed."""

    def finish() -> None:
        done(app.fields.get("prompt", ""))
        if dialog in app.screens:
            app.screens.remove(dialog)

    act = Act("confirm prompt", finish)
    field = [Field("prompt", "Name", prompt.max_length, act, prompt.suggestion)] if prompt.max_length else []
    buttons = Group(
        "buttons", [Button("Cancel", Act("cancel", app.pop)), Button(prompt.verb, act, style="main")]
    )
    app.push(dialog := Dialog(prompt.question, lambda: [Text(prompt.about), *field, buttons]))
