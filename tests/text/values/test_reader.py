"""Strings from real sites and questions, and properties that hold for any text."""

import dataclasses
from datetime import date
from decimal import Decimal
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from showround import languages
from showround.text.values import (
    Date,
    DateSpan,
    Duration,
    Email,
    Money,
    Phone,
    Time,
    TimeRange,
    find,
    mentions,
    read_values,
    street_names,
    weekdays_in,
    weekly_hours,
)

# Each line is a language, a text and its values.
CASES = [line.split("¦") for line in Path(__file__).with_name("cases.txt").read_text("utf-8").splitlines()]
LANGUAGES = languages.codes("values")
seeded = settings(derandomize=True, max_examples=200, deadline=None, database=None)


def describe(value):
    words = [type(value).__name__]
    for field in dataclasses.fields(value):
        part = getattr(value, field.name)
        if not field.compare or (not part and field.default is not dataclasses.MISSING):
            continue
        if part is True:
            words.append(field.name)
        elif isinstance(part, frozenset):
            words.append("".join(map(str, sorted(part))))
        elif isinstance(part, tuple):
            words.append("-".join(map(str, part)))
        else:
            words.append(f"{part // 60}:{part % 60:02}" if isinstance(part, int) else str(part))
    return " ".join(words)


@pytest.mark.parametrize(("lang", "text", "expected"), [[part.strip() for part in case] for case in CASES])
def test_values(lang, text, expected):
    values = read_values(text, lang)
    assert "; ".join(map(describe, values)) == expected
    for kind in (Money, Phone, Email, DateSpan, Time, TimeRange, (Time, Phone)):
        assert find(kind, text, lang) == [value for value in values if isinstance(value, kind)]


def test_a_span_is_the_value_as_written():
    text = "İ Café: from ８００円, Mo–Fr 9–17 Uhr, a@b.org."
    assert [text[each.start : each.end] for each in read_values(text, "de-AT")] == [
        "from ８００円",
        "Mo–Fr",
        "9–17 Uhr",
        "a@b.org",
    ]


@pytest.mark.parametrize(
    ("text", "months"), [("Jan 2020 - Mar 2020", 3), ("Mar 2022 – present", 52), ("2019–21", 24), ("May 2020", None)]
)
def test_months(text, months):
    assert find(DateSpan, text, "en")[0].months(date(2026, 6, 15)) == months


def test_helpers():
    assert weekdays_in("Daily 9-5, except Monday", "en") == {1, 2, 3, 4, 5, 6}
    assert street_names("on Baker Street or in der Elmstraße", "de") == {"baker", "elm"}
    assert mentions("open", "Opening hours", "xx")
    assert not mentions("closed", "Opening hours", "en")
    assert Duration(Decimal(90), "minute").in_smallest_unit == Duration(Decimal("1.5"), "hour").in_smallest_unit
    assert find(Phone, "+44 (0)20 7946 0958", "en") == find(Phone, "020 7946 0958", "en") == [Phone("2079460958")]


@pytest.mark.parametrize("code", LANGUAGES)
def test_each_language_has_every_key(code):
    assert languages.table(code, "values").keys() == languages.table("en", "values").keys()


@seeded
@given(st.integers(1, 10**9))
def test_prices_round_trip(cents):
    amount = Decimal(cents) / 100
    english = f"{amount:,.2f}"
    assert read_values(f"${english}", "en") == (Money(amount, "USD"),)
    assert read_values(english.translate(str.maketrans(",.", ".,")) + " €", "de") == (Money(amount, "EUR"),)


@seeded
@given(st.dates(date(1900, 1, 1), date(2099, 1, 1)), st.sampled_from(["%Y-%m-%d", "%d.%m.%Y", "%B %d, %Y", "%d %b %Y"]))
def test_dates_round_trip(day, form):
    assert read_values(day.strftime(form), "en") == (DateSpan(Date(day.year, day.month, day.day)),)


@seeded
@given(st.integers(0, 1439), st.integers(1, 1439))
def test_time_ranges_round_trip(start, length):
    text = " - ".join(f"{at // 60 % 12 or 12}:{at % 60:02} {'ap'[at // 720 % 2]}m" for at in (start, start + length))
    assert read_values(text, "en") == (TimeRange(start, start + length),)


PIECES = sorted({piece for case in CASES for piece in case[1].split()} | set("\n-:.,/$€0 ") | {"closed", "except"})


@seeded
@given(
    st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=25),
    st.sampled_from(["", " "]),
    st.sampled_from(LANGUAGES),
)
def test_any_text_gives_values_in_order_and_within_it(pieces, space, lang):
    text, end = space.join(pieces), 0
    for value in read_values(text, lang):
        assert end <= value.start < value.end <= len(text)
        end = value.end
    hours = weekly_hours(text, lang)
    assert hours is None or all(opens < closes for day in hours.periods.values() for opens, closes in day)


@pytest.mark.parametrize("piece", ["1", "1.", "$1 ", "Mon-", "1.50 ", "a@", "a.", "twenty ", "Mon 9-5\n"])
def test_long_text_takes_linear_work(piece, monkeypatch):
    from showround.text.values.tokens import Tokens

    steps, get = [], Tokens.__getitem__
    monkeypatch.setattr(Tokens, "__getitem__", lambda tokens, at: steps.append(at) or get(tokens, at))
    weekly_hours(piece * 140, "en")
    short = len(steps)
    weekly_hours(piece * 560, "en")
    assert len(steps) - short <= 5 * short
