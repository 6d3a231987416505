"""The menu before an expedition, in the terminal."""

from game.errors import RuleBroken
from game.frontends.terminal.console import Console
from game.frontends.terminal.menus.menu import choose_entry, report
from game.session.menus.expedition_gate import ExpeditionGate
from game.session.menus.start_game import OpenedGame
from game.views.menus.menu import ProblemReport, Prompt
from game.views.note_lists import list_as_text


def set_out(console: Console, gate: ExpeditionGate) -> OpenedGame | None:
    """Return the expedition that the player starts, or None if they go back. Raises PlayerQuit."""
    console.page([gate.view().about, *list_as_text(gate.view().record)])
    while key := choose_entry(console, gate.view().menu):
        match gate.choose(key):
            case OpenedGame() as opened:
                return opened
            case ProblemReport() as trouble:
                report(console, trouble)
            case Prompt(question, about):
                try:
                    gate.set_seed(console.need(f"{question} {about}"))
                except RuleBroken as refusal:
                    console.page([str(refusal)])
    return None
