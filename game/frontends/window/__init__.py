"""The window: a pygame loop over a stack of screens."""

import os

# Or pygame prints a banner on standard output as it is imported.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
