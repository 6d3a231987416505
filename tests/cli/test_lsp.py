"""What `longodds lsp` does to its process. Its answers are tested in tests/author/language_server."""

import json
import subprocess
import sys

NOISY = """
import os
from game.author.language_server.server import server
from game.cli import main

server.feature("noise")(lambda _: (print("from Python", flush=True), os.write(1, b"from C")))
main(["lsp", "--stdio"])
"""


def framed(**message):
    body = json.dumps({"jsonrpc": "2.0", **message}).encode()
    return b"Content-Length: %d\r\n\r\n%s" % (len(body), body)


def test_only_the_protocol_reaches_standard_output_and_the_server_stops_with_its_input():
    given = framed(method="noise", params={}) + framed(id=1, method="initialize", params={"capabilities": {}})
    ran = subprocess.run(
        [sys.executable, "-c", NOISY], input=given, capture_output=True, check=True, timeout=60
    )
    header, body = ran.stdout.split(b"\r\n\r\n")
    assert header.startswith(b"Content-Length: %d" % len(body))
    assert json.loads(body)["result"]["serverInfo"]["name"] == "longodds"
    assert ran.stderr.split() == [b"from", b"Python", b"from", b"C"]


def test_the_game_starts_without_importing_the_server():
    script = "import sys, game.cli, game.frontends.window.launch; print('lsprotocol' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).splitlines()[-1] == "False"
