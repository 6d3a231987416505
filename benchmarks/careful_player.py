"""Careful play of a whole adventure, by a player who sees only what the screen shows.

It cannot see the dice or the story's source, and it cannot read, so it solves no puzzle and takes no hint.

- In a fight it looks one round ahead, as `tactics/careful.py` does, and never flees.
- Of the choices that show odds it considers only the best, and takes a fight's odds from a short forecast.
  It passes over odds below 50% if it can, or below 25% while it has a spare narrator point that could help.
  Between what is left it draws lots, among the choices that it has taken least often in this game.
- It uses a healing item at 60% of its health or less, and a narrator point at a third if it has no such item.
- It spends a point on a failed roll, but keeps its last for a blow that would injure or fell the hero, or for
  the roll whose running chance is in view.
- In place of reading the labels, it remembers two things of each choice from earlier games: whether it has
  ever led back to an earlier page, and whether a roll or a fight has ever come after it. It does not remember
  which won. It tries the choices that lead back before those that go on, and it does not end the story while
  it can still try a roll.
- While a running chance is in view and below 75%, it goes on preparing even by repeating itself, until a
  meter of time or light is down to its last eighth. It then goes on, by a way that leads to a roll or a
  fight. With such a meter and no running chance, it stops looking about when half is gone.
"""

import re
from collections import Counter
from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from benchmarks.tactics.careful import play_if_allowed
from benchmarks.tactics.players import carefully
from game.content.hero_files import ready_made
from game.engine.combat.turn import Turn
from game.engine.commands import Accept, ChangeRoll, Command, HealWithPoint, UseItem
from game.engine.events import CheckRolled, FightBegan
from game.engine.options import Option
from game.engine.party.hero import Hero
from game.engine.simulation.simulated_fights import Simulator, WinEstimate, result
from game.engine.state import PointOffer
from game.engine.step_draft import Draft
from game.rules.dice import Dice
from game.rules.health import HERO
from game.session.game import Game
from game.story.scenario import Scenario
from game.story.text import plain
from game.views.tracking import shown_views
from tools import autoplay

PRACTICE_GAMES = 18
_FAIR, _LONG_SHOT, _READY = 0.5, 0.25, 0.75
_HURT, _BADLY_HURT = 0.6, 1 / 3
_LAST_OF_THE_TIME, _HALF_THE_TIME = 1 / 8, 1 / 2
_FORECAST_FIGHTS = 10
_TRIES = 3  # of a choice, before the player believes that it never leads back
_REPEATS = 12  # of one choice in a game, while preparing for a running chance
_RUNS_OUT = re.compile(
    r"\b(day|night|hour|minute|second|time|clock|dawn|snow|tide|light|lamp|lantern|oil|candle|wick|match|torch)",
    re.IGNORECASE,
)


def _name(option: Option) -> str:
    return re.sub(r"\d+", "", plain(option.label))


class Experience:
    """What the player remembers of a story's choices, by their labels, from one game to the next."""

    def __init__(self) -> None:
        self.tried = Counter[str]()
        self.led_back = set[str]()
        self.led_to_a_roll = set[str]()

    def is_one_way(self, option: Option) -> bool:
        return self.tried[_name(option)] >= _TRIES and _name(option) not in self.led_back

    def is_the_end(self, option: Option) -> bool:
        """Return whether the story has always ended after this choice, with no more rolls."""
        return self.is_one_way(option) and _name(option) not in self.led_to_a_roll


