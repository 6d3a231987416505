"""SIMU: pools of six-sided dice that cancel one another, and old wounds that affect later rolls."""
