"""Answering an editor's requests, in the Language Server Protocol."""

import asyncio
import logging
import os
import sys
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from lsprotocol import types as lsp
from pygls.exceptions import JsonRpcException
from pygls.lsp.server import LanguageServer
from pygls.protocol import LanguageServerProtocol, lsp_method

from game.author.checking.findings import Finding
from game.author.language_server.completion import complete
from game.author.language_server.documents import Document, Edit, Span
from game.author.language_server.editor_source import EditorSource
from game.author.language_server.hover import Odds
from game.author.language_server.listening import Name
from game.author.language_server.name_index import Definition
from game.author.language_server.name_uses import name_at
from game.author.language_server.positions import Positions
from game.author.language_server.project import Project
from game.author.language_server.quick_fixes import quick_fix, span_of
from game.author.language_server.renaming import check_renamable, rename
from game.author.language_server.workspace import Workspace
from game.compiler.headers import FORMAT
from game.content.source import use_source
from game.errors import NotAllowed
from game.session.crash_log import report
from game.story.names import key_of, storable
from game.story.problems import ContentError

_SEVERITIES = {"error": lsp.DiagnosticSeverity.Error, "warning": lsp.DiagnosticSeverity.Warning}
_SYMBOLS = {
    "scene": lsp.SymbolKind.Function,
    "choice": lsp.SymbolKind.EnumMember,
    "variable": lsp.SymbolKind.Variable,
    "item": lsp.SymbolKind.Constant,
    "foe": lsp.SymbolKind.Class,
}
_OFFERS = {
    "directive": lsp.CompletionItemKind.Keyword,
    "fact": lsp.CompletionItemKind.Keyword,
    "scene": lsp.CompletionItemKind.Function,
    "variable": lsp.CompletionItemKind.Variable,
    "item": lsp.CompletionItemKind.Constant,
    "foe": lsp.CompletionItemKind.Class,
    "companion": lsp.CompletionItemKind.Class,
    "picture": lsp.CompletionItemKind.File,
}
_MAX_FIXES = 5  # in one answer, since each is tried out


class _Protocol(LanguageServerProtocol):
    @lsp_method(lsp.TEXT_DOCUMENT_DID_CHANGE)
    def lsp_text_document__did_change(self, params: lsp.DidChangeTextDocumentParams) -> Iterator[Any]:
        """Leave the change to us. pygls splits lines at more than line ends, and would alter its range."""
        self.workspace.get_text_document(params.text_document.uri).version = params.text_document.version
        yield self.fm.features[lsp.TEXT_DOCUMENT_DID_CHANGE], (params,), None


class StoryServer(LanguageServer):
    def __init__(self) -> None:
        super().__init__("longodds", f"format {FORMAT}", protocol_cls=_Protocol)
        self.source = EditorSource()
        self.positions = Positions(self.source)
        self.stories = Workspace(self.source, self._publish, self._announce)

    def report_server_error(self, error: Exception, source: Any) -> None:
        if not isinstance(error, JsonRpcException):  # The editor is told of that in the answer.
            self.window_show_message(lsp.ShowMessageParams(lsp.MessageType.Error, report(error)))

    def _publish(self, file: Path, findings: list[Finding]) -> None:
        address = self.positions.address(file)
        shown = [self.diagnostic(finding, file) for finding in findings]
        edition = self.workspace.get_text_document(address).version
        self.text_document_publish_diagnostics(lsp.PublishDiagnosticsParams(address, shown, edition))

    def _announce(self, verdict: str, proved: bool) -> None:
        kind = lsp.MessageType.Info if proved else lsp.MessageType.Warning
        self.window_show_message(lsp.ShowMessageParams(kind, verdict))

    def diagnostic(self, finding: Finding, file: Path) -> lsp.Diagnostic:
        problem = finding.problem
        try:
            span = span_of(problem, self.source.document(file))
        except ContentError:
            span = Span(file, 0, 0)
        way = f"\nThe shortest way there: {' → '.join(finding.path)}" if finding.path else ""
        severity = _SEVERITIES.get(problem.level, lsp.DiagnosticSeverity.Hint)
        message = storable(problem.message + way)
        return lsp.Diagnostic(self.positions.range(span), message, severity, problem.code, source="longodds")

    def story(self, address: str) -> tuple[Project, Document]:
        file = self.positions.file(address)
        project = self.stories.project_of(file)
        if file not in project.documents:
            raise _refusal(f"{file.name} cannot be read as a story.")
        return project, project.documents[file]

    def cursor(self, params: Any) -> tuple[Project, Document, int]:
        project, document = self.story(params.text_document.uri)
        return project, document, self.positions.offset(document.file, params.position)

    def name_under(self, params: Any) -> tuple[Project, tuple[Name, Span] | None]:
        project, document, offset = self.cursor(params)
        return project, name_at(project.index, document, offset)


