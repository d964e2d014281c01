"""Precision and recall of the reader of values, by kind: `python -m benchmarks.values`.

held-out.txt has 200 short lines drawn at random from the held-out sites, 175 of them with a digit or an "@". They were
model-labelled before the reader saw them, and email addresses and phone numbers were altered. Do not tune on them.
A value is right if its kind and figures are; a contact detail or a version, if its kind is. A price's currency, unit
and label, and bounds, are not scored.
"""

from collections import Counter
from pathlib import Path

from showround.text.values import DateSpan, Days, Duration, Money, Quantity, Time, TimeRange, Value, read_values


def figures(value: Value) -> list[str]:
    match value:
        case Money() | Quantity():
            amounts = [f"{each.normalize():f}" for each in (value.amount, value.high) if each is not None]
            return [*amounts, value.unit] if isinstance(value, Duration) else amounts
        case Time() | TimeRange():
            times = [value.minutes] if isinstance(value, Time) else [value.first, value.last]
            return [f"{each // 60}:{each % 60:02}" for each in times]
        case Days():
            return ["".join(map(str, sorted(value.days)))]
        case DateSpan():
            dates = ["-".join(map(str, each)) for each in (value.first, value.last) if each]
            return [each.removesuffix("-0").removesuffix("-0") for each in dates] + ["ongoing"] * value.ongoing
    return []


def main() -> None:
    labelled, found, right = Counter[str](), Counter[str](), Counter[str]()
    for line in Path(__file__).with_name("held-out.txt").read_text("utf-8").splitlines():
        lang, text, labels = (part.strip() for part in line.split("¦"))
        wanted = Counter(filter(None, labels.split("; ")))
        read = Counter(" ".join([type(each).__name__, *figures(each)]) for each in read_values(text, lang))
        for total, values in ((labelled, wanted), (found, read), (right, wanted & read)):
            total.update(kind for each in values.elements() for kind in (each.split()[0], "all"))
    print(f"{'':12}{'precision':>12}{'recall':>12}")
    for kind in sorted(labelled | found):
        print(f"{kind:12}{f'{right[kind]}/{found[kind]}':>12}{f'{right[kind]}/{labelled[kind]}':>12}")


if __name__ == "__main__":
    main()
