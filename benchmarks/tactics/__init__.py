"""Measures whether fights reward thought, by playing the same fights in careful and careless ways.

usage: uv run python -m benchmarks.tactics [ENCOUNTERS] [ways | answers [ARCHETYPE...]]

Each encounter is generated for a ready-made hero at 50%, on generated ground. Nobody has narrator points.
"""
