"""Hold a conversation with the built-in guide, as the widget would."""

import re
from dataclasses import replace
from datetime import UTC, datetime

from showround.guide.actions import Back, Highlight, Navigate
from showround.guide.turn import Message, Turn

FRIDAY = datetime(2026, 12, 25, 12, tzinfo=UTC)


def talk(guide, *questions, **first):
    """The last reply of a conversation in which the page follows the guide's moves."""
    turn = Turn("", **{"now": FRIDAY, **first})
    for question in questions:
        reply = guide.reply(replace(turn, question=question))
        page = next((action.page.path for action in reply.actions if isinstance(action, Navigate)), turn.page)
        history = (*turn.history, Message("user", question), Message("assistant", reply.text))
        turn = replace(
            turn, page=page, visited=(*turn.visited, turn.page), history=history, memory=reply.memory, name_asked=False
        )
    return reply


def one(reply, kind):
    (action,) = [action for action in reply.actions if isinstance(action, kind)]
    return action


def stays(reply):
    return not any(isinstance(action, Navigate | Highlight | Back) for action in reply.actions)


def entries(reply):
    """The names of the entries that a reply lists."""
    return re.findall(r"\[([^]]+)\]\([^)]*#cite\d+\)", reply.text)
