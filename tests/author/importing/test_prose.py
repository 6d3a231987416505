import html
from random import Random

import pytest

from game.engine.events import ProseShown
from tests.support.twine import harlowe, sugarcube

_SCRAPS = (
    *(
        "@end victory",
        "@set a = 1",
        "# Start",
        "* ",
        "*",
        "**",
        "* * *",
        "-> Start",
        "=> Start",
        "→",
        "ー＞Start",
        "//",
        " // ",
    ),
    *(
        "{",
        "}",
        "{if a: b}",
        "|",
        "\\",
        "[[",
        "]]",
        "$a",
        "<<",
        ">>",
        "•",
        "~",
        "+",
        "=",
        "::",
        "_",
        "-",
        ">",
        "(if:",
        '"',
    ),
    *("a", "1", "2", " ", " ", "word", ".", ",", "雨", "é"),
)


def spans(game):
    shown = [event for event in game.game.events if isinstance(event, ProseShown)]
    return [[(span.text, span.italic, span.bold) for span in event.spans] for event in shown]


def letters(runs):
    return [(letter, *style) for text, *style in runs for letter in text if letter != " "]


def entities(text):
    return "".join(f"&#{ord(letter)};" for letter in text)


def test_prose_that_looks_like_our_markup_stays_prose_and_keeps_its_emphasis():
    rng, paragraphs = Random(3), []
    while len(paragraphs) < 400:
        runs = [
            ("".join(rng.choices(_SCRAPS, k=rng.randint(1, 3))), rng.random() < 0.3, rng.random() < 0.3)
            for _ in range(rng.randint(1, 4))
        ]
        paragraphs += [runs] * bool(letters(runs))
    lines = (
        "".join(f"{'<i>' * italic}{'<b>' * bold}{entities(text)}</b></i>" for text, italic, bold in runs)
        for runs in paragraphs
    )
    game = harlowe("\n\n".join(lines))
    assert [letters(runs) for runs in spans(game)] == [letters(runs) for runs in paragraphs]
    assert game.ending == "Start"


def test_so_do_labels_and_the_names_of_passages():
    rng = Random(4)
    texts = sorted(
        {
            " ".join(("x" + "".join(rng.choices(_SCRAPS, k=4))).split())[rng.randint(0, 1) :].strip()
            for _ in range(150)
        }
        - {""}
    )
    quoted = [text.replace("\\", "\\\\").replace('"', '\\"') for text in texts]
    links = (f'(link-goto: "{entities(text)}", "{name}")' for text, name in zip(texts, quoted, strict=True))
    headers = ("".join(f"\\{letter}" for letter in text) for text in texts)
    game = harlowe(
        "\n".join(links) + "".join(f"\n:: {name} []\n{index}" for index, name in enumerate(headers))
    )
    assert game.labels == texts
    assert [game.again(1).choose(text).text[0] for text in texts] == [
        str(index) for index in range(len(texts))
    ]


@pytest.mark.parametrize(
    ("read", "text"),
    [
        (harlowe, "a //b// ''c''"),
        (harlowe, "a *b* **c**"),
        (sugarcube, "a //b// ''c''"),
        (sugarcube, "a <em>b</em> <b>c</b>"),
    ],
)
def test_emphasis(read, text):
    assert letters(spans(game := read(text))[0]) == [
        ("a", False, False),
        ("b", True, False),
        ("c", False, True),
    ]
    assert game.imported.notes == []


def test_lines_paragraphs_and_addresses_are_kept():
    game = sugarcube(
        "One\ntwo<br>three\n\n<p>See http://a.example/b and http://c.example.</p>" + html.escape("<&>")
    )
    assert game.text[:3] == ["One\ntwo\nthree", "See http://a.example/b and http://c.example.", "<&>"]


def test_styling_is_listed_and_its_words_are_kept():
    game = harlowe('(text-colour: red)[Blood] <span class="x">and</span> ~~sand~~')
    assert (game.text[0], [note.loss for note in game.imported.notes]) == ("Blood and sand", ["styling"] * 3)
    assert (game.imported.whole, game.imported.restyled) == (0, 1)
