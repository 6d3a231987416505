"""When a page ends in "Read on"."""

import pytest

from game.views.narration.passages import Illustration
from tests.support.tour import Straight, shown
from tests.support.window import opened

CHOICES = "".join(f"* Way {n}\n  @end other\n" for n in range(5))


def words_on_page(you):
    lines = (each.text for each in you.app.last_drawn.written if each.part == "page")
    return {word for line in lines for word in line.split() if word.startswith("w")}


@pytest.mark.parametrize("text_size", [100, 200])
@pytest.mark.parametrize("paragraphs", [1, 3])
def test_read_on_always_brings_words_that_were_not_on_the_page(write, paragraphs, text_size):
    for length in range(30, 330, 50):
        words = [f"w{n}" for n in range(length)]
        prose = "\n\n".join(" ".join(words[n::paragraphs]) for n in range(paragraphs))
        with (
            opened(Straight, write(f"# A\n{prose}\n{CHOICES}", f"{length}.story")) as you,
            shown(you.app, (1280, 720), text_size=text_size),
        ):
            seen = words_on_page(you)
            while you.labels == ["Read on"]:
                you.press("Read on")
                assert words_on_page(you) - seen
                seen |= words_on_page(you)
            assert seen == set(words)


def test_a_long_list_of_choices_takes_the_room_that_a_short_page_leaves(write):
    choices = "".join(f"* Way {n}\n  @end other\n" for n in range(9))
    with opened(Straight, write(f"# A\nThe road forks.\n{choices}")) as you, shown(you.app, (1280, 720)):
        written = [each.text for each in you.app.last_drawn.written]
        assert "The road forks." in written and "Way 8" in written
        assert you.find("Way 8").box.bottom <= you.app.screen.page_box.top + 640


def test_the_page_beside_a_board_leaves_no_gap_for_a_picture(write):
    story = write("# A\nBefore.\n@image railway-station\nAfter.\n@fight minion\n@end other")
    with opened(Straight, story) as you, shown(you.app, (1280, 720)):
        if you.screen == "Story":
            you.press(you.labels[0])
        assert you.screen == "Fight"
        page = you.app.screen.playback.page
        pictures = [box for entry, box in page.in_view if isinstance(page.entries[entry], Illustration)]
        assert [box.height for box in pictures] == [0]
