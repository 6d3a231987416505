"""Variables, conditions, dice, typed answers and included passages."""

import math
from fractions import Fraction
from random import Random

import pytest

from tests.support.twine import harlowe, read_twee, sugarcube


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("(set: $a to 2, $b to $a * 3)(set: $b to it + 1)(put: $b - 1 into $c)$b $c", "7 6"),
        ("$never", "0"),
        ("(set: $a to 2)(if: $a is 1 or 2)[x](if: $a > 1 and < 2)[y](unless: $a is not 2)[z]", "xz"),
        ("(if: true or true and false)[x](else:)[y]", "y"),
        ("(set: $a to 3)(if: $a is 1)[x]\n(else-if: $a is 3)[y]\n(else:)[z]", "y"),
        ("(set: $a to 1)(if: $a is 1)[(set: $a to 2)x] and (else:)[y]", "x and"),
        ("(if: $shut is false)[x](else:)[y] (set: $shut to false)(if: $shut is false)[z]", "y z"),
        ('(if: $name is 0)[Who? ](set: $name to "Ann")(if: $name is not 0)[$name]', "Who? Ann"),
        ('(set: $a to 1)$a (set: $a to "one")$a (set: $a to true)$a', "1 one true"),
        ("(set: $a to 1, $A to 2, $if to 3)$a $A $if", "1 2 3"),
        ("(set: $a to 7 / 2)$a (set: $a to it - 3.55)$a (print: (round: 2.5))", "3.5 -0.05 3"),
        ("(set: $n to 2)$n coin(if: $n > 1)[s], (if: $n > 5)[many](else:)[few].", "2 coins, few."),
        ("(set: $p to (dm: \"hp\", 5))(set: $p's hp to it - 1)(print: $p's hp)", "4"),
        (
            '(set: $bag to (a:))(set: $bag to it + (a: "key"))'
            '(if: $bag contains "key")[x](if: "map" is in $bag)[y]',
            "x",
        ),
        ('(set: $days to (a: "Mon", "Tue"), $n to 2)(print: $days\'s ($n))', "Tue"),
        ('(set: $a to "Ann")$a\'s hat, (print: "Sir " + $a)', "Ann's hat, Sir Ann"),
        ('(set: $a to "say \\"//hi//\\"")$a', 'say "hi"'),
        ("(set: _t to 4)_t and_so _on", "4 and_so _on"),
        ("{a\n  b}\\\nc `(set: $x)`", "a bc (set: $x)"),
        ("(set: $lit to true)$lit[Light] (print: (cond: $lit, 1, 2))", "Light 1"),
    ],
)
def test_harlowe(text, shown):
    game = harlowe(text)
    assert (" ".join(game.text[0].split()), [loss for _, loss in game.losses if loss != "changed"]) == (
        shown,
        [],
    )


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("<<set $a to 2; $b = $a * 3>><<set $b++>><<run $b -= 2>>$b <<= $b + 1>> <<- $a>>", "5 6 2"),
        ("<<set $a to 3>><<if $a lt 2>>x<<elseif $a gte 3 and not false>>y<<else>>z<</if>>", "y"),
        (
            "<<if ndef $a>>x<</if>> <<set $a to 0>><<if def $a>>y<</if>> <<unset $a>><<if ndef $a>>z<</if>>",
            "x y z",
        ),
        ("<<if $shut is false>>x<<else>>y<</if>><<set $shut to false>>", "y"),
        ('<<set $a to "1">><<if $a == 1>>x<</if>><<if $a is 1>>y<</if>>', "x"),
        ('<<set $a to "b">><<switch $a>><<case "a" "b">>x<<default>>y<</switch>>', "x"),
        (
            '<<set $p to {name: "Ann", bag: ["key"]}>><<run $p.bag.push("map")>>$p.name <<= $p.bag.length>>',
            "Ann 2",
        ),
        ('<<set $b to ["key"]>><<run $b.delete("key")>><<if $b.includes("key")>>x<<else>>y<</if>>', "y"),
        ('<<set $n to 2>><<set $s to "No. " + $n>>$s <<= $n > 1 ? "many" : "one">>', "No. 2 many"),
        ("<<set $n to -7>><<= $n % 3>> <<= Math.clamp($n, 0, 5)>>", "-1 0"),
        ('$$5 and _under_ """<<x>>""" a--b /* c */', "$5 and _under_ <<x>> a—b"),
        ("<<silently>>Unseen<<set $a to 1>><</silently>><<nobr>>a\n$a<</nobr>>", "a 1"),
        (
            '<<hail "Ann" 2>>\n:: W [widget]\n<<widget "hail">>_args[0] has <<= _args[1] + 1>>.<</widget>>',
            "Ann has 3.",
        ),
        ('<<say>>hi<</say>>\n:: W [widget]\n<<widget "say" container>>(_contents)<</widget>>', "(hi)"),
    ],
)
def test_sugarcube(text, shown):
    game = sugarcube(text)
    assert (" ".join(game.text[0].split()), [loss for _, loss in game.losses if loss != "changed"]) == (
        shown,
        [],
    )


