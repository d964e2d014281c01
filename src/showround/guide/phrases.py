"""The built-in guide's phrases and commands in one language, from the files in `languages/`."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from showround import languages
from showround.guide.turn import Turn
from showround.search.index import Index
from showround.text.detect import language_of, primary_tag
from showround.text.normalize import whole_words

FALLBACK = "en"


@dataclass(frozen=True)
class Language:
    phrases: Mapping[str, str]
    commands: Mapping[str, re.Pattern[str]]

    def say(self, phrase: str, **values: object) -> str:
        return self.phrases[phrase].format(**values)


@cache
def language(lang: str) -> Language | None:
    if not (replies := languages.table(lang, "replies")):
        return None
    commands = languages.table(lang, "commands")
    patterns = {name: each if isinstance(each, str) else "|".join(each) for name, each in commands.items()}
    return Language(replies, {name: whole_words(pattern) for name, pattern in patterns.items()})


def visitors_lang(turn: Turn, index: Index) -> str:
    """That of the page, unless the question shows another. A language that the site lacks needs more proof."""
    page = index.site.page(turn.page)
    presumed = page.lang if page else primary_tag(turn.lang) or index.site.lang
    hinted = language_of(turn.question, presumed, margin=1)
    return hinted if hinted in (FALLBACK, *index.catalogue.languages) else language_of(turn.question, presumed)


def understood(*langs: str) -> dict[str, Language]:
    """Those that there are files for, in this order, and English at the end."""
    return {lang: found for lang in (*langs, FALLBACK) if (found := language(lang))}
