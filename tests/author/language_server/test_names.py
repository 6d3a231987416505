"""Finding a name's uses. Each story marks them all, and has the same words elsewhere as prose."""

import pytest

from tests.support.editing import CURSOR

STORIES = {
    "variable": """
        @var «coins» = 3
        @var spare coins = 0
        @var coins-owed = 0
        @var purse = "{«coins»} coins"
        # Coins
        Your coins: {«coins»}, {spare coins}, {coins-owed}. // {coins}
        {if «COINS» > 1 and
        «coins» < 9: coins | \\{coins\\}} {pick «coins»: coins | more}
        @show «coins» of 9: coins
        @hide «coins»
        @ask «coins»: How many coins?
        @set «coins» += min(«coins», spare coins) + d6
        @set purse = "coins and {«coins»}"
        @check lore vs «coins» + 2, +«coins»: coins, +1 if «coins» > 2
        * {«coins» > 0} Spend coins @only «coins» < 5
          @costs 1 «coin»
          @hurt «coins»
        * Count {«coins»} coins -> Coins
          @needs «coins» > 1: No coins
          @costs 2 «coins»
        @end other: coins
        """,
    "scene": """
        Start: «Quay»
        @place Quay: 1, 1
          scene: «Quay»
          only: visited «Quay»
        # Quay steps
        * Quay -> «Quay»
        * Steps -> Quay steps
        * {visited Quay steps or «quay»} Back → «"Quay"»
        * Ask
          @call «Quay»
          @show chance «Quay»: Quay
          You walk to the Quay. -> «QUAY»
        # «Quay»
        @check lore vs easy
        @return
        """.replace('«"Quay"»', '"«Quay»"'),
    "item": """
        @item «Salt»
          Salt, in a bag.
        @item Salt and pepper
        @var pepper = no
        # A
        @give «Salt»
        @give Salt and pepper
        {if has Salt and pepper: Salt} {count «salt»} {if has Salt and pepper or «Salt»: Salt}
        * Salt it
          @costs 1 «Salt»
          @use «Salt»
          @about «Salt»
        @take «Salt»
        @end other
        """,
    "an item with a variable's name": """
        @item «Pear»
        @var pear = 0
        # A
        @give «Pear»
        * Pay {pear} of {count «pear»}
          @costs 1 pear
        @end other
        """,
    "foe": """
        @foe «The  ogre»: brute
          says at start: I am the ogre.
        @ability Call
          uses: 1
          effects: summon «the ogre»
        # A
        @check strength vs «The ogre» with will
        @fight 2 x «The ogre», minion
        @win by felling «The ogre»
        @when «The ogre» is at half
          The ogre roars.
          @heal «The ogre» 2
          @inflict «The ogre»: stunned
          @enter «The ogre»
          @change minion into «The ogre»
        @end other
        """,
    "companion": """
        @ally «Fern»: soldier
        # A
        @join «Fern»
        Fern waves{if with «Fern»: , and Fern sings}.
        @check lore vs easy by «Fern»
        @hurt «Fern» 2
        @leave «Fern»
        @end other
        """,
    "ability": """
        @ability «Squall»: like gust
        @item Fan: gives «Squall»
        @foe Witch: mystic
          abilities: «squall»
        # A
        @learn «Squall»
        @end other: Squall
        """,
    "accents, emoji and wrapping": """
        @item «Clé d’or»
        # A
        🗝🗝 Clé d’or {if has «cle\u0301 d'or»: 🗝 | {count «CLÉ
        D’OR»}}
        @give «Clé\u00a0d’or»
        @end other
        """,
}


@pytest.mark.parametrize("story", STORIES.values(), ids=STORIES)
def test_every_use_is_found_from_each_of_them_and_no_prose_is(editing, story):
    edited = editing(story.replace("«", f"«{CURSOR}", 1))
    assert edited.project.scenario, edited.project.findings
    assert edited.places() == edited.marked
    name = edited.name[0]
    for span in edited.marked:
        edited.offset = span.start + 1
        assert edited.name == (name, span)


def test_prose_is_no_name(editing):
    assert editing("@var coins = 1\n# A\nSome co‸ins: {coins}\n@end other").name is None


def test_names_are_found_across_files_while_the_story_has_errors(editing):
    edited = editing(
        {
            "1.story": "@var «coins» = 1\n" + "a stray line\n" * 80 + "# A\n-> Nowhere",
            "2.story": "# B\n@sett x\n@set «coins» = 2\n{if «co‸ins» > 1: open",
        }
    )
    assert edited.project.scenario is None
    assert edited.places() == edited.marked


def test_a_name_after_an_error_in_its_line_is_known_by_its_spelling(editing):
    assert editing("@var coins = 1\n# A\n@set nothing = co‸ins").name[0] == ("variable", "coins")


GATE, HALL = "# Gate\n-> Hall\n", "# Hall\n@end other\n"


@pytest.mark.parametrize(
    ("first", "second", "together"),
    [
        (GATE, HALL, True),
        (f"Title: One\n{GATE}", HALL, True),
        ("Title: One\n", HALL, True),
        ("# Gate\nGo in. -> Hall\n", HALL, True),
        ("@var n = 1\n# Gate\n@end other\n", "# Hall\n{n}\n@end other\n", True),
        (HALL, HALL, False),
        (GATE + HALL, "# Yard\n@end other\n", False),
        ("# Gate\n-> Nowhere\n", HALL, False),
        (f"Title: One\n{GATE}", f"Title: Two\n{HALL}", False),
        (HALL, "", False),
    ],
)
def test_files_are_one_scenario_only_if_one_needs_another(editing, first, second, together):
    edited = editing({"1.story": first, "2.story": second})
    assert edited.project.path == (edited.folder if together else edited.file)
