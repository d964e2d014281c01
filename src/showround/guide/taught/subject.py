"""Give a question that leans on the conversation its subject: "Green curry: is it nut free?"."""

from collections.abc import Sequence

from showround.guide.memory import Step
from showround.guide.taught.wording import Wording, read_wording
from showround.site.model import Item, Site

# More are a sentence, and no name.
_MAX_WORDS = 5


def subject_of(question: Wording, steps: Sequence[Step], path: str, site: Site) -> str:
    """What was last spoken of, or else the page, or else the site. Empty for a question that stands alone."""
    if not question.leans:
        return ""
    page = site.page(path)
    for step in reversed(steps):
        shown = site.item(step.shown[0]) if step.shown else None
        if shown and shown.page and page is not site.home and site.page(shown.page) is not page:
            break  # The visitor has moved on.
        earlier = read_wording(step.question, site.lang)
        if (not earlier.leans or earlier.rest) and (subject := _spoken_of(earlier, shown, site)):
            return subject
    return page.title if page and page is not site.home and page.title else site.name


def with_subject(question: str, subject: str) -> str:
    return f"{subject}: {question}" if subject else question


def _spoken_of(question: Wording, shown: Item | None, site: Site) -> str:
    """The visitor's words come first, since the guide may have shown the wrong dish, or a heading over many."""
    title = read_wording(shown.title, site.lang) if shown else None
    if not (shown and title and title.things):
        return question.subject
    is_one_thing = shown.title not in shown.headings or len(title.things) > 1
    is_named = title.things <= question.things and is_one_thing
    return shown.title if is_named or not 0 < len(question.subject.split()) <= _MAX_WORDS else question.subject
