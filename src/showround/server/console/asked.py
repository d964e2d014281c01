"""Visitors' questions as the owner teaches them: each with its subject, and without the visitor's details."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Connection

from showround.guide.taught.answers import subject_of, with_subject
from showround.guide.taught.wording import read_wording
from showround.guide.turn import MAX_STEPS, Step
from showround.site.model import Site
from showround.store import turns
from showround.store.turns import Exchange

# Grouping more would keep the owner waiting. Older ones move up as these are seen to.
MAX_LISTED = 1000


@dataclass(frozen=True)
class Asked:
    exchange: Exchange
    question: str
    subject: str
    """Empty where the visitor's words stand alone."""
    after: str
    """The question before it in its conversation."""


def in_context(connection: Connection, exchanges: Sequence[Exchange], site: Site) -> list[Asked]:
    conversations = turns.by_conversation(connection, {each.conversation for each in exchanges})
    return [_asked(each, conversations[each.conversation], site) for each in exchanges]


def find_asked(connection: Connection, ids: Sequence[int], site: Site) -> list[Asked]:
    return in_context(connection, turns.find(connection, ids), site)


def settle(connection: Connection, ids: Sequence[int], site: Site, now: datetime) -> None:
    """These turns, and every other so far that asked the same of the same thing."""
    chosen = find_asked(connection, ids, site)
    questions = {each.question for each in chosen}
    listed = in_context(connection, turns.needing_owner(connection, MAX_LISTED), site) if chosen else []
    same = [each.exchange.id for each in listed if each.question in questions]
    turns.settle(connection, [*ids, *same], [each.exchange.question for each in chosen if not each.subject], now)


def _asked(exchange: Exchange, conversation: Sequence[Exchange], site: Site) -> Asked:
    wording = read_wording(exchange.question, site.lang)
    earlier = [each for each in conversation if each.id < exchange.id and each.kind != "chat"][-MAX_STEPS:]
    steps = [Step.model_construct(question=each.question, shown=tuple(each.sources)) for each in earlier]
    subject = subject_of(wording, steps, exchange.page, site)
    return Asked(exchange, with_subject(wording.text, subject), subject, earlier[-1].question if earlier else "")
