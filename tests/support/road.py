"""A small story with everything that a story can keep in view, and another that has no hero."""

import shutil
from pathlib import Path

from PIL import Image

from game.content.assets import ASSETS
from tools.sketch_map import sketch_to_tmx

PAPER, INK = (229, 217, 186), (36, 28, 26)
STORY = """\
Title: The Salt Road
About: Forty slates, one goat, and the snow behind you.
Series: Salt
Part: 2
Cover: gate.png
Journey: road.tmx
@var coins = 7
@var day = 12
@var word = ""
@hint Snowed In: Take your time.
# Gate
@image gate.png: A toll gate at dusk
@music calm.wav
@show coins: Silver
@show day of 60: Days to the snow
@show chance Ford: Across the ford
@goal Slates: Carry forty slates to the sea
@goal Goat: Bring the goat back before the first frost, with both of her horns
@person Mistress Sleath, face sleath.png: The assessor. She has a cold
Sleath looks at the slates, and then at the goat.
@pause
@image hill.png: The hill road
The bar goes up.
* Buy a lantern
  @costs 5 coins
  @remember lit: You bought the last lantern in Harrow
  @remember secret
  -> Riddle
* Buy a horse
  @costs 50 coins
  -> Riddle
* Look round the yard -> Yard
* Wait for spring
  @end defeat: Snowed In
# Yard
@explore yard.tmx
# Riddle
Sleath has one more question.
@ask word: What does the goat answer to?
@failed Goat
You said {word}.
-> Crossroads
# Crossroads
The road forks.
@travel
# Ford
@check athletics vs hard
* Wade on -> Sea
# Sea
@done Slates
The slates go into the tide.
@end victory: The Sea
"""
NO_HERO = """\
Title: A Letter
Hero: none
# Desk
The letter lies there.
* Open it
  @end other: Opened
* Burn it
  @end other: Burnt
"""
_ROAD = '''
style = "woods"
map = """
,,..........~~..........~~~~
,,,.........~~...........~~~
..A.........~~......o....~~~
.......B....~C...........~~~
..o.........~~..........D~~~
............~~~.........~~~~
,,...........~~........~~~~~
"""
[legend]
A = { place = "Harrow Gate", scene = "Gate" }
B = { place = "The crossroads", scene = "Crossroads" }
C = { place = "The ford", scene = "Ford" }
D = { place = "The sea", scene = "Sea" }
'''
_YARD = '''
map = """
##########
#..A...#.#
#......#.#
#@...B...#
##########
"""
[legend]
A = { place = "Mistress Sleath", scene = "Riddle" }
B = { place = "The well", scene = "Gate" }
'''


def engrave(path: Path, shade: int, size=(108, 81)) -> None:
    """Write a plate that is all of one shade, from 0 for paper to 3 for ink."""
    plate = Image.new("P", size, shade)
    plate.putpalette([(a * (3 - n) + b * n) // 3 for n in range(4) for a, b in zip(PAPER, INK, strict=True)])
    plate.save(path)


def furnish_road(folder: Path) -> Path:
    shutil.copytree(ASSETS / "tiles", folder)
    shutil.copy(ASSETS / "sounds" / "page.wav", folder / "calm.wav")
    engrave(folder / "gate.png", 3)
    engrave(folder / "hill.png", 1)
    engrave(folder / "sleath.png", 2, (60, 60))
    yard = sketch_to_tmx(_YARD)
    for name, kind in (("Mistress Sleath", "person"), ("The well", "thing")):
        yard = yard.replace(f'name="{name}"', f'name="{name}" type="{kind}"')
    for name, text in (("road.story", STORY), ("road.tmx", sketch_to_tmx(_ROAD)), ("yard.tmx", yard)):
        (folder / name).write_text(text, encoding="utf-8")
    (folder.parent / "letter.story").write_text(NO_HERO, encoding="utf-8")
    return folder
