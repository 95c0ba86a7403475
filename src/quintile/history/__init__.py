"""Saved games: the database, import and export, past answers and statistics."""
