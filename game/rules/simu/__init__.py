"""SIMU: pools of six-sided dice that cancel one another, and wounds that come back to tell."""
