"""The stock tunes and beds. `python -m tools.music.measure` measures every file, and this a sample."""

import tomllib

import pytest

from game.content.assets import ASSETS
from tests.support.paths import ROOT
from tools.music.score import Note, Part, Score, hertz, read_scores

FOLDER = ASSETS / "music"
INDEX = tomllib.loads((FOLDER / "music.toml").read_text(encoding="utf-8"))
SCORES = read_scores()


@pytest.fixture
def measure():
    pytest.importorskip("soundfile", reason="It needs the development group `art`.")
    from tools.music import measure

    return measure


def test_the_index_lists_every_file_and_each_adventure_has_a_theme():
    files = list(FOLDER.glob("*.ogg"))
    assert {file.stem for file in files} == INDEX.keys()
    assert sum(file.stat().st_size for file in files) < 9e6
    tunes = {name: entry["description"] for name, entry in INDEX.items() if entry["kind"] == "tune"}
    assert tunes == {name: score.description for name, score in SCORES.items()}
    for folder in (ROOT / "scenarios").iterdir():
        assert folder.name in tunes or any(folder.glob("music/*.ogg"))


def test_a_score_is_read_as_written():
    melody, bass = Part("harp", "melody", verses=(2,)), Part("harp", "1+10 c", lowest="G2", verses=(1,))
    score = Score("", "F major", 60, 2, 2, 1, "Bb | Dm |", "Bb4:1.5 -:.5 | - A4 |", [melody, bass])
    assert list(score.notes(melody)) == [Note(4, 1.5, 70), Note(7, 1, 69)]
    assert [note.key for note in score.notes(bass)] == [46, 62, 46, 50, 53, 50, 65, 45, 50, 53]
    assert (hertz(69), hertz(57)) == (440, 220)
    score.melody = "Bb4 | - A4 |"
    with pytest.raises(ValueError, match="'Bb4' has 1 beats, not 2"):
        list(score.notes(melody))


@pytest.mark.parametrize("name", SCORES)
def test_a_tune_keeps_to_its_mode_and_each_bar_starts_on_its_chord(name):
    score = SCORES[name]
    chords = score.harmony() * score.verses
    for note in (note for part in score.parts for note in score.notes(part)):
        assert note.key % 12 in score.scale()
        bar, beat = divmod(note.start, score.beats)
        assert beat or note.key % 12 in [step % 12 for step in chords[int(bar)]]


def test_the_measures_give_known_answers(measure):
    import numpy as np

    tone = np.tile(np.sin(2 * np.pi * 1000 * np.arange(88_200) / 44_100), (2, 1))
    assert measure.loudness(tone * 10 ** (-23 / 20))[0] == pytest.approx(-23, abs=0.1)
    assert measure.seam(tone)[0] < 1.01 and measure.seam(tone[:, :-11])[0] > 10


def test_a_bed_is_what_the_script_makes_and_is_within_bounds(measure):
    from tools.music.__main__ import index, make

    shipped, made = measure.decode("engine"), make("engine")
    assert index() == INDEX and shipped.shape == made.shape
    # The encoder may have moved the cut by a few samples.
    piece = made[0, :20_000]
    assert min((shipped[0, n : n + 20_000] - piece).std() for n in range(1000)) < piece.std() / 4
    assert measure.report("engine", shipped, None)[1] == []


def test_a_tunes_file_has_the_melody_of_its_score(measure):
    loop, score = measure.decode("dread"), SCORES["dread"]
    assert measure.notes_heard(loop, score, melody=True) == [True] * 24
    assert not any(measure.notes_heard(loop, score, melody=True, moved=1))
