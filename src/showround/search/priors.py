"""How likely an item is to be an answer, whatever the question."""

import math
import re
from functools import lru_cache

from showround import languages
from showround.search.vocabulary import vocabulary
from showround.site.model import Item, Site
from showround.text.normalize import fold
from showround.text.sentences import count_words

_DATED_PATH = re.compile(r"/(?:19|20)\d\d[/-]|/(?:blog|posts?|news)/(?!index\.html?$).")
_FEW_WORDS = 4


def is_archived(item: Item, site: Site) -> bool:
    """Changelogs and dated posts tell how things once were."""
    page = site.page(item.page)
    if page is None or page is site.home:
        return False
    return bool(_DATED_PATH.search(page.path)) or names_archive(f"{page.path} {page.title}", page.lang)


@lru_cache(maxsize=4096)
def names_archive(text: str, lang: str) -> bool:
    return any(vocabulary(each).archive.search(fold(text).replace("_", " ")) for each in {lang, languages.ENGLISH})


def priors(item: Item, site: Site) -> dict[str, float]:
    page = site.page(item.page)
    size = count_words(item.text)
    return {
        "length": math.log(1 + size) / 5,
        "bare": float(size < _FEW_WORDS and not any(map(str.isdigit, item.text))),
        "image": float(item.kind == "image"),
        "question": float(item.kind == "question"),
        "code": float(item.kind == "code"),
        "home": float(page is site.home),
        "depth": 0.0 if page is None else min(3 if page.clicks is None else page.clicks, 3) / 3,
        "unlinked": float(page is not None and page.clicks is None),
    }
