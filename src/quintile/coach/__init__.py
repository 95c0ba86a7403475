"""Grading a game: skill, luck and the ledger."""
