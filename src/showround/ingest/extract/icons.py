"""What a picture or an icon says: its name, or that it is a tick, a cross or a dash."""

import re
from functools import lru_cache
from urllib.parse import unquote

from selectolax.lexbor import LexborNode

from showround.ingest.extract import wording
from showround.ingest.extract.links import PICTURE_FILE, Attributes
from showround.text.normalize import fold_in_place, normalize

# Unicode's noncharacters stand for icons in a line's text until `marks` has read them.
TICK, CROSS, DASH, STRIKE = ICON_SIGNS = "\ufdd0", "\ufdd1", "\ufdd2", "\ufdd3"
TICKS, CROSSES = "✓✔✅☑🗸", "✗✘❌❎✕✖☒🚫⛔"

_NAME_ATTRIBUTES = ("data-icon", "data-feather", "data-lucide", "data-testid", "icon", "name")
_SIGN_NAMES = {
    TICK: "check checkmark checked tick done yes ok included available true",
    CROSS: "x times xmark cross crossmark close no remove cancel ban clear excluded unavailable false notincluded"
    " notavailable uncheck unchecked",
    DASH: "minus dash subtract",
}
_SIGNS = {name: sign for sign, names in _SIGN_NAMES.items() for name in names.split()}
# Icon sets, shapes and weights. Any other part makes another icon, as in `fa-calendar-check` or `space-x-2`.
_FILLER_NAMES = """fa fas far fal bi bx bxs mdi ri la ti ion ios md uil ph lni pi fi oi icon icons ico icofont eicon
    glyphicon dashicons lucide feather tabler heroicon heroicons zmdi lnr material svg img circle square round rounded
    fill filled solid outline outlined line bold thick thin alt lg sm small heavy mark sign green red grey gray white
    e font black blue dark light is feature plan pricing price table list item"""
_FILLERS = frozenset(_FILLER_NAMES.split())
# On their own these clear floats, or say what a control does.
_LAYOUT_CLASSES = ("clear", "close", "remove", "cancel", "done", "checked")
_NAME_PART = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])")
_UPLOAD_ID = re.compile(r"[\da-f]{8,}|\d+x\d+|@\dx")
# Heroicons, Feather, Lucide, Font Awesome and Material, pasted without their names: how the drawings begin.
_DRAWINGS = {
    TICK: ("m513l44", "m4.512.7566", "m4.512.75l66", "m16.7075.293", "m16.7044.153", "206917", "m206917", "m206l917",
           "m916.17", "m916.2", "m173.898439", "m438.6105.4"),
    CROSS: ("m618186", "m618l186", "m4.2934.293", "m6.285.22", "m186618", "m186l618", "186618", "m196.41", "m242.72256",
            "m342.6150.6"),
    DASH: ("m512h14", "m2012h4", "m1812h6", "m410a.75"),
}  # fmt: skip
_RED = re.compile(r"\btext-(?:red|rose|danger)")

_BRAND = re.compile(r"\b(?:fab|fa-brands) fa-([a-z\d]+)|\bdevicon-([a-z\d]+)|\bbxl-([a-z\d]+)")
_ICON_CLASS = re.compile(r"(?<![a-z])(?:fa|bi|bxs?|ri|ti|mdi|lucide|feather|icofont)-([a-z]{3,})")
_NOT_LETTERS = re.compile(r"[\W_]|\b\d+\b")
_LONGEST_LABEL = 300
_LONGEST_SIGN_LABEL = 40


def written_label(attributes: Attributes) -> str:
    return attributes.get("alt") or attributes.get("aria-label") or attributes.get("title") or ""


def label_of(attributes: Attributes, lang: str) -> str:
    """What an element without text of its own tells a screen reader, if that says anything."""
    if written := written_label(attributes):
        return telling_label(written, lang)
    brand = _BRAND.search(attributes.get("class") or "")
    return "".join(brand.groups("")) if brand else ""


