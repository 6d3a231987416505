"""Compiling each kind of `@` line."""
