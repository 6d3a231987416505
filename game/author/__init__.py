"""The author's kit: finding faults, proving that a story can be finished, playtesting and sharing it."""
