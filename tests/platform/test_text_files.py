import codecs
from pathlib import Path
from random import Random

import pytest

from game.platform.text_files import _decode, read_text, tidy_text
from game.story.problems import ContentError


@pytest.mark.parametrize(
    "text",
    [
        "",
        "é",
        "An attack takes −2.",
        "½ × ¾ ° §",
        "ÀÉÎÕÜ àéîõü",
        "★☆ ─│┌┐ 🎲",
        "<?xml version='1.0' encoding='windows-1252'?><a n='é'/>",
        "plain\n" * 5000 + "Zoë’s “hat” – £5…\n" + "plain\n" * 7000,
    ],
    ids=lambda text: ascii(text[:20]),
)
def test_text_that_looks_like_no_language_is_read_in_each_encoding(tmp_path, text):
    for encoding in ("utf-8", "utf-8-sig", "utf-16", "cp1252"):
        raw, warnings = text.encode(encoding, "ignore"), []
        (file := tmp_path / "a.txt").write_bytes(raw)
        assert read_text(file, 10**6, warnings) == raw.decode(encoding)
        assert len(warnings) == (encoding == "cp1252" and not raw.isascii())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_unicode_is_never_taken_for_another_encoding(encoding):
    rng, warnings = Random(1), []
    for _ in range(300):
        highest = rng.choice([0x7F, 0xFF, 0x2FFF, 0xD7FF])
        text = "".join(chr(rng.randint(1, highest)) for _ in range(rng.randint(1, 12)))
        assert (_decode(text.encode(encoding), "a", warnings), warnings) == (text, [])


def test_the_first_line_that_is_not_utf8_is_named(tmp_path):
    (file := tmp_path / "a.txt").write_bytes(b"one\ntwo\ncaf\xe9\n")
    read_text(file, 100, warnings := [])
    assert [warning.line for warning in warnings] == [3]
    file.write_bytes(b"one\n\x81\xff\n")
    with pytest.raises(ContentError, match="line 2: This line cannot be read as text"):
        read_text(file, 100, [])


@pytest.mark.parametrize("raw", [codecs.BOM_UTF8 + b"# A\ncaf\xe9", "# 森林".encode("utf-16")[:-1]])
def test_a_damaged_file_that_is_marked_as_unicode_is_refused(tmp_path, raw):
    (file := tmp_path / "a.txt").write_bytes(raw)
    with pytest.raises(ContentError, match="UTF-8"):
        read_text(file, 100, [])


@pytest.mark.parametrize("end", ["\n", "\r", "\r\n", "\r\r\n", "\r\r\r\n"])
def test_a_line_end_is_one_however_often_it_was_converted(end):
    assert tidy_text(f"One{end}two.{end}{end}Three.", Path()) == "One\ntwo.\n\nThree."
