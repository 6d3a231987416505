"""Writes an expedition as the text of an ordinary story."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from msgspec import Struct

from game.expeditions import route
from game.expeditions.fights import FALLEN, Fights
from game.expeditions.foes import FoeMaker
from game.expeditions.parts import ACTS, Event, Genre, Parts
from game.expeditions.record import KEEPING_SCORE, VICTORY, Record
from game.expeditions.rewards import CARRIED, Rewards
from game.expeditions.route import Leg, Stage, Stop
from game.expeditions.story_lines import (
    after_a_divider,
    arrival,
    block,
    in_mid_sentence,
    introduce,
    lines,
    music_of,
    passage,
    quoted,
    scene,
)
from game.rules.dice import DiceRoller, pick
from game.story.names import key_of

CALLS = re.compile(r"^( *)@call +(find an item|train|ambush)\b.*$", re.I | re.M)
_ENEMY_IN_MID_SENTENCE = re.compile(r"(?<=[a-z,;] )\{enemy\}")
_ICONS = {
    "fight": "crossed-swords", "hard fight": "hazard-sign", "event": "help", "camp": "campfire",
    "trader": "two-coins", "nemesis": "crown",
}  # fmt: skip
_LURES = {"hard fight": "a hard fight, for a better reward", "camp": "a camp", "trader": "a trader"}
_OWN_SCENES = ("Setting out", "After a fight", "At a camp", "Making room", "Homeward", FALLEN, KEEPING_SCORE)
_WORD_AFTER = 1  # the row after which the enemy is heard from


class Heading(Struct, frozen=True):
    """What the story says of itself."""

    id: str
    tier: int
    scored: bool
    origin: str  # a comment that says how to make it again


def shared_declarations(genre: Genre, enemy: str, faction: str) -> str:
    """Return the declarations that every part may rely on."""
    numbers = {genre.money: 6, "alarm": 0, "edge": 0, "party": 0, "load": 0}
    return lines(
        f'@var enemy = "{enemy}"',
        f'@var faction = "{faction}"',
        *(f"@var {name} = {value}" for name, value in numbers.items()),
        "@var got_away = no",
        block(f"@item {genre.remedy.name}: consumable, heals 5", genre.remedy.look),
    )


class StoryWriter:
    """Lays out one expedition when it is made. `text` then returns the whole story."""

    def __init__(self, roller: DiceRoller, parts: Parts, genre: Genre, heading: Heading) -> None:
        self._roller, self._genre, self._heading = roller, genre, heading
        self._faction = pick(roller, parts.factions)
        self._reason = pick(roller, self._faction.reasons)
        self._legs = route.lay_out(roller, parts, self._faction)
        self._rewards = Rewards(roller, parts.items, genre)
        self._record = Record(genre, heading.tier, heading.scored)
        self._called: dict[str, str] = {}  # the scenes that events' calls have been given, by name
        self._events = [
            (leg, stop, stop.part) for leg in self._legs for stop in leg.stops if isinstance(stop.part, Event)
        ]
        taken = (name for *_, event in self._events for _, name in event.declared)
        foes = FoeMaker(roller, self._faction, heading.tier, taken)
        self._fights = Fights(roller, foes, genre, self._rewards, self._record)
        self._names = self._unique_names()
        self._later = self._placed_sequels()

    def text(self) -> str:
        faction, rewards = self._faction, self._rewards
        scenes = [self._setting_out(), *(text for leg in self._legs for text in self._act(leg))]
        scenes += [*self._endings(), *self._called.values(), *rewards.scenes(), *self._record.scenes()]
        head = lines(
            f"Title: {faction.title}",
            f"Id: {self._heading.id}",
            f"About: {faction.about}",
            f"Cover: {faction.cover}",
            "Emblem: footsteps",
            "Points: 2",
            f"\n// {self._heading.origin}\n",
        )
        declarations = (
            shared_declarations(self._genre, faction.acts[-1].name, faction.name),
            self._record.declarations(),
            *(event.declarations for *_, event in self._events),
            self._fights.declarations(),
            rewards.declarations(),
            lines(*self._places()),
        )
        story = lines(head, "\n\n".join(filter(None, declarations)), *scenes)
        story = _ENEMY_IN_MID_SENTENCE.sub(lambda _: in_mid_sentence(faction.acts[-1].name), story)
        return re.sub(r"\n{3,}", "\n\n", story) + "\n"

    def _unique_names(self) -> dict[Stop | Leg, str]:
        """Name each place's scene. Two files may have used one name, or that of another scene."""
        names: dict[Stop | Leg, str] = {}
        taken = set(map(key_of, _OWN_SCENES))
        for leg in self._legs:
            wanted: dict[Stop | Leg, str] = {leg: leg.region.name, **{stop: stop.name for stop in leg.stops}}
            for place, name in wanted.items():
                while key_of(name) in taken:
                    name += " again"
                taken.add(key_of(name))
                names[place] = name
        return names

    def _placed_sequels(self) -> dict[tuple[int, int], list[tuple[Stop, Event]]]:
        """Give each event's sequel a row to follow. A row's events share one, since only one is met."""
        rows = [(leg.number, row) for leg in self._legs for row in range(len(leg.rows) - 1)]
        placed: dict[tuple[int, int], list[tuple[Stop, Event]]] = defaultdict(list)
        chosen: dict[tuple[int, int], tuple[int, int]] = {}
        for leg, stop, event in self._events:
            if (own := (leg.number, stop.row)) not in chosen:
                later = rows[rows.index(own) + 2 :][:5] or rows[-1:]
                free = [row for row in later if row not in chosen.values() and row[1] != _WORD_AFTER]
                chosen[own] = pick(self._roller, free or later)
            placed[chosen[own]].append((stop, event))
        return placed

    def _places(self) -> Iterator[str]:
        for leg in self._legs:
            yield self._place(leg, leg, (2, -1), "footsteps", leg.rows[0])
            for stop in leg.stops:
                yield self._place(leg, stop, (stop.across, stop.row), _ICONS[stop.kind], leg.after(stop))

    def _place(
        self, leg: Leg, place: Stop | Leg, at: tuple[int, int], icon: str, roads: Sequence[Stop]
    ) -> str:
        return block(
            f"@place {self._names[place]}: {6 + 7 * at[0]}, {7 + 5 * at[1]}",
            f"scene: {self._names[place]}",
            f"region: {self._names[leg]}",
            f"icon: {icon}",
            *(f"road: {self._names[stop]}" for stop in roads),
        )

    def _setting_out(self) -> str:
        faction, money = self._faction, self._genre.money
        return scene(
            "Setting out",
            "@award 0",
            f"@image {faction.cover}",
            "@music mystery",
            passage(self._reason.start),
            f"@goal The expedition: {faction.goal}",
            introduce(faction.acts[-1]),
            self._record.opening(),
            f"@show {money}: {money.title()}",
            f"@show load of {CARRIED}: Items",
            "@show alarm: Alarm",
            "@show edge: Edge",
            "@note Alarm brings more foes to an act’s last fight. An edge catches its leader off guard.",
            "@pause",
            f"-> {self._names[self._legs[0]]}",
        )

    def _act(self, leg: Leg) -> Iterator[str]:
        region = leg.region
        yield scene(
            self._names[leg],
            f"@heading Act {leg.number} of {ACTS}: {region.name}",
            f"@image {region.picture}",
            music_of(leg.region),
            passage(region.arrival),
            passage(leg.act.opening),
            self._roads(leg.rows[0], leg),
        )
        between = [self._between(leg, row) for row in range(len(leg.rows) - 1)]
        for stop in leg.stops:
            if stop.kind == "nemesis":
                yield scene(self._names[stop], self._fights.last_of_act(leg, stop), self._onward(leg))
            else:
                call = f"@call On the road {leg.number}-{stop.row + 1}" if between[stop.row] else ""
                # A directive must part the stop's own choices from those of the road.
                onward = lines(music_of(leg.region), call, self._roads(leg.after(stop), leg))
                yield scene(self._names[stop], self._stop(leg, stop), onward)
        for row, text in enumerate(between, 1):
            if text:
                yield scene(f"On the road {leg.number}-{row}", text, "\n@return")

    def _roads(self, stops: Sequence[Stop], leg: Leg) -> str:
        def lure(stop: Stop) -> str:
            if stop.kind == "nemesis":
                return f"face {in_mid_sentence(leg.act.name)}"
            return stop.part.about if isinstance(stop.part, Event) else _LURES.get(stop.kind, "")

        labels = ((": ".join(filter(None, (stop.name, lure(stop)))), self._names[stop]) for stop in stops)
        return lines(*(block(f"* {label}", f"-> {name}") for label, name in labels))

    def _between(self, leg: Leg, row: int) -> str:
        """Return what happens on the road after a row: sequels to events, and word of the enemy."""
        sequels = (
            block(
                f"@if visited {quoted(self._names[stop])}",
                self._with_calls(after_a_divider(event.later), leg, leg.stage(row + 0.5)),
            )
            for stop, event in self._later.get((leg.number, row), ())
        )
        return lines(*sequels, lines("* * *", passage(leg.act.word)) if row == _WORD_AFTER else "")

    def _with_calls(self, text: str, leg: Leg, stage: Stage) -> str:
        """Point each call that an event's text may make at a scene that suits this stage of the route."""

        def pointed(call: re.Match[str]) -> str:
            if (wanted := key_of(call[2])) == "train":
                return f"{call[1]}@call Training {leg.number}"
            name = f"{wanted.capitalize()} {leg.number}-{int(2 * stage[1])}"
            if name not in self._called:
                body = self._fights.ambush(leg, stage) if wanted == "ambush" else self._rewards.found(stage)
                self._called[name] = scene(name, body, "@return")
            return f"{call[1]}@call {name}"

        return passage(CALLS.sub(pointed, text))

    def _stop(self, leg: Leg, stop: Stop) -> str:
        part, stage = stop.part, leg.stage(stop.row)
        if isinstance(part, Event):
            picture = "" if "@image" in part.event else f"@image {leg.region.picture}"
            return lines(picture, self._with_calls(part.event, leg, stage))
        if stop.kind == "camp":
            return lines(arrival(part), "@music calm", self._rewards.camp(stage))
        if stop.kind == "trader":
            return lines(arrival(part), self._rewards.trader(stage))
        return self._fights.on_the_way(leg, stop)

    def _onward(self, leg: Leg) -> str:
        if leg.number == ACTS:
            return "-> Homeward"
        following = self._names[self._legs[leg.number]]
        return lines("@set alarm = 0", "@set edge = 0", "@rest", "@pause", f"-> {following}")

    def _endings(self) -> Iterator[str]:
        memories = (
            block(f"@if visited {quoted(self._names[stop])}", passage(event.ending))
            for _, stop, event in self._events
        )
        yield scene(
            "Homeward",
            "@pause",
            "@image title",
            "@music none",
            "@music triumph",
            passage(self._reason.victory),
            "@done The expedition",
            "* * *",
            *memories,
            self._record.victory(),
            f"@end victory: {VICTORY}",
        )
        yield scene(
            FALLEN,
            "@music sorrow",
            passage(self._faction.defeat),
            "@failed The expedition",
            "@end defeat: Lost on the Way",
        )
