"""Stepping a value through a list of values, as a form's dial does."""

from collections.abc import Sequence
from typing import TypeVar

_Value = TypeVar("_Value")


def cycled(values: Sequence[_Value], value: _Value, by: int) -> _Value:
    """Return the value that is `by` places further on. After the last comes the first."""
    return values[(values.index(value) + by) % len(values)]
