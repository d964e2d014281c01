"""What a number measures. Nobody gets one of these by counting what is on a page."""

from decimal import Decimal

from showround.llm.claims.words import stem

_NAMES = {
    "second": "second sec sekunde sekunden seconde segundo",
    "minute": "minute min minuten minuto",
    "hour": "hour hr stunde stunden std heure hora",
    "day": "day tag tage tagen jour dia",
    "night": "night nacht nachte nuit noche",
    "week": "week woche wochen semaine semana",
    "month": "month monat monate monaten mois mes meses",
    "year": "year yr jahr jahre jahren ans annee ano anos",
    "person": "person people guest seat employee personen personne persona plaza",
    "km": "km kilometer kilometre kilometro",
    "mile": "mile",
    "metre": "meter metre metro",
    "cm": "cm",
    "mm": "mm",
    "foot": "foot feet ft",
    "inch": "inch",
    "kg": "kg kilo kilogram",
    "gram": "g gram",
    "pound": "lb lbs",
    "ounce": "oz ounce",
    "litre": "l litre liter litro",
    "cl": "cl",
    "ml": "ml",
    "byte": "byte",
    "kb": "kb kib kilobyte",
    "mb": "mb mib megabyte",
    "gb": "gb gib gigabyte",
    "tb": "tb tib terabyte",
    "star": "star sterne etoile estrella",
    "piece": "piece pcs stuck",
    "time": "time",
}
_MEASURES = {stem(name): measure for measure, names in _NAMES.items() for name in names.split()}
# Each is so many of the next smaller.
_SMALLER = {
    "minute": ("second", 60),
    "hour": ("minute", 60),
    "day": ("hour", 24),
    "week": ("day", 7),
    "year": ("month", 12),
    "km": ("metre", 1000),
    "kg": ("gram", 1000),
    "litre": ("ml", 1000),
    "cl": ("ml", 10),
}


def unit_of(word: str) -> str:
    """One name for each measure, in any language. Any other word gives its stem."""
    return _MEASURES.get(stem(word), stem(word))


def is_measure(unit: str) -> bool:
    return unit in _NAMES


def in_smallest_unit(amount: str, unit: str) -> tuple[Decimal, str] | None:
    """So that 90 minutes are 1.5 hours. None for what is no quantity."""
    if not (is_measure(unit) and amount.replace(".", "", 1).isdecimal()):
        return None
    quantity = Decimal(amount)
    while unit in _SMALLER:
        unit, factor = _SMALLER[unit]
        quantity *= factor
    return quantity, unit
