"""What authors type is read as it was plainly meant, or else it draws a warning."""

import pytest

from game.compiler.read_scenario import read_scenario
from game.frontends.window.render.text_wrapping import _words, curl_quotes
from game.story.problems import ContentError
from game.story.text import Span, plain
from tests.support.games import FERRY, make_hero
from tools.slips import SILENT, TOLD, Story

ABOVE = '@var door = 3\n@var lit = yes\n@var dark = no\n@var mood = "calm"\n@item Lamp\n@item Rope\n# Hall\n'
BELOW = "\n@end other: Stayed\n# Garden\n@end victory: Safe"


@pytest.fixture
def hall(play):
    return lambda lines, above="": play(
        f"{above}{ABOVE}{lines}{BELOW}", hero=make_hero(bio={"pronouns": "she"})
    )


@pytest.fixture
def warnings(write):
    return lambda lines: read_scenario(write(f"{ABOVE}{lines}{BELOW}")).warnings


@pytest.mark.parametrize(
    "lines",
    [
        "You run. -> Garden",
        "You run _very_ fast. -> Garden",
        "You <i>run</i> with $coins. @give Lamp -> Garden",
        "You run.->garden // at last",
        "You\nrun. → Garden",
        "--> Garden",
        "You run. => Garden",
        "@give Lamp -> Garden",
        "@note Ran. -> Garden",
        "@if lit -> Garden",
        "@if dark\n  No.\n@else -> Garden",
        "You run. @set door = 1\n@if door = 1\n  -> Garden",
        "\u200b-> Garden\u200e",
        "@if lit\n\u200f  \ufeff@call\u00a0Garden",
        "@İF lit\n  -> Garden",
    ],
)
def test_these_go_to_the_garden(hall, lines):
    assert hall(lines).ending == "Safe"


@pytest.mark.parametrize(
    "choice",
    [
        "*Leave -> Garden",
        "*Leave\n  You *go*.\n  -> Garden",
        "*\u200b Leave -> Garden",
        "* Leave --> Garden",
        "* Leave => Garden // why not",
        "* Leave @once -> Garden",
        "* Leave -> Garden @only lit @once",
        "* Leave\n  @once @only lit\n  -> Garden",
        "* Leave @if lit\n  -> Garden",
        "* @once Leave -> Garden",
        "* Leave @end victory: Safe",
    ],
)
def test_these_are_choices(hall, choice):
    game = hall(f"* Stay\n{choice}")
    assert game.labels == ["Stay", "Leave"]
    assert game.choose("Leave").ending == "Safe"


def test_a_directive_after_a_label_applies(hall):
    assert hall("* Rob @once\n  @again\n* Buy @only dark\n* Stay").choose("Rob").labels == ["Stay"]


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        ("door = 1 or 2", False),
        ("door = 1 or -2 or 3", True),
        ("door != 1 or 3", False),
        ("door != 1 and 3", False),
        ("door != 1 or 2", True),
        ("not door = 1 or 3", False),
        ("dark and door = 1 or 3", False),
        ("door = 1 or 2 < door", True),
        ('mood = "sad" or "angry"', False),
        ('mood = "sad" or "calm"', True),
        ("has Rope or Lamp", True),
        ("has Lamp and Rope", False),
        ("not has Rope or Lamp", False),
    ],
)
def test_a_bare_value_is_compared_too(hall, condition, holds):
    assert hall(f"@give Lamp\n@if {condition}\n  -> Garden").ending == ("Safe" if holds else "Stayed")


@pytest.mark.parametrize(
    ("prose", "told"),
    [
        ("*Never* again.", "Never again."),
        ("*Not in\nthis life.*", "Not in this life."),
        ("See http://a.org/b // a spoiler", "See http://a.org/b"),
        ('@set mood = "a // b" // c\n{mood}', "a // b"),
        ("North -> the sea", "North -> the sea"),
        ("Exit \\-> Garden", "Exit -> Garden"),
        ("{hero.They}, {hero.THEIR}, {hero.them}", "She, HER, her"),
        ('@set mood = "Sir {hero}{if lit: ! | ?} {door}"\n@set door = 4\n{mood}', "Sir Wren! 3"),
        ('"Awkward," I reply\n@if lit\n  , sipping\n.', '"Awkward," I reply, sipping.'),
        ('"Go\n@if lit\n  now\n" (\nsoon\n)', '"Go now" (soon)'),
        ("Wait\n...and a\n.303", "Wait ...and a .303"),
        ("You go\n{if lit: , slowly}.", "You go, slowly."),
        ('"Go {if dark: now}" ({if dark: maybe} later)', '"Go" (later)'),
        ("*Go {if dark: now}* {if dark: then}.", "Go."),
        ("coin{if door > 1: s}, {if lit: un}locked, {door}rd", "coins, unlocked, 3rd"),
        ("«\u00a0Qui\u202f?\u00a0» 10\u00a0000", "«\u00a0Qui\u202f?\u00a0» 10\u00a0000"),
        ("渡船停在\n*泥滩*上。\n@set door = 1\n“好”\n{if lit: 船}", "渡船停在泥滩上。“好”船"),
        ("나루에\n배가", "나루에 배가"),
        ("- Yes (note: twice). It cost $5 [sic], or ~6.",) * 2,
        ("Write to a@rest.org, #3, <<Ah>> 2 * 3 * 4 = x_y_z.",) * 2,
        ("Roses are red\n  And you may\ntake the lamp", "Roses are red And you may take the lamp"),
        ("You knock\n@if lit\n  again\n.", "You knock again."),
        ("He walks\n@if lit\n  slowly\nto the door.", "He walks slowly to the door."),
    ],
)  # fmt: skip
def test_prose_is_told_so_and_draws_no_warning(hall, warnings, prose, told):
    assert hall(prose).text[0] == told
    assert not warnings(prose)


