"""The game as a pure function: `options.options` says what may be done, and `step.step` does it."""
