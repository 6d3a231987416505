"""The frozen model of a scenario."""
