"""The rules of the game, in plain Python: letters, coloring, clues and modes."""
