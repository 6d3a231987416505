"""The open table in the window: the journal, and a form for each kind of move."""
