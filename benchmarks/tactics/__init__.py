"""Measures whether fights reward thought, by playing the same fights in careful and careless ways.

usage: uv run python -m benchmarks.tactics [ENCOUNTERS] [ways] [answers]
"""
