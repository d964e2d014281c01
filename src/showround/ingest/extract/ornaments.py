"""Take the emoji, arrows and bullets off the ends of a title."""

import re

_EDGE_SYMBOLS = re.compile(r"^[^\w(¿$€£.]+|[^\w)?+#%€$]+$|(?<=[?\s])[+#]+$")
_PAIRS = (('"', '"'), ("“", "”"), ("„", "“"), ("«", "»"), ("[", "]"), ("<", ">"))


def without_ornaments(text: str) -> str:
    """ "About" for "👤 About →"."""
    return without_edge_symbols(text) or text


def without_edge_symbols(text: str) -> str:
    """The hyphens of an option are part of its name, and a quote or a bracket stays if its partner does."""
    if text[:1].isalnum() and text[-1].isalnum():
        return text
    if not (bare := _EDGE_SYMBOLS.sub("", text)):
        return ""
    before, _, after = text.partition(bare)
    if before in ("-", "--") and bare[0].isalpha():
        bare = before + bare
    for opening, closing in _PAIRS:
        start = opening if opening in before and closing in bare else ""
        end = closing if closing in after and opening in bare else ""
        bare = f"{start}{bare}{end}"
    return bare
