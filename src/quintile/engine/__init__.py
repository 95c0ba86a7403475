"""Kernels on integer arrays. Nothing here knows a word; `docs/engine.md` has the method."""
