"""What runs through the four parts of The Roll of the Dead."""

import pytest

from game.platform.paths import SCENARIOS

PARTS = ("the-goose-assize", "the-upland-names", "the-long-pound", "slack-water")


@pytest.mark.parametrize("file", ["journey.tmx", "journey.png"])
def test_every_part_has_the_same_journey_map(file):
    """If not: python -m tools.journey_map"""
    assert len({(SCENARIOS / part / file).read_bytes() for part in PARTS}) == 1
