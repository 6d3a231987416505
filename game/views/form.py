"""A form: a few fields to type in, above a list of rows to choose from."""

from fractions import Fraction

from msgspec import Struct


class FormField(Struct, frozen=True):
    label: str
    hint: str
    max_length: int = 500


class FormRow(Struct, frozen=True):
    key: str
    label: str
    detail: str = ""
    icon: str = ""
    note: str = ""  # a value or a count, shown beside the label
    chance: Fraction | None = None
    enabled: bool = True
    can_step: bool = False  # its value can be stepped up and down


class FormHeading(Struct, frozen=True):
    text: str


class FormView(Struct, frozen=True):
    title: str
    about: str
    rows: tuple[FormRow | FormHeading, ...]
    numbered: bool  # the rows can be picked by number
