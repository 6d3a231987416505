"""What the import contracts in pyproject.toml cannot say about the layout of the code."""

import ast
from graphlib import TopologicalSorter

from tests.support.paths import ROOT

MODULES = {
    ".".join(file.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): file
    for file in (ROOT / "game").rglob("*.py")
}


def nodes_in(file):
    return ast.walk(ast.parse(file.read_bytes()))


def imported_by(file):
    for node in nodes_in(file):
        for name in node.names if isinstance(node, ast.ImportFrom) else ():
            submodule = f"{node.module}.{name.name}"
            yield submodule if submodule in MODULES else node.module


def test_no_modules_import_each_other_in_a_circle():
    """Imports inside functions, and those only for types, count too."""
    graph = {name: set(imported_by(file)) & MODULES.keys() for name, file in MODULES.items()}
    assert set(TopologicalSorter(graph).static_order()) == MODULES.keys()


def test_no_front_end_reaches_through_a_session_to_the_game():
    reaching = [
        f"{name}, line {node.lineno}"
        for name, file in MODULES.items()
        if name.startswith("game.frontends")
        for node in nodes_in(file)
        if isinstance(node, ast.Attribute) and node.attr in ("game", "world")
    ]
    assert reaching == []


def test_tests_share_helpers_only_through_the_support_package():
    imports = {module for file in (ROOT / "tests").rglob("*.py") for module in imported_by(file)}
    shared = {module for module in imports if module.startswith("tests.")}
    assert shared and all(module.startswith("tests.support") for module in shared)
