"""A short series that has one of everything, and a walk through every screen of its web page."""

import re

from game.content.assets import ASSETS

MARKUP = "<img src=x onerror=alert(1)>"
FIRST = """
Title: The Toll
Id: toll
Series: The Road
Next: inn
Author: A. Writer
About: A gate, a password and <b>two</b> ways on.
Cover: market
Journey: road.tmx

@var word = ""
@var coins = 2
@item Salve
  It smells of goose.
@foe The keeper: soldier
  hits: 4
  face: innkeeper

# The Gate
@image market
@music calm
@reach Gate
@give Salve
@show coins of 5: Coins
@goal Inn: Reach the inn by dark
@person Sleath, face professor: The assessor. He has a cold
The gate is shut. Over it hangs a sign: <script>alert(1)</script>
@pause
A hatch opens.
@ask word: What is the password?
"{word}," says Sleath. "That will do."
* Talk your way past the toll
  @check charm vs hard
  @success
    He waves you through.
    -> The Fork
  @failure
    He takes a coin.
    -> The Fork
* Pay
  -> The Fork

# The Fork
The road parts.
@travel

# The Yard
@reach Yard
@show chance The Shed: At the shed
@explore yard.tmx

# The Shed
@fight The keeper on fight.tmx
@when round 1
  The keeper puts down his sandwich.
@won
  @end victory: Through
@fled
  @end other: Away
@lost
  @end defeat: Shut In

# The Moor
@reach Moor
Something is out there.
@fight random easy from fantasy on random ground
@won
  @end victory: Over the Moor
@fled
  @end other: Back
@lost
  @end defeat: Under the Moor
"""
SECOND = """
Title: The Inn
Id: inn
Series: The Road

# The Door
There is a bed for {hero}.
* Sleep
  @end victory: Asleep
"""


def _map(*objects):
    """Return the template's map with other objects, each of a name, a class, a square and a scene."""
    written = "".join(
        f'<object id="{n}" name="{name}" type="{kind}" x="{64 * x}" y="{64 * y}" width="64" height="64">'
        + (f'<properties><property name="scene" value="{scene}"/></properties>' if scene else "")
        + "</object>"
        for n, (name, kind, (x, y), scene) in enumerate(objects, 1)
    )
    template = (ASSETS / "template" / "yard.tmx").read_text(encoding="utf-8")
    return re.sub(r"(?s)<object .*(?=</objectgroup>)", written, template)


def write_series(folder):
    """Write the two parts in the folder, and return the first."""
    start = ("", "start", (2, 5), "")
    files = {
        "toll/toll.story": FIRST,
        "toll/yard.tmx": _map(start, ("The shed", "", (6, 4), "The Shed")),
        "toll/fight.tmx": _map(start, ("The keeper", "foe", (5, 4), "")),
        "toll/road.tmx": _map(
            ("Gate", "place", (2, 5), ""),
            ("Yard", "place", (6, 4), "The Yard"),
            ("Moor", "place", (11, 6), "The Moor"),
        ),
        "inn/inn.story": SECOND,
    }
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text.lstrip(), encoding="utf-8")
    return folder / "toll"


def _make_hero(you):
    you.press("Make your own")
    yield "attributes"
    you.act("next")
    you.act("invent")
    you.act("skill stealth")
    yield "invention"
    you.act("take talent")
    for _ in range(2):
        you.click('.rows [aria-pressed="false"][data-act]')
    yield "talents"
    you.act("next")
    you.frame.get_by_label("Name", exact=True).fill("<i>Wren</i>")
    you.act("suggest")
    yield "bio"
    you.act("next")
    yield "gear"
    you.act("next")


def _fight(you):
    yield "prose-in-a-fight"
    you.read_on()
    yield "fight"
    you.tap_square(3, 4)
    yield "fight-walk"
    you.press("The keeper")
    yield "fight-strike"
    you.act("list")
    yield "fight-list"
    you.key("Escape")
    you.act("confirm")
    yield "fight-blows"
    while not you.has("gate"):
        you.key("p" if you.has("chip play out") else "1")
    yield "fight-over"
    you.read_on()


def tour(you):
    """Yield the name of each screen when it is on show. The site is of the series, with the seed 1."""
    yield "cover"
    you.act("settings")
    yield "settings"
    you.choose("Theme", "Light")
    you.act("close")
    you.act("begin")
    yield "heroes"
    you.click(".pair .more")
    yield "hero"
    you.act("close")
    yield from _make_hero(you)
    yield "parts"
    you.press("The Toll")
    yield "page-break"
    you.act("gate")
    you.frame.get_by_label("What is the password?").fill(MARKUP)
    yield "question"
    you.key("Enter")
    yield "choices"
    you.act("about 0")
    yield "odds"
    you.act("close")
    you.act("menu")
    yield "menu"
    you.act("save")
    yield "save-by-name"
    you.act("confirm prompt")
    you.act("settings")
    you.choose("Theme", "High contrast")
    you.choose("Roll your own dice", "On")
    you.key("Escape")
    you.key("Escape")
    you.key("1")
    you.frame.locator("input[name=faces]").fill("1")
    yield "own-dice"
    you.key("Enter")
    yield "narrator-point"
    you.act("menu")
    you.act("settings")
    you.choose("Theme", "Dark")
    you.choose("Roll your own dice", "Off")
    you.key("Escape")
    you.key("Escape")
    you.key("1")
    yield "journey"
    you.tap_square(6, 4)
    you.tap_square(3, 5)
    yield "exploring"
    you.act("chance At the shed")
    yield "running-chance"
    you.key("Escape")
    you.key("c")
    yield "sheet"
    you.key("Escape")
    you.key("j")
    yield "journal"
    you.act("tab People")
    yield "people"
    you.act("tab Map")
    yield "journal-map"
    you.key("Escape")
    you.tap_square(6, 4)
    yield from _fight(you)
    you.act("end")
    yield "ending"
    you.press("Spend advancement points")
    yield "advancement"
    you.act("finish")
    you.press("Go on to The Inn")
    yield "sequel"
    you.act("menu")
    you.act("cover")
    yield "continue"
    you.act("saves")
    yield "saved-games"
