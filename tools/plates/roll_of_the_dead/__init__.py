"""The people and things that recur in the plates of The Roll of the Dead."""
