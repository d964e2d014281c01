"""Which language a text is in. Templates often leave `lang="en"` on a page that is not English."""

import re
from collections import Counter

from showround import languages

_TABLES = {lang: languages.table(lang, "text") for lang in languages.codes("text")}
FUNCTION_WORDS = {
    lang: frozenset(words) for lang, table in _TABLES.items() if (words := table["function_words"].split())
}
_LANGUAGES_OF = {
    word: tuple(lang for lang, words in FUNCTION_WORDS.items() if word in words)
    for word in frozenset().union(*FUNCTION_WORDS.values())
}

# Kana comes before Han, since Japanese has both. The other languages named use the script too.
_SCRIPTS = (
    (re.compile("[\u3040-\u30ff]"), ("ja",)),
    (re.compile("[\uac00-\ud7af]"), ("ko",)),
    (re.compile("[\u4e00-\u9fff]"), ("zh", "ja")),
    (re.compile("[\u0600-\u06ff]"), ("ar", "fa", "ur")),
    (re.compile("[\u0400-\u04ff]"), ("ru", "uk", "bg", "sr")),
    (re.compile("[\u0370-\u03ff]"), ("el",)),
    (re.compile("[\u0590-\u05ff]"), ("he",)),
    (re.compile("[\u0900-\u097f]"), ("hi", "mr", "ne")),
    (re.compile("[\u0e00-\u0e7f]"), ("th",)),
)
_ANY_SCRIPT = re.compile("|".join(script.pattern for script, _ in _SCRIPTS))
_MISWRITTEN = {wrong: lang for lang, table in _TABLES.items() for wrong in table["codes"].split()}
_WORD = re.compile(r"[^\W\d_]+")
_ASCII_WORD = re.compile("[a-z]+")  # The same words where there are no others, in half the time.
_SAMPLE_LENGTH = 6_000
# Kana is only a part of Japanese text, and names in Latin letters are common in all of these.
_SCRIPT_SHARE = 0.15


def primary_tag(lang: str | None) -> str:
    """`de` for `de-AT`; empty for nonsense."""
    tag = re.split("[-_]", (lang or "").strip().lower())[0]
    tag = _MISWRITTEN.get(tag, tag)
    return tag if tag.isalpha() and len(tag) in (2, 3) else ""


def language_of(text: str, presumed: str, margin: int = 2) -> str:
    """`presumed`, unless another language has twice its function words and at least `margin` more."""
    sample = text[:_SAMPLE_LENGTH]
    if not sample.isascii() and _ANY_SCRIPT.search(sample):
        for script, users in _SCRIPTS:
            if len(script.findall(sample)) > _SCRIPT_SHARE * len(sample):
                return presumed if presumed in users else users[0]
    words = (_ASCII_WORD if sample.isascii() else _WORD).findall(sample.lower())
    votes = Counter([lang for word in words if word in _LANGUAGES_OF for lang in _LANGUAGES_OF[word]])
    if not votes:
        return presumed
    best, count = votes.most_common(1)[0]
    if presumed not in FUNCTION_WORDS and count < len(sample.split()) / 4:
        return presumed
    return best if count >= max(2 * votes[presumed], votes[presumed] + margin) else presumed
