"""First guesses: ranking them, and their places among all words."""
