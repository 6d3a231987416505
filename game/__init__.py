"""Long Odds: solo interactive fiction with the odds in plain view."""
