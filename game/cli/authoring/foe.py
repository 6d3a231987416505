"""`longodds foe`: generate an encounter, and print it for a story."""

import argparse
import re
from typing import TYPE_CHECKING

from game.cli import flags
from game.cli.streams import complain

if TYPE_CHECKING:
    from game.story.foes import Encounter, Foe

_DEFAULT_CHANCE = 70  # percent


def add_to(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    about = "Generates an encounter, and prints it as @foe blocks and a @fight line, ready to paste."
    parser = commands.add_parser("foe", help="generate an encounter", description=about)
    parser.add_argument("--for", dest="hero", metavar="HERO", help="the hero to fit it to: a file, or a name")
    parser.add_argument(
        "--win",
        type=_percent,
        metavar="PERCENT",
        help=f"their chance of winning; {_DEFAULT_CHANCE} if not given",
    )
    parser.add_argument("--archetype", metavar="NAME", help="its leader's archetype")
    parser.add_argument("--genre", default="", help="fantasy, science fiction or pulp")
    parser.add_argument("--json", action="store_true", help="write it as one JSON object")
    flags.add_seed_and_rules(parser, seed="the same seed gives the same encounter")
    parser.set_defaults(run=run)


def _percent(text: str) -> float:
    if (
        not re.fullmatch(r"\d{1,3}(\.\d{1,6})?%?", text.strip())
        or not 0 <= float(text.strip().rstrip("%")) <= 100
    ):
        raise argparse.ArgumentTypeError(f"'{text}' is not a percentage from 0 to 100.")
    return float(text.strip().rstrip("%"))


def run(arguments: argparse.Namespace) -> int:
    import json

    from game.compiler.foe_text import write_fight
    from game.content.tables import archetypes
    from game.errors import RuleBroken, did_you_mean
    from game.session.foes.encounters import generate_encounter
    from game.session.modes import arena
    from game.session.player import find_player
    from game.story.grounds import genre_named
    from game.story.problems import ContentError, Problem
    from game.views.narration.foes import word_shortfall

    switches = flags.setup_from_flags(arguments).switches
    archetype = (arguments.archetype or "").strip().casefold()
    if arguments.archetype is not None and archetype not in archetypes():
        hint = did_you_mean(archetype, archetypes()) or f" They are {', '.join(archetypes())}."
        arguments.refuse(f"There is no archetype called '{arguments.archetype}'.{hint}")
    if arguments.win is not None and arguments.hero is None:
        arguments.refuse("--win needs --for, to say whose chance it is.")
    warnings: list[Problem] = []
    try:
        genre = arguments.genre and genre_named(arguments.genre)
        hero = None if arguments.hero is None else find_player(arguments.hero, switches, warnings).hero
    except RuleBroken as broken:
        arguments.refuse(str(broken))
    except ContentError as error:
        return complain(error)
    seed = arena.new_seed() if arguments.seed is None else arguments.seed
    chance = (_DEFAULT_CHANCE if arguments.win is None else arguments.win) / 100
    encounter = generate_encounter(seed, genre, archetype, (hero, switches, chance) if hero else None)
    complain(*warnings, *filter(None, [word_shortfall(encounter)]))
    story = write_fight(encounter.foes)
    if arguments.json:
        print(json.dumps(_as_json(encounter, seed, story)))
        return 0
    fitted = (
        f" {hero.name} wins about {encounter.share:.0%} of fights on open ground (an estimate)."
        if hero
        else ""
    )
    print(f"// Seed {seed}, {encounter.genre}.{fitted}\n{story}")
    return 0


def _as_json(encounter: "Encounter", seed: int, story: str) -> dict[str, object]:
    found = {"seed": seed, "genre": encounter.genre, "wanted": encounter.wanted, "chance": encounter.share}
    return {**found, "reached": encounter.reached, "foes": list(map(_foe, encounter.foes)), "story": story}


def _foe(foe: "Foe") -> dict[str, object]:
    from game.compiler.foe_text import archetype_of

    profile = foe.profile
    return {
        "name": foe.name,
        "archetype": archetype_of(foe),
        "look": foe.look,
        "quirk": foe.quirk.name,
        **{name: f"d{getattr(profile, name)}" for name in ("action", "wits", "ego")},
        "hits": profile.hits,
        "specialisms": profile.specialisms,
        "weapon": foe.weapon.kind if foe.weapon else "none",
        "armour": foe.armour.kind if foe.armour else "none",
        "mindless": foe.mindless,
    }
