"""USR (15th Anniversary Edition), by Scott Malthouse: a die and a bonus, against a difficulty or a die."""
