"""Damages stories and maps at random, for the fuzzer."""

import re
from collections.abc import Sequence
from random import Random

_NUMBERS = (*"012²٣", "-1", "1.5", "51", "1001", "65536", "4294967295", "9" * 15, "9" * 30, "9" * 5000)
_STORY_SCRAPS = (
    *'\n\t {}|*\\":,()=@#-+/%.“”•→\u00a0\ufeff\u2028\x0c\u0301İß森',
    *("  ", "\n  ", "->", "**", "{if ", "{cycle: ", "{hero.", " and ", " or ", " not ", " vs ", " with "),
    *(" by ", " on ", " at ", " from ", " if ", " x ", "d6", "random", "has ", "count ", "visits", "../"),
    *_NUMBERS,
)
_MAP_SCRAPS = (
    *'<>/"=,{}[]:&\n',
    *("", "nan", "inf", "1e308", "-1e9", "1e-320", "null", "true", "[]", "{}", '""', "../x", "#zz", "&#0;"),
    *("base64", "zlib", "gzip", "zstd", "csv", "wall", "foe", "start", "scene", "terrain", "group", "chunk"),
    *_NUMBERS,
)
_LINES = (
    "# A", "# B", "* Go", "* Go -> S", "-> S", "* * *", "Words {E} more.", "{if C: a | {cycle: b | c}}", "",
    "@if C", "@elif C", "@else", "@first", "@needs C", "@needs C: {E}", "@only C", "@once", "@otherwise",
    "@again", "@random", "@call S", "@return", "@end victory: {E}", "@end other", "@award E", "@set n = E",
    "@set n *= E", "@set n /= E", "@set on = C", "@check lore vs hard", "@check wits vs Bob, +2 if C",
    "@check charm or melee vs 4 by Fern", "@success", "@failure", "@benefit", "@complication", "@fight Bob",
    "@fight Fern, 2 x minion", "@fight Bob on yard.tmx", "@won", "@lost", "@fled", "@give Key", "@take Key",
    "@use Key", "@hurt E", "@heal E", "@hurt Fern E", "@hurt 9d6", "@rest", "@point", "@disarm", "@rearm",
    "@join Fern", "@leave Fern", "@remember n", "@recall n", "@note {E}", "@heading {E}", "@was S",
    "@pause", "@ask w: {E}?", "@ask n: How many?", "@set n += 2d6 + E", "* Go @costs E n",
    "{shuffle: a | {once: b} | {pick E: c | {w}}}", "* Go {sequence: a | b}", "@show n of E: {w}", "@hide n",
    "@show E: Sum", "@show chance S: Odds", "@goal Aim: {w}", "@done Aim", "@failed Aim", "@person Bob: {E}",
    "@remember m: {E}", "@image lighthouse", "@image none", "@music rain", "@learn Fire", "@give Scroll",
    "@check lore vs E, +n: luck, no points", "* Go @costs 1 Key", "* Go @about Scroll", "* Go @about Burning",
    "@emblem flame", "@sound bell.wav", "@explore yard.tmx", "@travel", "@reach Here", "@reach There",
    "@hide chance S", "@learn Burning", "@person Bob, face vampire: {w}", "@music none",
    "@fight minion on generated cave", "@set n += E: The spear", "@set n -= d6: {w}",
    "@check lore vs 9, +E if C: The lamp, -1: Dark",
    "@set w = \"{w}{hero.They} {n}\"", "{hero.weapon}, {if hero.plural: are | is}", "@check lore vs 2d6 + E",
)  # fmt: skip
_SLOW_LINES = ("@scout random easy", "@fight random easy", "@fight random hard from pulp, as set out")
_HEADERS = (
    "Style: deadly", "Style: deadly\nOn death: B", "Points: 0", "Hero: none",
    "Barred abilities: Rally, Vault", "Series: S\nPart: 2", "Cover: lighthouse", "Start: B",
)  # fmt: skip
_PLACES = (
    "@place Here: 1, 1\n  scene: A\n  roads: There\n@place There: 3, 4\n  scene: B\n",
    "@place Here: 0, 0\n  scene: A\n"
    "@place There: 99, 99\n  scene: B\n  only: on\n  region: Far\n  roads: Here\n",
)
_MOMENTS = (
    "round 1",
    "each round",
    "Bob is at half",
    "Bob is out",
    "foes are out",
    "hero is at half",
    "Bob runs",
)
_IN_A_FIGHT = (
    "@hurt everyone E", "@hurt Bob 99", "@heal foes d6", "@enter 2 x minion", "@enter Fern", "@stop won",
    "@stop lost", "@change Bob into Fern", "@inflict everyone: Burning", "@set n = E", "@take Scroll", "{E}",
)  # fmt: skip
_WINS = ("holding 2 rounds", "felling Bob", "protecting Fern for 2 rounds")
_FIELDS = (
    "roll: cast", "roll: shove", "reach: sight", "area: burst 1", "area: lane 8", "area: around 2", "quick",
    "uses: 1", "recharge: 2", "target: self", "target: friend", "hits friends", "cost: 9",
)  # fmt: skip
_EFFECTS = (
    "harm 9", "heal 2 on self", "status Burning", "push 3", "pull 2", "swap", "order", "leap", "vault",
    "place fire", "clear", "interrupt", "summon minion\n  uses: 2",
)  # fmt: skip
_BLANKS = {
    "S": ("A", "B"),
    "E": (
        "n",
        "0",
        "-3",
        "n * n",
        "7 / n",
        "n - 1",
        "visits",
        "count Key",
        "9" * 15,
        "7 % n",
        "min(n, health)",
    ),
    "C": (
        "on",
        "not on",
        "n > 1",
        "has Key",
        "with Fern",
        "injured",
        "visited B",
        "1 / n = 0",
        "remembers n",
        'w is "echo"',
        "health < 50",
        "tactical",
        'chose "On"',
        "skilled lore",
        "finished Other",
    ),
}
_DECLARED = (
    "@var n = 2\n@var on = no\n@item Key: consumable, heals d6\n@ally Fern: soldier\n"
    '@var w = ""\n@item Scroll: consumable, gives Fire\n@status Burning\n  lasts: 2\n  each turn: harm 1\n'
    "@foe Bob: brute\n  abilities: Fire\n  says at half: Ow\n"
)
_GOES_UNDER = {
    ("@needs", "@only", "@once", "@otherwise"): "* Go",
    ("@success", "@failure", "@benefit", "@complication"): "@check lore vs 5",
    ("@won", "@lost", "@fled"): "@fight minion",
    ("@elif", "@else"): "@if on",
}
_OPENS = re.compile(r"\* Go|@(if|elif|else|first|random|success|failure|benefit|complication|won|lost|fled)")
_LONG = 100_000  # A long run has this many characters.
_TOKEN = re.compile(r"[\w.#-]+")


