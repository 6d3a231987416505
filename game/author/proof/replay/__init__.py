"""Playing real heroes in the real engine, to confirm what the search has found."""
