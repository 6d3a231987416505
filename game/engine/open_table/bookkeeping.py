"""Keeping track: people, threads and clocks, the pack, and Hits."""

from msgspec.structs import replace

from game.engine import dice_requests, events
from game.engine.draft import Draft
from game.engine.open_table.moves import CrossOff, Discard, SetHits, Stow, Tick, Track
from game.engine.open_table.notebook import CARDS, CLOCKS, Card
from game.engine.open_table.writing import MAX_TITLE_LENGTH, as_line, jot, notebook_of
from game.engine.party import inventory, members, supplies
from game.engine.party.hero import HERO
from game.errors import NotAllowed
from game.rules import fields
from game.rules.dice import Amount
from game.story.items_and_foes import Item
from game.story.names import key_of

MAX_NOTE_LENGTH = 500


def _put(draft: Draft, old: Card | None, new: Card | None) -> None:
    cards = notebook_of(draft.state).cards
    kept = (new if each is old else each for each in cards) if old else (*cards, new)
    jot(draft, cards=tuple(filter(None, kept)))
    draft.report(events.CardChanged(old, new))


def _card(draft: Draft, name: str) -> Card:
    if card := notebook_of(draft.state).card(name):
        return card
    raise NotAllowed(f"There is no person, thread or clock called '{name}'.")


def track(draft: Draft, move: Track) -> None:
    if move.kind not in CARDS:
        raise NotAllowed("The notebook holds people, threads and clocks.")
    name = fields.line_of_text(as_line(move.name), f"A {move.kind}'s name", MAX_TITLE_LENGTH)
    note = fields.line_of_text(as_line(move.note), "A note", MAX_NOTE_LENGTH)
    old = notebook_of(draft.state).card(name)
    if not name:
        raise NotAllowed(f"A {move.kind} needs a name.")
    if old and old.kind != move.kind:
        raise NotAllowed(f"There is already a {old.kind} called '{old.name}'.")
    if move.segments not in (CLOCKS if move.kind == "clock" else (0,)):
        raise NotAllowed("A clock has 4, 6 or 8 segments.")
    new = Card(move.kind, name, note, move.segments, min(old.filled, move.segments) if old else 0)
    if new == old:
        raise NotAllowed(f"'{name}' is in the notebook already.")
    _put(draft, old, new)


def tick(draft: Draft, move: Tick) -> None:
    clock = _card(draft, move.name)
    if clock.kind != "clock":
        raise NotAllowed(f"'{clock.name}' is a {clock.kind}, and only a clock can be ticked.")
    filled = max(0, min(clock.segments, clock.filled + move.by))
    if filled == clock.filled:
        raise NotAllowed(f"'{clock.name}' stays at {filled} of {clock.segments}.")
    _put(draft, clock, replace(clock, filled=filled))


def cross_off(draft: Draft, move: CrossOff) -> None:
    _put(draft, _card(draft, move.name), None)


def stow(draft: Draft, move: Stow) -> None:
    """A bare name that the table knows is one more of that thing."""
    state, item = draft.state, move.item
    key, items = key_of(fields.name(item.name, "An item")), notebook_of(draft.state).items
    if item.keepsake:
        raise NotAllowed("What is found at the table stays at the table, so it cannot be a keepsake.")
    known = key in items or any(key_of(each.name) == key for each in state.hero.keepsakes)
    if not (known and item == Item(item.name)):
        jot(draft, items={**items, key: item})
    supplies.give(draft, key)


def discard(draft: Draft, move: Discard) -> None:
    if move.item not in draft.state.pack:
        raise NotAllowed(f"There is nothing called '{move.item}' in the pack.")
    supplies.drop(draft, move.item)
    draft.report(events.ItemLost(inventory.item(draft.world, draft.state, move.item)))


def suffer(draft: Draft, amount: Amount) -> None:
    if not (amount.count or amount.plus > 0):
        raise NotAllowed("Harm is 1 or more, or dice.")
    members.hurt(draft, HERO, dice_requests.roll_amount(draft, amount, "the harm"))


def recover(draft: Draft, amount: Amount | None) -> None:
    """With no amount, by a rest."""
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
    party, was = state.party, rules.standing(state.party, HERO)
    worse = rules.health.harm_to_reach(was, move.number)
    hero = members.actor(draft.world, state, HERO)
    # One at a time, since this is no blow and must not injure.
    for _ in range(abs(worse)):
        party = rules.harm(party, hero, 1, state.page.heading)[0] if worse > 0 else rules.heal(party, HERO, 1)
    draft.report(events.HealthReported(rules.standing(party, HERO)))
    members.fare(draft, party)
