"""The open table's events in words."""

from game.engine import events
from game.engine.open_table import oracle
from game.engine.open_table.notebook import Card
from game.engine.party.hero import Hero
from game.rules.ruleset import Rules
from game.story.text import Span
from game.views.narration.foes import word_band
from game.views.narration.passages import Chosen, Notice, Passage
from game.views.narration.words import capital, count, listing

CREDIT = "The oracle is after One Page Solo Engine, by Karl Hendricks (CC BY-SA 4.0)."
_PROMPT_ICONS = {
    "place": "wooden-sign", "person": "conversation", "twist": "magic-swirl", "find": "knapsack",
    "job": "wax-seal", "event": "rolling-dices",
}  # fmt: skip
CARD_ICONS = {"person": "conversation", "thread": "scroll-quill", "clock": "ringing-bell"}
CHAPTER_ENDINGS = {"victory": "in victory", "other": "neither won nor lost", "defeat": "in defeat"}


def prompt_icon(kind: str) -> str:
    return _PROMPT_ICONS.get(kind, "open-book")


def narrate(rules: Rules, event: events.Event) -> Passage | None:
    match event:
        case events.QuestionAsked(text):
            return Chosen((Span(text),))
        case events.OracleAnswered(likelihood, faces):
            yes, added = oracle.answer(likelihood, faces)
            said = f"{'Yes' if yes else 'No'}{f', {added}…' if added else '.'}"
            return Notice(
                f"{said} ({capital(likelihood)}; rolled {faces[0]} and {faces[1]}.)", "crystal-ball", "strong"
            )
        case events.PromptDrawn(kind, text):
            return Notice(f"{capital(kind)}: {text}", prompt_icon(kind), "strong")
        case events.TickOffered():
            return Notice("The complication may bring trouble nearer.", "ringing-bell", "bad")
        case events.FreeDiceRolled(amount, faces):
            shown = f" (rolled {listing([str(face) for face in faces])})" if amount.plus or faces[1:] else ""
            return Notice(f"{amount}: {sum(faces) + amount.plus}{shown}.", "rolling-dices", "strong")
        case events.FoesEngaged(foes):
            return Notice(f"You face {word_band(foes)}.", "crossed-swords")
        case events.HealthReported(health, after_fight):
            how = "come away with" if after_fight else "have"
            return Notice(f"You {how} {rules.health.describe(health, fighting=False)}.", "heart-plus")
        case events.CardChanged(before, after):
            card = after or before
            assert card is not None
            full = bool(after and after.segments and after.filled == after.segments)
            return Notice(
                _word_card_change(before, after, card), CARD_ICONS[card.kind], "bad" if full else "plain"
            )
        case events.ChapterClosed(chapter, ending):
            return Notice(
                f"Here ends chapter {chapter}, {CHAPTER_ENDINGS[ending.kind]}.", "open-book", "strong"
            )
    return None


def _with_full_stop(text: str) -> str:
    return text if text.rstrip("\"'”’)").endswith((".", "?", "!", "…")) else f"{text}."


def word_card(card: Card) -> str:
    full = ": full" if card.filled == card.segments else ""
    name = f"{card.name} ({card.filled} of {card.segments}{full})" if card.segments else card.name
    return " ".join(_with_full_stop(capital(part)) for part in (name, card.note) if part)


def _word_card_change(before: Card | None, after: Card | None, card: Card) -> str:
    if after is None:
        return f"{'Thread closed' if card.kind == 'thread' else 'Crossed off'}: {_with_full_stop(card.name)}"
    if before and before.filled != after.filled:
        return f"Clock: {word_card(Card(card.kind, card.name, '', card.segments, card.filled))}"
    return f"{capital(card.kind) if before else f'New {card.kind}'}: {word_card(card)}"


def word_chapter(closed: events.ChapterClosed) -> str:
    return ": ".join(filter(None, (f"Chapter {closed.chapter}", closed.ending.title)))


def word_pay(hero: Hero, paid: int, worth: int) -> str:
    again = " A chapter that is closed again pays only what it adds." if paid < worth else ""
    return f"{hero.name} earns {count(paid, 'advancement point')}, and has {hero.points}.{again}"
