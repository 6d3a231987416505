"""A hero's record of expeditions: the lines of story that keep it, and reading it back.

Each tier is one adventure in the hero's file, which pays advancement once and has its own marks and keepsake.
"""

from collections.abc import Iterator
from typing import NamedTuple

from game.engine.party.hero import Hero
from game.expeditions.foes import TIERS
from game.expeditions.parts import Genre, Keepsake, genres
from game.expeditions.story_lines import block, lines, scene

EXPEDITION = "long-odds-expedition"  # Each tier's id starts with this.
VICTORY, KEEPING_SCORE = "There and Back", "Keeping score"
_FOR_FINISHING = 100


class TierRecord(NamedTuple):
    tier: int
    tries: int
    wins: int
    best: int  # the best score in a scored run


def id_of_tier(tier: int) -> str:
    return f"{EXPEDITION}-{tier}"


def is_expedition(scenario_id: str) -> bool:
    return scenario_id == EXPEDITION or scenario_id in map(id_of_tier, range(1, TIERS + 1))


def records_of(hero: Hero) -> list[TierRecord]:
    """Return the hero's record for each tier that is open to them. A victory opens the next."""
    found = []
    for tier in range(1, TIERS + 1):
        done = hero.adventure(id_of_tier(tier))
        marks = (done.marks.get(name, 0) if done else 0 for name in ("tries", "wins", "best"))
        found.append(TierRecord(tier, *(mark if isinstance(mark, int) else 0 for mark in marks)))
    return found[: max((one.tier + 1 for one in found if one.wins), default=1)]


class Record:
    """Writes the lines that keep the score, the marks and the keepsake."""

    def __init__(self, genre: Genre, tier: int, scored: bool) -> None:
        self._genre, self._tier, self._scored = genre, tier, scored
        self._keepsakes = [keepsake for other in genres().values() for keepsake in other.keepsakes]

    def declarations(self) -> str:
        numbers = (f"@var {name} = 0" for name in ("score", "best", "tries", "wins", "fights"))
        items = (block(f"@item {one.name}: keepsake, gives {one.gives}", one.look) for one in self._keepsakes)
        return lines(*numbers, '@var keepsake = ""', *items)

    def opening(self) -> str:
        """Return the lines that carry the hero's record into a new expedition.

        An ending replaces the last one's marks and keepsake, so they are all carried forward first.
        """
        marks = ("best", "tries", "wins", "keepsake")
        kept = (block(f'@if keepsake = "{one.name}"', f"@give {one.name}") for one in self._keepsakes)
        return lines(
            *(f"@recall {name}" for name in marks),
            "@set tries += 1",
            *(f"@remember {name}" for name in marks),
            *kept,
            "@show score: Score" * self._scored,
        )

    def scoring(self, points: int) -> str:
        return lines(f"@set score += {points * self._tier}", f"@call {KEEPING_SCORE}") * self._scored

    def victory(self) -> str:
        def keep(keepsake: Keepsake) -> str:
            return block(
                f'* Keep the {keepsake.name.lower()}{{if keepsake != "": , in place of your last}}',
                f"@about {keepsake.name}",
                "@call Parting with a keepsake",
                f"@give {keepsake.name}",
                f'@set keepsake = "{keepsake.name}"',
            )

        return lines(
            self.scoring(_FOR_FINISHING),
            "@set wins += 1",
            f"@remember wins: You made an end of {{enemy}}, at tier {self._tier}, in {{fights}} fights",
            "@award 3",
            "\nOne thing from the road will go with you into other adventures.",
            *map(keep, self._genre.keepsakes),
            "* Keep nothing new\n",
            "@remember keepsake",
        )

    def scenes(self) -> Iterator[str]:
        parting = (block(f'@if keepsake = "{one.name}"', f"@take {one.name}") for one in self._keepsakes)
        yield scene("Parting with a keepsake", *parting, "@return")
        if self._scored:
            words = f"You scored {{score}}. Your best at tier {self._tier} is {{best}}"
            yield scene(KEEPING_SCORE, "@set best = max(best, score)", f"@remember best: {words}", "@return")
