"""`longodds import`, which turns a Twine story into a scenario. It starts at `import_story.py`."""
