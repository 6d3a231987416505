"""The proof that an ending can always still be reached. Start at prover.py."""
