"""Makes a Twine story from a seed. Some are sound, and the rest are damaged."""

import html
import re
from random import Random

from tools.fuzz_mutations import mangle_story

_NAMES = (
    "Start",
    "Hall",
    "hall",
    "A -> B",
    'The "End"',
    "#1",
    "../x",
    "洞窟",
    "a // b",
    "@set",
    "{x}",
    "Gone",
)
_PROSE = (
    *(
        "You wait. ",
        "a",
        " ",
        "\n",
        "\n\n",
        "1",
        "* ",
        "# ",
        "@end ",
        "-> Hall",
        "{",
        "}",
        "|",
        "\\",
        "// ",
        "*",
        "**",
    ),
    *(
        "//",
        "''",
        "<b>",
        "</b>",
        "<i>",
        "</i>",
        "<br>",
        "<p>",
        "<div id='x'>",
        "</div>",
        "&amp;",
        "&#13;",
        "雨。",
        "\u200f",
    ),
    *(
        '"',
        "→",
        "$n",
        "$s",
        "$b",
        "_t",
        "<!-- c -->",
        "<img src='../a.png'>",
        "<script>x</script>",
        "[",
        "]",
        "(",
        ")",
    ),
    *("[[NAME]]", "[[go->NAME]]", "\n[[go|NAME]]\n", "[[NAME<-//go//]]", "[[$s]]", "[[$s|NAME]]", "[[]]"),
)
_VALUES = (
    "0",
    "1",
    "-3",
    "2.5",
    "true",
    "false",
    '""',
    '"NAME"',
    "'a\"{b}*'",
    "$n",
    "$s",
    "$b",
    "_t",
    "$unset",
)
_HARLOWE = (
    (
        *(
            "VALUE + VALUE",
            "VALUE - VALUE",
            "VALUE * 2",
            "VALUE / VALUE",
            "VALUE % 3",
            "(VALUE)",
            "(random: 1, VALUE)",
        ),
        *(
            "(either: VALUE, VALUE)",
            "VALUE is VALUE",
            "VALUE > VALUE",
            "not VALUE",
            "VALUE and VALUE",
            "it",
            "visits",
        ),
        *(
            "(round: VALUE)",
            '(history:) contains "NAME"',
            "(history:)'s last",
            "(a: VALUE)",
            "$l contains VALUE",
        ),
        *(
            '(prompt: "Who?", "")',
            "(dm: 'k', VALUE)",
            "$l's k",
            "(cond: VALUE, VALUE, VALUE)",
            "(str: VALUE)",
            "(nth: VALUE, VALUE, VALUE)",
            "$l's 1st",
            '(joined: "*", ...$l)',
        ),
    ),
    (
        *(
            "(set: VARIABLE to VALUE)",
            "(set: VARIABLE to VALUE)",
            "(if: VALUE)[BODY]",
            "(if: VALUE)[BODY](else:)[BODY]",
        ),
        *(
            "(else-if: VALUE)[BODY]",
            "(print: VALUE)",
            '(link: "L")[BODY]',
            '(link-repeat: "R")[BODY]',
            "(goto: VALUE)",
        ),
        *(
            '(display: "NAME")',
            '(goto: "NAME")',
            "(after: 1s)[BODY]",
            "|h>[BODY]",
            "(replace: ?h)[BODY]",
            "{BODY}",
        ),
        *(
            "(click: ?h)[BODY]",
            "|g)[BODY]",
            "(show: ?g)",
            "(input-box: bind VARIABLE)",
            "(for: each _t, 1)[BODY]",
        ),
        *(
            "(dropdown: bind VARIABLE, VALUE, VALUE)",
            "(link-goto: VALUE, VALUE)",
            "(color: red)[BODY]",
            "(restart:)",
            "(set: $l's 1st to VALUE)",
            "(set: $l to (a: VALUE, VALUE))$l",
        ),
    ),
)
_SUGARCUBE = (
    (
        *(
            "VALUE + VALUE",
            "VALUE - VALUE",
            "VALUE * 2",
            "VALUE / VALUE",
            "VALUE % VALUE",
            "(VALUE)",
            "random(VALUE)",
        ),
        *(
            "either(VALUE, VALUE)",
            "VALUE is VALUE",
            "VALUE == VALUE",
            "VALUE gt VALUE",
            "!VALUE",
            "VALUE || VALUE",
        ),
        *(
            "Math.floor(VALUE)",
            'visited("NAME")',
            "previous()",
            "[VALUE]",
            "$l.includes(VALUE)",
            "$l.length",
            "ndef VALUE",
        ),
        *(
            "{k: VALUE}",
            "$l.k",
            "VALUE ? VALUE : VALUE",
            "null",
            "passage()",
            "turns()",
            "Math.random()",
            "_args[0]",
            "$l[0]",
            "$l.join(VALUE)",
        ),
    ),
    (
        *(
            "<<set VARIABLE to VALUE>>",
            "<<set VARIABLE += VALUE>>",
            "<<if VALUE>>BODY<</if>>",
            "<<= VALUE>>",
            "<<w VALUE>>",
        ),
        *(
            "<<if VALUE>>BODY<<elseif VALUE>>BODY<<else>>BODY<<endif>>",
            '<<link "L">>BODY<</link>>',
            "<<goto `VALUE`>>",
        ),
        *(
            '<<linkreplace "R">>BODY<</linkreplace>>',
            '<<include "NAME">>',
            '<<goto "NAME">>',
            "<<run $l.push(VALUE)>>",
        ),
        *(
            "<<timed 1s>>BODY<</timed>>",
            '<<replace "#x">>BODY<</replace>>',
            '<<textbox "VARIABLE" "">>',
            "<<back>>",
        ),
        *(
            "[[set|NAME][VARIABLE to VALUE]]",
            "<<switch VALUE>><<case 1>>BODY<<default>>BODY<</switch>>",
            "<<unset $n>>",
        ),
        *(
            "<<silently>>BODY<</silently>>",
            "<<odd>>BODY<</odd>>",
            '<<checkbox "$b" false true>>',
            '<<actions "NAME">>',
            '<<popup "NAME">>',
            "<<set $l[0] to VALUE>>",
            "<<set $l to [VALUE, VALUE]>>$l",
        ),
    ),
)


