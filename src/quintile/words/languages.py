"""The languages that have word frequencies, and what is particular to each."""

from quintile.support.errors import InputError
from quintile.support.text import printable
from quintile.words.limits import LONGEST, SHORTEST

LANGUAGES = {
    "ar": "Arabic",
    "bg": "Bulgarian",
    "bn": "Bengali",
    "ca": "Catalan",
    "cs": "Czech",
    "da": "Danish",
    "de": "German",
    "el": "Greek",
    "en": "English",
    "es": "Spanish",
    "fa": "Persian",
    "fi": "Finnish",
    "fil": "Filipino",
    "fr": "French",
    "he": "Hebrew",
    "hi": "Hindi",
    "hu": "Hungarian",
    "id": "Indonesian",
    "is": "Icelandic",
    "it": "Italian",
    "ja": "Japanese",
    "ko": "Korean",
    "lt": "Lithuanian",
    "lv": "Latvian",
    "mk": "Macedonian",
    "ms": "Malay",
    "nb": "Norwegian",
    "nl": "Dutch",
    "pl": "Polish",
    "pt": "Portuguese",
    "ro": "Romanian",
    "ru": "Russian",
    "sh": "Serbo-Croatian",
    "sk": "Slovak",
    "sl": "Slovenian",
    "sv": "Swedish",
    "ta": "Tamil",
    "tr": "Turkish",
    "uk": "Ukrainian",
    "ur": "Urdu",
    "vi": "Vietnamese",
    "zh": "Chinese",
}
# The languages whose usual game ignores accents, each with the letters that it keeps apart.
FOLDED = {"es": "ñ", "fr": "", "pt": ""}
# `simplemma` lacks these, or a third of their commonest words (fil, hi and ms).
NO_DICTIONARY = ("bn", "fil", "hi", "ja", "ko", "ms", "ta", "ur", "vi", "zh")
_OTHER_NAMES = {"no": "nb", "tl": "fil", "bs": "sh", "hr": "sh", "sr": "sh"}
_OTHER_NAMES |= {name.lower(): code for code, name in LANGUAGES.items()}


def language_code(text: str) -> str:
    """The code for a typed code, locale (`pt-BR`) or English name."""
    typed = text.strip().lower()
    for form in (typed, typed.replace("_", "-").partition("-")[0]):
        if (code := _OTHER_NAMES.get(form, form)) in LANGUAGES:
            return code
    known = ", ".join(f"{code} ({name})" for code, name in LANGUAGES.items())
    raise InputError(f"Unknown language '{printable(text)}'. The known codes are {known}.")


def uses_dictionary(language: str) -> bool:
    """English could have one, but its hints are kept quick to start."""
    return language != "en" and language not in NO_DICTIONARY


def list_name(language: str, length: int) -> str:
    return f"{language}-{length}"


def language_of_list(name: str) -> tuple[str, int] | None:
    """The language and the length that `list_name` gave this name, if it did."""
    language, _, length = name.partition("-")
    if language in LANGUAGES and length in map(str, range(SHORTEST, LONGEST + 1)):
        return language, int(length)
    return None
