"""A walk through every screen, with the most awkward story and name that the game promises to fit."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pygame
from msgspec.structs import replace

from game.author.hot_reload.watch import Watch
from game.content.assets import ASSETS
from game.content.hero_files import ready_made
from game.frontends.window.hot_reload import HotReload
from game.platform.paths import home
from game.session.setup import Setup
from tests.support.road import furnish_road
from tests.support.window import Hands
from tools.sketch_map import sketch_to_tmx

SIZES = ((800, 600), (1280, 720), (2560, 1440))
NAME = "Wilhelmina Maximiliana Featherstonehaugh-Cholmondeley of Ouse"[:60]
LABEL = ("Explain to the harbourmaster, slowly and from the beginning, why the goat is not cargo; " * 4)[:300]
TONGUES = (
    "Zażółć gęślą jaźń, zanim prom odpłynie.\n\nΤο πλοίο φεύγει το πρωί και δεν περιμένει κανέναν.\n\n"
    "Паром уходит на рассвете и никого не ждёт.\n\n"
    "渡船天一亮就开，从来不等人。船夫说：“过河的钱可以欠着，名字不能欠。”于是你把名字写在了船舷上。"
)
_SENTENCE = (
    "The tide goes out past the *last* of the posts, and the harbourmaster writes down how far it went. "
)
_LONG = "\n\n".join([_SENTENCE * 5] * 22)
_ERRANDS = "".join(f"* Errand {n}\n  @check stealth vs medium\n  -> Quay\n" for n in range(15))
STORY = f"""\
Title: An Awkward Quay
About: Everything that is hard to fit on a page.
Content: A goat.
@var tide = 3
@ally Bosun: soldier
# Quay
The harbourmaster looks at {{hero}}, and then at the goat.
* Pick the lock
  @check sleight vs medium
  -> Quay
* {LABEL}
  @check persuasion vs hard
  -> Tongues
* Read the log -> Log
* Walk the town -> Town
* Start a brawl -> Brawl
{_ERRANDS}
# Tongues
{TONGUES}
* Wróć · Πίσω · Назад · 回去 -> Quay
# Log
{_LONG}
* Shut it -> Quay
# Town
@explore town.tmx
# Brawl
@join Bosun
@fight brute, 2 x minion on yard.tmx
@won
  -> Home
@lost
  -> Home
@fled
  -> Home
