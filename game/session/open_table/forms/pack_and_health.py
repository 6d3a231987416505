"""The forms for the hero's pack and health."""

from collections.abc import Iterator

from game.rules.fields import MAX_NAME_LENGTH
from game.session.open_table.commands import DropItem, Heal, Rest, SetHealth, TakeHarm, TakeItem
from game.session.open_table.forms.form import Entry, Send, TableForm, entry
from game.session.open_table.session import TableSession
from game.views.form import FormField
from game.views.narration.words import capital


class PackForm(TableForm):
    title = "Pack"
    about = "Your sheet is where things are used and equipped."

    def __init__(self, session: TableSession) -> None:
        name = FormField("Thing", "A coil of rope", MAX_NAME_LENGTH)
        super().__init__(session, name, FormField("Traits, if any", "light weapon; or heals d6, consumable"))

    def _entries(self) -> Iterator[Entry]:
        take = Send(TakeItem(self.typed["Thing"], self.typed["Traits, if any"]))
        yield entry("take", "Put it in the pack", take, icon="knapsack")
        for item in self._session.sheet().items:
            drop, held = Send(DropItem(item.key), stay_open=True), f"× {item.count}" if item.count > 1 else ""
            yield entry(
                f"drop {item.key}", f"Drop {item.name}", drop, capital(item.traits), item.icon, note=held
            )


class HealthForm(TableForm):
    def __init__(self, session: TableSession) -> None:
        super().__init__(session, FormField("How much", "3, or d6", 40))

    def open(self) -> str:
        health = self._session.health_choices()
        self.title, self.about = health.title, health.summary
        return ""

    def _entries(self) -> Iterator[Entry]:
        health, amount = self._session.health_choices(), self.typed["How much"]
        yield entry("hurt", "Take harm", Send(TakeHarm(amount)), health.harm, "bleeding-wound")
        yield entry("heal", "Heal", Send(Heal(amount)), health.heal, "heart-plus")
        yield entry("set", health.set_exactly, Send(SetHealth(amount)), icon="quill-ink")
        yield entry("rest", "Rest", Send(Rest()), icon="fireplace")
