"""Word lists: the built-in ones, weights, word frequencies, and reading users' own lists."""
