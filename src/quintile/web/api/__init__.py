"""The routes under /api/v1. Each reads a request, calls the library and returns its result."""
