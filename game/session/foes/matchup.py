"""A hero's odds against one foe, when they meet unhurt on open ground."""

from fractions import Fraction

from msgspec.structs import replace

from game.content.tables import ruleset
from game.engine.combat.board import affects
from game.engine.combat.deployment import deploy
from game.engine.combat.turn import Turn
from game.engine.party.hero import Hero
from game.engine.simulation.simulated_fights import FightSetup
from game.engine.state import Fight, State, World
from game.engine.step import initial_state
from game.rules.dice import Dice
from game.rules.switches import Switches
from game.session.lookahead.forecasts import Forecast
from game.session.player import Player
from game.session.setup import Setup
from game.story.foes import Foe
from game.story.grounds import OPEN_GROUND
from game.story.scenario import Scenario
from game.views.bestiary import FoePage, foe_page, matchup_view


def empty_game(hero: Hero, switches: Switches) -> tuple[World, State]:
    """Return a game with no story, and the hero as they would begin any adventure."""
    no_story = Scenario("", "", "", {}, {}, {}, {}, {}, {}, "")
    world = World(no_story, ruleset(hero.rules, switches.for_story(no_story.style)))
    return world, initial_state(world, hero, Dice(0))


def opening_chances(hero: Hero, switches: Switches, foe: Foe) -> list[dict[str, Fraction]]:
    """Return the chance of each of the hero's plain strikes, and then of all the foe's, by name."""
    world, state = empty_game(hero, switches)
    fighters = deploy(world, state, [foe], OPEN_GROUND)
    party = world.rules.begin_fight(state.party, [fighters[1].actor], "")
    chances = []
    for seat, other in enumerate(reversed(fighters)):
        turn = Turn(world, replace(state, party=party, fight=Fight(OPEN_GROUND, fighters, False, seat)))
        strikes = (one for one in turn.my_kit.harmful if turn.me.foe or one not in turn.my_kit.specials)
        plans = {
            one.name.lower(): turn.plan(one, turn.me, turn.me.square, other)
            for one in strikes
            if affects(one, other)
        }
        chances.append({action: world.rules.odds(plan).chance for action, plan in plans.items()})
    return chances


class Matchups:
    """What the bestiary and the workshop share: a page for any foe, and its forecast, made in slices.

    A front end sets `setup` and `hide_odds` again if the settings change.
    """

    def __init__(self, player: Player, setup: Setup, hide_odds: bool = False) -> None:
        self.player, self.setup, self.hide_odds = player, setup, hide_odds
        self._forecasts: dict[tuple[Foe, Switches], Forecast] = {}

    @property
    def foe(self) -> Foe:
        """The foe that is on show."""
        raise NotImplementedError

    def page(self) -> FoePage:
        hero, switches, foe = self.player.hero, self.setup.switches, self.foe
        odds = None
        if not self.hide_odds:
            odds = matchup_view(opening_chances(hero, switches, foe), self._forecast(foe).share)
        return foe_page(ruleset(hero.rules, switches), hero.name, foe, odds)

    def work(self) -> bool:
        """Do one slice of a forecast. Return whether more is left."""
        unfinished = self._unfinished()
        return bool(unfinished) and not (unfinished[0].work() and len(unfinished) == 1)

    @property
    def forecasts_left(self) -> int:
        return len(self._unfinished())

    def finish_page(self) -> FoePage:
        """Return the page once its forecast is complete."""
        if not self.hide_odds:
            self._forecast(self.foe).finish()
        return self.page()

    def _foes_to_forecast(self) -> list[Foe]:
        return [self.foe]

    def _unfinished(self) -> list[Forecast]:
        foes = [] if self.hide_odds else dict.fromkeys(self._foes_to_forecast())
        return [forecast for forecast in map(self._forecast, foes) if forecast.share is None]

    def _forecast(self, foe: Foe) -> Forecast:
        if (key := (foe, self.setup.switches)) not in self._forecasts:
            world, state = empty_game(self.player.hero, self.setup.switches)
            self._forecasts[key] = Forecast(world, FightSetup(state, (foe,)))
        return self._forecasts[key]
