"""Measures whether fights reward thought, by playing the same fights in careful and careless ways."""
