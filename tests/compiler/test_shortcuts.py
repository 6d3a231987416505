"""The quick ways of reading and playing a story give what the slow ways do."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.author.checking.check import check
from game.compiler.read_scenario import read_scenario
from game.compiler.syntax.lines import EACH_LINE, Marks, classify_line, needs_closer_look
from game.engine.step import step
from game.library.installed_scenarios import FIRST, find_path
from game.rules.switches import Switches
from game.story.expressions import Constant, Operation, Variable
from game.story.problems import ContentError

STARTS = ["", "* ", "  * ", "-> ", "# ", "@set ", "  @if ", "@once", "*", "\t@check "]
PIECES = ["Go on", "é", " ", " -> ", "\u00a0", "\u200b", "\t", *'->=*@#/_([{"$<—']


@settings(max_examples=400)
@given(st.sampled_from(STARTS), st.lists(st.sampled_from(PIECES), max_size=4))
def test_a_line_that_is_read_at_a_glance_has_nothing_odd(start, pieces):
    raw = start + "".join(pieces)
    indent, mark, text, other = EACH_LINE.match(f"{raw}\nNext").groups("")
    if mark:
        kind, word = Marks()[mark]
        assert (indent, kind, word, text) == classify_line(raw)
        assert not needs_closer_look(kind, text)
    else:
        assert other == raw


def test_a_story_that_is_not_read_for_play_has_the_same_findings(write):
    asks = write('# A\n* Lie\n* Go\n@if chose "Lie"\n  Liar.\n@end other\n# B\n@end other')
    for path in (asks, find_path(FIRST)):
        whole, checked = read_scenario(path), read_scenario(path, for_play=False)
        assert check(checked, Switches(), quick=True) == check(whole, Switches(), quick=True)
        assert checked.labelled == whole.labelled
    assert read_scenario(asks, for_play=False).labelled == {"lie": ("a > lie",)}


def test_the_longest_name_of_a_variable_is_taken_though_its_first_word_is_one_too(write):
    story = "@var salt = 1\n@var salt and pepper = 2\n# A\n@if salt and pepper > 1\n  Yes.\n@end other"
    condition = read_scenario(write(story)).scenes["a"].steps[0].condition
    assert condition == Operation(">", Variable("salt and pepper"), Constant(1))


def test_a_faulty_condition_stops_the_step_though_another_choice_is_always_open(play):
    game = play("@var n = 0\n# A\n* On -> B\n# B\n* Stay -> A\n* Share -> A\n  @only 6 / n > 1")
    with pytest.raises(ContentError, match="divides by zero"):
        step(game.game.world, game.state, game.game.options[0].command)
