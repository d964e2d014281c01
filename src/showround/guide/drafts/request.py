"""Find a request for contact, and the message inside it."""

import re
import unicodedata

from showround.guide.drafts.details import is_only_details
from showround.guide.drafts.english import ENGLISH
from showround.guide.drafts.languages import OTHER_LANGUAGES
from showround.guide.drafts.phrases import Phrases, pattern, plain
from showround.text.detect import language_of

_JOINTS = " \t\r\n,;:–—-،、"
_QUOTED = re.compile(r"""["“„«「](.+)["”“»」][.!?]?""", re.DOTALL)


def message_in(question: str) -> str | None:
    """None where no contact is asked for; empty where it is, with nothing yet to say."""
    text = unicodedata.normalize("NFC", question).strip()
    searchable = plain(text)
    # Visitors often write in another language than the page's, so all are tried unless it is plainly English.
    others = () if language_of(text, presumed="") == "en" else OTHER_LANGUAGES
    for language in (ENGLISH, *others):
        if relay := language.relay.search(searchable):
            if searchable.startswith(",", relay.end()) and language.asks_the_way.match(searchable, relay.end() + 1):
                return None
            before = _before(text[: relay.start()], relay[0], language)
            return " ".join(filter(None, (before, _after(text[relay.end() :], relay[0], language))))
        if (wish := language.wish.search(searchable)) and not language.asks_the_way.search(searchable):
            return _sentence(language.reword(wish[0], text) if language.reword else text)
    return None


def _before(text: str, request: str, language: Phrases) -> str:
    """As in "I'd like to hire her, can you let her know?"."""
    text = text.strip(_JOINTS)
    if language.only_polite.fullmatch(plain(text)) or is_only_details(text):
        return ""
    if quoted := _QUOTED.fullmatch(text):
        return quoted[1]
    message = _sentence(language.reword(request, text) if language.reword else text)
    return f"{message}." if language.spaced and message[-1].isalnum() else message


def _after(text: str, request: str, language: Phrases) -> str:
    # This question mark belongs to "can you tell her ...?", not to the message.
    asked_of_guide = not re.match(r"\s*[:.!?\n]", text) and text.count("?") == 1 and "," not in text
    text = text.lstrip(_JOINTS + ".!?؟。？！")
    if language.only_polite.fullmatch(plain(text)):
        return ""
    if quoted := _QUOTED.fullmatch(text):
        return quoted[1]
    if asked_of_guide:
        text = text.rstrip("? ")
    if language.reword:
        text = language.reword(request, text)
    for opening, replacement in language.openings:
        if found := pattern(opening).match(plain(text)):
            return _sentence(replacement + text[found.end() :])
    return _sentence(text)


def _sentence(text: str) -> str:
    """With a capital, unless the first word is an address or a name such as iPhone."""
    first_word = re.split(r"\s", text, maxsplit=1)[0]
    return text[:1].upper() + text[1:] if first_word.islower() and not re.search(r"@|://", first_word) else text
