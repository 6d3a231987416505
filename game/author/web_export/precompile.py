"""Turns the zips of the engine, its libraries and Python's own into bytecode. It runs inside Pyodide."""

import marshal
import sys
from collections.abc import Callable
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from zipfile import ZipFile, ZipInfo

_UNCHECKED = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)  # the header of bytecode that has no source
# Large parts of Python's library that a game has no use for. The rest stays, as source unless it is imported.
_LEFT_OUT = (
    "_pydecimal", "_pydatetime", "_pyio", "_pyrepl", "argparse", "bdb", "dbm", "doctest", "email", "ftplib",
    "html", "http", "imaplib", "mailbox", "multiprocessing", "optparse", "pdb", "pickletools", "pydoc",
    "smtplib", "sqlite3", "statistics", "tarfile", "unittest", "wsgiref", "xmlrpc",
)  # fmt: skip
_LATE_IMPORTS = ("charset_normalizer", "msgspec.toml", "tomli_w", "encodings.cp437", "encodings.utf_8_sig")


def _rewrite(
    source: str, target: str, compiles: Callable[[str], bool], left_out: tuple[str, ...] = ()
) -> None:
    with ZipFile(source) as old:
        files = {name: old.read(name) for name in old.namelist() if not name.endswith("/")}
    with ZipFile(target, "w") as new:
        for name, content in files.items():
            if name.endswith(".py") and compiles(name):
                # Docstrings are left out of the download, but Pyodide reads its own.
                level = 0 if "pyodide" in name else 2
                code = compile(content, name, "exec", dont_inherit=True, optimize=level)
                new.writestr(ZipInfo(f"{name}c"), _UNCHECKED + marshal.dumps(code))
            elif name.partition("/")[0].removesuffix(".py") not in left_out:
                new.writestr(ZipInfo(name), content)


def main() -> None:
    for name in ("/engine.zip", "/libraries.zip"):
        _rewrite(name, name, lambda _: True)
    with ZipFile("/libraries.zip") as libraries:
        libraries.extractall("/libraries")
    sys.path += ["/engine.zip", "/libraries"]
    for name in ("game.frontends.web.host", *_LATE_IMPORTS):
        import_module(name)
    stdlib = next(path for path in sys.path if path.startswith("/lib/") and path.endswith(".zip"))
    used = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
    _rewrite(stdlib, "/stdlib.zip", lambda name: f"{stdlib}/{name}" in used, _LEFT_OUT)


if __name__ == "__main__":
    main()
