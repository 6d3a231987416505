"""The open table, where the player writes the story and the game answers with rules and dice."""
