"""The questions that visitors asked, with the replies they got."""

import hashlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from sqlalchemy import ColumnElement, Connection, and_, delete, func, insert, or_, select, update

from showround.store.tables import messages, turns

Rating = Literal["up", "down"]

MISSED_KINDS = ("unknown", "unsure")

_answered = and_(turns.c.kind == "answered", turns.c.rating.is_distinct_from("down"))
_needs_owner = and_(
    turns.c.settled_at.is_(None),
    or_(turns.c.rating == "down", and_(turns.c.kind.in_(MISSED_KINDS), turns.c.rating.is_(None))),
)


@dataclass(frozen=True)
class Exchange:
    conversation: str
    run: str
    asked_at: datetime
    page: str
    question: str
    reply: str
    kind: str
    sources: Sequence[str] = ()
    model: str | None = None
    fell_back: bool = False
    fallback_cause: str | None = None
    by_agent: bool | None = None
    rating: Rating | None = None
    settled_at: datetime | None = None
    id: int = 0


def digest(client_id: str) -> str:
    """Stored in place of an id that acts as a credential."""
    return hashlib.sha256(client_id.encode(errors="surrogatepass")).hexdigest()[:32]


def add(connection: Connection, *exchanges: Exchange) -> None:
    rows = [{name: value for name, value in vars(exchange).items() if name != "id"} for exchange in exchanges]
    if rows:
        connection.execute(insert(turns), rows)


def rate(connection: Connection, conversation: str, run: str, rating: Rating | None) -> None:
    latest = select(func.max(turns.c.id)).where(turns.c.conversation == conversation, turns.c.run == run)
    connection.execute(update(turns).where(turns.c.id == latest.scalar_subquery()).values(rating=rating))


def find(connection: Connection, ids: Sequence[int]) -> list[Exchange]:
    """In the order of the ids, less those that have been deleted."""
    found = {exchange.id: exchange for exchange in _newest(connection, None, turns.c.id.in_(ids))}
    return [found[turn_id] for turn_id in ids if turn_id in found]


def settle(connection: Connection, ids: Sequence[int], questions: Sequence[str], now: datetime) -> None:
    """These turns, and every other so far that asked one of these questions."""
    chosen = or_(turns.c.id.in_(ids), turns.c.question.in_(questions))
    connection.execute(update(turns).where(chosen).values(settled_at=now))


def forget(connection: Connection, conversations: Sequence[str]) -> None:
    """A message that the visitor chose to send stays in the inbox."""
    connection.execute(delete(turns).where(turns.c.conversation.in_(conversations)))
    connection.execute(update(messages).where(messages.c.conversation.in_(conversations)).values(conversation=None))


def forget_before(connection: Connection, moment: datetime) -> None:
    connection.execute(delete(turns).where(turns.c.asked_at <= moment))
    ended = messages.c.conversation.not_in(select(turns.c.conversation))
    connection.execute(update(messages).where(messages.c.received_at <= moment, ended).values(conversation=None))


def asked_between(connection: Connection, start: datetime, end: datetime, limit: int) -> tuple[list[Exchange], ...]:
    """The answered questions of a period, and those that still need the owner."""
    within = turns.c.asked_at >= start, turns.c.asked_at < end
    return _newest(connection, limit, _answered, *within), _newest(connection, limit, _needs_owner, *within)


def needing_owner(connection: Connection, limit: int) -> list[Exchange]:
    """Unanswered or thumbed down, and not yet handled."""
    return _newest(connection, limit, _needs_owner)


def count_needing_owner(connection: Connection) -> int:
    return connection.scalar(select(func.count()).where(_needs_owner)) or 0


def answered(connection: Connection, limit: int) -> list[Exchange]:
    return _newest(connection, limit, _answered)


def newest_first(connection: Connection) -> list[Exchange]:
    return _newest(connection, None)


def older_than(connection: Connection, last: Exchange | None, limit: int) -> list[Exchange]:
    """The next batch of `newest_first`."""
    return _newest(connection, limit, *([turns.c.id < last.id] if last else []))


def conversations(connection: Connection, words: str, limit: int, offset: int = 0) -> list[list[Exchange]]:
    """Those in which a question holds `words`, the latest first, each with its oldest turn first."""
    holding = select(turns.c.conversation).where(turns.c.question.icontains(words, autoescape=True))
    latest = holding.group_by(turns.c.conversation).order_by(func.max(turns.c.id).desc()).limit(limit).offset(offset)
    return list(by_conversation(connection, connection.scalars(latest).all()).values())


def by_conversation(connection: Connection, wanted: Iterable[str]) -> dict[str, list[Exchange]]:
    found: dict[str, list[Exchange]] = {conversation: [] for conversation in wanted}
    for exchange in reversed(_newest(connection, None, turns.c.conversation.in_(found))):
        found[exchange.conversation].append(exchange)
    return found


def of_conversation(connection: Connection, conversation: str) -> list[Exchange]:
    return _newest(connection, None, turns.c.conversation == conversation)[::-1]


def up_to(connection: Connection, turn_id: int) -> list[Exchange]:
    """This turn's conversation as far as the turn itself, oldest first."""
    conversation = select(turns.c.conversation).where(turns.c.id == turn_id).correlate(None).scalar_subquery()
    return _newest(connection, None, turns.c.conversation == conversation, turns.c.id <= turn_id)[::-1]


def _newest(connection: Connection, limit: int | None, *conditions: ColumnElement[bool]) -> list[Exchange]:
    query = select(turns).where(*conditions).order_by(turns.c.id.desc()).limit(limit)
    return [Exchange(**row) for row in connection.execute(query).mappings()]
