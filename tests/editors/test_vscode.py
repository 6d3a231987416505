"""The grammar, run by the library that VS Code runs it with, and the packed extension."""

import json
import shutil
import subprocess
import zipfile

import pytest

from game.compiler.headers import ALL_HEADERS
from game.compiler.syntax.lines import CHOICE, DIRECTIVE, GOTO, SCENE, classify_line
from game.platform.paths import SCENARIOS
from tests.support.paths import ROOT

pytestmark = pytest.mark.skipif(
    not (shutil.which("node") and (ROOT / "node_modules" / "vscode-textmate").is_dir()),
    reason="The tests of the grammar and the extension need Node.js, and then 'npm ci'.",
)


def node(script, *arguments, given=""):
    command = ["node", ROOT / script, *arguments]
    return subprocess.run(command, input=given, capture_output=True, encoding="utf-8", check=True).stdout


def tokens(story):
    return json.loads(node("tests/editors/tokens.mjs", given=story))


# Each line, with the innermost scope of some of its words. Prose has none.
SAMPLE = [
    *((f"{header}: x", {header: "keyword.other.header"}) for header in ALL_HEADERS),
    (
        '@var name = "Sir {hero}" // who',
        {"@var": "storage", "name": "variable", "Sir": "string", "// who": "comment"},
    ),
    ("@item Brass key: common", {"@item": "storage", "Brass key": "entity.name.type"}),
    ("  It opens 2 doors.", {"It opens 2 doors.": ""}),
    ("@foe The ogre: brute", {"The ogre": "entity.name.type"}),
    ("  hits: 12", {"hits": "variable.other.property", "12": "constant.numeric"}),
    ("  @was Troll", {"@was": "keyword", "Troll": "entity.name.function"}),
    ("# Café 🎲 // first", {"Café 🎲": "entity.name.section", "// first": "comment"}),
    ("Title: a line of prose", {"Title: a line of prose": ""}),
    (
        "#3 was shut, at https://example.com, so ask a@b.",
        {"#3 was shut, at https://example.com, so ask a@b.": ""},
    ),
    (
        "*Never* say **no** to \\{this",
        {"Never": "markup.italic", "no": "markup.bold", "\\{": "constant.character"},
    ),
    (
        "{if coins > 1: some {coins} | none",
        {"if": "keyword", "coins": "variable", "some": "", "|": "keyword.operator"},
    ),
    ("at all} and on", {"}": "punctuation", "and on": ""}),
    ("{cycle: never closed", {"cycle": "keyword"}),
    ("@set coins += 2d6", {"@set": "keyword.control", "+=": "keyword.operator", "2d6": "constant.numeric"}),
    ("* * *", {"* * *": "meta.separator"}),
    ("* Rob it -> Old quay @once", {"*": "keyword", "Old quay": "entity.name.function", "@once": "keyword"}),
    ("  @needs has Key: It is not {n}", {"has": "keyword", ":": "", "It is not": "", "n": "variable"}),
    ("  @check lore vs hard, +1: luck, -2 if wet", {"vs": "keyword", "luck": "", "wet": "variable"}),
    (
        "  @give Key -> Hall",
        {"@give": "keyword", "->": "keyword.control.goto", "Hall": "entity.name.function"},
    ),
    ("\\-> no link", {"> no link": ""}),
    ("  // -> Hall", {"// -> Hall": "comment"}),
]


def test_each_part_of_the_format_has_its_scope():
    lines = tokens("\n".join(line for line, _ in SAMPLE))
    for (line, wanted), found in zip(SAMPLE, lines, strict=True):
        scopes = {text.strip(): scope.rpartition(" ")[2] for text, scope in found}
        for words, scope in wanted.items():
            assert words in scopes, (line, found)
            assert scopes[words].startswith(scope) if scope else not scopes[words], (line, found)


def test_the_grammar_takes_each_line_of_an_adventure_for_what_the_compiler_does():
    files = sorted((SCENARIOS / "the-goose-assize").glob("*.story"))
    story = "\n".join(file.read_text(encoding="utf-8") for file in files)
    marks = {
        SCENE: ("punctuation.definition.heading",),
        CHOICE: ("keyword.control.choice",),
        GOTO: ("keyword.control.goto",),
        DIRECTIVE: ("keyword.control.longodds", "storage.type"),
    }
    for line, found in zip(story.split("\n"), tokens(story), strict=True):
        first = next((scope.rpartition(" ")[2] for text, scope in found if text.strip()), "")
        coloured = next((kind for kind, scopes in marks.items() if first.startswith(scopes)), None)
        assert coloured == (kind if (kind := classify_line(line)[1]) in marks else None), line


def test_the_packed_extension_has_every_file_that_its_manifest_names(tmp_path):
    node("editors/vscode/pack.mjs", tmp_path / "longodds.vsix")
    with zipfile.ZipFile(tmp_path / "longodds.vsix") as packed:
        manifest = json.loads(packed.read("extension/package.json"))
        parts = manifest["contributes"]
        for file in (manifest["main"], parts["grammars"][0]["path"], parts["languages"][0]["configuration"]):
            assert packed.read(f"extension/{file.removeprefix('./')}")
        assert b"# vscode-languageclient" in packed.read("extension/dist/LICENSES.txt")
