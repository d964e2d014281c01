"""How the guide was used, day by day."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, timedelta

from starlette.responses import Response

from showround.server.console.request import ConsoleRequest
from showround.store import usage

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
    Measure("Conversations", "Visitors who wrote to the guide", lambda totals: totals["conversations"]),
    Measure("Answered", "Share of questions that got an answer", _share_answered, "%"),
    Measure("Fallbacks", "Turns that the built-in guide took for the model", lambda totals: totals["fallbacks"]),
    Measure("Tokens", "Read and written by the model", lambda totals: totals["prompt_tokens"] + totals["reply_tokens"]),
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
    totals = await request.database.run(usage.counts_by_day, days[0])
    shown = await request.database.run(usage.counts_by_subject, "shown", days[0])
    places = [(item, times) for key, times in shown.most_common() if (item := request.index.site.item(key))]
    return await request.page(
        "activity",
        periods=PERIODS,
        days=days,
        charts=[_chart(measure, days, totals) for measure in MEASURES],
        places=places[:PLACES_LISTED],
        budget=await request.runtime.budget.today() if request.runtime.models.has_model else None,
    )


def _chart(measure: Measure, days: Sequence[date], totals: Mapping[date, Counter[str]]) -> Chart:
    daily = [totals.get(day, Counter()) for day in days]
    return Chart(measure, [measure.of(day) for day in daily], measure.of(sum(daily, Counter())))


PAGES = (("GET", "/activity", activity),)