def mangle_story(text: str, rng: Random) -> str:
    return _mangle(text, _STORY_SCRAPS, rng)


def mangle_map(text: str, rng: Random) -> str:
    return _mangle(text, _MAP_SCRAPS, rng)


def random_story(rng: Random) -> str:
    """Return a random story that is mostly well formed, so that many of them can be played."""
    headers = "".join(f"{header}\n" for header in rng.sample(_HEADERS, rng.choice((0, 0, 0, 1))))
    lines = ["@ability Fire", f"  effects: {rng.choice(_EFFECTS)}"]
    lines += (f"  {field}" for field in rng.sample(_FIELDS, rng.choice((0, 0, 1, 2))))
    for scene in "AB":
        lines += f"# {scene}", "@goal Aim: Go"
        if scene == "A" and rng.random() < 0.2:
            lines += ["@give Scroll", "@fight Bob, minion", *fight_script(rng)]
        depth = 0
        for _ in range(rng.randint(1, 6)):
            line = random_line(rng)
            if above := next((above for start, above in _GOES_UNDER.items() if line.startswith(start)), ""):
                lines += ["  " * depth + above] * (rng.random() < 0.9)
                depth += above == "* Go"
            lines.append("  " * depth + line)
            depth = depth + 1 if _OPENS.match(line) else rng.randint(0, depth)
        lines.append(rng.choice(("* On -> A\n* Off -> B", "@end other", "-> B")))
    hint = "@hint The End: Wait\n" if "@end other" in lines else ""
    return headers + _DECLARED + rng.choice(_PLACES) + hint + "\n".join(lines)


def random_line(rng: Random) -> str:
    """Return a line of a scene. One that searches for foes is slow to play, so it is rare."""
    return _filled(rng.choice(_SLOW_LINES if rng.random() < 0.002 else _LINES), rng)


def _filled(line: str, rng: Random) -> str:
    return re.sub(r"\b[SEC]\b", lambda blank: rng.choice(_BLANKS[blank[0]]), line)


def fight_script(rng: Random) -> list[str]:
    """Return the goal and the blocks of a fight against Bob."""
    lines = [f"@win by {rng.choice(_WINS)}"] * rng.randint(0, 1)
    for moment in rng.sample(_MOMENTS, 2):
        lines += f"@when {moment}", f"  {_filled(rng.choice(_IN_A_FIGHT), rng)}"
    return lines


def spoil_bytes(raw: bytes, rng: Random) -> bytes:
    at = rng.randrange(len(raw) + 1)
    return raw[:at] + rng.choice((b"", rng.randbytes(rng.randint(1, 4)) + raw[at + rng.randint(0, 4) :]))


def _mangle(text: str, scraps: Sequence[str], rng: Random) -> str:
    for _ in range(rng.choice((1, 1, 1, 2, 3, 6))):
        lines = text.split("\n")
        # A line is picked first, so that long prose and rows of tiles do not get most of the damage.
        at = rng.randrange(len(lines))
        line, tokens = lines[at], list(_TOKEN.finditer(lines[at]))
        match rng.randrange(8):
            case 0:
                del lines[at]
            case 1:
                lines.insert(at, rng.choice(lines))
            case 2:
                lines[at] = rng.choice(("", " ", "  ", "\t", "    ")) + line.lstrip()
            case 3 | 4 | 5 if tokens:
                token = rng.choice(tokens)
                other = rng.choice(
                    rng.choice((scraps, _NUMBERS, _TOKEN.findall(rng.choice(lines)) or scraps))
                )
                lines[at] = line[: token.start()] + other + line[token.end() :]
            case 6 if rng.random() < 0.25:
                # A long run of one thing makes a careless regular expression take minutes.
                cut = rng.choice((rng.randint(0, len(line)), line.find(" ", 3) + 1))
                run = rng.choice((" ", rng.choice(scraps), line[cut : cut + rng.randint(1, 9)]))
                lines[at] = line[:cut] + run * (_LONG // max(len(run), 1)) + line[cut:]
            case _:
                cut = rng.randint(0, len(line))
                lines[at] = line[:cut] + rng.choice(scraps) + line[cut + rng.choice((0, 0, 1, 5, 200)) :]
        text = "\n".join(lines)
    return text
