"""Running a story: its instructions, choices, conditions, checks and maps."""
