"""The library's advice names command-line flags. Here it is reworded for the pages' controls."""

from typing import Any

_REWORDED = {
    "--words nyt takes": "the nyt list takes",
    " (--words nyt)": "",
    " (--mode normal)": "",
    ", or raise --turns": "",
    ", or raise the limit with --turns": "",
    "with --player NAME": "in the Player field, and import the file again",
    "choose a list with --length": "choose another number of letters under More",
    "Add --length N": "Choose the number of letters under More",
    "give your own file with --answers": "upload your own under More",
    "Leave out --words to make a list with --language or --length": (
        "Choose the nyt list to change the language or the number of letters"
    ),
    "Keep the likely words as --answers, and give the rest as --guesses": "Upload a shorter list",
    " unless --prior names the file too": "",
    "--keep-letters takes": "The letters to keep must be",
    "Review each by itself, with --save and its --date": (
        "Review each by itself, and save it with its puzzle number"
    ),
    "Give this game its own date, or use --replace to overwrite the saved one": (
        "To replace a saved game, delete it first"
    ),
}


def reworded(result: Any) -> Any:
    """A result in plain values, with its `message` and `notices` reworded."""
    if isinstance(result, dict):
        if "message" in result:
            result["message"] = _without_flags(result["message"])
        if "notices" in result:
            result["notices"] = [_without_flags(notice) for notice in result["notices"]]
    return result


def _without_flags(text: str) -> str:
    for advice, instead in _REWORDED.items():
        text = text.replace(advice, instead)
    return text
