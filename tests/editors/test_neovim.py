"""The manual's lines for Neovim, in Neovim itself."""

import os
import re
import shutil
import subprocess
import sysconfig

import pytest

from tests.support.paths import ROOT

DRIVE = """
local function wait(holds) assert(vim.wait(60000, holds, 20)) end
wait(function() return #vim.diagnostic.get(0) == 1 end)
local problem = vim.diagnostic.get(0)[1]
vim.api.nvim_win_set_cursor(0, { problem.lnum + 1, problem.col })
vim.lsp.buf.code_action({ apply = true })
wait(function() return #vim.diagnostic.get(0) == 0 end)
vim.lsp.buf.rename("Thé 🍵")
wait(function() return vim.api.nvim_get_current_line():find("Thé") ~= nil end)
vim.cmd("wall")
"""


def has_neovim():
    if not shutil.which("nvim"):
        return False
    asked = ["nvim", "--clean", "--headless", "+lua io.write(vim.fn.has('nvim-0.11'))", "+q"]
    return subprocess.run(asked, capture_output=True, check=False).stdout == b"1"


def test_a_quick_fix_and_a_rename_across_files(tmp_path):
    if not has_neovim():
        pytest.skip("This needs Neovim 0.11 or later.")
    (folder := tmp_path / "mes récits").mkdir()
    (first := folder / "1.story").write_bytes(
        "\ufeff# Gate\r\n* 🎲 Café -> Cafée\r\n* Wait -> Hall\r\n".encode()
    )
    (second := folder / "2.story").write_bytes("\ufeff# Café\r\n-> Hall\r\n# Hall\r\n@end other\r\n".encode())
    lines = re.search(
        r"```lua\n(.*?)```", (ROOT / "docs" / "authors" / "editors.md").read_text(encoding="utf-8"), re.S
    )[1]
    (tmp_path / "init.lua").write_text(lines, encoding="utf-8")
    (tmp_path / "drive.lua").write_text(DRIVE, encoding="utf-8")
    path = sysconfig.get_path("scripts") + os.pathsep + os.environ["PATH"]
    ran = subprocess.run(
        ["nvim", "--clean", "--headless", "-n", "-u", "init.lua", first, "+luafile drive.lua", "+qall!"],
        cwd=tmp_path,
        env=os.environ | {"PATH": path, "XDG_STATE_HOME": str(tmp_path)},
        capture_output=True,
        timeout=150,
        check=True,
    )
    assert first.read_bytes().decode() == "\ufeff# Gate\r\n* 🎲 Café -> Thé 🍵\r\n* Wait -> Hall\r\n", (
        ran.stderr
    )
    assert second.read_bytes().decode().startswith("\ufeff# Thé 🍵\r\n@was Café\r\n-> Hall\r\n")
