"""Start-up on a computer with a disk."""

from game.content.source import use_source
from game.platform.file_source import FileSource
from game.platform.file_store import FileStore
from game.saves.store import use_store


def use_files() -> None:
    """Read content from disk, and keep the player's data there. Each process calls this when it starts."""
    use_source(FileSource())
    use_store(FileStore())