# Home
The goat has gone ahead.
@end victory: Not Cargo, and Never Was, Whatever the Harbourmaster May Have Written
"""
_TOWN = '''
map = """
############
#A....#...B#
#.,,..#....#
#.....o....#
#~~...#.####
#@.........#
############
"""
[legend]
A = { place = "The chandler", scene = "Quay" }
B = { place = "The customs house", scene = "Quay" }
'''


def furnish() -> Path:
    folder, broken = home() / "scenarios" / "quay", home() / "scenarios" / "broken"
    shutil.copytree(ASSETS / "template", folder, ignore=shutil.ignore_patterns("*.story"))
    shutil.copytree(ASSETS / "tiles", folder, dirs_exist_ok=True)
    (folder / "quay.story").write_text(STORY, encoding="utf-8")
    (folder / "town.tmx").write_text(sketch_to_tmx(_TOWN), encoding="utf-8")
    furnish_road(home() / "scenarios" / "road")
    broken.mkdir()
    (broken / "hall.story").write_text("# Hall\n-> Celar\n# Cellar\n@end other\n", encoding="utf-8")
    return folder


class Straight(Hands):
    """Presses what it is told to without travelling there, which is quicker."""

    def press(self, *wanted):
        for each in wanted:
            while each != "Read on" and self.labels == ["Read on"]:
                self.press("Read on")
            self.app.screen.controls.press(self.find(each))
            self.app.redraw()
            self.wait()

    def point_out(self, wanted):
        self.app.screen.controls.go_to(self.find(wanted).key)


@contextmanager
def shown(app, size, **settings) -> Iterator[None]:
    """Drawn at that size and with those settings, and put back afterwards."""
    before, app.player_settings.values = app.settings, replace(app.settings, **settings)
    controls = app.screen.controls
    focus = controls.focus
    app.display.window.size = size
    app.draw()
    yield
    app.player_settings.values, controls.focus = before, focus
    app.display.window.size = SIZES[1]


def stops(app) -> Iterator[str]:
    """From the title. Gives the name of each screen while it is up."""
    folder, you = furnish(), Straight(app)
    for part in (_making, _between, _playing, _at_the_table, _on_the_road):
        for name in part(you):
            app.frame(1)  # for the page to turn
            yield name
            you.send(pygame.WINDOWEXPOSED)
    app.back_to(app.screens[0])
    (desk := HotReload(app, Watch(folder, ready_made()[-1], Setup(seed=1)))).start()
    app.poll = None
    you.wait()
    you.press("Pick the lock")
    yield "simu-roll"
    desk.open_panel()
    yield "authors-panel"
    app.pop()
    (folder / "quay.story").write_text(STORY.replace("-> Log", "-> Lgo"), encoding="utf-8")
    desk.poll()
    desk.poll()
    yield "fault"


def _visits(you, *visits) -> Iterator[str]:
    """Each is a name, the presses that lead there, and how many times Escape leads back."""
    for name, presses, back in visits:
        you.press(*presses)
        yield name
        for _ in range(back):
            you.key(pygame.K_ESCAPE)


def _making(you) -> Iterator[str]:
    yield "title"
    yield from _visits(
        you,
        ("settings", ["Settings"], 1),
        ("rulebook", ["Rulebook"], 1),
        ("creation-simu", ["Make a hero", "SIMU"], 0),
        ("creation-traits", ["Next"], 1),
        ("creation-dice", ["USR"], 0),
        ("creation-specialisms", ["Next", "Fencing", "Detection", "Sorcery"], 0),
        ("creation-spells", ["Next"], 1),
        ("creation-specialisms-short", ["Sorcery", "Next"], 0),
        ("invent", ["Invent your own", "charm"], 0),
    )
    you.press("Take it", "Next")
    you.app.screen.fields["name"].set(NAME)
    yield from _visits(
        you,
        ("creation-bio", ["Suggest"], 0),
        ("keyboard", ["Name keys"], 1),
        ("faces", ["Choose a face"], 1),
        ("creation-gear", ["Next", "Sword"], 0),
        ("heroes", ["Done", "Back"], 0),
        ("prompt", ["Import a hero"], 1),
    )


def _between(you) -> Iterator[str]:
    yield from _visits(
        you,
        ("library", [NAME], 0),
        ("trouble", ["broken"], 1),
        ("expeditions", ["Expeditions"], 1),
        ("arena", ["The arena"], 1),
        ("bestiary", ["Bestiary"], 1),
        ("workshop", ["Foe workshop"], 1),
        ("record", ["Their record"], 1),
        ("first-page", ["The Goose Assize"], 0),
    )
    you.press("option 0", "Menu", "Leave this adventure")
    yield from _visits(you, ("continue", ["The Goose Assize"], 1))


def _playing(you) -> Iterator[str]:
    app = you.app
    yield from _visits(you, ("story", ["An Awkward Quay"], 0), ("keys", ["Keys"], 1))
    you.point_out(LABEL)
    yield "long-label"
    app.player_settings.values = replace(app.settings, own_dice=True)
    yield from _visits(you, ("own-dice", [LABEL], 0), ("tongues", ["face 6"], 0))
    app.player_settings.values = replace(app.settings, own_dice=False)
    yield from _visits(
        you,
        ("explanation", ["Explain the roll"], 1),
        ("long-scene", ["option 0", "Read the log"], 0),
        ("explore", ["Shut it", "Walk the town"], 0),
        ("fight", ["The chandler", "Start a brawl"], 0),
    )
    for _ in range(3):
        you.press(you.labels[0])
    yield from _visits(
        you,
        ("fight-round", [], 0),
        ("sheet", ["Sheet"], 1),
        ("journal", ["Journal"], 1),
        ("menu", ["Menu"], 1),
    )
    while you.screen != "Ending":
        you.press(you.labels[0])
    app.screen.ending.player.change(lambda hero: replace(hero, points=max(3, hero.points)))
    you.send(pygame.WINDOWEXPOSED)
    yield from _visits(you, ("ending", [], 0), ("advancement", ["Spend advancement points"], 4))
    yield from _visits(you, ("saves", ["Saved games"], 1))


def _at_the_table(you) -> Iterator[str]:
    def fill(**texts):
        for label, text in texts.items():
            you.find(label.replace("_", " ")).field.set(text)
        you.app.redraw()
        you.wait()

    yield "title-continue"
    yield from _visits(you, ("table-new", ["The open table", NAME], 0), ("table-prompts", ["Draw"], 0))
    you.press("Job")
    fill(What_happens=LABEL)
    you.press("Write", "Notes")
    for kind, name in (("clock", "The tide turns"), ("thread", LABEL[:120]), ("person", NAME)):
        you.press(f"Add a {kind}")
        fill(Name=name, Note="Wants the goat back, or its weight in rope")
        yield f"table-{kind}"
        you.press("Add it")
    yield from _visits(you, ("table-notebook", ["card The tide turns +1"], 1), ("table-oracle", ["Ask"], 0))
    fill(Your_question="Is the goat still aboard?")
    you.press("Likely", "Check")
    fill(What_you_try="Climb the mast", Advantages="a rope, daylight", Handicaps="the goat")
    yield from _visits(you, ("table-check", ["Fencing", "against -1", "against -1"], 0))
    you.press("roll")
    fill(What_happens=_SENTENCE.replace("*", "") * 2)
    yield "table"
    yield from _visits(
        you,
        ("table-dice", ["Dice", "roll"], 1),
        ("table-pack", ["Pack"], 1),
        ("table-hits", ["Hits"], 1),
        ("table-fight", ["Fight", "follower"], 0),
        ("table-workshop", ["workshop"], 2),
        ("table-chapter", ["Chapter"], 0),
        ("table-journal", ["victory", "Journal", "scene 0"], 1),
        ("table-again", ["Menu", "Leave this adventure", "The open table"], 1),
    )


def _on_the_road(you) -> Iterator[str]:
    you.app.back_to(you.app.screens[0])
    you.send(pygame.WINDOWEXPOSED)
    yield from _visits(you, ("no-hero-library", ["Play", "Nobody"], 0), ("no-hero", ["A Letter"], 0))
    you.press("Menu", "Leave this adventure", "Back", NAME)
    yield from _visits(
        you,
        ("picture", ["The Salt Road"], 0),
        ("figures", ["Look round the yard"], 0),
        ("answer", ["Mistress Sleath", "Answer"], 0),
    )
    you.find("Your answer").field.set(NAME)
    yield from _visits(
        you,
        ("travel", ["Answer"], 0),
        ("journal-aims", ["Journal", "part Aims"], 0),
        ("journal-people", ["part People"], 0),
        ("journal-map", ["part Map"], 1),
        ("recap", ["The ford", "Wade on", "The end"], 1),
    )
