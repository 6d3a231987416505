"""The tables of a fight: abilities, statuses and terrain. Both rulesets play from the same ones."""
