"""Reading the story format, a line at a time. `scenario.read_scenario` is the way in."""
