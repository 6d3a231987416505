"""Events and options into sentences, for the window and the terminal alike."""
