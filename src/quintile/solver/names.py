"""The built-in strategies' names, for callers that must not load NumPy to list them."""

STRATEGIES = ("optimal", "entropy", "expected-size", "minimax", "most-groups")
