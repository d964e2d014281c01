"""One reader of prices, times, days, dates, numbers and contact details, for pages, questions and replies alike."""

from showround.text.values.contacts import street_names
from showround.text.values.hours import Period, WeeklyHours, weekly_hours
from showround.text.values.model import (
    Address,
    Bound,
    Date,
    DateSpan,
    Days,
    Duration,
    Email,
    Money,
    Number,
    Phone,
    Quantity,
    RelativeDay,
    Time,
    TimeRange,
    Url,
    Value,
    Version,
)
from showround.text.values.reader import find, mentions, read_values, weekdays_in

__all__ = [
    "Address",
    "Bound",
    "Date",
    "DateSpan",
    "Days",
    "Duration",
    "Email",
    "Money",
    "Number",
    "Period",
    "Phone",
    "Quantity",
    "RelativeDay",
    "Time",
    "TimeRange",
    "Url",
    "Value",
    "Version",
    "WeeklyHours",
    "find",
    "mentions",
    "read_values",
    "street_names",
    "weekdays_in",
    "weekly_hours",
]
