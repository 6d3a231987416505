"""The manual's page of the stock, and the starter story's use of it."""

import re

from game.compiler.read_scenario import read_scenario
from game.content.stock_art import SUFFIXES, is_stock, stock
from game.story.steps import Image
from tools.stock_page import PAGE, page


def test_the_page_is_as_the_tool_writes_it():
    assert PAGE.read_text(encoding="utf-8") == page(), "Run: python -m tools.stock_page"


def test_the_page_links_to_all_of_the_stock_and_each_of_its_lines_compiles(write):
    text = page()
    linked = set(re.findall(r"\]\(\.\./\.\./assets/(.*?)\)", text))
    assert linked == {f"{folder}/{name}{end}" for folder, end in SUFFIXES.items() for name in stock(folder)}
    faces = re.findall(r"<br>`(face: .*?)`", text)
    lines = re.findall(r"(?:<br>|\[)`(@.*?)`", text)
    foes = "".join(f"@foe Foe{n}: minion\n  {face}\n" for n, face in enumerate(faces))
    scenario = read_scenario(write(foes + "\n".join(["# A", *lines, "@end other"])))
    assert len(set(scenario.media())) == len(faces) + len(lines) == len(linked)


def test_each_scene_of_a_new_story_has_a_stock_plate(tmp_path, command):
    assert command("new", tmp_path / "tale")[0] == 0
    for scene in read_scenario(tmp_path / "tale").scenes.values():
        assert any(type(step) is Image and is_stock(step.file) for step in scene.steps), scene.name
