"""Tells the file that a starter portfolio is built from. It may hold more than the pages show, so it stays private."""

import os
from contextlib import suppress
from pathlib import Path

RESUME = "resume.json"
# In the last line of each built file.
STAMP = f"Written by showround build from {RESUME}"

# The owner may have replaced the pages, or the theme, but hardly all of these.
_BUILT_FILES = ("index.html", "about.html", "cv.html", "style.css", "theme.js", "icon.svg")


def is_portfolio_source(file: Path) -> bool:
    """By its own name, or by that of a link to it."""
    named = (each for each in (file, Path(os.path.realpath(file))) if each.name.lower() == RESUME)
    return any(_is_stamped(each.with_name(name)) for each in named for name in _BUILT_FILES)


def _is_stamped(file: Path) -> bool:
    with suppress(OSError):
        return STAMP.encode() in file.read_bytes()
    return False