def test_older_twee_has_its_own_spellings_and_starts_variables_at_nought():
    game = read_twee(
        "<<set $n = $n + 1>><<if $n eq 2>>x<<else if $n eq 1>><<$n>><<endif>> <<Sign>>\n:: Sign\nKeep out"
    )
    assert (game.imported.format, game.text[0], game.losses) == ("Twine 1", "1 Keep out", [])


def _sum(rng, depth):
    """Return a sum in JavaScript, and its exact value. $a is 7, $b is -3 and $c is 2.5."""
    if not depth:
        return rng.choice(
            [("$a", Fraction(7)), ("$b", Fraction(-3)), ("$c", Fraction(5, 2)), ("4", Fraction(4))]
        )
    (one, x), (other, y) = _sum(rng, depth - 1), _sum(rng, rng.randrange(depth))
    return rng.choice(
        [
            (f"({one} + {other})", x + y),
            (f"({one} - {other})", x - y),
            (f"{one} * {other}" if "%" not in other else f"({one} * ({other}))", x * y),
            (f"Math.floor({one} / 3)", Fraction(math.floor(x / 3))),
            (f"Math.ceil({one} / $b)", Fraction(math.ceil(x / -3))),
            (f"Math.round({one} / $c)", Fraction(math.floor(x / Fraction(5, 2) + Fraction(1, 2)))),
            (f"Math.trunc({one})", Fraction(math.trunc(x))),
            (f"({one} % 4)", x - 4 * math.trunc(x / 4)),
            (f"Math.abs({one})", abs(x)),
            (f"Math.min({one}, {other})", min(x, y)),
            (f"({one} < {other} ? 1 : $a)", Fraction(1 if x < y else 7)),
        ]
    )


def test_sums_have_the_values_that_they_have_in_twine():
    rng = Random(1)
    sums = [pair for _ in range(200) if 100 % (pair := _sum(rng, 2))[1].denominator == 0]
    game = sugarcube(
        "<<set $a to 7, $b to -3, $c to 2.5>>" + "\n\n".join(f"<<= {code}>>" for code, _ in sums)
    )
    assert game.text[: len(sums)] == [f"{float(value):g}" for _, value in sums]


def test_a_fraction_that_is_rounded_is_listed():
    game = harlowe("(set: $a to 1)\n(set: $a to it / 3)$a")
    assert (game.text[0], game.losses) == ("0.33", [(3, "changed")])


@pytest.mark.parametrize(
    ("read", "text", "outcomes"),
    [
        (harlowe, "(set: $n to (random: 3, 5))=$n", {"=3", "=4", "=5"}),
        (harlowe, '=(either: "a", "b")(if: (random: 0, 1) is 1)[!]', {"=a", "=b", "=a!", "=b!"}),
        (sugarcube, "=<<= random(2)>>", {"=0", "=1", "=2"}),
        (sugarcube, "<<set $n to Math.floor(Math.random() * 2) + 1>>=$n", {"=1", "=2"}),
        (sugarcube, '<<set $s to ["a", "b"].random()>>=$s', {"=a", "=b"}),
    ],
)
def test_dice_and_lots(read, text, outcomes):
    game = read(text)
    assert {next(line for line in game.again(seed).text if line[0] == "=") for seed in range(40)} == outcomes
    assert game.losses == []


