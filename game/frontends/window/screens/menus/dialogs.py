"""The screens for a menu's prompts and problem reports."""

from collections.abc import Callable

from game.frontends.window.app import App
from game.frontends.window.screens.problems import ProblemsScreen
from game.frontends.window.screens.prompt import PromptScreen
from game.frontends.window.widgets.text_field import Field
from game.views.menus.menu import ProblemReport, Prompt


def ask(app: App, prompt: Prompt, done: Callable[[str], object]) -> None:
    """Show the prompt. If the player agrees, `done` is given what they typed."""
    field = Field(prompt.max_length) if prompt.max_length else None
    if field:
        field.set(prompt.suggestion)
    app.push(PromptScreen(app, prompt.question, prompt.about, prompt.verb, done, field))


def show_report(app: App, report: ProblemReport) -> None:
    app.push(ProblemsScreen(app, report.title, report.problems))
