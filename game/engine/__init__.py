"""The game as a pure function: `options.options` lists what the player may do, and `step.step` does it."""
