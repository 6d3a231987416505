"""The screens that an author sees while a story is being watched."""
