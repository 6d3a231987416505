"""USR (15th Anniversary Edition), by Scott Malthouse: one die and a bonus, against a difficulty or another die."""
