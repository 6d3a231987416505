"""The core plays whole games from bundles, with no disk, no thread and no package but msgspec."""

import json
import subprocess
import sys

from game.library.bundling import bundle_game_data, bundle_scenario
from game.library.installed_scenarios import installed_scenarios
from tests.support import headless_play
from tests.support.paths import ROOT

BARE_HOST = """
import _thread, importlib, os, pkgutil, runpy, sys, threading

CORE = "session views saves expeditions library compiler content generation engine story grid rules".split()
ALLOWED = (*CORE, "errors", "garbage_collector")
script, folder = sys.argv[1:]

class OnlyTheCore:
    def find_spec(self, name, *_):
        top, *rest = name.split(".")
        is_core = top == "game" and {*rest[:1]} <= {*ALLOWED}
        if not (is_core or top == "msgspec" or top in sys.stdlib_module_names):
            raise ModuleNotFoundError(f"{name} is not available here.")

def refuse_thread(*_, **__):
    raise RuntimeError("No thread can be started here.")

def refuse_files(event, arguments):
    path = str(arguments[0]) if event == "open" else ".py"
    if not (path.endswith(".py") or "__pycache__" in path or path.startswith(folder) or path.isdigit()):
        raise RuntimeError(f"{path} cannot be opened here.")

sys.meta_path.insert(0, OnlyTheCore())
_thread.start_new_thread = threading.Thread.start = refuse_thread
for name in ("pygame", "pytmx", "zstandard", "filelock", "platformdirs", "PIL", "charset_normalizer"):
    try:
        importlib.import_module(name)
    except ModuleNotFoundError:
        continue
    raise SystemExit(f"{name} could be imported.")
for layer in CORE:
    package = importlib.import_module(f"game.{layer}")
    for module in pkgutil.walk_packages(package.__path__, f"game.{layer}."):
        importlib.import_module(module.name)
sys.addaudithook(refuse_files)
sys.argv = [script, folder]
runpy.run_path(script, run_name="__main__")
"""


def shown_by(saves):
    return {
        f"{name} {mode}": shown for name, by_mode in saves.items() for mode, (_, shown) in by_mode.items()
    }


def test_every_adventure_plays_from_a_bundle_as_it_does_from_files(tmp_path):
    from_files = headless_play.play_all()
    (folder := tmp_path / "bundles").mkdir()
    (folder / "game-data").write_bytes(bundle_game_data())
    (folder / "saves.json").write_text(json.dumps(from_files["saves"]), encoding="utf-8")
    for entry in installed_scenarios():
        if entry.path.name in headless_play.GAMES:
            (folder / f"{entry.path.name}.bundle").write_bytes(bundle_scenario(entry.scenario))

    command = [sys.executable, "-c", BARE_HOST, headless_play.__file__, str(folder)]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=300)
    assert done.returncode == 0, done.stderr
    from_bundles = json.loads(done.stdout)

    assert len(from_bundles["turns"]) == 6
    for name, turns in from_bundles["turns"].items():
        assert turns == from_files["turns"][name], name
        assert turns[-1][0] == "end"
        resumed_in = from_bundles["saves"][name].keys()
        assert {"story", "fight"} <= resumed_in and ("explore" in resumed_in or name == "the-goose-assize")
    assert "foes" in from_bundles["saves"]["the-long-pound"]
    assert from_bundles["listed"] == from_files["listed"] and len(from_files["listed"]) == 6
    assert from_bundles["roster"] == from_files["roster"]
    assert {rules for _, rules, _ in from_bundles["roster"]} == {"usr", "simu"}
    # Each side opens the saves that the other made.
    assert from_bundles["opened"] == shown_by(from_files["saves"])
    assert headless_play.open_saves(from_bundles["saves"]) == shown_by(from_bundles["saves"])