@pytest.mark.parametrize(
    ("read", "field"),
    [
        (harlowe, '(set: $name to (prompt: "Your name?", ""))'),
        (harlowe, 'Your name? (input-box: bind $name, "=XX=")'),
        (sugarcube, 'Your name? <<textbox "$name" "Bob">>'),
    ],
)
def test_what_is_typed_stays_text(read, field):
    game = read(f"{field}\n[[On]]\n:: On\nHail, $name.")
    assert game.state.mode == "ask" and "Your name?" in game.story.partition("@ask")[2]
    assert game.type("{A} *n*").choose("On").text[0] == "Hail, {A} *n*."


def test_an_answer_that_is_used_as_a_number_is_asked_for_as_one():
    assert harlowe('(set: $n to (num: (prompt: "How many?", "")))(print: $n + 1)').type("4").text[0] == "5"


@pytest.mark.parametrize(
    ("read", "field"),
    [
        (harlowe, '(dropdown: bind $hat, "red", "blue")'),
        (sugarcube, '<<listbox "$hat">><<option "red">><<option "blue">><</listbox>>'),
        (sugarcube, '<<radiobutton "$hat" "red" checked>> red\n<<radiobutton "$hat" "blue">> blue'),
    ],
)
def test_a_list_to_pick_from_keeps_its_default(read, field):
    story = f"{field}\n[[On]]\n:: On\n$hat"
    assert (read(story).choose("On").text[0], read(story).choose("blue", "On").text[0]) == ("red", "blue")


@pytest.mark.parametrize(
    ("read", "story"),
    [
        (
            harlowe,
            "$n [[Start]]\n:: A [startup]\n(set: $n to 5)"
            "\n:: B [header]\n(set: $n to it + 1)\n:: C [footer]\n/$n",
        ),
        (
            sugarcube,
            "$n [[Start]]\n:: StoryInit\nUnseen<<set $n to 5>>"
            "\n:: PassageReady\n<<set $n++>>\n:: PassageFooter\n/$n",
        ),
    ],
)
def test_the_first_passage_runs_once_and_headers_and_footers_each_time(read, story):
    game = read(story)
    assert (game.words, game.choose("Start").words) == ("6 Start/6", "7 Start/7")


def test_an_included_passage_brings_its_links_and_may_be_visited_as_well():
    game = harlowe('(display: "Sign") [[Sign]]\n:: Sign\nKeep out. [[Away]]\n:: Away\nGone.')
    assert (game.labels, game.choose("Sign").words, game.labels) == (["Away", "Sign"], "Keep out.", ["Away"])


@pytest.mark.parametrize(
    ("read", "asks"),
    [
        (harlowe, '(print: visits) (if: (history:) contains "B")[back]'),
        (sugarcube, '<<= visited()>> <<if visited("B")>>back<</if>>'),
    ],
)
def test_where_the_reader_has_been(read, asks):
    game = read(f"{asks}\n[[B]]\n:: B\n[[Start]]")
    assert (game.words, game.choose("B", "Start").words) == ("1", "2 back")


def test_a_temporary_variable_does_not_outlast_its_passage():
    game = sugarcube("<<if _x>>Kept<<else>>Fresh<</if>><<set _x to true>>\n[[Start]]")
    assert game.choose("Start").words == "Fresh"


def test_what_cannot_be_brought_stays_as_a_comment_and_is_listed_with_its_line():
    game = sugarcube(
        "One.\n<<run alert(1)>>\nTwo.\n<<for _i = 0; _i < 3; _i++>>\n  x\n<</for>>\n[[On]]\n:: On\nEnd."
    )
    assert game.losses == [(3, "left out"), (5, "left out")]
    places = [game.story.index(text) for text in ("One.", "<<run alert(1)>>", "Two.", "//   <</for>>")]
    assert places == sorted(places) and game.words == "One. Two."
    assert (game.imported.passages, game.imported.whole) == (2, 1)


