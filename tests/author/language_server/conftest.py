import pytest

from game.author.language_server.editor_source import EditorSource
from game.author.language_server.grouping import scenario_of
from game.author.language_server.project import Project
from tests.support.editing import Editing


@pytest.fixture
def source(monkeypatch):
    monkeypatch.setattr("game.content.source._source", source := EditorSource())
    return source


@pytest.fixture
def editing(tmp_path, source):
    """Takes one story's text, or the texts of several files by name."""

    def editing(files):
        files = {"test.story": files} if isinstance(files, str) else files
        return Editing(tmp_path, lambda file: Project(scenario_of(file, source), source), files)

    return editing
