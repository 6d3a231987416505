"""The save file that a game writes by itself after every step."""

from contextlib import suppress
from pathlib import Path

from game.errors import describe_os_error
from game.saves.backups import backup_of, write_with_backup
from game.saves.save_files import content_of, folder
from game.saves.step_log import StepLog, line_of
from game.saves.store import current_store, file_name, save_lock


class Autosave:
    """Keeps a file up to date with a step log, by adding the log's new lines to it."""

    def __init__(self, log: StepLog, file: Path | None = None) -> None:
        """Give `file` only if the whole log has just been read from it."""
        self.log, self.file = log, file
        self.warning = ""
        self._lines = len(log.lines) if file else 0
        self._size = len(line_of(log.header)) + sum(map(len, log.lines))

    def write_new_steps(self) -> None:
        """Write the lines that are not yet stored. If that fails, set `warning`; the next call retries."""
        if self._lines == len(self.log.lines):
            return
        try:
            with save_lock():
                if not (self.file and self._is_unchanged(self.file)):
                    self._write(folder() / f"{file_name(self._title)}.save")
                elif self._lines:
                    self._append(self.file)
                else:
                    self._write(self.file)
        except OSError as error:
            self.warning = f"This game could not be saved in {folder()}: {describe_os_error(error)}."
        else:
            self.warning, self._lines = "", len(self.log.lines)

    def rewrite(self) -> None:
        """Write the whole file again, because its header has changed."""
        self._lines = 0
        self.write_new_steps()

    @property
    def _title(self) -> str:
        return f"{self.log.header.hero['name']} {self.log.header.title}"

    def _write(self, file: Path) -> None:
        content = content_of(self.log)
        write_with_backup(file, content)
        self.file, self._size = file, len(content)

    def _is_unchanged(self, file: Path) -> bool:
        """Return whether the file is unchanged. If not, another copy of the game may have continued it."""
        try:
            return current_store().info(file).size == self._size
        except FileNotFoundError:
            return False

    def _append(self, file: Path) -> None:
        added = b"".join(self.log.lines[self._lines :])
        current_store().append(file, added)
        self._size += len(added)

    def write_backup(self) -> None:
        """Bring the backup up to date. This copies the whole file, so call it only when the player leaves."""
        self.write_new_steps()
        if self.file and not self.warning:
            with suppress(OSError), save_lock():
                if current_store().info(self.file).size == self._size:
                    current_store().write(backup_of(self.file), content_of(self.log))
