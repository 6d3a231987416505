"""The quick ways of reading and playing a story give what the slow ways do."""

from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.author.checking.check import check
from game.compiler.diagnostics.dead_ends import is_plainly_sound, lines_never_reached, steps_led_to
from game.compiler.problem_collector import ProblemCollector
from game.compiler.read_scenario import read_scenario
from game.compiler.symbols import SymbolTable
from game.compiler.syntax import expressions
from game.compiler.syntax.lines import UsualSigns
from game.compiler.syntax.markup import read_filled
from game.compiler.syntax.outline import outline
from game.compiler.syntax.plain_conditions import read_plain_condition
from game.engine.step import step
from game.library.installed_scenarios import FIRST, find_path
from game.rules.switches import Switches
from game.story.expressions import Constant, Operation, Variable
from game.story.problems import ContentError, UnplacedError
from game.story.scenario import VariableDeclaration

STARTS = ["", "* ", "  * ", "-> ", "# ", "@set ", "  @if ", "@once", "*", "\t@check "]
PIECES = ["Go on", "1", "é", " ", " -> ", "\u00a0", "\u200b", "\t", *'->=*@#/_([{"$<—']


@settings(max_examples=400)
@given(st.sampled_from(STARTS), st.lists(st.sampled_from(PIECES), max_size=4))
def test_a_line_that_is_read_at_a_glance_is_what_a_closer_look_would_give(start, pieces):
    text = f"# Hall\n* Go\n{start}{''.join(pieces)}\nNext."
    at_a_glance = lines_of(text)
    with patch.object(UsualSigns, "__missing__", return_value=False):
        assert at_a_glance == lines_of(text)


def lines_of(text):
    findings = ProblemCollector()
    return repr(outline("a.story", text, findings)), findings.problems


def meaning_of(text, symbols):
    symbols.expressions.clear()
    symbols.pending_warnings.clear()
    try:
        return expressions.read_expression(text, symbols), list(map(str, symbols.pending_warnings))
    except UnplacedError as error:
        return str(error)


def test_a_plain_condition_is_what_the_parser_would_give(tmp_path):
    symbols = SymbolTable(tmp_path, (), read_filled)
    values = {"lit": True, "n": 1, "salt": True, "salt and lit": 2, "word": "a", "min": 0, "chose": True}
    symbols.variables |= {name: VariableDeclaration(name, value) for name, value in values.items()}
    ends = ("", " = 2", " >= 007", " != 1" + "0" * 15, " < 2" + "0" * 15)
    parts = [f"{no}{name}{end}" for no in ("", "not ") for name in (*values, "yes", "2") for end in ends]
    texts = [*parts, *(f"{a} {join} {b}" for a in parts[::2] for join in ("and", "or") for b in parts[::3])]
    plain = [text for text in texts if read_plain_condition(text, symbols)]
    quickly = [meaning_of(text, symbols) for text in plain]
    with patch.object(expressions, "read_plain_condition", return_value=None):
        assert quickly == [meaning_of(text, symbols) for text in plain]
    assert len(plain) > 100 and "salt and lit" not in plain


def test_a_scene_that_is_plainly_sound_passes_the_slower_search():
    scenes = read_scenario(find_path("the-long-pound")).scenes.values()
    plain = list(filter(is_plainly_sound, scenes))
    assert 0 < len(plain) < len(scenes)
    for scene in plain:
        led_to = steps_led_to(scene)
        assert len(scene.steps) - 1 not in led_to and not lines_never_reached(scene, led_to)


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


def test_chose_finds_a_label_whose_key_a_choice_in_another_scene_has_too(write):
    story = '# A\n* B > C -> A > B\n# A > B\n* C\n@if chose "B > C"\n  Yes.\n@end other'
    assert read_scenario(write(story)).labelled == {"b > c": ("a > b > c",)}
