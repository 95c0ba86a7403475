"""The engine, on integer arrays: plain Python here, which drives a prebuilt library.

`kernels` is the library's source and `native` builds it. Neither is imported when Quintile runs.
"""
