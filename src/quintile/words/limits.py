"""The sizes of list that Quintile accepts."""

from quintile.support.errors import LengthError, LimitError

SHORTEST, LONGEST = 3, 10
MAX_WORDS = 200_000
MAX_CELLS = 1_000_000_000
MAX_LETTERS = 65_000


def check_length(length: int) -> None:
    if not SHORTEST <= length <= LONGEST:
        raise LengthError(f"Words must have {SHORTEST} to {LONGEST} letters, not {length}.")


def check_count(count: int, name: str = "The list") -> None:
    if count > MAX_WORDS:
        raise LimitError(f"{name} is over the limit of {MAX_WORDS:,} words. Use a shorter list.")


def check_table(answers: int, guesses: int) -> None:
    check_count(guesses)
    if answers * guesses > MAX_CELLS:
        raise LimitError(
            f"{answers:,} answers and {guesses:,} guesses need a table of {answers * guesses:,} "
            f"cells, over the limit of a billion ({MAX_CELLS:,}). Use fewer answers.",
            "Keep the likely words as {answers}, and give the rest as {guesses}.",
        )
