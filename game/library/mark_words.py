"""Finds words for the marks of a hero who made them before their story gave them any."""

from msgspec.structs import replace

from game.engine.party.hero import Hero
from game.library.installed_scenarios import installed_scenarios
from game.story.names import key_of


def with_mark_words(hero: Hero) -> Hero:
    """Return the hero for showing, with the installed story's words for each mark that has none."""
    wordless = {key_of(done.id) for done in hero.adventures if done.marks.keys() - done.words.keys()}
    entries = (
        [entry for entry in installed_scenarios() if key_of(entry.cover.id) in wordless] if wordless else []
    )
    known = {key_of(entry.cover.id): entry.scenario.mark_words for entry in entries if entry.scenario}
    adventures = []
    for done in hero.adventures:
        story = known.get(key_of(done.id), {})
        found = {mark: story[mark] for mark, value in done.marks.items() if value and mark in story}
        adventures.append(replace(done, words={**found, **done.words}))
    return replace(hero, adventures=tuple(adventures))
