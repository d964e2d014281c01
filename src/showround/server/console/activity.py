"""How the guide was used, day by day."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta, tzinfo

from sqlalchemy import Connection
from starlette.responses import Response

from showround.server.console.request import ConsoleRequest
from showround.store import messages, usage

PERIODS = (7, 30, 90)
USUAL_PERIOD = 30
PLACES_LISTED = 10


def _share_answered(totals: Counter[str]) -> int | None:
    """Of questions alone: a greeting or a move is neither a hit nor a miss."""
    asked = totals["answered"] + totals["unsure"] + totals["unknown"]
    return round(100 * totals["answered"] / asked) if asked else None


@dataclass(frozen=True)
class Measure:
    name: str
    meaning: str
    of: Callable[[Counter[str]], int | None]
    unit: str = ""

    def written(self, value: int | None) -> str:
        return "–" if value is None else f"{value:,}{self.unit}"


MEASURES = (
    Measure("Messages", "Sent to you through the guide", lambda totals: totals["messages"]),
    Measure("Answers", "Questions that the guide answered for you", lambda totals: totals["answered"]),
    Measure("Conversations", "Visitors who wrote to the guide", lambda totals: totals["conversations"]),
    Measure("Share answered", "Of all questions asked", _share_answered, "%"),
)
MODEL_MEASURES = (
    Measure("Fallbacks", "Times that the built-in guide stood in for the model", lambda totals: totals["fallbacks"]),
    Measure("Tokens", "Read and written by the model", lambda totals: totals["prompt_tokens"] + totals["reply_tokens"]),
    Measure(
        "Cached tokens",
        "Those read from the provider's cache, at a lower price",
        lambda totals: totals["cached_tokens"],
    ),
)


@dataclass(frozen=True)
class Chart:
    measure: Measure
    values: Sequence[int | None]
    overall: int | None

    @property
    def top(self) -> int:
        return 100 if self.measure.unit == "%" else max(filter(None, self.values), default=0)


async def activity(request: ConsoleRequest) -> Response:
    period = next((days for days in request.numbers("days") if days in PERIODS), USUAL_PERIOD)
    today = request.runtime.settings.now().date()
    days = [today - timedelta(days=ago) for ago in reversed(range(period))]
    totals = await request.database.run(_daily_totals, days[0], request.runtime.settings.zone)
    model_charts = [_chart(measure, days, totals) for measure in MODEL_MEASURES]
    if not (request.runtime.models.has_model or any(chart.overall for chart in model_charts)):
        model_charts = []
    shown = await request.database.run(usage.counts_by_subject, "shown", days[0])
    places = [(item, times) for key, times in shown.most_common() if (item := request.index.site.item(key))]
    return await request.page(
        "activity",
        periods=PERIODS,
        days=days,
        charts=[_chart(measure, days, totals) for measure in MEASURES] + model_charts,
        places=places[:PLACES_LISTED],
        budget=await request.runtime.budget.today() if request.runtime.models.has_model else None,
    )


def _daily_totals(connection: Connection, since: date, zone: tzinfo | None) -> dict[date, Counter[str]]:
    totals = usage.counts_by_day(connection, since)
    for received_at in messages.times_since(connection, datetime.combine(since, time(), zone)):
        totals.setdefault(received_at.astimezone(zone).date(), Counter())["messages"] += 1
    return totals


def _chart(measure: Measure, days: Sequence[date], totals: Mapping[date, Counter[str]]) -> Chart:
    daily = [totals.get(day, Counter()) for day in days]
    return Chart(measure, [measure.of(day) for day in daily], measure.of(sum(daily, Counter())))


PAGES = (("GET", "/activity", activity),)
