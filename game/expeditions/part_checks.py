"""Finding whether a part can go into any expedition, by compiling it in a small story of its own."""

import re
from collections.abc import Iterator
from pathlib import Path

from game.compiler.read_scenario import read_scenario
from game.compiler.story_files import lines_of
from game.content.assets import ASSETS
from game.errors import RuleBroken
from game.expeditions.fights import OFF_GUARD
from game.expeditions.foes import FoeMaker
from game.expeditions.parts import Event, Faction, Item, Leader, Region, genres
from game.expeditions.record import Record
from game.expeditions.rewards import declare_item, drill_names, item_lines
from game.expeditions.story_lines import arrival, block, introduce, lines, music_of, passage, scene
from game.expeditions.story_text import CALLS, shared_declarations
from game.rules.dice import Dice, DiceRoller
from game.story import steps
from game.story.names import key_of
from game.story.problems import ContentError, Problem
from game.story.scenario import Scenario

STORY_PATH = ASSETS / "data" / "expeditions" / "expedition.story"  # No such file exists.
_LEAVING = (steps.Goto, steps.Call, steps.Return, steps.End, steps.Explore, steps.Award)


def check_part(genre: str, part: Event | Item | Faction | Region, file: Path) -> Scenario:
    """Return the part compiled alone. Raises ContentError, with the line of its file where that is known."""
    try:
        declarations, texts = _pieces(genre, part)
    except RuleBroken as broken:
        raise ContentError(Problem(str(file), 0, "expedition", str(broken))) from None
    words = genres()[genre]
    story = lines(
        "Title: A part\nId: part",
        shared_declarations(words, "The enemy", "their people"),
        Record(words, 1, True).declarations(),
        declarations,
        scene("Start", *(f"@call Text {number}" for number in range(len(texts))), "@end other: End"),
        *(scene(f"Text {number}", passage(text), "@return") for number, text in enumerate(texts)),
    )
    try:
        scenario = read_scenario(STORY_PATH, story)
        faults = list(_faults_in_flow(scenario, len(texts)))
    except ContentError as error:
        faults = [(problem.line, problem.message) for problem in error.problems]
    if not faults:
        return scenario
    number, message = faults[0]
    wanted = story.split("\n")[number - 1].strip()
    at = next((n for n, line in enumerate(lines_of(str(file)), 1) if wanted and wanted in line), 0)
    message = re.sub(rf", in {re.escape(str(STORY_PATH))}, line \d+", "", message)
    raise ContentError(Problem(str(file), at, "expedition", message))


def _pieces(genre: str, part: Event | Item | Faction | Region) -> tuple[str, list[str]]:
    """Return a part's declarations, and each of its texts as it would stand in a scene."""
    match part:
        case Event():
            if any(word in ("place", "hint") for word, _ in part.declared):
                raise RuleBroken("An event cannot declare a @place or a @hint.")
            texts = (CALLS.sub(r"\1@point", text) for text in (part.event, part.later))
            return part.declarations, [*texts, part.ending, block(f"* {part.title}: {part.about}", "@point")]
        case Item():
            at_start, *others = (
                item_lines(part, at, genres()[genre]) for at in ("at_start", "after_fight", "at_camp")
            )
            return declare_item(part), [
                lines("@fight minion", block("@when round 1", at_start)),
                *others,
                part.look,
            ]
        case Faction():
            (foes := FoeMaker(DiceRoller(Dice(0)), part, 1)).declare_everyone()
            leaders: tuple[Leader, ...] = (part.lieutenant, *part.acts)
            if len({key_of(leader.name) for leader in leaders}) < len(leaders):
                raise RuleBroken("Two of its leaders have the same name.")
            return foes.declarations, [
                lines(f"@image {part.cover}", f"@goal Aim: {part.goal}", *map(introduce, leaders)),
                *(part.defeat, part.lieutenant.again),
                *(text for reason in part.reasons for text in (reason.start, reason.victory)),
                *(text for leader in leaders for text in (leader.before, leader.after)),
                *(text for act in part.acts for text in (act.opening, act.word)),
            ]
        case Region():
            fields = (*part.battlefields, part.stronghold)
            return "", [
                lines(f"@image {part.picture}", music_of(part)),
                part.arrival,
                *(arrival(one) for one in (*fields, *part.camps, *part.traders)),
                *(f"@fight minion on generated {field.ground}" for field in fields),
            ]


def _faults_in_flow(scenario: Scenario, texts: int) -> Iterator[tuple[int, str]]:
    """Yield each line that could take the player off the route, or leave them with nothing to choose."""
    for extra in list(scenario.scenes.values())[texts + 1 :][:1]:
        yield extra.line, "A part cannot have scenes of its own."
    for compiled in list(scenario.scenes.values())[1:]:
        returns = [step for step in compiled.steps if isinstance(step, steps.Return)]
        for step in compiled.steps:
            if isinstance(step, _LEAVING) and not (returns and step is returns[-1]):
                yield (
                    step.line,
                    "A part cannot use '->', @end, @return, @award or @explore. It runs to its end.",
                )
            if isinstance(step, steps.Menu) and _may_close(step):
                yield step.choices[0].line, "These choices need one that anyone can always take."


def _may_close(menu: steps.Menu) -> bool:
    """Return whether every choice of a row might be shut at once.

    A row whose choices are all inside an @if is passed over when that does not hold.
    """
    counted = [one for one in menu.choices if not one.conditional] or menu.choices
    return all(one.needs or one.only or one.once for one in counted)


class NameClaims:
    """The names that parts have declared. Two parts of one genre may meet in a story, so they share none."""

    def __init__(self) -> None:
        self._owners: dict[tuple[str, str, str], Path] = {}
        self._reserved = set(map(key_of, (*drill_names(), OFF_GUARD)))

    def claim(self, genre: str, part: Event | Item | Faction | Region, file: Path) -> None:
        """Record the names that a part declares.

        Raises ContentError if an earlier part has one of its names.
        """
        names: list[tuple[str, str]] = []
        if isinstance(part, Event):
            names = part.declared
        elif isinstance(part, Item):
            names = [("item", part.name)]
        elif isinstance(part, Faction):
            names = [("leader", leader.name) for leader in (part.lieutenant, *part.acts)]
        groups = {"ability": "item", "status": "item", "ally": "foe", "leader": "foe"}
        claims = {(genre, groups.get(word, word), key_of(name)): name for word, name in names}
        for claim, name in claims.items():
            if claim in self._owners or (claim[1] == "item" and claim[2] in self._reserved):
                owner = self._owners[claim].name if claim in self._owners else "the game"
                raise ContentError(
                    Problem(str(file), 0, "expedition", f"The name '{name}' is taken, by {owner}.")
                )
        self._owners |= dict.fromkeys(claims, file)
