"""A fight against one foe, in which nothing is won or lost."""

from pathlib import Path

from game.compiler.foe_text import write_fight
from game.compiler.read_scenario import read_scenario
from game.session.game import Game
from game.session.player import Player, guest
from game.session.session import Session
from game.session.setup import Setup
from game.story.foes import Foe
from game.story.scenario import Scenario

TRIAL = "long-odds-trial"
_STORY = """Title: A trial
Id: {id}
Style: heroic
# A trial
{fight}
@won
  @end victory: Won
@lost
  @end defeat: Lost
@fled
  @end other: Fled
"""


def trial_scenario(*foes: Foe) -> Scenario:
    """Return the fight as a story. It is read from the text that the workshop copies, so the two agree."""
    return read_scenario(Path("trial.story"), _STORY.format(id=TRIAL, fight=write_fight(foes)))


def start_trial(player: Player, foe: Foe, setup: Setup) -> Session:
    return Session(Game(trial_scenario(foe), guest(player), setup))
