"""Which of the story's people matter on a page."""

import re
from collections.abc import Iterable, Sequence

from game.views.narration.passages import Introduction, Passage, Prose, as_text

_ARTICLE = re.compile(r"^(?:the|an?) ", re.IGNORECASE)


def who_matters(known: Iterable[Introduction], passages: Sequence[Passage]) -> list[Introduction]:
    """Return those whom the passages introduce, then those with a face whom they name most."""
    found = {passage.name: passage for passage in passages if isinstance(passage, Introduction)}
    prose = " ".join(as_text(passage) for passage in passages if isinstance(passage, Prose))
    others = [person for person in known if person.face and person.name not in found]
    mentions = {person: len(re.findall(_pattern(person.name), prose)) for person in others}
    named = sorted(filter(mentions.__getitem__, others), key=lambda person: -mentions[person])
    return [*found.values(), *named]


def _pattern(name: str) -> str:
    """Match "the goose" as "Goose" too, and "Mistress Pettifer" as "Pettifer"."""
    bare = _ARTICLE.sub("", name)
    last = bare.rpartition(" ")[2]
    words = re.escape(last) if last[:1].isupper() else f"(?i:{re.escape(bare)})"
    return rf"(?<!\w){words}(?!\w)"
