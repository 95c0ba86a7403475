"""Games, positions, strategies, hints, trees, opener rankings and the book."""
