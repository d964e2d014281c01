"""One checkable thing in a text, and when two of them are the same thing."""

from dataclasses import dataclass
from typing import Literal

from showround.llm.claims.units import in_smallest_unit, is_measure

Sort = Literal["price", "time", "date", "number", "phone", "web", "street"]
Edge = Literal["start", "end"]

# The unit of a bare number with two decimals, which is how menus write prices.
CENTS = ".00"
# The unit of a time that is said to be of opening or of closing. A range is less sure: it may name a break.
STATED = "stated"


@dataclass(frozen=True, slots=True)
class Figure:
    sort: Sort
    start: int
    end: int
    values: frozenset[str]
    """Every way to read it: "5:00" is 300 or 1020 minutes into the day, and "3/4" is one of two dates."""
    digits: frozenset[str] = frozenset()
    """What it would be as a bare number, since sites often leave out the currency, the month or the "pm"."""
    unit: str = ""
    """A price's currency, or what a number counts or measures."""
    edge: Edge | None = None
    """Its end of a range, or whether a time is said to be of opening or of closing."""

    @property
    def is_year(self) -> bool:
        return any(
            len(number) == 4 and number.startswith(("18", "19", "20")) and number.isdigit() for number in self.digits
        )

    @property
    def has_cents(self) -> bool:
        return self.sort == "number" and self.unit == CENTS

    @property
    def family(self) -> str:
        """Figures of one family can be mistaken for each other."""
        if self.has_cents:
            return "price"
        if self.sort in ("date", "number") and self.is_year:
            return "year"
        if self.sort == "web":
            return "email" if any("@" in value for value in self.values) else "url"
        return f"number of {self.unit}" if self.sort == "number" else self.sort


def agrees(claim: Figure, fact: Figure, months: frozenset[int]) -> bool:
    """Whether the site's `fact`, in a line that names `months`, bears out the model's `claim`."""
    if claim.sort == fact.sort:
        return _same(claim, fact)
    if not claim.digits & fact.digits:
        return False
    match claim.sort, fact.sort:
        case "number", _:
            return claim.unit != "%" and not is_measure(claim.unit)
        case "price", "number":
            return fact.unit in ("", CENTS) and not fact.is_year
        case "time", "number":
            return fact.edge is not None or fact.has_cents
        case "date", "number":
            return any(int(value.partition("/")[0]) in months for value in claim.values)
    return False


def _same(claim: Figure, fact: Figure) -> bool:
    pairs = ((said, written) for said in claim.values for written in fact.values)
    match claim.sort:
        case "phone":  # With or without the country's code.
            return any(
                said.endswith(written) or written.endswith(said) for said, written in pairs if _near(said, written)
            )
        case "web":  # A site's name stands for any of its addresses.
            return any(
                written == said or written.startswith((f"{said}/", f"{said}?", f"{said}#")) for said, written in pairs
            )
        case "price" if claim.unit and fact.unit and claim.unit != fact.unit:
            return False
        case "number" if (claim.unit == "%") != (fact.unit == "%") and fact.unit not in ("", CENTS):
            return False
        case "number" if is_measure(claim.unit) and is_measure(fact.unit) and claim.unit != fact.unit:
            return bool(_quantities(claim) & _quantities(fact))
        case "number":  # Version 3.12 may stand for 3.12.2.
            return any(written == said or ("." in said and written.startswith(f"{said}.")) for said, written in pairs)
    return bool(claim.values & fact.values)


def _quantities(figure: Figure) -> set[object]:
    return {quantity for value in figure.values if (quantity := in_smallest_unit(value, figure.unit))}


def _near(one: str, other: str) -> bool:
    return abs(len(one) - len(other)) <= 4
