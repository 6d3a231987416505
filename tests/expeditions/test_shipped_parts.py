"""The game's own parts pass the checks that a player's must, and there are enough of them."""

from collections import Counter

import pytest

from game.expeditions.part_checks import check_part
from game.expeditions.part_files import SHIPPED, parts_in, read_parts
from game.story.grounds import GENRES
from game.story.problems import ContentError


def test_every_part_compiles_with_no_warning():
    problems = []
    for file, genre, part in parts_in(SHIPPED, problems):
        try:
            problems += (f"{file.name}: {found.message}" for found in check_part(genre, part, file).warnings)
        except ContentError as error:
            problems += error.problems
    assert list(map(str, problems)) == []


@pytest.mark.parametrize("genre", GENRES)
def test_a_genre_has_enough_for_two_expeditions_to_differ(genre):
    parts = read_parts([], with_own=False)[genre]
    events, regions = (Counter(one.setting for one in kind) for kind in (parts.events, parts.regions))
    assert len(parts.items) >= 40 and len(parts.factions) >= 4
    assert min(events[setting] for setting in ("town", "wilds", "depths")) >= 10
    assert min(regions[setting] for setting in ("town", "wilds", "depths")) >= 2
    assert sum(bool(event.later) for event in parts.events) >= len(parts.events) / 2
