"""The first of the cases that `tools/fuzz.py` runs. An exception other than ContentError fails the test."""

from collections import Counter

import pytest

from tools.fuzz_cases import Cases


@pytest.mark.parametrize(("kind", "cases"), [("story", 300), ("fight", 40), ("part", 20), ("map", 300)])
def test_a_damaged_file_is_used_or_refused_with_a_cause(tmp_path, kind, cases):
    attempt, outcomes = getattr(Cases(tmp_path), kind), Counter()
    for seed in range(cases):
        try:
            outcomes[attempt(seed)] += 1
        except Exception as error:
            error.add_note(f"To run it again: python -m tools.fuzz 1 --seed {seed}")
            raise
    assert min(outcomes["used"], outcomes["refused"]) > cases / 10


def test_whatever_is_imported_from_twine_loads_and_plays(tmp_path):
    attempt = Cases(tmp_path).twine
    assert Counter(attempt(seed) for seed in range(150))["used"] > 130
