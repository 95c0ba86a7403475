"""Other ways to play with the same engine: several boards at once, and Absurdle."""
