"""The open table: play with no script, where the player says what happens and the rules answer."""
