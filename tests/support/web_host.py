"""Drives the web front end with no browser, as its worker would."""

import gzip
import json
from contextlib import contextmanager

from game.frontends.web.host import Host
from game.platform.desktop import use_files


def blocks_in(value):
    if isinstance(value, dict):
        if "type" in value:
            yield value
        value = list(value.values())
    if isinstance(value, list):
        for part in value:
            yield from blocks_in(part)


def plain(words):
    return words if isinstance(words, str) else "".join(span["text"] for span in words)


class Tab:
    def __init__(self, stories, seed):
        self.host = Host(str(stories), str(seed))
        self.send("start")

    def send(self, act, *arguments, trouble="", **fields):
        self.host.handle(json.dumps({"act": act, "arguments": arguments, "fields": fields}))
        self.frame = json.loads(self.host.frame(trouble))

    def finish_work(self):
        while (left := self.host.work()) != "done":
            if left != "more":
                self.send(left)

    def blocks(self, kind):
        return [one for one in blocks_in(self.frame["dialog"] or self.frame["screen"]) if one["type"] == kind]

    @property
    def acts(self):
        return [one["act"] for one in self.blocks("button") if one["act"]]

    @property
    def text(self):
        return " ".join(plain(one["words"]) for one in self.blocks("text"))

    def press(self, words, **fields):
        self.send(next(one["act"] for one in self.blocks("button") if words in plain(one["label"])), **fields)


@contextmanager
def opened_tab(site, seed=1):
    """While it is open, the process reads the site's bundles in place of the files."""
    stories = site.with_name(f"{site.name}-stories.zip")
    stories.write_bytes(gzip.decompress(next(site.glob("longodds/stories-*.bin")).read_bytes()))
    try:
        yield Tab(stories, seed)
    finally:
        use_files()
