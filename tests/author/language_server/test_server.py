"""`longodds lsp` in a process of its own, spoken to by a real client."""

import asyncio
import json
import re
import sys

import pytest
import pytest_lsp
from lsprotocol import types as lsp
from pygls.exceptions import JsonRpcException

from game.content.hero_files import ready_made
from game.views.narration.words import percent

pytestmark = pytest.mark.asyncio
PROVED = "0 errors, 0 warnings. Proved: every hero can always still reach an ending."


@pytest.fixture(scope="module", autouse=True)
def servers_home(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("LONGODDS_HOME", str(tmp_path_factory.mktemp("home")))
        yield


@pytest_lsp.fixture(
    scope="module", config=pytest_lsp.ClientServerConfig([sys.executable, "-m", "game", "lsp"])
)
async def client(lsp_client: pytest_lsp.LanguageClient):
    await lsp_client.initialize_session(
        lsp.InitializeParams(pytest_lsp.client_capabilities("visual-studio-code"))
    )
    yield
    await lsp_client.shutdown_session()


async def until(holds):
    async with asyncio.timeout(60):
        while not holds():
            await asyncio.sleep(0.01)


class Tab:
    """A file that is open in the editor."""

    def __init__(self, client, file, text):
        self.client, self.uri, self.text, self.version = client, file.as_uri(), text, 1
        self.id = lsp.TextDocumentIdentifier(self.uri)
        client.text_document_did_open(
            lsp.DidOpenTextDocumentParams(lsp.TextDocumentItem(self.uri, "longodds", 1, text))
        )

    def type(self, text, over=None):
        """Replace the whole text, or a range of it."""
        self.text, self.version = None if over else text, self.version + 1
        self.client.diagnostics.pop(self.uri, None)
        edition = lsp.VersionedTextDocumentIdentifier(self.version, self.uri)
        change = lsp.TextDocumentContentChangeWholeDocument(text)
        change = lsp.TextDocumentContentChangePartial(over, text) if over else change
        self.client.text_document_did_change(lsp.DidChangeTextDocumentParams(edition, [change]))
        return self

    def save(self):
        self.client.text_document_did_save(lsp.DidSaveTextDocumentParams(self.id))

    async def verdict(self):
        self.client.messages.clear()
        self.save()
        await until(lambda: self.client.messages)
        return self.client.messages[0].message

    async def problems(self):
        await until(lambda: self.uri in self.client.diagnostics)
        return list(self.client.diagnostics[self.uri])

    def at(self, words):
        """The position just inside these words, in UTF-16."""
        *above, line = re.split("\r?\n", self.text[: self.text.index(words) + 1])
        return {
            "text_document": self.id,
            "position": lsp.Position(len(above), len(line.encode("utf-16-le")) // 2),
        }

    async def hover(self, words):
        return await self.client.text_document_hover_async(lsp.HoverParams(**self.at(words)))


@pytest.fixture
def folder(tmp_path):
    (folder := tmp_path / "mes récits #1 (100%)").mkdir()
    return folder


@pytest.fixture
def tab(client, folder):
    tabs = []

    def tab(text, name="a story.story", on_disk=True):
        if on_disk:
            (folder / name).write_bytes(text.encode())
        tabs.append(Tab(client, folder / name, text))
        return tabs[-1]

    yield tab
    for one in tabs:
        client.text_document_did_close(lsp.DidCloseTextDocumentParams(one.id))
    assert [one for one in client.messages if one.type == lsp.MessageType.Error] == []


def corners(span):
    return span.start.line, span.start.character, span.end.line, span.end.character


async def test_problems_are_those_of_check_and_follow_the_unsaved_text(tab, folder, command):
    story = tab("# A\n@give Lamp\n-> B\n")
    told = json.loads(command("check", "--json", folder)[1])["problems"]
    assert [(one.range.start.line + 1, one.code, one.message) for one in await story.problems()] == [
        (one["line"], one["code"], one["message"]) for one in told
    ]
    assert len(told) == 2
    assert await story.type("# A\n@end other\n").problems() == []
    (warning,) = await story.type("# A\n@end other\n# B\n@end other\n").problems()
    assert (warning.code, warning.severity) == ("unreachable-scene", lsp.DiagnosticSeverity.Warning)


@pytest.mark.parametrize("start", ["", "\ufeff"])
@pytest.mark.parametrize("end", ["\n", "\r\n"])
async def test_a_problem_and_its_fix_are_placed_in_utf_16(client, tab, start, end):
    story = tab(
        start + end.join(["@var année = 1", "# A", "One\u2028two", "🎲 e\u0301 {anne\u0301}", "@end other"])
    )
    (problem,) = await story.problems()
    assert corners(problem.range) == (3, 7, 3, 12)
    asked = lsp.CodeActionParams(story.id, problem.range, lsp.CodeActionContext([problem]))
    (fix,) = await client.text_document_code_action_async(asked)
    (edit,) = fix.edit.changes[story.uri]
    assert (fix.title, edit.new_text, edit.range) == ("Change to 'année'", "année", problem.range)
    assert await story.type(edit.new_text, edit.range).problems() == []


async def test_an_edit_shows_and_clears_problems_in_files_that_are_not_open(client, tab, folder):
    (other := folder / "2.story").write_text("# B\n{coins}\n@end other\n")
    story = tab("@var coins = 1\n# A\n-> B\n", "1.story")
    assert await story.type("# A\n-> B\n").problems() == []
    await until(lambda: client.diagnostics.get(other.as_uri()))
    other.write_text("# B\n@end other\n")  # as git might
    await until(lambda: not client.diagnostics[other.as_uri()])


async def test_a_line_that_check_takes_for_plain_text_ends_as_a_warning(client, tab):
    story = tab("# A\n@end other\n").type("# A\nHe shouted. @give up\n@end other\n")
    await until(lambda: [one.code for one in client.diagnostics.get(story.uri, ())] == ["read-as-text"])
    assert [one.code for one in await story.type(f"{story.text}\n").problems()] == ["read-as-text"]


async def test_a_chapter_counts_before_it_is_first_saved(client, tab):
    story = tab("# A\n-> B\n", "1.story")
    assert len(await story.problems()) == 1
    tab("# B\n@end other\n", "2.story", on_disk=False)
    await until(lambda: not client.diagnostics[story.uri])


async def test_saving_gives_the_proofs_verdict_and_typing_drops_it(tab):
    trap = "# A\n* Jump -> Pit\n* Leave\n  @end victory\n# Pit\n* Wait -> Pit\n"
    story = tab(trap)
    assert await story.verdict() == "1 error, 0 warnings. Not proved."
    (problem,) = await story.problems()
    assert problem.message.endswith("The shortest way there: Jump")
    story.save()
    assert await story.type(trap.replace("Wait -> Pit", "Climb -> A")).problems() == []
    assert await story.verdict() == PROVED
    assert await story.problems() == []
    assert await story.type("# A\n-> B").verdict() == "1 error, 0 warnings. Not proved."


async def test_navigation_works_across_files_while_the_story_has_errors(client, tab, folder):
    (other := folder / "2.story").write_bytes("\ufeff# 🎲 Cafe\u0301\r\n@oops\r\n-> 🎲 café\r\n".encode())
    story = tab("@var n = 1\n# A\n* Talk\n  * Go 🎲 -> 🎲 Café\n@give\n-> ", "1.story")
    (found,) = await client.text_document_definition_async(lsp.DefinitionParams(**story.at("Café")))
    assert (found.uri, corners(found.range)) == (other.as_uri(), (0, 2, 0, 10))
    uses = await client.text_document_references_async(
        lsp.ReferenceParams(lsp.ReferenceContext(False), **story.at("Café"))
    )
    assert [(one.uri, corners(one.range)) for one in uses] == [
        (story.uri, (3, 13, 3, 20)),
        (other.as_uri(), (2, 3, 2, 10)),
    ]
    variable, scene = await client.text_document_document_symbol_async(lsp.DocumentSymbolParams(story.id))
    assert [variable.name, scene.name, scene.children[0].children[0].name] == ["n", "A", "Go 🎲"]
    offers = await client.text_document_completion_async(lsp.CompletionParams(story.id, lsp.Position(5, 3)))
    assert [one.label for one in offers] == ["A", "🎲 Café"]
    (named,) = await client.workspace_symbol_async(lsp.WorkspaceSymbolParams("caf"))
    assert named.location == found


async def test_a_rename_is_prepared_made_and_refused(client, tab):
    story = tab("# Gate\n-> Hall\n# Hall\n@end other\n")
    ready = await client.text_document_prepare_rename_async(lsp.PrepareRenameParams(**story.at("Hall")))
    assert (ready.placeholder, corners(ready.range)) == ("Hall", (1, 3, 1, 7))
    made = await client.text_document_rename_async(lsp.RenameParams(new_name="Inn", **story.at("Hall")))
    assert [(corners(one.range), one.new_text) for one in made.changes[story.uri]] == [
        ((1, 3, 1, 7), "Inn"),
        ((2, 2, 2, 6), "Inn"),
        ((3, 0, 3, 0), "@was Hall\n"),
    ]
    with pytest.raises(JsonRpcException, match="There is already a scene called 'gate'"):
        await client.text_document_rename_async(lsp.RenameParams(new_name="gate", **story.at("Hall")))


async def test_a_checks_hover_has_the_chance_that_each_hero_is_shown_in_play(tab, play):
    text = "@var wet = no\n@ally Fern\n# A\n* Try\n  @check stealth vs hard by Fern, -2 if wet\n@end other\n"
    told = (await tab(f"{text}@oops").hover("stealth")).contents.value
    for hero in ready_made():
        chance = play(text, hero=hero).option("Try").chance
        assert re.search(rf"(?m)^{hero.name} \({hero.rules.upper()}\): {percent(chance)}( |$)", told)
    assert re.search(r"\(by its modifiers, \d+% to \d+%\)", told)
    assert re.search(r"If Fern is there to roll:\nUSR: \d+%\nSIMU: \d+%$", told)


async def test_a_fights_hover_has_forecasts_and_does_not_hold_up_other_answers(client, tab):
    story = tab("@foe Rat: minion\n  hits: 1\n# A\n@fight Rat\n@end other\n")
    hovering = asyncio.ensure_future(story.hover("@fight"))
    await asyncio.sleep(0)
    await client.text_document_document_symbol_async(lsp.DocumentSymbolParams(story.id))
    assert not hovering.done()
    assert (await hovering).contents.value.count("estimate: you win nearly every fight") == len(ready_made())


async def test_a_forecast_is_dropped_when_the_story_changes(tab):
    story = tab("# A\n@fight 5 x soldier\n@end other\n")
    hovering = asyncio.ensure_future(story.hover("@fight"))
    await asyncio.sleep(0)
    story.type("# A\n@fight minion\n@end other\n")
    assert await hovering is None


async def test_a_hover_keeps_the_storys_words_as_text(tab):
    declaration = '@var sign = "[x](https://example.com) <b>*y*</b>"'
    shown = (await tab(f"{declaration}\n# A\n{{sign}}\n@end other").hover("sign}")).contents
    assert (shown.kind, shown.value) == (lsp.MarkupKind.PlainText, declaration)


async def test_the_arguments_to_play_from_a_scene_do_so(client, tab, command):
    story = tab("# A\n-> --help; $(b)\n# --help; $(b)\nHere.\n@end other\n")
    asked = lsp.ExecuteCommandParams("longodds.playArguments", [story.uri, 3])
    arguments = await client.workspace_execute_command_async(asked)
    code, out, _ = command(*arguments, "--json")
    assert (code, arguments[-1]) == (0, "--at=--help; $(b)")
    assert "Here." in json.loads(out.splitlines()[0])["text"]


async def test_text_that_is_no_story_gets_a_problem_and_no_crash(client, tab):
    story = tab("")
    assert [one.code for one in await story.problems()] == ["no-scene"]
    assert [one.code for one in await story.type("# A\0").problems()] == ["not-text"]
    assert await client.text_document_document_symbol_async(lsp.DocumentSymbolParams(story.id)) == []
