"""What a hero gains by finishing a scenario, and how they spend their advancement points."""

from msgspec.structs import replace

from game.engine.open_table.notebook import TABLE, Notebook
from game.engine.party import keepsakes
from game.engine.party.advancement_choices import learned_by
from game.engine.party.hero import Adventure, Ending, Hero
from game.engine.state import State, World
from game.errors import RuleBroken
from game.rules.creation import Advance
from game.story.names import plain_spaces
from game.story.scenario import AWARDS


def ending_points(world: World, state: State) -> int:
    """Return the points that this ending gives to a hero who has never finished the scenario."""
    assert state.ending is not None
    if not world.rules.switches.advancement:
        return 0
    return AWARDS[state.ending.kind] if state.award is None else state.award


def after_ending(world: World, state: State, playthrough: str, hero: Hero) -> Hero:
    """Return the hero with this ending's points, keepsakes and marks.

    `hero` is the hero as they are stored now. They may have played other games since this one began.
    """
    assert state.ending is not None
    scenario = world.scenario
    before = hero.adventure(scenario.id) or Adventure(scenario.id, scenario.title, scenario.series)
    paid = max(before.paid, ending_points(world, state))
    found = {(ending.kind, plain_spaces(ending.title)): ending for ending in (*before.endings, state.ending)}
    endings = tuple(found.values())
    settled, gave = keepsakes.settle(scenario, state, hero, playthrough)
    record = Adventure(scenario.id, scenario.title, scenario.series, paid, endings, dict(state.marks), gave)
    # A mark that was made before the story gave it words gets them too.
    words = {mark: state.mark_words.get(mark) or scenario.mark_words.get(mark, "") for mark in state.marks}
    record = replace(record, words={mark: text for mark, text in words.items() if text})
    others = (adventure for adventure in hero.adventures if adventure is not before)
    return replace(settled, points=hero.points + paid - before.paid, adventures=(*others, record))


def after_chapter(notebook: Notebook, title: str, ending: Ending, hero: Hero) -> Hero:
    """Return the hero with the reward for the chapter that was just closed.

    A chapter that is rewound and closed again pays only what was not paid before.
    """
    record = f"{TABLE} {notebook.id}"
    before = hero.adventure(record) or Adventure(record, title, TABLE)
    paid = max(before.paid, notebook.earned)
    adventure = replace(before, paid=paid, endings=(*before.endings[: notebook.chapter - 2], ending))
    others = (other for other in hero.adventures if other is not before)
    return replace(hero, points=hero.points + paid - before.paid, adventures=(*others, adventure))


def buy(hero: Hero, advance: Advance) -> Hero:
    if advance.cost > hero.points:
        raise RuleBroken(f"That costs {advance.cost} advancement points, and {hero.name} has {hero.points}.")
    if advance.learning:
        before, after = advance.learning
        if learned_by(hero) != before:
            raise RuleBroken(f"{hero.name} has changed in another copy of the game. Choose again.")
        hero = replace(hero, spells=after.spells, techniques=after.techniques, upgrades=after.upgrades)
    return replace(hero, sheet=advance.sheet, points=hero.points - advance.cost)
