"""What can happen to every possible hero, as the rulesets themselves answer."""
