"""Turning a snapshot back into a state, even if the story has been edited since it was saved."""

from typing import Any

import msgspec
from msgspec.structs import replace

from game.engine.commands import Begin, Choose, Command, Go
from game.engine.options import options
from game.engine.party.hero import Hero
from game.engine.state import Fight, Fighter, FoeRequest, Frame, PointOffer, State, Task, World
from game.engine.step import step
from game.engine.story import choices, exploring
from game.errors import NotAllowed
from game.grid.fog_of_war import Trail, seen_along
from game.grid.pathfinding import region_of, squares_by_nearness
from game.rules.roll_plans import Action
from game.saves.codec import NO_GRID, Codec
from game.saves.edited_stories.catching_up import caught_up
from game.saves.edited_stories.changed_declarations import refit
from game.saves.edited_stories.landmark_context import landmarks_with_context
from game.saves.edited_stories.landmark_matching import Matches, match
from game.saves.edited_stories.renames import Renames
from game.saves.snapshots import CAST, TABLES, VALUES, Outline, StoredFrame
from game.saves.step_log import Snapshot
from game.story import steps
from game.story.grounds import Ground
from game.story.landmarks import Landmark
from game.story.problems import ContentError


class PlaceNotFound(Exception):
    """The story has no sure match for the place."""


class Restorer:
    """Rebuilds the state in one snapshot. `notices` gathers what the player must be told."""

    def __init__(self, world: World, hero: Hero, snapshot: Snapshot) -> None:
        self.world, self.scenario, self.hero = world, world.scenario, hero
        self.values = {name: msgspec.json.decode(raw) for name, raw in snapshot.values.items()}
        self.tables = snapshot.tables
        self.edited = self.values["edition"] != self.scenario.edition
        self.codec, self.renames = Codec(world), Renames(self.scenario)
        self.notices: list[str] = []
        self._matches: dict[str, Matches] = {}

    def state(self) -> State:
        """Return the restored state. Raises PlaceNotFound."""
        stored_frames = msgspec.convert(self.values["frames"], list[StoredFrame])
        fields = {name: self.codec.decode(self.values[name]) for name in VALUES if name in self.values}
        frames = tuple(
            self._frame(stored, n < len(stored_frames) - 1) for n, stored in enumerate(stored_frames)
        )
        tables: dict[str, Any] = {name: dict(self.tables.get(name, {})) for name in TABLES}
        state = State(
            self.hero, frames=frames, trails=self._trails(), fight=self._fight(), **fields, **tables
        )
        offer = state.request
        if (
            state.fight
            and self.world.fights.plain
            and isinstance(offer, PointOffer)
            and not state.fight.quick_used
        ):
            # The first release took the turn's action, and a spell's cost, only once the offer was answered.
            tasks = state.fight.tasks
            if offer.blow and offer.roll.plan.action is Action.CAST and not tasks:
                tasks = (Task("finish", offer.blow.actor, Action.CAST.value),)
            state = replace(state, fight=replace(state.fight, acted=True, tasks=tasks))
        try:
            if self.edited:
                state = refit(self.world, self.renames.carried_over(self._renamed(state)), self.notices)
                state = (
                    self._offered(state, stored_frames[-1])
                    if state.mode == "story" and stored_frames
                    else state
                )
            if frames and not state.ending:
                state = self._at_its_step(state)
            if self.edited and frames and "shown" not in self.values:
                state = caught_up(self.world, state)
            if self.values["asking"]:
                state = self._asked_again(state)
            waits = state.ending or state.request or state.notebook
            if not (waits or any(option.enabled for option in options(self.world, state))):
                raise PlaceNotFound
        except (ContentError, NotAllowed):
            raise PlaceNotFound from None
        return state

    def _outline(self, scene: str) -> Outline | None:
        stored = self.tables.get("outlines", {}).get(scene)
        return None if stored is None else msgspec.convert(stored, Outline)

    def _scene_now(self, scene: str) -> str:
        """Return a scene's present key. A new @was wins over another scene that has taken the old name."""
        renamed = self.scenario.renamed.get(scene) if self.edited else None
        if renamed and renamed not in self.tables["visits"]:
            outline = self._outline(scene)
            if scene not in self.scenario.scenes or (outline and not outline.reused):
                return renamed
        return scene

    def matches(self, scene: str) -> Matches:
        if scene not in self._matches:
            now, outline = self.scenario.scenes.get(key := self._scene_now(scene)), self._outline(scene)
            if now and not self.edited:
                self._matches[scene] = {landmark.key: landmark for landmark in now.landmarks}
            elif now and outline:
                # The scene's pictures may have been added since, and then it matches better without them.
                forms = dict.fromkeys(
                    tuple(landmarks_with_context(now, with_them)) for with_them in (True, False)
                )
                found = (match(outline.landmarks, form, (scene, key), self._scene_now) for form in forms)
                self._matches[scene] = self.renames.completed(outline.landmarks, now, max(found, key=len))
        return self._matches.get(scene, {})

    def _frame(self, stored: StoredFrame, calling: bool) -> Frame:
        key = self._scene_now(stored.scene)
        scene, matches = self.scenario.scenes.get(key), self.matches(stored.scene)
        if self.values["ending"]:
            return Frame(key if scene else self.scenario.start)
        place = self._pause_for(stored) or matches.get(stored.at)
        if scene is None or place is None:
            raise PlaceNotFound
        at = place.at
        outcomes = {matches[k].at: frozenset(came) for k, came in stored.outcomes.items() if k in matches}
        # A block further on asks how a roll came out that this game never made.
        if any(
            isinstance(s, steps.IfOutcome) and s.roll < at and s.roll not in outcomes
            for s in scene.steps[at:]
        ):
            raise PlaceNotFound
        row = scene.steps[matches[stored.again].at] if stored.again in matches else None
        offered = frozenset(matches[k].key for k in stored.offered if k in matches)
        return Frame(key, at + calling, offered, outcomes, row.again if isinstance(row, steps.Menu) else None)

    def _pause_for(self, stored: StoredFrame) -> Landmark | None:
        """If the game waits at the only choice that an @if offered, return the @pause that replaced it."""
        if not (self.edited and stored.offered and (outline := self._outline(stored.scene))):
            return None
        row = (old for old in outline.landmarks if old.row == stored.at)
        offered = [old.key for old in row if not old.gated or old.key in stored.offered]
        now = self.matches(stored.scene).get(offered[0]) if len(offered) == 1 else None
        return now if now and now.kind == "pause" else None

    def _offered(self, state: State, stored: StoredFrame) -> State:
        """Work out which choices are offered. One that was already in an @if is not tested again."""
        outline, matches, frame = self._outline(stored.scene), self.matches(stored.scene), state.frames[-1]
        assert outline is not None
        known = {matches[old.key].key for old in outline.landmarks if old.gated and old.key in matches}
        offered = frame.offered | (choices.offers(self.world, state) - known)
        return replace(state, frames=(*state.frames[:-1], replace(frame, offered=offered)))

    def _renamed(self, state: State) -> State:
        """Return the state with the scenes visited and the passages seen under their present keys."""
        seen, visits, left = {}, {}, dict(state.seen)
        for scene, count in state.visits.items():
            visits[now := self._scene_now(scene)] = count
            outline, matches = self._outline(scene), self.matches(scene)
            if outline and left:
                for old in outline.landmarks:
                    if old.key in left and old.key in matches:
                        seen[matches[old.key].key] = left.pop(old.key)
                    elif left.pop(old.key, None):
                        self.notices.append(
                            _describe_unmatched(old, outline.name, now in self.scenario.scenes)
                        )
            # A cycle is no landmark, so it goes with the scene or the choice that it is in.
            parents = {scene: now} | {old: new.key for old, new in matches.items() if new.kind == "choice"}
            parents |= {old: new.parent for old, new in matches.items() if new.kind == "pause"}
            if parents.keys() - parents.values():
                for key in list(left):
                    parent, _, cycle = key.rpartition(" > ")
                    if parent in parents:
                        seen[f"{parents[parent]} > {cycle}"] = left.pop(key)
        return replace(state, seen=left | seen, visits=visits)

    def _trails(self) -> dict[str, Trail]:
        trails, mapped = {}, self.tables.get("mapped", {})
        for file, (x, y) in self.values["squares"].items():
            if ground := self.scenario.grounds.get(file):
                seen = tuple(int(mapped.get(f"{row} {file}", "0"), 16) for row in range(ground.grid.height))
                square = (
                    (x, y) if ground.grid.walkable((x, y)) else next(squares_by_nearness(ground.grid, (x, y)))
                )
                if square != (x, y):
                    self.notices.append(
                        f"The map {file} has changed, so you stand on the nearest open square."
                    )
                    seen = seen_along(ground.grid, seen, [square])
                trails[file] = Trail(square, seen)
        return trails

    def _fight(self) -> Fight | None:
        fight, ground, cast = (self.codec.decode(self.values[name]) for name in ("fight", "ground", "cast"))
        if fight is None:
            return None
        parts = zip(fight.fighters, cast, strict=True)
        fighters = tuple(replace(fighter, **dict(zip(CAST, part, strict=True))) for fighter, part in parts)
        found: Fight = replace(fight, ground=ground, fighters=self._on_open_squares(fighters, ground))
        return found

    def _on_open_squares(self, fighters: tuple[Fighter, ...], ground: Ground) -> tuple[Fighter, ...]:
        """Move any fighter who is now in a wall to the nearest free square that the hero could walk to."""
        grid, taken, placed = ground.grid, {fighter.square for fighter in fighters}, []
        for fighter in fighters:
            if not (fighter.out or grid.walkable(fighter.square)):
                near = squares_by_nearness(grid, fighter.square, region_of(grid, ground.start))
                if (square := next((at for at in near if at not in taken), None)) is None:
                    raise PlaceNotFound
                taken.add(square)
                fighter = replace(fighter, square=square)
            placed.append(fighter)
        if tuple(placed) != fighters:
            self.notices.append("The map has changed, so anyone in a wall stands on the nearest open square.")
        return tuple(placed)

    def _at_its_step(self, state: State) -> State:
        """Check that the story's step still fits the map or the fight that the game is in."""
        now = self.world.step_at(state)
        if state.exploring:
            on_its_map = getattr(now, "map", "") == state.exploring and state.exploring in state.trails
            if not (on_its_map and any(way for _, way in exploring.places(self.world, state).values())):
                raise PlaceNotFound
        if isinstance(call := state.request, FoeRequest) and (
            call.ground.grid == NO_GRID or not getattr(now, "wanted", None)
        ):
            raise PlaceNotFound
        if state.fight and isinstance(now, steps.StartFight):
            fight = replace(state.fight, can_flee="fled" in now.written, scripted=bool(now.blocks))
            return replace(state, fight=fight)
        return state

    def _asked_again(self, state: State) -> State:
        """Take again the step that was waiting for the player's own dice."""
        stored = self.values["asking"]
        command: Command | None
        if "@" not in stored:
            places = enumerate(exploring.step_of(self.world, state).places)
            command = next((Go(number) for number, place in places if place.name == stored["place"]), None)
        elif isinstance(command := self.codec.decode(stored), Choose):
            choice = self.matches(self.values["frames"][-1]["scene"]).get(command.key)
            command = Choose(choice.key) if choice else None
        elif isinstance(command, Begin):
            command = Begin(self.scenario.start)
        if command is None:
            raise PlaceNotFound
        asked = step(self.world, state, command)[0]
        if asked.mode != "dice":
            raise PlaceNotFound  # The game would go on past events that the player never saw.
        return asked


def _describe_unmatched(old: Landmark, scene: str, scene_remains: bool) -> str:
    what = "A passage that is told only the first time"
    if old.kind == "choice":
        what = f"The choice “{old.name}”, which could be taken only once,"
    fate = "If it is still there it may come up again." if scene_remains else "That scene is gone."
    return f"{what} has no sure match in “{scene}”. {fate}"
