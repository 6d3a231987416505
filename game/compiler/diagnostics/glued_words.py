"""Telling `coin{if n > 1: s}`, which is meant, from `door{if lit: and a window}`, which is a slip."""

import re
from collections.abc import Iterator

from game.story.spacing import UNSPACED
from game.story.text import Cycle, Either, Emphasis, Part, Text

# Words too short to be told from an ending by their length.
_SHORT_WORDS = frozenset(
    """and or but the of to for by at it he she we you his her its our my me him not no so if is are was has
    had who all any one two too now yet out up off own new old big red can did may do be us""".split()  # noqa: SIM905
)
_ENDINGS = frozenset(
    """self selves woman women folk person people ness less ment ments ling lings ward wards wise like ship
    hood some able ible ally tion tions sion ings iest ress esse esses rice trice euse ette elle enne
    ienne ière eaux innen chen lein ische ischen ones ista teen body thing where times most fold ules
    ices ated ously fully""".split()  # noqa: SIM905
)
_BEGINNINGS = frozenset("grand great over under step half anti semi fore some every super inter".split())  # noqa: SIM905
_SPACED_LETTER = rf"[^\W\d_{UNSPACED}\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\uac00-\ud7af]"
# Left for `re` to compile when they are first wanted, since such wide ranges take milliseconds.
_FIRST_WORD = rf"{_SPACED_LETTER}+"
_LAST_WORD = rf"(?<!{_SPACED_LETTER}){_SPACED_LETTER}+\Z"
_SHORTEST_WORD = re.compile(r"(?:an?|in|on|as|I) \w")
_STOP = re.compile(r"""[^\W\d][.,;:!?]["”]?\Z|\}[.,;:!?]\Z""")
VALUE = "\ufffc"  # stands for whatever a blank gives


def glued(before: str, part: Part, after: str) -> str:
    """The words that would be run together where the braces meet the text round them, if any."""
    for words in _ways(part):
        if joined := _run_together(before[-40:], words, in_braces=1) or _run_together(
            words, after, in_braces=0
        ):
            return joined.replace(VALUE, "…")
    return ""


def last_words(part: Part) -> str:
    """How the braces end, if they always give something."""
    ways = list(_ways(part))
    return ways[0] if all(ways) else ""


def _ways(part: Part) -> Iterator[str]:
    if isinstance(part, Either | Cycle):
        yield from map(_words, (part.then, part.otherwise) if isinstance(part, Either) else part.turns)
    else:
        yield _words((part,))


def _words(text: Text) -> str:
    return "".join(
        part if isinstance(part, str) else _words(part.text) if isinstance(part, Emphasis) else
        next(filter(None, _ways(part)), "") if isinstance(part, Either | Cycle) else VALUE
        for part in text
    )  # fmt: skip


def _run_together(left: str, right: str, in_braces: int) -> str:
    """`in_braces` is 0 if the left side is the one in braces, and 1 if the right is."""
    right = right[1:] if re.match(r'["“]\w', right) else right
    last, first = re.search(_LAST_WORD, left[-40:]), re.match(_FIRST_WORD, right)
    stop = _STOP.search(left[-4:])
    if not (last or stop or left.endswith(VALUE)) or not (first or right.startswith(VALUE)):
        return ""
    if stop or (not in_braces and _SHORTEST_WORD.match(right)) or (not first and left.endswith(("'s", "’s"))):
        slip = True
    elif not first:
        slip = bool(last) and _is_a_word(last[0] if last else "")
    elif in_braces or not last:
        slip = _is_a_word(first[0])
        slip = slip or (bool(in_braces) and bool(_SHORTEST_WORD.match(right)))
    else:
        slip = _is_a_word(first[0]) and _is_a_word(last[0]) and last[0].casefold() not in _BEGINNINGS
        slip = slip or (" " in left and _is_a_word(first[0]))
    return (left.split()[-1] + right.split()[0]) if slip else ""


def _is_a_word(word: str) -> bool:
    key = word.casefold()
    return (
        key in _SHORT_WORDS or (len(word) > 3 and key not in _ENDINGS) or (len(word) > 1 and word.istitle())
    )