@lru_cache(maxsize=2048)
def telling_label(written: str, lang: str) -> str:
    """ "Visa" for "Visa logo"; nothing for "Close", "photo 3" or a file's name."""
    label = " ".join(written.split())[:_LONGEST_LABEL]
    folded = fold_in_place(label)
    if PICTURE_FILE.search(label) or wording.opening_with("controls", folded, lang) or not telling_words(folded, lang):
        return ""
    if start := wording.opening_with("picture_of", folded, lang):
        return label[start.end() :].lstrip()
    rest, _, last = label.rpartition(" ")
    return rest if rest and normalize(last) in wording.words("picture_kinds", lang) else label


def telling_words(alt: str, lang: str) -> list[str]:
    return wording.without("pictures", _NOT_LETTERS.sub(" ", alt.lower()), lang).split()


def icon_name(link: LexborNode) -> str:
    """ "calendar" for a link around `<i class="bi bi-calendar">`."""
    classes = " ".join(node.attrs.get("class") or "" for node in link.css("[class]"))
    return next((name for name in _ICON_CLASS.findall(classes) if name not in _FILLERS and name != "regular"), "")


def sign_of(node: LexborNode, tag: str, attributes: Attributes, lang: str) -> str:
    """The sign that an element without visible text shows, if any. Its label is the surest witness."""
    classes = attributes.get("class") or ""
    if sign := sign_in_label(written_label(attributes), lang) or sign_in_classes(classes):
        return sign
    if tag == "img":
        source = attributes.get("data-src") or attributes.get("src") or ""
        return _named(unquote(source.partition("?")[0][-120:].rpartition("/")[2].rpartition(".")[0]))
    for name in _NAME_ATTRIBUTES:
        if (value := attributes.get(name)) and (sign := _named(value.rpartition(":")[2])):
            return sign
    if tag != "svg":
        return ""
    # Like a dash, an unknown red icon excludes only among ticks.
    return _sign_in_drawing(node, lang) or (DASH if _RED.search(classes) else "")


@lru_cache(maxsize=2048)
def sign_in_label(label: str, lang: str) -> str:
    """Reads "Not included in Basic", an emoji's alt text and an icon font's ligature."""
    if not 0 < len(text := normalize(label)) <= _LONGEST_SIGN_LABEL:
        return ""
    for key, characters, sign in (("no", CROSSES, CROSS), ("yes", TICKS, TICK)):
        opening = wording.opening_with(key, text, lang)
        # A short word must be the whole label: "No parking" is a picture.
        if text[0] in characters or (opening and (opening.end() == len(text) or opening.end() > 7)):
            return sign
    return _named(text) if text.isascii() else ""


@lru_cache(maxsize=4096)
def sign_in_classes(classes: str) -> str:
    names = (re.split("__|--", name)[-1] for name in classes.split() if name not in _LAYOUT_CLASSES)
    signs = set(map(_named, names)) - {""}
    # A theme may call every icon "check", and add "cross" to some.
    return next((sign for sign in (CROSS, DASH, TICK) if sign in signs), "")


def _sign_in_drawing(svg: LexborNode, lang: str) -> str:
    for part in svg.css("title, use, path, polyline, line")[:3]:
        own = part.attributes
        if part.tag == "title":
            sign = sign_in_label(part.text(), lang)
        elif part.tag == "use":
            sign = _named((own.get("href") or own.get("xlink:href") or "").rpartition("#")[2])
        else:
            points = own.get("d") or own.get("points") or "".join(own.get(at) or "" for at in ("x1", "y1", "x2", "y2"))
            start = points[:30].lower().replace(" ", "").replace(",", "")
            sign = next((sign for sign, starts in _DRAWINGS.items() if start.startswith(starts)), "")
        if sign:
            return sign
    return ""


@lru_cache(maxsize=4096)
def _named(name: str) -> str:
    parts = (part.lower() for part in _NAME_PART.findall(_UPLOAD_ID.sub("", name[-120:])))
    # The word "icon" parts a theme's own name from that of the drawing.
    before, icon, after = f" {' '.join(parts)} ".partition(" icon ")
    readings = (f"{before} {after}", before, after) if icon else (before,)
    names = ("".join(part for part in reading.split() if part not in _FILLERS) for reading in readings)
    return next((_SIGNS[name] for name in names if name in _SIGNS), "")
