"""The types that describe an error or a warning about a file, and where it is."""

from msgspec import Struct
from msgspec.structs import replace


class Problem(Struct, frozen=True):
    file: str
    line: int  # 0 if the problem is with the whole file
    code: str
    message: str
    level: str = "error"

    @property
    def place(self) -> str:
        return f"{self.file}, line {self.line}" if self.line else self.file

    def as_warning(self) -> "Problem":
        return replace(self, level="warning")

    def __str__(self) -> str:
        return f"{self.place}: {'warning: ' if self.level == 'warning' else ''}{self.message}"


class ContentError(Exception):
    """A scenario or a hero has errors and cannot be used. It is raised while reading, or in play."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class UnplacedError(Exception):
    """An error whose place is not yet known. A caller that knows the file and line makes it a `Problem`."""

    def __init__(self, code: str, message: str, offset: int = 0) -> None:
        super().__init__(message)
        self.code = code
        self.offset = offset  # where it is in the text being read, which may be several lines joined

    def at(self, file: str, line: int) -> Problem:
        return Problem(file, line, self.code, str(self))
