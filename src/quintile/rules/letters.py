"""What counts as one letter, and the one spelling that every typed form of a word maps to."""

import unicodedata
from dataclasses import dataclass

Word = str
Letters = tuple[str, ...]

DOTTED_I_LANGUAGES = ("tr", "az")

# Before the scripts of India, no two letters join into one.
_FIRST_JOINING = "\u0900"
# Greek and Hebrew write these letters otherwise at the end of a word.
_FINAL_FORMS = dict(zip("σכמנפצ", "ςךםןףץ", strict=True))
_USUAL_FORMS = str.maketrans({final: usual for usual, final in _FINAL_FORMS.items()})
# Keyboards and fonts offer a neighbor's letter in place of the language's own.
_LOOKALIKES = {
    "fa": str.maketrans("يىك", "ییک"),
    "ro": str.maketrans("şţ", "șț"),
    "tr": str.maketrans("ș", "ş"),
    "ur": str.maketrans("يىك", "ییک"),
}
# Folding spells these out. Only in French is æ a ligature, and not a letter of its own.
_LIGATURES = str.maketrans({"œ": "oe", "ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl"})
_FRENCH_LIGATURES = _LIGATURES | {ord("æ"): "ae"}


def letters(word: Word) -> Letters:
    """The letters of a normalized word, as they are compared: each in its usual form."""
    return tuple(word) if word.isascii() else written_letters(word.translate(_USUAL_FORMS))


def spaced(word: Word) -> str:
    """A word for a reader that knows no alphabet: spaces part its letters if one is long."""
    its = letters(word)
    return (" " if any(len(letter) > 1 for letter in its) else "").join(its)


def written_letters(word: Word) -> Letters:
    """Split a word into what a reader sees as its letters."""
    if word.isascii() or (word.isalpha() and max(word) < _FIRST_JOINING):
        return tuple(word)
    from wcwidth import iter_graphemes  # It slows a start, and English does without it.

    return tuple(iter_graphemes(word))


def is_word(text: str) -> bool:
    """Whether the text is letters and their marks alone."""
    return text.isalpha() or (
        text[:1].isalpha() and all(unicodedata.category(char)[0] in "LM" for char in text)
    )


def is_right_to_left(word: Word) -> bool:
    return any(unicodedata.bidirectional(char) in ("R", "AL") for char in word)


@dataclass(frozen=True)
class Spelling:
    """How typed text becomes a word: its language's case rules, and which accents count."""

    language: str = "en"
    fold_accents: bool = False
    keep_letters: str = ""

    def normalize(self, text: str) -> Word:
        """The word in lower case and NFC, with accents and ligatures folded if asked."""
        word = self._lower(text.strip())
        if word.isascii():
            return word
        word = self._respelled(word)
        if self.fold_accents:
            kept = letters(self._respelled(self._lower(self.keep_letters)))
            word = "".join(one if one in kept else self._folded(one) for one in letters(word))
        return self._with_final_form(word.translate(_USUAL_FORMS))

    def upper(self, word: Word) -> str:
        """The word in capitals, with as many letters as before."""
        if self.language in DOTTED_I_LANGUAGES:
            word = word.replace("i", "İ")
        return unicodedata.normalize("NFC", word.replace("ß", "ẞ").upper())

    def _folded(self, letter: str) -> str:
        apart = unicodedata.normalize("NFD", letter)
        bare = "".join(char for char in apart if not unicodedata.combining(char))
        ligatures = _FRENCH_LIGATURES if self.language == "fr" else _LIGATURES
        return unicodedata.normalize("NFC", bare.translate(ligatures))

    def _respelled(self, word: str) -> str:
        return word.translate(_LOOKALIKES.get(self.language, {}))

    def _with_final_form(self, word: str) -> str:
        return word[:-1] + _FINAL_FORMS.get(word[-1], word[-1]) if len(word) > 1 else word

    def _lower(self, text: str) -> str:
        text = unicodedata.normalize("NFC", text)
        if self.language in DOTTED_I_LANGUAGES:
            text = text.replace("I", "ı")
        return unicodedata.normalize("NFC", text.replace("İ", "i").lower())


def upper(word: Word) -> str:
    """A word in capitals, for a message that does not know its language."""
    return Spelling().upper(word)