def test_a_first_value_may_have_blanks(hall):
    assert hall("{title}", above='@var title = "Sir {hero} of {door}"\n').text[0] == "Sir Wren of 3"


@pytest.mark.parametrize(
    ("lines", "code", "advice"),
    [
        ("You run. -> Gardn", "stray-arrow", "Did you mean 'Garden'?"),
        ("{if lit: -> Garden}", "stray-arrow", "outside any braces"),
        ("Bye. -> END", "stray-arrow", "@end victory"),
        ("@if door > 1 or 2\n  A.", "bare-value", "always holds"),
        ("@if door = 1 and 2\n  A.", "bare-value", "door = 2"),
        ("A door{if lit: and a window}.", "glued-words", "'doorand'"),
        ("A door.{if lit: It is open.}", "glued-words", "'door.It'"),
        ("You have{door} coins.", "glued-words", "space"),
        ("{door > 2} You are rich.", "bare-condition", "{if door > 2: the words}"),
        ("~ door = 0", "other-markup", "@set"),
        ("<<if $door gt 2>>", "other-markup", "@if"),
        ("<</if>>", "other-markup", "its indent"),
        ('(go-to: "Garden")', "other-markup", "-> Scene"),
        ("*goto Garden", "other-markup", "-> Scene"),
        ("You have $door.", "other-markup", "{coins}"),
        ("[[Go->Garden]]", "other-markup", "* Label -> Scene"),
        ("+ [Go] -> Garden", "other-markup", "* Label -> Scene"),
        ("- Go -> Garden", "other-markup", "* Label -> Scene"),
        ("* Stay\n  Yes.\n- It is late.", "other-markup", "no mark"),
        ("@if lit\n  You run.\n  Garden", "missing-mark", "'-> Garden'"),
        ("* Stay\n\n*give Lamp", "missing-mark", "@give Lamp"),
        ("@note You owe $door.", "other-markup", "{coins}"),
        ('{if lit: He coughs.}"Well."', "glued-words", "space"),
        (":: Attic", "other-markup", "# Name"),
        ("* [Go]", "other-markup", "no brackets"),
        ("It is //very// _odd_.", "other-markup", "*italic*"),
        ("It is *very * odd.", "stray-mark", "no space inside"),
        ("A hall. * Stay", "stray-mark", "line of its own"),
        ("set door = 1", "missing-mark", "@set door = 1"),
        ("* Stay\n  Yes.\nLeave\n  No.", "missing-mark", "'* '"),
        ("* Stay\n  Yes.\n* Leave\nNo.", "body-not-indented", "Indent it"),
        ("A hall.\n@if lit\n  You see a\ndoor.", "body-not-indented", "Indent it"),
        ("@if lit\n  A.\n@elif dark\n  B.\n  * Go on\n* Stay\n  C.", "joined-row", "pause"),
        ("* Left -> Garden\n* Right -> Garden\nUnread.", "unreachable-line", "never reached"),
        ("@check lore vs 4\n@success -> Garden\n@failure -> Garden\nUnread.", "unreachable-line", "never"),
        ('@set mood = "{nobody}"', "braces-in-text", "shown as they are"),
        ("Meet me. @give it a rest", "read-as-text", "plain text"),
        ("{if lit: a // b}", "read-as-text", "plain text"),
    ],
)
def test_what_is_in_doubt_loads_with_a_warning(warnings, lines, code, advice):
    (warning,) = warnings(lines)
    assert warning.code == code
    assert advice in warning.message


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("{lit: Careful.|Easy.}", "{if lit: Careful.|Easy.}"),
        ("{first|second}", "{cycle:"),
        ("@if d6 > 3", "@set roll = d6"),
        ("@set door = random(1, 6)", "@random"),
        ("@set door %= 2", "'@set door = door % 2'"),
        ("@if door mod 2 = 0", "Write '%' for 'mod'"),
        ("@if abs(door) > 1", "min(a, b) and max(a, b)"),
        ("@set mood = angry", '"angry"'),
        ("@if mood = angry", '"angry"'),
        ('@if mood = "sad" or angry', '"angry"'),
        ("@if lit && dark", "'and'"),
        ("@if Lamp", "'has Lamp'"),
        ("@if has no Lamp", "'not has Lamp'"),
        ("@give 2 Lamps", "repeat it"),
        ("@give Lamp and Rope", "one item at a time"),
        ("@hurt hero 2", "leave the name out"),
        ("@fight 2 minions", "2 x minion"),
        ("@endif", "ends with its indent"),
        ("@goto Garden", "'-> Scene'"),
        ("-> END", "@end victory"),
    ],
)
def test_advice_leads_to_what_was_meant(problems, line, advice):
    (problem,) = problems(f"{ABOVE}{line}{BELOW}")
    assert advice in problem.message
    assert "Declare" not in problem.message


