"""The one normal form in which text is compared, and the patterns that match it."""

import re
import unicodedata

# Accents, and Arabic's vowel signs and stretching stroke, which people leave out when they type.
MARKS = re.compile("[\u0300-\u036f\u0640\u064b-\u0655]")
# Soft hyphens, zero-width characters and marks of direction, which can split a word unseen.
_INVISIBLE = "\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff"
_LOOK_ALIKES = str.maketrans("’‘´‐‑−", "'''---", _INVISIBLE)
# Scripts without spaces have no word boundaries to respect. A class that names them takes ten times as long to compile.
_LETTER = r"(?-i:(?=\w)[\x00-\u06ff])"
_NOTHING = "(?!)"


def fold(text: str) -> str:
    """Without accents, invisible characters and typographic variants. Case is kept."""
    if text.isascii():
        return text
    return unicodedata.normalize("NFC", MARKS.sub("", unicodedata.normalize("NFKD", text.translate(_LOOK_ALIKES))))


def normalize(text: str) -> str:
    """Folded, in lower case and with single spaces."""
    return " ".join(fold(text).lower().split())


def fold_in_place(text: str) -> str:
    """Folded one letter for each, so that an offset in the result is the same offset in the text."""
    return text if text.isascii() else "".join(fold(letter)[:1] or letter for letter in text)


def whole_words(pattern: str) -> re.Pattern[str]:
    """For searching folded text, in any case. An empty pattern matches nothing."""
    return re.compile(rf"(?<!{_LETTER})(?:{fold(pattern) or _NOTHING})(?!{_LETTER})", re.IGNORECASE)
