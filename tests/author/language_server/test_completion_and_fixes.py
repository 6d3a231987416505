import pytest

from game.author.language_server.completion import complete
from game.author.language_server.documents import Edit
from game.author.language_server.quick_fixes import quick_fix, span_of
from game.content.stock_art import stock

DECLARED = "@var coins = 1\n@item Brass key\n@foe The ogre\n@ally Fern\n# Old quay\n"
PICTURE, FACE, TUNE = (next(iter(stock(folder))) for folder in ("plates", "faces", "music"))


def completions(editing, story):
    """Each offer, with the cursor's line as it would be after taking it."""
    edited = editing(story)
    document = edited.project.documents[edited.file]
    line = document.line(document.line_at(edited.offset))
    offers = complete(edited.project, document, edited.offset)
    return {one.text: document.edited([Edit(one.replaces, one.text)], line) for one in offers}


@pytest.mark.parametrize(
    ("typed", "whole"),
    [
        ("@ch", "@check"),
        ("* Rob it @on", "* Rob it @once"),
        ("* Go -> old q", "* Go -> Old quay"),
        ("->", "->Old quay"),
        ("@call Old ", "@call Old quay"),
        ("@give ", "@give Brass key"),
        ("@set co", "@set coins"),
        ("@set coins = 2 *co", "@set coins = 2 *coins"),
        ("@set coins = 2-co", "@set coins = 2-coins"),
        ("@if coins > 1 and has Brass k", "@if coins > 1 and has Brass key"),
        ("@if has Brass key and c", "@if has Brass key and coins"),
        ("* Go @only visited ", "* Go @only visited Old quay"),
        ("🗝 {co", "🗝 {coins"),
        ("{hero.th", "{hero.they"),
        ("{if with ", "{if with Fern"),
        ("@check ste", "@check stealth"),
        ("@check lore or st", "@check lore or stealth"),
        ("@check lore vs h", "@check lore vs hard"),
        ("@check lore vs The ogre with p", "@check lore vs The ogre with perception"),
        ("@check lore vs hard, +1 if has ", "@check lore vs hard, +1 if has Brass key"),
        ("@fight brute, 2 x the o", "@fight brute, 2 x The ogre"),
        ("@place Inn: 1, 1\n  scene: ", "  scene: Old quay"),
        ("@place Inn: 1, 1\n@reach ", "@reach Inn"),
        ("@fight mi", "@fight minion"),
        ("@image ", f"@image {PICTURE}"),
        ("@music ", f"@music {TUNE}"),
        ("@foe Clerk\n  face: ", f"  face: {FACE}"),
    ],
)
def test_what_fits_at_the_cursor_is_offered(editing, typed, whole):
    assert whole in completions(editing, f"{DECLARED}{typed}‸\n-> Nowhere").values()


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("@give ", {"Brass key"}),
        ("@join ", {"Fern"}),
        ("-> ", {"Old quay"}),
        ("You have ", set()),
        ("You", set()),
        ("{if coins: You ", set()),
        ("// -> ", set()),
        ("@note coins ", set()),
        ("Write to me@", set()),
    ],
)
def test_nothing_else_is(editing, typed, offered):
    assert completions(editing, f"{DECLARED}{typed}‸").keys() == offered


def test_headers_are_completed_above_the_first_scene(editing):
    assert completions(editing, f"Ti‸\n{DECLARED}")["Title:"] == "Title:"
    assert completions(editing, f"Start: ‸\n{DECLARED}") == {"Old quay": "Start: Old quay"}


@pytest.mark.parametrize(
    ("wrong", "right"),
    [
        ("* To the Old qauy -> Old qauy", "* To the Old qauy -> Old quay"),
        ("Some coinz: {coinz} and {coinz}", "Some coinz: {coins} and {coins}"),
        ("@set coins = coinz + 1", "@set coins = coins + 1"),
        ("@giv Brass key", "@give Brass key"),
        ("@give bras key // bras key", "@give Brass key // bras key"),
        ("@check stelth vs hard", "@check stealth vs hard"),
        ("@check stealth vs hadr", "@check stealth vs hard"),
        ("@fight 2 x The orge", "@fight 2 x The ogre"),
        ("{hero.nmae}", "{hero.name}"),
        ("@end vicotry: Home", "@end victory: Home"),
        (f"@image {PICTURE}x", f"@image {PICTURE}"),
        ("@if coins\n  A.\n@else if coins > 1\n  B.", "@if coins\n  A.\n@elif coins > 1\n  B."),
        ("@item Boys' cap\n@give Boys' cpa", "@item Boys' cap\n@give Boys' cap"),
        ("@emblem open-bok", "@emblem open-book"),
    ],
)
def test_a_suggestion_mends_the_name_and_leaves_the_prose(editing, wrong, right):
    edited = editing(f"{DECLARED}{wrong}\n@end other")
    project = edited.project
    problem = next(one.problem for one in project.findings if "Did you mean" in one.problem.message)
    edited.apply(quick_fix(project, problem, project.documents[edited.file])[1])
    assert edited.text() == f"{DECLARED}{right}\n@end other"


@pytest.mark.parametrize("line", ["  @give «Sword» // it", "«* Nowhere -> Nowhere»", "«@check lore»"])
def test_a_problem_is_shown_on_its_name_or_else_on_its_line(editing, line):
    edited = editing(f"# A\n{line}\n@end other")
    project = edited.project
    assert [span_of(project.findings[0].problem, project.documents[edited.file])] == edited.marked
