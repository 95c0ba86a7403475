"""The terminal itself: streams, tiles, tables, bars, progress and prompts."""
