"""From the owner's one accent to colours that meet WCAG AA in every theme."""

from showround.config.tables import WidgetSettings

DEFAULT_ACCENT = "#3b5bdb"
TERMINAL_ACCENT = "#3ddc74"

BLACK, WHITE = "#000000", "#ffffff"
# The backgrounds in widget/src/styles/themes.css on which it is hardest to read.
DARKEST_LIGHT_SURFACE = "#f3f4f6"
LIGHTEST_DARK_SURFACE = "#26282e"

AA_CONTRAST = 4.5
# Text that only just passes looks dim on a dark background.
CONTRAST_ON_DARK = 6
MIXING_STEPS = 50


def accent_colours(settings: WidgetSettings) -> dict[str, str]:
    """CSS custom properties: the accent, the text on it, and the accent as text on light and dark surfaces."""
    accent = settings.accent or (TERMINAL_ACCENT if settings.theme == "terminal" else DEFAULT_ACCENT)
    return {
        "--accent": accent,
        "--on-accent": WHITE if contrast(accent, WHITE) >= AA_CONTRAST else BLACK,
        "--ink-on-light": _mixed_until(AA_CONTRAST, accent, BLACK, DARKEST_LIGHT_SURFACE),
        "--ink-on-dark": _mixed_until(CONTRAST_ON_DARK, accent, WHITE, LIGHTEST_DARK_SURFACE),
    }


def contrast(first: str, second: str) -> float:
    darker, lighter = sorted((_luminance(first), _luminance(second)))
    return (lighter + 0.05) / (darker + 0.05)


def _mixed_until(wanted: float, colour: str, towards: str, background: str) -> str:
    mixes = (_mix(colour, towards, step / MIXING_STEPS) for step in range(MIXING_STEPS + 1))
    return next(mix for mix in mixes if contrast(mix, background) >= wanted)


def _mix(colour: str, other: str, share: float) -> str:
    pairs = zip(_channels(colour), _channels(other), strict=True)
    return "#" + bytes(round(own + (goal - own) * share) for own, goal in pairs).hex()


def _luminance(colour: str) -> float:
    shares = (channel / 255 for channel in _channels(colour))
    red, green, blue = (share / 12.92 if share <= 0.04045 else ((share + 0.055) / 1.055) ** 2.4 for share in shares)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def _channels(colour: str) -> bytes:
    return bytes.fromhex(colour[1:])
