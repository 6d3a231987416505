from tests.support.rigged_fights import board, rules_name

__all__ = ["board", "rules_name"]
