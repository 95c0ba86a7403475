"""The rules of the game, in plain Python: letters, coloring, clues, modes and errors."""
