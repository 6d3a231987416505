"""`@scout` shows generated foes before the choice that leads to them."""

from game.engine import events
from game.session.loading import resume
from game.session.setup import Setup
from tests.support.games import Playing, happened

BAND = "random easy on random ground, as set out"
STORY = f"# A\n@scout {BAND}\n* Go\n  @fight {BAND}\n* Other\n  @fight random 95%\n@end other"


def test_the_fight_is_with_the_foes_that_were_shown_even_after_a_reload(play):
    game = play(STORY, keep=True)
    (shown,) = happened(game, events.FoesScouted)
    assert "Next: " in game.text[0]
    assert [fight.foes for _, fight in game.option("Go").prospect.branches] == [shown.foes]
    game.game.history.close()
    game = Playing(resume(game.game.history.autosave.file, Setup())).choose("Go")
    assert [met.encounter.foes for met in happened(game, events.EncounterStarted)] == [shown.foes]


def test_another_fight_has_its_own(play):
    (met,) = happened(play(STORY).choose("Other"), events.EncounterStarted)
    assert met.encounter.wanted == 0.95


def test_it_is_written_like_its_fight(problems):
    assert "as set out" in problems("# A\n@scout minion\n@end other")[0].message
