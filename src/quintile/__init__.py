"""Quintile: a Wordle engine and coach."""
