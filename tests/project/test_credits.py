"""Everyone whose work the game carries is named."""

import re
from importlib.metadata import files

import pytest

from game.content.assets import ASSETS
from tools import standalone


def test_every_icon_has_one_artist():
    table = (ASSETS / "CREDITS.md").read_text("utf-8").partition("| made by | icons |")[2]
    rows = re.findall(r"(?m)^\| (\w[\w ]*) \| (`.*`) \|$", table)
    credited = [icon for _, icons in rows for icon in re.findall(r"`(.*?)`", icons)]
    assert sorted(credited) == sorted(file.stem for file in (ASSETS / "icons").iterdir())


@pytest.mark.parametrize("file", ["README.md", "LICENSE.md", "docs/players/rules.md"])
def test_the_credit_for_usr_names_its_edition(file):
    paragraphs = (standalone.ROOT / file).read_text("utf-8").split("\n\n")
    credits = [" ".join(each.split()) for each in paragraphs if "Malthouse" in each]
    assert credits and all("15th Anniversary Edition" in each for each in credits)


def test_every_native_library_that_a_build_may_hold_has_a_notice():
    names = [file.name for package in ("pygame-ce", "pillow") for file in files(package)]
    assert standalone.without_notice(names) == []
    made_up = ["libasound-2b3a3662.so.2.0.0", "libnew-1a2b3c4d.so.1", "a.cpython-311-x86_64-linux-gnu.so"]
    assert standalone.without_notice(made_up) == ["libnew-1a2b3c4d.so.1"]
