"""The parts of the fight screen."""
