"""Dice, odds and the tabletop rulesets. Every roll in the game is made here."""
