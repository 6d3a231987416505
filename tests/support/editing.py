"""Stories with marks in them, for the language server's tests: ‸ is the cursor, and «…» is a name's place."""

import re
from textwrap import dedent

from game.author.language_server.documents import Span
from game.author.language_server.name_uses import name_at
from game.author.language_server.renaming import rename

CURSOR = "‸"


def unmarked(text):
    return re.sub(f"[«»{CURSOR}]", "", text)


class Editing:
    """A folder of files, written from marked texts."""

    def __init__(self, folder, open_project, files):
        self.folder, self.marked, self._open = folder, [], open_project
        self.file, self.offset = folder / next(iter(files)), 0
        for name, text in files.items():
            text, file = dedent(text).lstrip("\n"), folder / name
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(unmarked(text).encode())
            for found in re.finditer("«[^»]*»", text):
                self.marked.append(Span(file, *(len(unmarked(text[:at])) for at in found.span())))
            if CURSOR in text:
                self.file, self.offset = file, len(unmarked(text.partition(CURSOR)[0]))

    @property
    def project(self):
        return self._open(self.file)

    @property
    def name(self):
        project = self.project
        return name_at(project.index, project.documents[self.file], self.offset)

    def places(self):
        """Where the name at the cursor is declared and used."""
        project, name = self.project, self.name[0]
        return sorted([*(one.span for one in project.index.definitions[name]), *project.uses_of(name)])

    def apply(self, edits):
        source = self.project.source
        for file in {edit.span.file for edit in edits}:
            text = source.document(file).edited(edit for edit in edits if edit.span.file == file)
            file.write_bytes(text.encode())

    def rename(self, new):
        self.apply(rename(self.project, *self.name, new))
        return self

    def text(self, name=None):
        return (self.folder / name if name else self.file).read_bytes().decode()
