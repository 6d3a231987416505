"""The moves that change the notebook's cards, the pack, and the hero's health."""

from msgspec.structs import replace

from game.engine import dice_requests, events
from game.engine.open_table.moves import CrossOff, DropItem, SetHits, TakeItem, TickClock, WriteCard
from game.engine.open_table.notebook import CARD_KINDS, CLOCK_SIZES, TROUBLE, Card, Notebook
from game.engine.open_table.writing import MAX_TITLE_LENGTH, clean_line, notebook_of, update_notebook
from game.engine.party import inventory, members
from game.engine.step_draft import Draft
from game.errors import NotAllowed
from game.rules import fields
from game.rules.dice import Amount, pick
from game.rules.health import HERO
from game.story.items import Item
from game.story.names import key_of

MAX_NOTE_LENGTH = 500


def _replace_card(draft: Draft, old: Card | None, new: Card | None) -> None:
    cards = notebook_of(draft.state).cards
    kept = (new if card is old else card for card in cards) if old else (*cards, new)
    update_notebook(draft, cards=tuple(filter(None, kept)))
    draft.report(events.CardChanged(old, new))


def _find_card(draft: Draft, name: str) -> Card:
    if card := notebook_of(draft.state).card(name):
        return card
    raise NotAllowed(f"There is no person, thread or clock called '{name}'.")


def write_card(draft: Draft, move: WriteCard) -> None:
    if move.kind not in CARD_KINDS:
        raise NotAllowed("The notebook holds people, threads and clocks.")
    name = fields.line_of_text(clean_line(move.name), f"A {move.kind}'s name", MAX_TITLE_LENGTH)
    note = fields.line_of_text(clean_line(move.note), "A note", MAX_NOTE_LENGTH)
    old = notebook_of(draft.state).card(name)
    if not name:
        raise NotAllowed(f"A {move.kind} needs a name.")
    if old and old.kind != move.kind:
        raise NotAllowed(f"There is already a {old.kind} called '{old.name}'.")
    if move.segments not in (CLOCK_SIZES if move.kind == "clock" else (0,)):
        raise NotAllowed("A clock has 4, 6 or 8 segments.")
    new = Card(move.kind, name, note, move.segments, min(old.filled, move.segments) if old else 0)
    if new == old:
        raise NotAllowed(f"'{name}' is in the notebook already.")
    _replace_card(draft, old, new)


def tick_clock(draft: Draft, move: TickClock) -> None:
    clock = _find_card(draft, move.name)
    if clock.kind != "clock":
        raise NotAllowed(f"'{clock.name}' is a {clock.kind}, and only a clock can be ticked.")
    filled = max(0, min(clock.segments, clock.filled + move.by))
    if filled == clock.filled:
        raise NotAllowed(f"'{clock.name}' stays at {filled} of {clock.segments}.")
    _replace_card(draft, clock, replace(clock, filled=filled))
    if filled == clock.segments and move.twists:
        draft.report(events.PromptDrawn("twist", clean_line(pick(draft.roller, move.twists))))


def clocks_to_tick(notebook: Notebook) -> list[str]:
    """Return the clocks that a complication offers. With none to fill, it offers to start one."""
    running = [clock.name for clock in notebook.of_kind("clock") if clock.filled < clock.segments]
    return running or [TROUBLE] * (notebook.card(TROUBLE) is None)


def start_trouble(draft: Draft) -> None:
    _replace_card(draft, None, Card("clock", TROUBLE, segments=CLOCK_SIZES[0], filled=1))


def cross_off(draft: Draft, move: CrossOff) -> None:
    _replace_card(draft, _find_card(draft, move.name), None)


def take_item(draft: Draft, move: TakeItem) -> None:
    """Put an item in the pack. A name with no traits means one more of the known item of that name."""
    state, item = draft.state, move.item
    key, items = key_of(fields.name(item.name, "An item")), notebook_of(draft.state).items
    if item.keepsake:
        raise NotAllowed("What is found at the table stays at the table, so it cannot be a keepsake.")
    known = key in items or any(key_of(keepsake.name) == key for keepsake in state.hero.keepsakes)
    if not (known and item == Item(item.name)):
        update_notebook(draft, items={**items, key: item})
    inventory.give(draft, key)


def drop_item(draft: Draft, move: DropItem) -> None:
    if move.item not in draft.state.pack:
        raise NotAllowed(f"There is nothing called '{move.item}' in the pack.")
    inventory.drop(draft, move.item)
    draft.report(events.ItemLost(inventory.item(draft.world, draft.state, move.item)))


def take_harm(draft: Draft, amount: Amount) -> None:
    if not (amount.count or amount.plus > 0):
        raise NotAllowed("Harm is 1 or more, or dice.")
    members.hurt(draft, HERO, dice_requests.roll_amount(draft, amount, "the harm"))


def heal(draft: Draft, amount: Amount | None) -> None:
    """Heal the hero by the amount, or by a rest if there is no amount."""
    if not draft.rules.needs_healing(draft.state.party, HERO):
        raise NotAllowed("You are not hurt.")
    if amount is None:
        members.rest(draft)
    elif amount.count or amount.plus > 0:
        members.heal(draft, HERO, dice_requests.roll_amount(draft, amount, "the healing"))
    else:
        raise NotAllowed("Healing is 1 or more, or dice.")


def set_hits(draft: Draft, move: SetHits) -> None:
    rules, state = draft.rules, draft.state
    party, was = state.party, rules.health_of(state.party, HERO)
    worse = rules.health.harm_to_reach(was, move.number)
    hero = members.actor(draft.world, state, HERO)
    # Harm is done one point at a time, since a larger amount would count as a blow and could injure.
    for _ in range(abs(worse)):
        party = rules.harm(party, hero, 1, state.page.heading)[0] if worse > 0 else rules.heal(party, HERO, 1)
    draft.report(events.HealthReported(rules.health_of(party, HERO)))
    members.set_health(draft, party)
