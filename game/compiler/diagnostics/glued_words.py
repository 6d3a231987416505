"""Finding braces that join two words by mistake.

`coin{if n > 1: s}` is meant to make one word, but `door{if lit: and a window}` is missing a space.
"""

import re
from collections.abc import Iterator

from game.story.spacing import UNSPACED
from game.story.text import Conditional, Cycle, Emphasis, Part, Text

# These words are too short to be told from a word's ending by their length.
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
# These are compiled on first use, since such wide ranges take milliseconds to compile.
_FIRST_WORD = rf"{_SPACED_LETTER}+"
_LAST_WORD = rf"(?<!{_SPACED_LETTER}){_SPACED_LETTER}+\Z"
_SHORTEST_WORD = re.compile(r"(?:an?|in|on|as|I) \w")
_STOP = re.compile(r"""[^\W\d][.,;:!?]["”]?\Z|\}[.,;:!?]\Z""")
VALUE = "\ufffc"  # stands for any value that braces fill in


def glued(before: str, part: Part, after: str) -> str:
    """Return the words that would be joined where the braces meet the text around them, or ""."""
    for words in _alternatives(part):
        if joined := _run_together(before[-40:], words, in_braces=1) or _run_together(
            words, after, in_braces=0
        ):
            return joined.replace(VALUE, "…")
    return ""


def last_words(part: Part) -> str:
    """Return text that the braces can give, or "" if they can give nothing."""
    alternatives = list(_alternatives(part))
    return alternatives[0] if all(alternatives) else ""


def _alternatives(part: Part) -> Iterator[str]:
    if isinstance(part, Conditional | Cycle):
        yield from map(_words, (part.then, part.otherwise) if isinstance(part, Conditional) else part.turns)
    else:
        yield _words((part,))


def _words(text: Text) -> str:
    return "".join(
        part if isinstance(part, str) else _words(part.text) if isinstance(part, Emphasis) else
        next(filter(None, _alternatives(part)), "") if isinstance(part, Conditional | Cycle) else VALUE
        for part in text
    )  # fmt: skip


def _run_together(left: str, right: str, in_braces: int) -> str:
    """Return the joined words if joining the two sides looks like a mistake, or else "".

    `in_braces` is 0 if the left side is the one in braces, and 1 if the right side is.
    """
    right = right[1:] if re.match(r'["“]\w', right) else right
    last, first = re.search(_LAST_WORD, left[-40:]), re.match(_FIRST_WORD, right)
    stop = _STOP.search(left[-4:])
    if not (last or stop or left.endswith(VALUE)) or not (first or right.startswith(VALUE)):
        return ""
    if stop or (not in_braces and _SHORTEST_WORD.match(right)) or (not first and left.endswith(("'s", "’s"))):
        is_mistake = True
    elif not first:
        is_mistake = bool(last) and _is_a_word(last[0] if last else "")
    elif in_braces or not last:
        is_mistake = _is_a_word(first[0])
        is_mistake = is_mistake or (bool(in_braces) and bool(_SHORTEST_WORD.match(right)))
    else:
        is_mistake = _is_a_word(first[0]) and _is_a_word(last[0]) and last[0].casefold() not in _BEGINNINGS
        is_mistake = is_mistake or (" " in left and _is_a_word(first[0]))
    return (left.split()[-1] + right.split()[0]) if is_mistake else ""


def _is_a_word(word: str) -> bool:
    key = word.casefold()
    return (
        key in _SHORT_WORDS or (len(word) > 3 and key not in _ENDINGS) or (len(word) > 1 and word.istitle())
    )
