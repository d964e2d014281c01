"""Answers that are worked out from the site's values and collections, and not merely quoted."""

from collections.abc import Callable, Mapping

from showround.guide.classifier import Label
from showround.guide.context import TurnContext
from showround.guide.turn import Reply
from showround.guide.whole import compare, hours, links, sets

# Each gives None where the site's structure does not settle the question, which is then looked up like any other.
OPERATIONS: Mapping[Label, Callable[[TurnContext, Label], Reply | None]] = {
    "list": sets.list_all,
    "count": sets.count,
    "cheapest": sets.by_price,
    "dearest": sets.by_price,
    "first": sets.by_date,
    "latest": sets.by_date,
    "before": sets.neighbour,
    "after": sets.neighbour,
    "compare": compare.compare,
    "duration": sets.duration,
    "open": hours.open_at,
    "link": links.give_link,
}
