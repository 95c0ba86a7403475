"""The Times' daily puzzles: their calendar, and their past answers, fetched and stored."""