def random_twine(rng: Random) -> str:
    """Return Twee, or a published page."""
    story_format, (values, macros) = rng.choice(
        (("Harlowe", _HARLOWE), ("SugarCube", _SUGARCUBE), ("", _SUGARCUBE))
    )

    def filled(text: str, depth: int) -> str:
        def blank(found: re.Match[str]) -> str:
            if found[0] == "BODY":
                return body(depth + 1)
            if found[0] == "VALUE":
                return filled(rng.choice(values if rng.random() < 0.5 - depth / 8 else _VALUES), depth + 1)
            return rng.choice(_NAMES if found[0] == "NAME" else ("$n", "$s", "$b", "_t", "$l", "$N", "$if"))

        return re.sub("BODY|VALUE|NAME|VARIABLE", blank, text)

    def body(depth: int) -> str:
        pieces = (
            rng.choice(macros if rng.random() < 0.45 - depth / 8 else _PROSE)
            for _ in range(rng.randint(0, 8 - depth))
        )
        return "".join(filled(piece, depth) for piece in pieces)

    passages = [(name, "", body(0)) for name in ("Start", *rng.choices(_NAMES[1:-1], k=rng.randint(1, 5)))]
    extras = [("StoryInit", "startup", body(1)), ("PassageFooter", "footer", body(2))]
    passages += rng.sample(
        [*extras, ("W", "widget", f'<<widget "w">>{body(1)}<</widget>>')], rng.randint(0, 2)
    )
    if rng.random() < 0.2:
        rows = (
            f'<tw-passagedata pid="{pid}" name="{html.escape(name)}" tags="{tags}">'
            f"{html.escape(text)}</tw-passagedata>"
            for pid, (name, tags, text) in enumerate(passages)
        )
        text = f'<tw-storydata name="T" startnode="0" format="{story_format}">{"".join(rows)}</tw-storydata>'
    else:
        text = f':: StoryData\n{{"format": "{story_format}"}}\n'
        text += "".join(
            f":: {name.replace('{', chr(92) + '{')} [{tags}]\n{text}\n" for name, tags, text in passages
        )
    return mangle_story(text, rng) if rng.random() < 0.3 else text
