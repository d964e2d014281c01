"""Turn "tell her I'd like to hire her in March" into the visitor's own message. Nothing here can send one."""

from showround.guide.actions import Draft
from showround.guide.drafts.details import details_in, is_only_details
from showround.guide.drafts.links import ContactLinks, contact_links
from showround.guide.drafts.request import message_in
from showround.guide.turn import Turn

__all__ = ["ContactLinks", "amended", "contact_links", "draft", "wants_contact"]


def wants_contact(question: str) -> bool:
    """Whether the visitor asks to pass something on, get in touch, hire or book, and not merely how to."""
    return message_in(question) is not None


def draft(turn: Turn, offered: bool = False) -> Draft:
    """`offered` is for a question that the site could not answer, which becomes the message as it is."""
    message = None if offered else message_in(turn.question)
    if message is None:
        message = turn.question.strip()
    elif not message:
        message = _said_before(turn)
    details = details_in(turn)
    return Draft(message, details.name, details.email, details.phone, offered)


def amended(turn: Turn) -> Draft:
    details = details_in(turn)
    message = turn.memory.last.draft + ("" if is_only_details(turn.question) else f"\n{turn.question}")
    return Draft(message, details.name, details.email, details.phone)


def _said_before(turn: Turn) -> str:
    """What "pass that on" means. A fresh "can I leave a message?" after an answered question means nothing yet."""
    if not turn.memory.last.draft and turn.memory.last.shown:
        return ""
    for earlier in reversed(turn.history):
        if earlier.role != "user" or is_only_details(earlier.text) or earlier.text.strip() == turn.memory.name:
            continue
        message = message_in(earlier.text)
        if message is None:
            return earlier.text.strip() if turn.memory.last.draft or turn.memory.last.offered else ""
        if message:
            return message
    return ""
