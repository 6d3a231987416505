"""The commands with which an author makes, tests and shares a scenario."""