class CarefulPlayer:
    """The player of one game. With `looks_ahead` off, it takes the advised move in a fight.

    `draw` settles which to take of the choices that it likes equally.
    """

    game: Game

    def __init__(
        self, experience: Experience, looks_ahead: bool, draw: autoplay.Picker = autoplay.at_random
    ) -> None:
        self.experience, self.looks_ahead, self.draw = experience, looks_ahead, draw
        self.taken = Counter[tuple[str, Command]]()
        self.labels: list[str] = []  # of the choices taken
        self.first_offered: dict[tuple[str, Command], int] = {}
        self.meters: dict[str, bool] = {}  # whether each counts up
        self.plan: list[Command] = []
        self.round = 0
        self.forecasts: dict[object, float] = {}

    def steer(self, game: Game) -> Command | None:
        """Return what to do about wounds, points and fights. A story's choices are left to `pick`."""
        self.game, state = game, game.state
        self.note_rolls(game)
        if isinstance(state.request, PointOffer):
            self.plan = []
            return ChangeRoll() if self._is_worth_a_point(state.request) else Accept()
        if state.mode == "fight":
            return self._fight()
        self.plan = []
        return self._heal() if state.mode in ("story", "explore") else None

    def note_rolls(self, game: Game) -> None:
        if any(isinstance(event, CheckRolled | FightBegan) for event in game.events):
            self.experience.led_to_a_roll.update(self.labels)

    def _health(self) -> float:
        health = self.game.world.rules.health_of(self.game.state.party, HERO)
        return health.left / health.full

    def _is_worth_a_point(self, offer: PointOffer) -> bool:
        if blow := offer.blow:
            return self.game.state.points > 1 or (blow.wound.who if blow.wound else blow.target) == HERO
        return not offer.roll.success and (self.game.state.points > 1 or self._is_shown(offer))

    def _is_shown(self, offer: PointOffer) -> bool:
        shown = shown_views(self.game.world, self.game.state, False)
        return any(option and option.plan == offer.roll.plan for _, option in shown)

    def _heal(self) -> Command | None:
        if (health := self._health()) > _HURT:
            return None
        open_ = [option.command for option in self.game.sheet_options if option.enabled]
        if item := next((one for one in open_ if isinstance(one, UseItem) and one.who == HERO), None):
            return item
        spare = health <= _BADLY_HURT and self.game.state.points > 1
        return HealWithPoint() if spare and HealWithPoint() in open_ else None

    def _fight(self) -> Command | None:
        world, state = self.game.world, self.game.state
        assert state.fight
        advised = self.game.options[0].command
        if not self.looks_ahead or isinstance(advised, UseItem):
            return None
        trial = Draft(world, replace(state, dice=Dice(0)), mute=True)
        if self.plan and not play_if_allowed(trial, self.plan[0], self.round):
            self.plan = []
        if not self.plan:
            self.plan, self.round = list(carefully(Turn(world, state), Random(0))), state.fight.round
        return self.plan.pop(0)

    def pick(self, options: Sequence[Option], lots: Random) -> Option:
        place = self.game.state.exploring or self.game.state.frames[-1].scene
        if len(options) > 1:
            offered = (
                self.first_offered.setdefault((place, one.command), len(self.labels)) for one in options
            )
            self.experience.led_back.update(self.labels[min(offered) :])
            options = self._by_odds(self._by_stage(options, place))
        least = min(self.taken[place, one.command] for one in options)
        option = self.draw([one for one in options if self.taken[place, one.command] == least], lots)
        self.taken[place, option.command] += 1
        self.labels.append(_name(option))
        return option

    def _by_stage(self, options: Sequence[Option], place: str) -> Sequence[Option]:
        """Return the choices that prepare, or those that go on, whichever it is time for."""
        shown = shown_views(self.game.world, self.game.state, False)
        running = next((option for _, option in shown if option), None)
        time_left = min(
            (
                self._share_left(view.label, view.value, view.of)
                for view, _ in shown
                if view.of and isinstance(view.value, int) and _RUNS_OUT.search(view.label)
            ),
            default=1.0,
        )
        known = self.experience
        if not any(map(known.is_one_way, options)):
            return options
        onward = [one for one in options if _name(one) not in known.led_back]
        if running:
            prepares = time_left > _LAST_OF_THE_TIME and (self._odds(running) or 0) < _READY
            onward = [one for one in onward if not known.is_the_end(one)]
            others = [one for one in options if not known.is_one_way(one)]
        else:
            prepares = time_left > _HALF_THE_TIME
            others = [one for one in options if _name(one) in known.led_back]
        others = [one for one in others if self.taken[place, one.command] < (_REPEATS if running else 1)]
        if prepares and (others := [one for one in others if not self._is_too_long(one)]):
            return others
        return onward or others or options

    def _share_left(self, label: str, value: int, whole: int) -> float:
        """A meter that was first seen nearer empty than full is taken to count up."""
        counts_up = self.meters.setdefault(label, value * 2 < whole)
        return 1 - value / whole if counts_up else value / whole

    def _is_too_long(self, option: Option) -> bool:
        odds, has_spare = self._odds(option), self.game.state.points > 1 and not option.bars_points
        return odds is not None and odds < (_LONG_SHOT if has_spare else _FAIR)

    def _by_odds(self, options: Sequence[Option]) -> Sequence[Option]:
        if len(options) == 1:
            return options
        odds = [self._odds(one) for one in options]
        best = max((one for one in odds if one is not None), default=None)
        sure = [one for one, shown in zip(options, odds, strict=True) if shown is None]
        likeliest = [
            one for one, shown in zip(options, odds, strict=True) if shown is not None and shown == best
        ]
        if not best:
            return sure or likeliest
        going_on = [one for one in sure if not self.experience.is_the_end(one)]
        return going_on if going_on and self._is_too_long(likeliest[0]) else likeliest + going_on

    def _odds(self, option: Option) -> float | None:
        if option.chance is not None:
            return float(option.chance)
        if not (ahead := option.prospect):
            return None
        if not ahead.branches:
            return 0.0
        fight = max(ahead.branches, key=lambda branch: branch[0])[1]
        if fight.wanted is not None:
            return fight.wanted
        state = fight.state
        story = state.variables if fight.scripted else None
        key = (
            fight.foes,
            fight.ground.file,
            repr((state.companions, state.party, state.pack, state.learned, story)),
        )
        if key not in self.forecasts:
            estimate, simulator = WinEstimate(), Simulator(self.game.world, fight)
            for number in range(_FORECAST_FIGHTS):
                estimate.add(*result(simulator.play(-1 - number)))
            self.forecasts[key] = estimate.estimate()[0]
        return self.forecasts[key]


def play(
    scenario: Scenario,
    hero: Hero,
    seed: int,
    experience: Experience,
    looks_ahead: bool = True,
    draw: autoplay.Picker = autoplay.at_random,
) -> autoplay.Played:
    player = CarefulPlayer(experience, looks_ahead, draw)
    played = autoplay.play(scenario, hero, seed, player.pick, steer=player.steer)
    player.note_rolls(played.game)
    experience.tried.update(set(player.labels))
    return played


def practise(scenario: Scenario) -> Experience:
    """Return what the player knows after a few games that are not counted, with dice of their own."""
    experience, heroes = Experience(), ready_made()
    for number in range(PRACTICE_GAMES):
        play(scenario, heroes[number % len(heroes)], 10**6 + number, experience, looks_ahead=False)
    return experience
