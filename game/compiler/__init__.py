"""Compiling the story format into a `Scenario`. Start at `read_scenario.read_scenario`."""
