"""Measures how soon `longodds lsp` answers an editor, on the largest shipped adventure or on a given folder.

usage: uv run python -m benchmarks.editor [FOLDER]
"""

import asyncio
import os
import re
import statistics
import sys
import tempfile
import time
from collections.abc import Awaitable
from pathlib import Path

from lsprotocol import types as lsp
from pygls.lsp.client import LanguageClient

from benchmarks.timing import LONGODDS
from game.platform.paths import SCENARIOS

EDITS = 12


class Editor(LanguageClient):
    def __init__(self, file: Path) -> None:
        super().__init__("benchmark", "1")
        self.id, self.text, self.edition = (
            lsp.TextDocumentIdentifier(file.as_uri()),
            file.read_text("utf-8"),
            0,
        )
        self.heard: asyncio.Queue = asyncio.Queue()
        self.feature(lsp.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)(lambda params: self.heard.put_nowait(params))
        self.feature(lsp.WINDOW_SHOW_MESSAGE)(lambda params: self.heard.put_nowait(params))

    async def hear(self, field: str, value: object = None) -> None:
        while not (
            hasattr(heard := await self.heard.get(), field) and value in (None, getattr(heard, field))
        ):
            pass

    async def open(self) -> None:
        await self.start_io(*LONGODDS, "lsp")
        await self.initialize_async(lsp.InitializeParams(lsp.ClientCapabilities()))
        item = lsp.TextDocumentItem(self.id.uri, "longodds", self.edition, self.text)
        self.text_document_did_open(lsp.DidOpenTextDocumentParams(item))
        await self.hear("version", self.edition)

    async def type(self, ending: str) -> None:
        """Add a line to the file, and wait for the problems of just that text."""
        self.edition += 1
        edition = lsp.VersionedTextDocumentIdentifier(self.edition, self.id.uri)
        change = lsp.TextDocumentContentChangeWholeDocument(f"{self.text}\n{ending} // {self.edition}")
        self.text_document_did_change(lsp.DidChangeTextDocumentParams(edition, [change]))
        await self.hear("version", self.edition)

    def save(self) -> None:
        self.text_document_did_save(lsp.DidSaveTextDocumentParams(self.id))

    def at(self, pattern: str) -> dict:
        found = re.search(pattern, self.text, re.M)
        *above, line = self.text[: found.end()].split("\n")
        return {"text_document": self.id, "position": lsp.Position(len(above), len(line))}

    def processor_time(self) -> float:
        """Return the seconds that the server has run for, which load changes less. It needs Linux."""
        status = Path(f"/proc/{self._server.pid}/stat") if self._server else None
        if not (status and status.exists()):
            return 0
        return sum(map(int, status.read_text().split()[13:15])) / os.sysconf("SC_CLK_TCK")

    async def time(self, work: Awaitable) -> tuple[float, float]:
        began, used = time.perf_counter(), self.processor_time()
        await work
        return time.perf_counter() - began, self.processor_time() - used


def tell(what: str, *times: tuple[float, float]) -> None:
    for clock, seconds in zip(("wall", "processor"), zip(*times, strict=True), strict=True):
        slowest = f" (slowest {max(seconds):.2f} s)" if len(seconds) > 1 else ""
        what += f"; {clock} {statistics.median(seconds):.2f} s{slowest}"
    print(what)


async def measure(folder: Path) -> None:
    texts = {file: file.read_text("utf-8") for file in sorted(folder.glob("*.story"))}
    with_rolls = [file for file, text in texts.items() if "@fight" in text and "@check" in text]
    editor = Editor(max(with_rolls, key=lambda file: len(texts[file])))
    print(f"{folder.name}: {sum(len(text.split()) for text in texts.values()):,} words of source")
    tell("from starting the server to the first problems", await editor.time(editor.open()))
    for what, ending, proving in (
        ("a sound edit", "", 0),
        ("a faulty edit", "-> Nowere", 0),
        ("an edit during the proof", "", 1),
    ):
        times = []
        for _ in range(EDITS):
            if proving:
                editor.save()
                await asyncio.sleep(0.6)
            times.append(await editor.time(editor.type(ending)))
        tell(f"problems after {what}", *times)
    link = editor.at(r"-> \w")
    for what, request, params in (
        ("completion", editor.text_document_completion_async, lsp.CompletionParams(**link)),
        ("definition", editor.text_document_definition_async, lsp.DefinitionParams(**link)),
        (
            "references",
            editor.text_document_references_async,
            lsp.ReferenceParams(lsp.ReferenceContext(True), **link),
        ),
        ("rename", editor.text_document_rename_async, lsp.RenameParams(new_name="Another name", **link)),
        ("a check's odds", editor.text_document_hover_async, lsp.HoverParams(**editor.at(r"^ *@check"))),
        ("a fight's forecasts", editor.text_document_hover_async, lsp.HoverParams(**editor.at(r"^ *@fight"))),
    ):
        await editor.type("")
        tell(f"{what}, first after an edit", await editor.time(request(params)))
    editor.save()
    tell("the verdict after saving", await editor.time(editor.hear("message")))
    await editor.shutdown_async(None)
    editor.exit(None)
    await editor.stop()


def size_of(folder: Path) -> int:
    return sum(file.stat().st_size for file in folder.glob("*.story"))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["LONGODDS_HOME"] = home
        asyncio.run(
            measure(Path(sys.argv[1]).resolve() if sys.argv[1:] else max(SCENARIOS.iterdir(), key=size_of))
        )