def test_a_story_that_a_guess_would_break_is_read_by_its_first_signs(play):
    game = play("# A\n* Sit\n  You sit.\n*Leave\n  @end other: Out\n# B\nHush. // secret\n@end other")
    assert game.choose("Sit").ending == "Out"
    assert game.game.world.scenario.scenes["b"].steps[0].text == ("Hush.",)


def test_a_dead_end_names_the_markup_that_caused_it(problems):
    (problem,) = problems("# A\nYou run. [[B]]\n# B\n@end other")
    assert "looks like Twine" in problem.message


def test_a_save_from_before_comments_were_read_finds_its_place(write):
    story = read_scenario(write("# A // first\n* Rob @once // loud\n  @again\n* Go\n  @end other"))
    choice = next(each for each in story.scenes["a"].landmarks if each.kind == "choice")
    assert (story.renamed, choice.name, choice.was) == ({"a // first": "a"}, "rob", ("rob @once // loud",))


def test_a_turkish_name_is_found_in_any_case_and_keeps_its_key(play):
    story = (
        "@item Işık\n# Yol\n@give IŞIK\n@remember İz\n-> iskele\n# İskele\n@if has ışık and remembers iz\n"
    )
    game = play(f"{story}  @end victory: Var\n@end defeat")
    assert (game.ending, list(game.state.visits)) == ("Var", ["yol", "i\u0307skele"])


def test_numbers_in_file_names_sort_as_numbers(write):
    for n in (10, 2, 1):
        folder = write(f"# S{n}\n@end other", f"book/part {n}.story").parent
    assert list(read_scenario(folder).scenes) == ["s1", "s2", "s10"]


def test_a_comment_on_the_title_is_hidden_but_stays_in_the_id(write):
    story = read_scenario(write("Title: Day // Night\n# A\n@end other"))
    assert (story.title, story.id, story.warnings[0].code) == ("Day", "Day // Night", "comment-in-name")
    story = read_scenario(write("Title: Day \\// Night\n# A\n@end other"))
    assert (story.title, story.id, story.warnings) == ("Day // Night", "Day // Night", ())


@pytest.mark.parametrize(
    "curled",
    [
        "’Tis late, so fetch ’em; it was the ’90s.",
        "‘Round here,’ he said, ’cause of rock ’n’ roll.",
        "‘Time,’ he said.",
    ],
)
def test_an_apostrophe_may_start_a_word(curled):
    assert plain(curl_quotes((Span(curled.replace("’", "'").replace("‘", "'")),))) == curled


def test_the_window_breaks_no_line_at_a_no_break_space():
    words = _words((Span("là\u00a0? 10\u202f000 船\u00a0船"),))
    assert [word[0].text for word in words] == ["là\u00a0? ", "10\u202f000 ", "船\u00a0船"]


def test_the_slips_tool_tells_a_silent_slip_from_one_that_is_told():
    verdicts = {(kind, verdict) for kind, verdict, _ in Story(FERRY).verdicts()}
    assert {("Twine's habit", TOLD), ("indent lost by prose", SILENT)} <= verdicts
    assert not {("Twine's habit", SILENT), ("comment at the end", SILENT)} & verdicts


@pytest.mark.parametrize("line", ["**Leave -> Garden", "+ _Leave_ -> Garden", "You //run// fast."])
def test_a_line_of_another_tool_draws_one_warning_and_goes_nowhere(hall, warnings, line):
    assert [found.code for found in warnings(line)] == ["other-markup"]
    assert hall(line).ending == "Stayed"


def test_a_dead_end_names_the_markup_on_its_own_line_first(write):
    with pytest.raises(ContentError, match=r"See also line 3: '\+ Leave"):
        read_scenario(write("# Hall\n* Wait\n  + Leave -> Hall\n* [Go] -> Hall"))
