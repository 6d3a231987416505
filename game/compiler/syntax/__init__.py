"""Parsing a story's lines, prose markup and expressions."""