def _refusal(reason: object) -> JsonRpcException:
    return JsonRpcException(str(reason), lsp.LSPErrorCodes.RequestFailed)


server = StoryServer()


def serve() -> None:
    """Answer on standard input and output until the editor says to stop."""
    # Whatever else writes to standard output, even from C, would break the protocol. It goes to the log.
    protocol = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    # It would log a traceback for each rename that is refused. A real crash has a log of its own.
    logging.getLogger("pygls").setLevel(logging.CRITICAL)
    use_source(server.source)
    try:
        server.start_io(sys.stdin.buffer, protocol)
    finally:
        server.stories.close()


@server.feature(lsp.INITIALIZE)
def _initialize(params: lsp.InitializeParams) -> None:
    def tell_of_a_crash(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
        if isinstance(error := context.get("exception"), Exception):
            server.report_server_error(error, None)

    server.positions.codec = server.workspace.position_codec
    asyncio.get_running_loop().set_exception_handler(tell_of_a_crash)


@server.feature(lsp.TEXT_DOCUMENT_DID_OPEN)
def _opened(params: lsp.DidOpenTextDocumentParams) -> None:
    server.stories.opened(server.positions.file(params.text_document.uri), params.text_document.text)


@server.feature(lsp.TEXT_DOCUMENT_DID_CHANGE)
def _changed(params: lsp.DidChangeTextDocumentParams) -> None:
    file = server.positions.file(params.text_document.uri)
    for change in params.content_changes:
        text = change.text
        if isinstance(change, lsp.TextDocumentContentChangePartial):
            start, end = (server.positions.offset(file, at) for at in (change.range.start, change.range.end))
            text = server.source.document(file).edited([Edit(Span(file, start, end), text)])
        server.stories.changed(file, text)


@server.feature(lsp.TEXT_DOCUMENT_DID_SAVE)
def _saved(params: lsp.DidSaveTextDocumentParams) -> None:
    server.stories.saved(server.positions.file(params.text_document.uri))


@server.feature(lsp.TEXT_DOCUMENT_DID_CLOSE)
def _closed(params: lsp.DidCloseTextDocumentParams) -> None:
    server.stories.closed(server.positions.file(params.text_document.uri))


_cached_fix = lru_cache(maxsize=8)(quick_fix)  # An editor asks again at each move of the cursor.


@server.feature(lsp.TEXT_DOCUMENT_CODE_ACTION, lsp.CodeActionOptions([lsp.CodeActionKind.QuickFix]))
def _quick_fixes(params: lsp.CodeActionParams) -> list[lsp.CodeAction]:
    project, document = server.story(params.text_document.uri)
    ends = params.range.start, params.range.end
    first, last = (document.line_at(server.positions.offset(document.file, end)) for end in ends)
    actions: list[lsp.CodeAction] = []
    for finding in project.findings:
        problem = finding.problem
        here = problem.file == str(document.file) and first <= problem.line <= last
        if here and len(actions) < _MAX_FIXES and (fix := _cached_fix(project, problem, document)):
            action = lsp.CodeAction(f"Change to '{fix[0]}'", lsp.CodeActionKind.QuickFix, is_preferred=True)
            action.diagnostics = [server.diagnostic(finding, document.file)]
            action.edit = server.positions.workspace_edit(fix[1])
            actions.append(action)
    return actions


@server.feature(lsp.TEXT_DOCUMENT_COMPLETION, lsp.CompletionOptions(trigger_characters=["@", "{", " "]))
def _complete(params: lsp.CompletionParams) -> list[lsp.CompletionItem]:
    project, document, offset = server.cursor(params)
    range_of = cache(server.positions.range)
    return [
        lsp.CompletionItem(
            offer.text,
            kind=_OFFERS.get(offer.kind, lsp.CompletionItemKind.Value),
            detail=f"{offer.kind}: {offer.detail}" if offer.detail else offer.kind,
            text_edit=lsp.TextEdit(range_of(offer.replaces), offer.text),
        )
        for offer in complete(project, document, offset)
    ]


@server.feature(lsp.TEXT_DOCUMENT_DEFINITION)
def _definitions(params: lsp.DefinitionParams) -> list[lsp.Location] | None:
    project, found = server.name_under(params)
    return found and [server.positions.location(one.span) for one in project.index.definitions[found[0]]]


@server.feature(lsp.TEXT_DOCUMENT_REFERENCES)
def _references(params: lsp.ReferenceParams) -> list[lsp.Location] | None:
    project, found = server.name_under(params)
    if found is None:
        return None
    declared = project.index.definitions[found[0]] if params.context.include_declaration else []
    return list(map(server.positions.location, [*(one.span for one in declared), *project.uses_of(found[0])]))


@server.feature(lsp.TEXT_DOCUMENT_DOCUMENT_SYMBOL)
def _outline(params: lsp.DocumentSymbolParams) -> list[lsp.DocumentSymbol]:
    project, document = server.story(params.text_document.uri)
    scenes = {document.line_at(part.start): part for part in project.index.parts(document.file)}

    def symbols(definitions: Sequence[Definition]) -> Iterator[lsp.DocumentSymbol]:
        for one in definitions:
            kind, last = one.name[0], one.line
            while last.block:
                last = last.block[-1]
            whole = (
                scenes[one.line.number] if kind == "scene" else document.lines(one.line.number, last.number)
            )
            yield lsp.DocumentSymbol(
                one.written,
                _SYMBOLS.get(kind, lsp.SymbolKind.Object),
                server.positions.range(whole),
                server.positions.range(one.span),
                detail=f"@{one.line.word}" if one.line.word else None,
                children=list(symbols(one.children)),
            )

    return list(symbols(project.index.outline[document.file]))


@server.feature(lsp.WORKSPACE_SYMBOL)
def _names_everywhere(params: lsp.WorkspaceSymbolParams) -> list[lsp.SymbolInformation]:
    projects = dict.fromkeys(map(server.stories.project_of, server.source.open_files))
    return [
        lsp.SymbolInformation(
            server.positions.location(one.span), one.written, _SYMBOLS.get(one.name[0], lsp.SymbolKind.Object)
        )
        for project in projects
        for definitions in project.index.outline.values()
        for one in definitions
        if key_of(params.query) in one.name[1]
    ]


@server.feature(lsp.TEXT_DOCUMENT_PREPARE_RENAME)
def _prepare_rename(params: lsp.PrepareRenameParams) -> lsp.PrepareRenamePlaceholder | None:
    project, found = server.name_under(params)
    if found is None:
        return None
    try:
        check_renamable(project, found[0])
    except NotAllowed as reason:
        raise _refusal(reason) from None
    definitions = project.index.definitions[found[0]]
    written = next((one for one in definitions if one.span == found[1]), definitions[0]).written
    return lsp.PrepareRenamePlaceholder(server.positions.range(found[1]), written)


@server.feature(lsp.TEXT_DOCUMENT_RENAME)
def _rename(params: lsp.RenameParams) -> lsp.WorkspaceEdit:
    project, found = server.name_under(params)
    if found is None:
        raise _refusal("There is no name here to change.")
    try:
        return server.positions.workspace_edit(rename(project, *found, params.new_name))
    except NotAllowed as reason:
        raise _refusal(reason) from None


@lru_cache(maxsize=16)
def _odds(project: Project, file: Path, number: int) -> Odds | None:
    scenario = project.scenario or project.lenient_reading.scenario
    return Odds.on_line(scenario, file, number) if scenario else None


@server.feature(lsp.TEXT_DOCUMENT_HOVER)
async def _hover(params: lsp.HoverParams) -> lsp.Hover | None:
    project, document, offset = server.cursor(params)
    number = document.line_at(offset)
    if odds := _odds(project, document.file, number):
        while odds.work():
            await asyncio.sleep(0)
            if project.outdated:
                return None
        text, span = odds.text, document.words_of(number)
    elif (found := name_at(project.index, document, offset)) and found[0][0] not in ("choice", "scene"):
        declared, span = project.index.definitions[found[0]][0], found[1]
        home = project.documents[declared.span.file]
        text = home[home.words_of(declared.line.number)]
    else:
        return None
    return lsp.Hover(
        lsp.MarkupContent(lsp.MarkupKind.PlainText, storable(text)), server.positions.range(span)
    )


@server.command("longodds.playArguments")
def _play_arguments(address: str, line: int) -> list[str]:
    """Return the arguments of `longodds` that play from the scene at this line, which counts from 0."""
    project, document = server.story(address)
    number = document.line_at(server.positions.offset(document.file, lsp.Position(line, 0)))
    scene = project.index.scene_at(document.file, number)
    return ["play", str(project.path), "--watch", *([f"--at={scene.written}"] if scene else [])]
