"""The games of a playtest that steer, and `longodds graph`."""

import json

import pytest

# Nine choices in ten lose, twelve times over, and the door then needs five things that exclude five others.
_STEPS = "".join(
    f"# Step {n}\n* On -> Step {n + 1}\n" + "".join(f"* Slip {k} -> Pit\n" for k in range(9))
    for n in range(12)
)
_LEVERS = "".join(
    f"@set pulled *= 2\n* Left {n}\n  @set right += 1\n* Right {n}\n  @set pulled += 1\n" for n in range(8)
)
GAMEBOOK = f"""Title: Gamebook
@var right = 0
@var pulled = 0
@var never = no
{_STEPS}# Step 12
{_LEVERS}The door {{if right = 1: creaks | is still}}{{if never: , and nobody sees these words}}.
@if right = 8
  @end victory: Through
@end other: Shut
# Pit
@if never
  @end other: Nowhere
@end defeat: Fallen In
"""


@pytest.fixture
def tested(write, command):
    def tested(story, *flags, as_json=True):
        out = command(
            "playtest", write(story), "--runs", 40, "--seed", 1, "--jobs", 1, *flags, *["--json"] * as_json
        )[1]
        return json.loads(out) if as_json else out

    return tested


def test_steering_reaches_what_lots_do_not_and_stays_out_of_the_rates(tested):
    by_lot, both = tested(GAMEBOOK, "--steered", 0), tested(GAMEBOOK)
    assert "Step 12" in by_lot["unseen"] and both["unseen"] == []
    counted = ("runs", "steps", "endings", "stuck", "minutes")
    assert [both[key] for key in counted] == [by_lot[key] for key in counted]
    assert (both["endings"], both["steered"]["endings"]) == ({"Fallen In": 40}, ["Shut", "Through"])
    assert (both["unseen_endings"], both["words"] - both["words_seen"]) == (["Nowhere"], 5)


def test_the_summary_and_the_report_name_what_was_missed(tested, tmp_path):
    text = tested(GAMEBOOK, "--report", report := tmp_path / "report.html", as_json=False)
    assert "Reached only by steering: Shut, Through.\nEndings never reached: Nowhere." in text
    line = GAMEBOOK[: GAMEBOOK.index("The door")].count("\n") + 1
    assert f"They missed:\n  test.story, line {line}: …, and nobody sees these words…\n" in text
    page = report.read_text("utf-8")
    assert "Victory · only when steered" in page and "and nobody sees these words" in page


def test_a_fault_that_only_steering_meets_is_reported_with_its_path(tested):
    story = GAMEBOOK.replace("  @end victory", "  @set right /= pulled\n  @end victory")
    result = tested(story)
    [fault] = result["steered"]["faults"]
    assert (result["stuck"], fault["code"]) == (0, "divide-by-zero")
    assert fault["path"] == ["On"] * 12 + [f"Left {n}" for n in range(8)]
    assert "No game was stuck" not in tested(story, as_json=False)


def test_steering_flees_loses_and_brings_a_past_but_not_to_a_named_hero(tested):
    story = """
        # Gate
        @if remembers spared
          The goose knows you.
        @fight minion
        @won
          @end victory: Won
        @fled
          @end other: Fled
        @lost
          @end defeat: Lost
    """
    result = tested(story)
    assert (result["unseen_endings"], result["unseen_text"]) == ([], [])
    assert [one["words"] for one in tested(story, "--hero", "Ilsa Thorne")["unseen_text"]] == [4]


def test_graph_draws_every_scene_and_writes_over_only_its_own_page(write, command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    story = write("# Gate <b>\n* Go -> Yard\n# Yard\n@end other: Out\n# Attic\n-> Yard")
    assert [command("graph", story)[0] for _ in range(2)] == [0, 0]
    page = (tmp_path / "test-graph.html").read_text("utf-8")
    assert [page.count(f'class="scene v{shade}"') for shade in (0, 1, 5)] == [1, 1, 1]
    assert "Gate &lt;b&gt;" in page and "3 scenes · 2 links" in page and str(tmp_path) not in page
    before = story.read_bytes()
    assert (command("graph", story, "--out", story)[0], story.read_bytes()) == (1, before)
    assert command("graph", story, "--out", tmp_path / "no" / "map.html")[0] == 1


def test_a_story_with_no_hero_names_none_and_misses_no_dead_end(tested, tmp_path):
    story = "Hero: none\n@var on = yes\n# Gate\n@if on\n  @end other: Out\n@end other: Dead end: no way on"
    text = tested(story, "--report", report := tmp_path / "report.html", as_json=False)
    assert "40 games, " in text and "Every ending was reached." in text
    assert "Ilsa" not in report.read_text("utf-8")
