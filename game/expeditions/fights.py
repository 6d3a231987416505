"""Writes an expedition's fights: those on the way, ambushes, and the one that ends each act."""

from collections.abc import Sequence

from game.expeditions.foes import FoeMaker
from game.expeditions.parts import ACTS, Battlefield, Genre
from game.expeditions.record import Record
from game.expeditions.rewards import Rewards
from game.expeditions.route import Leg, Stage, Stop
from game.expeditions.story_lines import arrival, block, introduce, lines, music_of, passage, quoted
from game.rules.dice import DiceRoller, pick

FALLEN = "Fallen"  # the scene that a lost fight leads to
_SCORES = {"fight": 10, "hard fight": 20, "nemesis": 30}  # times the act, and the tier
_HOLD_ROUNDS, _FIRST_BLOW = 4, 5
_RETURNS_IN = 2  # the act in whose last fight the lieutenant comes back
OFF_GUARD = "Off guard"  # the status of a nemesis over whom the hero has an edge
_OFF_GUARD_DECLARATION = block(f"@status {OFF_GUARD}", "icon: knockout", "lasts: 1", "flags: helpless", "bad")
_FIRST_PROMPT = "{if fights = 1: After a fight, there is time for only one thing before you must move on.}"
_SPOILS = "Of all that is left lying there, you can carry off one thing."
_LOST = block("@lost", f"-> {FALLEN}")


class Fights:
    """Writes the lines of story for each fight of one expedition."""

    def __init__(
        self, roller: DiceRoller, foes: FoeMaker, genre: Genre, rewards: Rewards, record: Record
    ) -> None:
        self._roller, self._faction, self._money = roller, foes.faction, genre.money
        self._foes, self._rewards, self._record = foes, rewards, record

    def declarations(self) -> str:
        return lines(self._foes.declarations, _OFF_GUARD_DECLARATION)

    def on_the_way(self, leg: Leg, stop: Stop) -> str:
        assert isinstance(stop.part, Battlefield)
        band = self._foes.band(stop.kind, leg.number)
        before = rules = after = escape = ""
        if stop.kind == "hard fight" and leg.number == 1:
            leader, name = self._faction.lieutenant, self._foes.lieutenant()
            band, escape = [name, *band], "@set got_away = yes"
            before = lines(passage(leader.before), introduce(leader))
            rules = block(f"@when {quoted(name)} runs", escape)
            away = f"{leader.name} is already out of reach, bleeding, and will remember you."
            after = lines(block("@if got_away", passage(away)), block("@else", passage(leader.after)))
        elif stop.kind == "fight" and self._roller.draw(3) == 1:
            band, rules = self._with_goal(band, leg.number)
        fled = block(
            "@fled",
            "You get clear with half of what was in your purse. They saw which way you went.",
            f"@set {self._money} /= 2",
            "@set alarm = min(alarm + 1, 2)",
            escape,
        )
        return lines(
            arrival(stop.part),
            before,
            self._fight(band, stop.part),
            rules,
            self._round_one(leg.stage(stop.row)),
            _LOST,
            fled,
            block("@won", music_of(leg.region), after, self._won(leg, stop)),
        )

    def ambush(self, leg: Leg, stage: Stage) -> str:
        band, field = self._foes.band("fight", leg.number), pick(self._roller, leg.region.battlefields)
        after = lines(self._rewards.recovery(stage), music_of(leg.region))
        return lines(self._fight(band, field), self._round_one(stage), _LOST, after)

    def last_of_act(self, leg: Leg, stop: Stop) -> str:
        assert isinstance(stop.part, Battlefield)
        name, minion = self._foes.nemesis(leg.number), quoted(self._foes.minion(leg.number))
        returned = again = ""
        if leg.number == _RETURNS_IN:
            again = block("@if got_away", passage(self._faction.lieutenant.again))
            returned = block("@if got_away", f"@enter {quoted(self._foes.lieutenant(scarred=True))}")
        start = self._round_one(
            leg.stage(stop.row),
            returned,
            block(
                "@if alarm > 0", "The alarm has gone ahead of you, and more come running.", f"@enter {minion}"
            ),
            block("@if alarm > 1", f"@enter {minion}"),
            block(
                "@if edge > 0",
                "You have the edge. While they talked, you were picking your moment.",
                f"@inflict {quoted(name)}: {OFF_GUARD}",
            ),
            block("@if edge > 1", f"@hurt {quoted(name)} {_FIRST_BLOW}"),
        )
        return lines(
            arrival(stop.part),
            passage(leg.act.before),
            introduce(leg.act),
            again,
            self._fight([name, *self._foes.band("nemesis", leg.number)], stop.part),
            f"@win by felling {quoted(name)}",
            start,
            _LOST,
            music_of(leg.region),
            passage(leg.act.after),
            self._won(leg, stop),
        )

    def _with_goal(self, band: list[str], act: int) -> tuple[list[str], str]:
        """Add a minion to the band, and give the hero another way to win."""
        larger = [*band, self._foes.minion(act)]
        if band[1] not in (band[0], larger[-1]):
            return larger, f"@win by felling {quoted(band[0])}"
        return larger, f"@win by holding {_HOLD_ROUNDS} rounds"

    def _fight(self, band: Sequence[str], field: Battlefield) -> str:
        foes = (f"{band.count(name)} x {quoted(name)}".removeprefix("1 x ") for name in dict.fromkeys(band))
        ground = f"generated {field.ground} {self._roller.draw(9999)}"
        return lines("@music fight", f"@fight {', '.join(foes)} on {ground}")

    def _round_one(self, stage: Stage, *more: str) -> str:
        return block("@when round 1", "@set fights += 1", self._rewards.at_start_of_fight(stage), *more)

    def _won(self, leg: Leg, stop: Stop) -> str:
        scored = self._record.scoring(_SCORES[stop.kind] * leg.number)
        if stop.kind == "nemesis" and leg.number == ACTS:
            return scored
        rewards = self._rewards.after_fight(leg.stage(stop.row), stop.kind)
        may_be_first = leg.number == 1 and stop.row < 2
        prompt = passage(_SPOILS if stop.kind == "nemesis" else _FIRST_PROMPT * may_be_first)
        return lines(scored, self._rewards.recovery(leg.stage(stop.row)), prompt, rewards)
