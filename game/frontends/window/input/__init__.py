"""The keyboard, the mouse and the gamepad, and which control has the focus."""
