"""Take a relay ("tell her that") off a message, and turn the rest into words said to the owner."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache

from showround import languages
from showround.text.detect import language_of
from showround.text.normalize import fold, fold_in_place, whole_words

_TABLE = "drafts"
# Only a clause can open a relay, which keeps "how do I tell them apart?" a question.
_CLAUSE_START = r"(?:^|(?<=[.!?,;:\n–—،؟。、])|(?<=\s-))[\s¿¡]{0,4}"
_JOINTS = " \t\r\n,;:–—-،、"
_QUOTED = re.compile(r"""["“„«「](.+)["”“»」][.!?]?""", re.DOTALL)
_PART = re.compile(r"<([a-z_]+)>")
_GROUP = re.compile(r"\((?!\?)")


@dataclass(frozen=True)
class Phrases:
    """One language's table. Each pattern is compiled when it is first used."""

    lang: str

    def words(self, *keys: str, after: str = "") -> re.Pattern[str]:
        """Any of these entries as whole words, for searching folded text."""
        return _words(self.lang, keys, after)

    def patterns(self, key: str) -> list[re.Pattern[str]]:
        """For searching text as it was written."""
        return [_pattern(self.lang, source) for source in languages.table(self.lang, _TABLE)[key]]

    def pairs(self, key: str) -> list[tuple[re.Pattern[str], str]]:
        return [(_pattern(self.lang, source), other) for source, other in languages.table(self.lang, _TABLE)[key]]

    def opening(self, key: str) -> re.Pattern[str]:
        """The entry at the start of a clause, with any polite words before it. For searching folded text."""
        return _opening(self.lang, key)


def phrases_for(text: str) -> list[Phrases]:
    """Visitors often write in another language than the page's, so all are tried unless it is plainly English."""
    is_english = language_of(text, presumed="") == languages.ENGLISH
    return [Phrases(lang) for lang in ((languages.ENGLISH,) if is_english else languages.codes(_TABLE))]


def wants_contact(question: str) -> bool:
    """Whether the question holds a relay. Other wishes for contact, such as "call me back", have none."""
    return _find("relays", question) is not None


def relayed(question: str, says_nothing: Callable[[str], bool], key: str = "relays") -> str | None:
    """The message around a relay: None without a relay, and empty where there is nothing yet to say."""
    if not (found := _find(key, question)):
        return None
    text, relay, phrases = found
    before, after = text[: relay.start()].strip(_JOINTS), text[relay.end() :]
    before = "" if _is_polite(before, phrases) or says_nothing(before) else _reworded(before, phrases, relay[0])
    return joined(before, _after(after, relay[0], phrases))


def direct(question: str) -> str:
    """A message without a relay, as said to the owner."""
    text = question.strip()
    lang = language_of(text, languages.ENGLISH, margin=1)
    return _reworded(text, Phrases(lang), "") if languages.table(lang, _TABLE) else text


def joined(first: str, second: str) -> str:
    """As two sentences."""
    if not (first and second):
        return first or second
    return f"{first}{'.' if first[-1].isalnum() else ''} {second}"


def _find(key: str, question: str) -> tuple[str, re.Match[str], Phrases] | None:
    text = unicodedata.normalize("NFC", question).strip()
    folded = fold_in_place(text)
    matches = ((phrases.opening(key).search(folded), phrases) for phrases in phrases_for(text))
    return next(((text, found, phrases) for found, phrases in matches if found), None)


def _is_polite(text: str, phrases: Phrases) -> bool:
    return not any(map(str.isalnum, phrases.words("polite").sub("", fold(text))))


def _after(text: str, relay: str, phrases: Phrases) -> str:
    # This question mark belongs to "can you tell her ...?", not to the message.
    is_asked_of_guide = not re.match(r"\s*[:.!?\n]", text) and text.count("?") == 1 and "," not in text
    text = text.lstrip(_JOINTS + ".!?؟。？！")
    if _is_polite(text, phrases):
        return ""
    rules = phrases.pairs("reported")
    if phrases.words("asking").search(relay):
        rules += phrases.pairs("questions")
    return _reworded(text.rstrip("? ") if is_asked_of_guide else text, phrases, relay, rules)


def _reworded(text: str, phrases: Phrases, relay: str, rules: Iterable[tuple[re.Pattern[str], str]] = ()) -> str:
    if quoted := _QUOTED.fullmatch(text):
        return quoted[1]
    text = _in_second_person(text, phrases, relay)
    for pattern, replacement in (*rules, *phrases.pairs("tidying")):
        text = pattern.sub(replacement, text)
    return _capitalised(text)


def _in_second_person(text: str, phrases: Phrases, relay: str) -> str:
    """Only the owner's pronouns change, and only until someone else is named whom they might mean."""
    persons = [
        (_pattern(phrases.lang, rf"\b(?:{pronouns})\b"), _pattern(phrases.lang, rf"\b(?:{rival})\b"))
        for pronouns, rival in languages.table(phrases.lang, _TABLE)["persons"]
    ]
    for pronouns, rival in [person for person in persons if person[0].search(relay)] or persons:
        for pattern, replacement in phrases.pairs("second_person") if pronouns.search(text) else ():
            end = someone.start() if (someone := rival.search(text)) else len(text)
            for found in reversed(list(pattern.finditer(text))):
                if found.start() < end and pronouns.search(found[0]):
                    text = text[: found.start()] + found.expand(replacement) + text[found.end() :]
    return text


def _capitalised(text: str) -> str:
    """Unless the first word is an address, or a name such as iPhone."""
    first_word = re.split(r"\s", text, maxsplit=1)[0]
    return text[:1].upper() + text[1:] if first_word.islower() and not re.search(r"@|://", first_word) else text


def _expanded(lang: str, source: str) -> str:
    """With its parts filled in. A space stands for any short run of white space."""
    parts = {**languages.table(languages.ENGLISH, _TABLE)["parts"], **languages.table(lang, _TABLE)["parts"]}
    while _PART.search(source):
        source = _PART.sub(lambda name: f"(?:{_GROUP.sub('(?:', parts[name[1]])})", source)
    return source.replace("\n", "").replace(" ?", r"\s?").replace(" ", r"\s{1,3}")


def _entry(lang: str, key: str) -> str:
    entry = languages.table(lang, _TABLE)[key]
    return _expanded(lang, entry if isinstance(entry, str) else "|".join(entry)) or "(?!)"


@cache
def _pattern(lang: str, source: str) -> re.Pattern[str]:
    return re.compile(_expanded(lang, source).replace("'", "['’]"), re.IGNORECASE)


@cache
def _words(lang: str, keys: tuple[str, ...], after: str) -> re.Pattern[str]:
    return whole_words(f"(?:{'|'.join(_entry(lang, key) for key in keys)})(?!'){after}")


@cache
def _opening(lang: str, key: str) -> re.Pattern[str]:
    source = _entry(lang, key)
    if languages.table(lang, _TABLE)["spaced"]:
        source = rf"{_CLAUSE_START}(?:(?:{_entry(lang, 'polite')})[\s,!]{{1,3}}){{0,6}}(?:{source})(?![\w'])"
    return re.compile(fold(source), re.IGNORECASE)
