"""The file that a playthrough keeps by itself, step by step."""

from contextlib import suppress
from pathlib import Path

from game.errors import word_failure
from game.saves.save_files import content_of, folder
from game.saves.step_log import StepLog, line_of
from game.saves.store import (
    backup_of,
    current_store,
    file_name,
    save_lock,
    write_with_backup,
)


class Autosave:
    """Keeps a file in step with a ledger, by adding to it."""

    def __init__(self, ledger: StepLog, file: Path | None = None) -> None:
        """`file` is one that the whole ledger has just been read from."""
        self.ledger, self.file = ledger, file
        self.warning = ""
        self._lines = len(ledger.lines) if file else 0
        self._size = len(line_of(ledger.header)) + sum(map(len, ledger.lines))

    def keep_up(self) -> None:
        if self._lines == len(self.ledger.lines):
            return
        try:
            with save_lock():
                if not (self.file and self._is_as_left(self.file)):
                    self._write(folder() / f"{file_name(self._title)}.save")
                elif self._lines:
                    self._append(self.file)
                else:
                    self._write(self.file)
        except OSError as error:
            self.warning = f"This game could not be saved in {folder()}: {word_failure(error)}."
        else:
            self.warning, self._lines = "", len(self.ledger.lines)

    def rewrite(self) -> None:
        """For a header that has changed."""
        self._lines = 0
        self.keep_up()

    @property
    def _title(self) -> str:
        return f"{self.ledger.header.hero['name']} {self.ledger.header.title}"

    def _write(self, file: Path) -> None:
        content = content_of(self.ledger)
        write_with_backup(file, content)
        self.file, self._size = file, len(content)

    def _is_as_left(self, file: Path) -> bool:
        """If not, another copy of the game may have gone on with it."""
        try:
            return current_store().info(file).size == self._size
        except FileNotFoundError:
            return False

    def _append(self, file: Path) -> None:
        added = b"".join(self.ledger.lines[self._lines :])
        current_store().append(file, added)
        self._size += len(added)

    def keep_spare(self) -> None:
        """For when the player leaves, since it copies the whole file."""
        self.keep_up()
        if self.file and not self.warning:
            with suppress(OSError), save_lock():
                if current_store().info(self.file).size == self._size:
                    current_store().write(backup_of(self.file), content_of(self.ledger))
