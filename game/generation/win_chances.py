"""The chances of beating several related bands, estimated together from every fight against any of them.

This is a Kalman filter. Its unknowns are what each kind of luck is worth, how steeply the log of the odds
falls with the strength that each kind of change adds, and the log of the odds against each band. A band
starts from the band that it was made from, so the fights against that one still count.
"""

from enum import IntEnum
from itertools import repeat
from math import exp, log, sqrt
from operator import mul, sub
from statistics import NormalDist

from msgspec import Struct
from msgspec.structs import astuple

from game.engine.simulation.luck import Luck

# What is assumed before any fight, each with its standard error.
_LUCK_WORTH, _LUCK_DOUBT = astuple(Luck(1, 0.8, 0.9, 0.2, 0.2, 0.25, -0.25)), 0.4
_STEEPNESS, _STEEPNESS_DOUBT = 2.0, 1.0
# The share of the variance that luck leaves unexplained is taken to be this, as if from so many fights.
_UNEXPLAINED, _AS_IF_FROM = 0.55, 30
_DISAGREEMENT = 2.0  # standard errors
_LEAST_VARIANCE = 0.02  # of a fight's result, so that one upset is not taken for proof


def log_odds(chance: float) -> float:
    chance = max(1e-9, min(1 - 1e-9, chance))
    return log(chance / (1 - chance))


class WinOdds(Struct, frozen=True):
    """An estimate of the log of the odds of winning."""

    mean: float
    variance: float

    @property
    def chance(self) -> float:
        return 1 / (1 + exp(-max(-30.0, self.mean)))

    @property
    def error(self) -> float:
        """The standard error of the chance."""
        return self.chance * (1 - self.chance) * sqrt(self.variance)

    def chance_between(self, least: float, most: float) -> float:
        """Return how likely the real chance of winning is to be in this range."""
        spread = NormalDist(self.mean, sqrt(self.variance))
        return spread.cdf(log_odds(most)) - spread.cdf(log_odds(least))


class Change(IntEnum):
    """The kinds of change to a band. One kind may do much where another does nothing."""

    MEMBERS, LEADERS_HEALTH, OTHERS_HEALTH, FIGURES = range(4)


class Difference(Struct, frozen=True):
    """How a band differs from one that is known."""

    known: int | None  # that band's number, or None for an even fight
    stronger: float  # the rise in the log of its strength
    doubt: float  # the standard error of what that says about the log of the odds
    change: Change = Change.MEMBERS

    @property
    def steepness(self) -> int:
        """The number of the unknown that says what this kind of change does."""
        return len(_LUCK_WORTH) + self.change


class WinChances:
    """The estimates for every band that one search has tried. Each band is known by its number."""

    def __init__(self, wanted: float) -> None:
        """Luck is allowed for in full only in fights whose chance is near to `wanted`."""
        self._wanted_variance = max(_LEAST_VARIANCE, wanted * (1 - wanted))
        self._means = [*_LUCK_WORTH, *[_STEEPNESS] * len(Change)]
        doubts = [_LUCK_DOUBT] * len(_LUCK_WORTH) + [_STEEPNESS_DOUBT] * len(Change)
        self._covariances = [
            [doubt**2 * (row == column) for column in range(len(doubts))] for row, doubt in enumerate(doubts)
        ]
        self._variance = _AS_IF_FROM * self._wanted_variance
        self._unexplained = _UNEXPLAINED * self._variance

    def of(self, number: int) -> WinOdds:
        return WinOdds(self._means[number], self._covariances[number][number])

    def after(self, difference: Difference) -> WinOdds:
        """Return what is to be expected of a band that has not been added."""
        steepness, known = self._covariances[difference.steepness], difference.known
        mean = -difference.stronger * self._means[difference.steepness]
        variance = difference.stronger**2 * steepness[difference.steepness] + difference.doubt**2
        if known is not None:
            mean += self._means[known]
            variance += self._covariances[known][known] - 2 * difference.stronger * steepness[known]
        return WinOdds(mean, variance)

    def add_band(self, difference: Difference) -> int:
        """Return the number of the new band."""
        odds, rows = self.after(difference), self._covariances
        for row in rows:
            row.append(
                (0.0 if difference.known is None else row[difference.known])
                - difference.stronger * row[difference.steepness]
            )
        rows.append([*(row[-1] for row in rows), odds.variance])
        self._means.append(odds.mean)
        return len(rows) - 1

    def reconsider(self, number: int, share: float, fights: int) -> None:
        """Doubt a band's estimate anew if the share of its own fights that were won is too far from it."""
        chance = self.of(number).chance
        variance = max(_LEAST_VARIANCE, chance * (1 - chance))
        if (share - chance) ** 2 > _DISAGREEMENT**2 * variance * self._unexplained / self._variance / fights:
            least = min(1.0, ((share - chance) / variance) ** 2 / 2)
            self._covariances[number][number] = max(self._covariances[number][number], least)

    def add_fight(self, number: int, won: bool, luck: Luck) -> float:
        """Return the fight's result, 1 or 0, less what its luck was thought to be worth."""
        chance = self.of(number).chance
        variance = max(_LEAST_VARIANCE, chance * (1 - chance))
        # Luck decides little in a fight that is all but certain.
        openness = min(1.0, variance / self._wanted_variance)
        lucks = [kind * openness for kind in astuple(luck)]
        noise = variance * (1 - openness * (1 - self._unexplained / self._variance))
        surprise = won - chance - sum(map(mul, lucks, self._means))
        links = [variance * row[number] + sum(map(mul, lucks, row)) for row in self._covariances]
        spread = noise + variance * links[number] + sum(map(mul, lucks, links))
        for at, link in enumerate(links):
            gain = link / spread
            self._means[at] += gain * surprise
            self._covariances[at] = [*map(sub, self._covariances[at], map(mul, links, repeat(gain)))]
        self._variance += openness**2 * variance
        self._unexplained += openness**2 * surprise**2 * noise / spread
        return chance + surprise
