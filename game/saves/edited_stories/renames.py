"""Carrying a save over to the new names that a story gives with `@was`.

A name is stored as a key of its own, and also inside the text of labels, cycles and what `@show` shows.
Such texts are compared with every old and new name blanked out.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any

from msgspec import Struct
from msgspec.structs import astuple, replace

from game.engine.party import keepsakes, members
from game.engine.state import Shown, State
from game.saves.edited_stories.landmark_matching import Matches
from game.story import steps
from game.story.foes import Foe
from game.story.grounds import Ground
from game.story.landmarks import Landmark
from game.story.names import key_of, loose_key
from game.story.scenario import Scenario, Scene
from game.story.text import Cycle


class Renames:
    def __init__(self, scenario: Scenario) -> None:
        self._scenario = scenario
        self._tables = (scenario.renamed, *scenario.renamed_declarations.values())

    @cached_property
    def _names(self) -> re.Pattern[str]:
        names = {loose_key(name) for table in self._tables for pair in table.items() for name in pair}
        either = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
        return re.compile(rf'"?(?<!\w)(?:{either})(?!\w)"?')

    def _blanked(self, text: str) -> str:
        return self._names.sub("\0", loose_key(text))

    def completed(self, old: Sequence[Landmark], scene: Scene, matches: Matches) -> Matches:
        """Match every landmark in order, if the scene's outline has changed in nothing but such names.

        A new name changes the checksums by which landmarks that are written alike are told apart.
        """
        if not any(self._tables) or len(matches) == len(old) or len(old) != len(scene.landmarks):
            return matches
        in_order = {was.key: now for was, now in zip(old, scene.landmarks, strict=True)}
        alike = all(
            was.kind == now.kind
            and self._blanked(f"{was.key} {was.name}") == self._blanked(f"{now.key} {now.name}")
            for was, now in zip(old, scene.landmarks, strict=True)
        )
        agreed = all(in_order[key].key == now.key for key, now in matches.items())
        return in_order if alike and agreed and self._names.search(loose_key(repr(scene.steps))) else matches

    def carried_over(self, state: State) -> State:
        """Return the state with its variables, items, companions and foes under their present names."""
        if not any(self._tables):
            return state
        state = self._with_fighters(self._with_items(state))
        # A save that has the new name too is from after the change, so its old name is another variable's.
        moved = self._former("variable", lambda _, new: new not in state.variables)
        return replace(
            state,
            variables=_rekeyed(state.variables, moved),
            seen=_rekeyed(state.seen, self._cycles(state)),
            shown=dict(self._shown(state)),
        )

    def _former(self, kind: str, applies: Callable[[str, str], bool]) -> dict[str, str]:
        table = self._scenario.renamed_declarations.get(kind, {})
        return {old: new for old, new in table.items() if applies(old, new)}

    def _with_items(self, state: State) -> State:
        taken = {*self._scenario.items, *(key for key, _ in keepsakes.brought(state))}
        moved = self._former("item", lambda old, _: old not in taken)
        return replace(
            state,
            pack=_rekeyed(state.pack, moved),
            confiscated=state.confiscated and _rekeyed(state.confiscated, moved),
            picked={slot: key and moved.get(key, key) for slot, key in state.picked.items()},
            dry=frozenset(moved.get(key, key) for key in state.dry),
        )

    def _with_fighters(self, state: State) -> State:
        scenario = self._scenario
        if not (moved := self._former("foe", lambda old, _: old not in scenario.allies)):
            return state
        ids = {members.id_of(old): members.id_of(new) for old, new in moved.items()}
        # A fight's blocks know a foe by name. Only those who stand in some fight or party have a `Foe`.
        cast = _all_of(Foe, tuple(scene.steps for scene in scenario.scenes.values())) if state.fight else ()
        names = {key_of(foe.name): foe.name for foe in (*cast, *scenario.allies.values())}

        def renamed(value: Any) -> Any:
            if type(value) is str:
                return ids.get(value, value)
            if type(value) in (tuple, frozenset):
                return type(value)(map(renamed, value))
            if type(value) is dict:
                return {renamed(key): renamed(one) for key, one in value.items()}
            if type(value) is Foe:
                old = key_of(value.name)
                stays = value.nameless or old in names or moved.get(old) not in names
                return value if stays else replace(value, name=names[moved[old]])
            if isinstance(value, Struct) and type(value) is not Ground:
                return type(value)(*map(renamed, astuple(value)))
            return value

        def block(key: str) -> str:
            found = re.fullmatch(r"(half|out|runs) (.+) (#\d+)", key)
            return f"{found[1]} {moved[found[2]]} {found[3]}" if found and found[2] in moved else key

        if fight := renamed(state.fight):
            fight = replace(fight, ran=tuple((block(key), last) for key, last in fight.ran))
        return replace(
            state,
            fight=fight,
            party=renamed(state.party),
            request=renamed(state.request),
            companions=tuple(moved.get(key, key) for key in state.companions),
            dead=frozenset(moved.get(key, key) for key in state.dead),
        )

    def _successors(self, stored: Iterable[str], present: Iterable[str]) -> dict[str, str]:
        """Return the present text for each stored one that differs from it only in names."""
        stored, present = dict.fromkeys(stored), dict.fromkeys(present)
        gone, fresh = [key for key in stored if key not in present], dict[str, list[str]]()
        for key in (key for key in present if key not in stored):
            fresh.setdefault(self._blanked(key), []).append(key)
        return {key: alike.pop(0) for key in gone if (alike := fresh.get(self._blanked(key)))}

    def _cycles(self, state: State) -> dict[str, str]:
        scenes = self._scenario.scenes
        visited = tuple(scenes[key].steps for key in state.visits if key in scenes)
        return self._successors(state.seen, (cycle.key for cycle in _all_of(Cycle, visited)))

    def _shown(self, state: State) -> Iterator[tuple[str, Shown]]:
        run = (step for scene in self._scenario.scenes.values() for step in scene.steps)
        subjects = {step.gauge: step.subject for step in run if type(step) is steps.Show}
        for subject, shown in state.shown.items():
            if shown.gauge not in subjects and (gauge := self._present_gauge(shown.gauge, subjects)):
                yield subjects[gauge], replace(shown, gauge=gauge)
            else:
                yield subject, shown

    def _present_gauge(self, stored: str, present: Iterable[str]) -> str:
        """Return the gauge that is written as the stored one was, with each old name's own successor."""

        def owners(gauge: str) -> list[set[str]]:
            names = (name.strip('"') for name in self._names.findall(loose_key(gauge)))
            return [{name, *(table.get(name, name) for table in self._tables)} for name in names]

        alike = (gauge for gauge in present if self._blanked(gauge) == self._blanked(stored))
        return next(
            (gauge for gauge in alike if all(map(set.intersection, owners(stored), owners(gauge)))), ""
        )


def _rekeyed(table: Mapping[str, Any], moved: Mapping[str, str]) -> dict[str, Any]:
    return {moved.get(key, key): value for key, value in table.items()}


def _all_of(kind: type, value: object) -> Iterator[Any]:
    if type(value) is kind:
        yield value
    if isinstance(value, tuple | Struct):
        for part in value if isinstance(value, tuple) else astuple(value):
            yield from _all_of(kind, part)
