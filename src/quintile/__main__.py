"""`python -m quintile`."""

from quintile.cli import main

if __name__ == "__main__":
    main()
