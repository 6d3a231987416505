"""Foes outside any adventure: the bestiary, the workshop, trial fights and generated encounters."""
