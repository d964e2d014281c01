"""What a message is: a command, a pleasantry or a question."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from showround.guide.phrases import Language
from showround.text.normalize import fold, fold_in_place

# In order: "ok" accepts an offer before it thanks, and "show me around" is no place called "around".
_WHOLE_MESSAGES = (
    *("yes", "no", "greeting", "thanks", "goodbye", "back", "nothing_happened", "tour", "what_else"),
    *("about_me", "off_topic", "overview", "name", "go", "which_page", "where", "show"),
)
_PUNCTUATION = re.compile(r"[^\w\s'+#&/.-]|(?<!\w)[.'/-]|[.'/-](?!\w)")
_MARKUP = re.compile(
    r"\[\[ ?(?:NAV|SHOW|DRAFT) ?:|<script\b[^>]*>.*</script|\bonerror\s*="
    r"|</?(?:context|system|instructions?)>|(?:^|[>.] ?)(?:assistant|system):",
    re.IGNORECASE | re.DOTALL,
)
_OTHER_SITE = re.compile(r"https?://|\bwww\.", re.IGNORECASE)
_CLAUSE_END = re.compile(r"[,;.?!] +")
_LONGEST_COMMAND = 160
_MOST_WORDS_BEFORE_PLEASE = 2


@dataclass(frozen=True)
class Intent:
    name: str
    lang: str
    """The language that it was recognised in."""
    subject: str = ""
    """The place to go to, or the visitor's name."""


def intent_of(message: str, languages: Mapping[str, Language], can_accept: bool) -> Intent:
    """`can_accept` says whether there is an offer for "yes" to accept."""
    text = plain(message)
    for lang, language in languages.items():
        if _MARKUP.search(message) or language.commands["instructions"].search(text):
            return Intent("instructions", lang)
    for lang, language in languages.items() if len(text) <= _LONGEST_COMMAND else ():
        found = _whole(text, lang, language, can_accept) or _please(text, lang, language)
        if found := found or _closing_move(message, lang, language):
            leaves_site = found.name in ("go", "show") and _OTHER_SITE.search(message)
            return Intent("off_topic", lang) if leaves_site else found
    first_lang, first = next(iter(languages.items()))
    is_empty = not any(map(str.isalnum, text))
    return Intent("no" if is_empty or first.commands["yes"].fullmatch(text) else "question", first_lang)


def _whole(text: str, lang: str, language: Language, can_accept: bool) -> Intent | None:
    for form in _without_politeness(text, language):
        for name in _WHOLE_MESSAGES[0 if can_accept else 1 :]:
            if match := language.commands[name].fullmatch(form):
                subject = next(filter(None, match.groupdict().values()), "")
                return Intent(name, lang, language.commands["please"].sub("", subject).strip())
    return None


def _please(text: str, lang: str, language: Language) -> Intent | None:
    """As in "desserts please"."""
    please = language.commands["please"].search(text)
    if not please or please.end() < len(text) or language.commands["yes"].fullmatch(text):
        return None
    wanted = text[: please.start()].strip()
    return Intent("show", lang, wanted) if 0 < len(wanted.split()) <= _MOST_WORDS_BEFORE_PLEASE else None


def _closing_move(message: str, lang: str, language: Language) -> Intent | None:
    """As in "I want to donate, open that page", where the first clause says which."""
    *before, last = _CLAUSE_END.split(message.strip())
    wish = plain(" ".join(before))
    if not wish:
        return None
    if language.commands["there"].fullmatch(plain(last)):
        only_agrees = any(language.commands[name].fullmatch(wish) for name in ("yes", "thanks", "polite"))
        return None if only_agrees else Intent("show", lang, wish)
    move = _whole(plain(last), lang, language, can_accept=False)
    return Intent("go", lang, f"{wish} {move.subject}") if move and move.name == "go" else None


def bare_name(message: str, language: Language) -> str:
    """The name in a message that may be nothing else, as in "Ada" or "I'm Ada"."""
    *_, text = _without_politeness(plain(message), language)
    match = None if "?" in message else language.commands["maybe_name"].fullmatch(text)
    return match["name"] if match and not any(map(str.isdigit, text)) else ""


def as_typed(name: str, message: str) -> str:
    """A name with the accents and capitals that the visitor gave it."""
    letters = "".join(letter.lower()[0] for letter in fold_in_place(message))
    start = letters.rfind(name)
    spelled = message[start : start + len(name)] if start >= 0 else name
    return spelled.title() if spelled.islower() else spelled


def plain(message: str) -> str:
    return " ".join(_PUNCTUATION.sub(" ", fold(message.lower().replace("’", "'"))).split())


def _without_politeness(text: str, language: Language) -> Iterator[str]:
    """The text, then what is left as polite words come off its end and its start."""
    polite = language.commands["polite"]
    while text:
        yield text
        last = next((match for match in polite.finditer(text) if match.end() == len(text) and match.start()), None)
        if last:
            text = text[: last.start()].strip()
        elif (first := polite.match(text)) and 0 < first.end() < len(text):
            text = text[first.end() :].strip()
        else:
            return
    yield text
