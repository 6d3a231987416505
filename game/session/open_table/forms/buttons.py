"""The buttons under the open table's journal, and the form that each one opens."""

from game.session.open_table.forms.fight import FightForm
from game.session.open_table.forms.form import TableForm
from game.session.open_table.forms.notebook import ChapterForm, NotebookForm
from game.session.open_table.forms.pack_and_health import HealthForm, PackForm
from game.session.open_table.forms.rolls import CheckForm, DiceForm, OracleForm, PromptForm
from game.session.open_table.session import TableSession

NOTES = "Notes"


def table_forms(session: TableSession) -> dict[str, TableForm]:
    """Return a new form for each button, by the button's label."""
    return {
        "Ask": OracleForm(session),
        "Draw": PromptForm(session),
        "Check": CheckForm(session),
        "Dice": DiceForm(session),
        "Fight": FightForm(session),
        NOTES: NotebookForm(session),
        "Pack": PackForm(session),
        session.health_choices().command.title(): HealthForm(session),
        "Chapter": ChapterForm(session),
    }
