import random
import re

from game.story.word_count import words_in


def test_punctuation_that_stands_alone_is_not_a_word():
    assert words_in("Wait - it's here... !") == 3
    assert words_in("Wait — it’s here… !") == 3


def test_ascii_text_is_counted_as_any_other_text_is():
    rng = random.Random(1)
    characters = [*map(chr, range(128)), *" " * 40]
    for _ in range(500):
        text = "".join(rng.choices(characters, k=rng.randrange(30)))
        expected = sum(bool(re.search(r"\w", piece)) for piece in text.split())
        assert words_in(text) == words_in(f"{text} —") == expected, repr(text)
