"""What a hero takes away from a finished scenario, and what they buy with it."""

from msgspec.structs import replace

from game.engine.open_table.notebook import TABLE, Notebook
from game.engine.party import keepsakes
from game.engine.party.hero import Adventure, Ending, Hero
from game.engine.state import State, World
from game.errors import RuleBroken
from game.rules.creation import Advance
from game.story.names import plain_spaces
from game.story.scenario import AWARDS


def worth(world: World, state: State) -> int:
    """The points that this ending is worth to a hero who has never finished the scenario."""
    assert state.ending is not None
    if not world.rules.switches.advancement:
        return 0
    return AWARDS[state.ending.kind] if state.award is None else state.award


def after_ending(world: World, state: State, playthrough: str, hero: Hero) -> Hero:
    """`hero` is the hero as stored now, who may have done other things since this game began."""
    assert state.ending is not None
    scenario = world.scenario
    before = hero.adventure(scenario.id) or Adventure(scenario.id, scenario.title, scenario.series)
    paid = max(before.paid, worth(world, state))
    found = {(ending.kind, plain_spaces(ending.title)): ending for ending in (*before.endings, state.ending)}
    endings = tuple(found.values())
    settled, gave = keepsakes.settle(scenario, state, hero, playthrough)
    record = Adventure(scenario.id, scenario.title, scenario.series, paid, endings, dict(state.marks), gave)
    others = (adventure for adventure in hero.adventures if adventure is not before)
    return replace(settled, points=hero.points + paid - before.paid, adventures=(*others, record))


def after_chapter(notebook: Notebook, title: str, ending: Ending, hero: Hero) -> Hero:
    """For the chapter just closed. One that is rewound and closed again pays only what it adds."""
    record = f"{TABLE} {notebook.id}"
    before = hero.adventure(record) or Adventure(record, title, TABLE)
    paid = max(before.paid, notebook.earned)
    adventure = replace(before, paid=paid, endings=(*before.endings[: notebook.chapter - 2], ending))
    others = (each for each in hero.adventures if each is not before)
    return replace(hero, points=hero.points + paid - before.paid, adventures=(*others, adventure))


def buy(hero: Hero, advance: Advance) -> Hero:
    if advance.cost > hero.points:
        raise RuleBroken(f"That costs {advance.cost} advancement points, and {hero.name} has {hero.points}.")
    return replace(hero, sheet=advance.sheet, points=hero.points - advance.cost)
