"""The open table's forms, for a front end in which the player picks from lists instead of typing commands."""
