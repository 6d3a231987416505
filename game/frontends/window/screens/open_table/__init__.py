"""The open table in the window: the journal, and the forms that its buttons open."""
