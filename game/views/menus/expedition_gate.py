"""The menu before an expedition, with the hero's record."""

from collections.abc import Sequence

from msgspec import Struct

from game.expeditions.expedition import Order
from game.expeditions.foes import TIERS
from game.expeditions.record import TierRecord
from game.views.menus.arena_gate import MAX_SEED_LENGTH
from game.views.menus.menu import Menu, MenuEntry, Prompt
from game.views.narration.words import capital, count
from game.views.note_lists import Note, NoteList

_ABOUT = (
    "Three acts and an enemy at the end of them, in about 40 minutes. You choose the road, and grow on "
    "the way. The first victory at each tier pays advancement, and opens the next."
)
_NEXT = "The next one"


class ExpeditionGateView(Struct, frozen=True):
    menu: Menu
    record: NoteList
    about: str = _ABOUT


def expedition_gate_view(
    order: Order, daily: Order, records: Sequence[TierRecord], left_out: int, warning: str
) -> ExpeditionGateView:
    more_tiers = "Higher tiers have stronger foes" if records[1:] else "Win this one to open the next"
    rewind = "No rewind, and your best is kept" if order.scored else "You can rewind, and save by name"
    entries = [
        MenuEntry(
            "go", "Set out", f"{capital(order.chosen_genre)}, tier {order.tier}", "stone-path", suggested=True
        ),
        MenuEntry(
            "daily",
            "Today’s expedition",
            f"{capital(daily.chosen_genre)}. It is scored, and the same for everyone",
            "sunrise",
        ),
        MenuEntry("genre", "Genre", "", "open-book", capital(order.genre or "any"), _NEXT),
        MenuEntry("tier", "Tier", more_tiers, "stairs", str(order.tier), _NEXT),
        MenuEntry("scored", "Scored", rewind, "laurels", "Yes" if order.scored else "No", _NEXT),
        MenuEntry(
            "seed", "Seed", "The same seed gives the same expedition", "rolling-dices", str(order.seed), _NEXT
        ),
    ]
    if left_out:
        detail = f"{count(left_out, 'problem')}; the rest are in use"
        entries.append(
            MenuEntry("problems", "Your own files", detail, "hazard-sign", section=_NEXT, kind="problem")
        )
    notes = [_note(record) for record in records]
    notes += [
        Note(f"Tier {tier}", "not yet open", mark="unknown") for tier in range(len(records) + 1, TIERS + 1)
    ]
    return ExpeditionGateView(Menu("Expeditions", tuple(entries), warning), NoteList("Record", tuple(notes)))


def _note(record: TierRecord) -> Note:
    tried = f"Won {record.wins} of {record.tries}" if record.tries else "Not yet tried"
    return Note(
        f"Tier {record.tier}",
        f"best {record.best}" if record.best else "",
        tried,
        "done" if record.wins else "open",
    )


def seed_prompt(seed: int) -> Prompt:
    return Prompt(
        "Which seed?", "Type a whole number, or nothing for a new one.", "Use it", MAX_SEED_LENGTH, str(seed)
    )
