"""The source of the library: Python that Numba compiles. A kernel never allocates or raises."""