def test_a_story_in_another_format_keeps_its_links_and_lists_its_code():
    game = read_twee("gold: 3\n--\nYou have {gold}.\n[[On]]\n:: On\n*Done.*", "Chapbook")
    assert (game.losses, game.choose("On").text[0]) == ([(2, "left out"), (4, "left out")], "Done.")


def test_a_typed_number_still_equals_its_digits_in_quotes():
    story = '<<textbox "$n" "">> [[On]]\n:: On\n<<if $n gt 5>>Large.<</if>> <<if $n is "30">>Thirty.<</if>>'
    assert sugarcube(story).type("30").choose("On").text[0] == "Large. Thirty."


def test_a_variable_that_takes_a_word_too_is_not_asked_for_as_a_number():
    story = '<<textbox "$n" "">> [[On]]\n:: On\n<<if $n is "fish">>Right.<</if>>\n<<if $n gt 5>>Large.<</if>>'
    game = sugarcube(story)
    assert (game.type("fish").choose("On").text[0], game.losses) == ("Right.", [(5, "left out")])


@pytest.mark.parametrize("other", ['"5"', "true"])
def test_a_value_that_javascript_would_convert_is_listed(other):
    assert sugarcube(f"<<set $x to 1>><<set $x to {other}>>\n<<if $x gt 0>>Some.<</if>>").losses == [
        (3, "changed")
    ]


def test_the_first_passage_has_none_before_it():
    assert sugarcube("From (<<= previous()>>).").text[0] == "From ()."


@pytest.mark.parametrize(
    ("read", "story"),
    [
        (
            harlowe,
            '(set: $bag to (a: "map", "key"))(set: $bag -= (a: "map"), $bag += (a: "rope"))Held: $bag.',
        ),
        (harlowe, '(set: $bag to (a: "key"))(set: $bag to it + (a: "rope"))Held: (joined: ", ", ...$bag).'),
        (sugarcube, '<<set $bag to ["map", "key"]>><<run $bag.delete("map"); $bag.push("rope")>>Held: $bag.'),
        (sugarcube, '<<set $bag to []>><<run $bag.push("key", "rope")>>Held: <<= $bag.join(", ")>>.'),
    ],
)
def test_a_list_is_shown_with_what_it_holds(read, story):
    assert read(story).text[0] == "Held: key, rope."


def test_nth_goes_round_its_values():
    game = harlowe('(nth: visits, "One", "Two")\n[[Out]]\n:: Out\n[[Start]] [[End]]\n:: End')
    assert [game.text[0], *(game.choose("Out", "Start").text[0] for _ in range(2))] == ["One", "Two", "One"]


def test_a_popup_shows_its_passage_on_the_page():
    game = sugarcube('<<link "Read">><<popup "Letter">><</link>>\n[[On]]\n:: Letter\nCome home.\n:: On')
    assert (game.choose("Read").words, game.losses) == ("Come home.", [])


def test_the_summary_says_that_rolls_are_seen(tmp_path, command):
    (file := tmp_path / "a.twee").write_text(":: Start\n<<set $n to random(1, 6)>>", encoding="utf-8")
    assert "the reader sees each roll" in command("import", file, "--out", tmp_path / "out")[1]


@pytest.mark.parametrize(
    ("read", "story"),
    [
        (harlowe, "(set: $f to (a: 4, 5))(set: $f's 2nd to it + 2)(print: $f's 1st) (print: $f's 2nd)"),
        (sugarcube, "<<set $f to [4, 5]>><<set $f[1] += 2>>$f[0] $f[1]"),
    ],
)
def test_a_place_in_a_list_is_set_by_its_number(read, story):
    assert (read(story).text[0], read(story).losses) == ("4 7", [])


def test_a_place_in_a_list_that_also_grows_is_listed():
    assert sugarcube("<<set $f to [4]>><<run $f.push(5)>>\n<<set $f[1] to 2>>Hm.").losses == [(3, "left out")]
