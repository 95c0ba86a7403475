"""Quintile: a Wordle engine and coach.

The names in `__init__.pyi` are the public interface; every module below is private. They are
loaded on first use, so that importing the package costs nothing.
"""

import lazy_loader

__version__ = "2.0.0"

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
