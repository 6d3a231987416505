"""Long Odds: solo interactive fiction with the odds in plain view."""

import os

# Otherwise pygame prints a banner on standard output when it is imported.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
