"""Reading the links and the Markdown of Chapbook, Snowman and other formats, without their code."""

import re

from game.author.importing.formats.markup import COMMON, PassageReader, split_link
from game.author.importing.tree import Const

_ONLY = "Only the code of Harlowe and SugarCube is imported."


class OtherReader(PassageReader):
    pattern = re.compile(
        r"(?P<code>\A(?:[\w.]+(?: ?\([^\n]*\))?:[^\n]*\n+){1,200}+--$"
        r"|^\[(?!\[)[^\n]*\]$|\{[^{}\n]+\}|<<[^<>\n]+>>)"
        rf"|(?P<template><%)|{COMMON}|(?P<link>\[\[[^\[\]\n]+\]\])|(?P<rule>^(?:-{{3,}}|\*{{3,}})[ \t]*$)"
        r"|(?P<heading>^#{1,6}[ \t]+)|(?P<bullet>^[*-][ \t]+)|(?P<emphasis>\*{1,3}|\b_|_\b)",
        re.M,
    )

    def on_code(self, found: re.Match[str]) -> None:
        self.leave_out(self.source(found.start()), _ONLY)

    def on_template(self, found: re.Match[str]) -> None:
        self.up_to("%>")
        self.leave_out(self.source(found.start()), _ONLY, may_lead=True)

    def on_link(self, found: re.Match[str]) -> None:
        label, name = split_link(found[0][2:-2])
        self.link(self.inner(label, at := self.source(found.start())), Const(name), at)
