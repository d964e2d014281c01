"""Tell hidden content that a visitor can reveal from content that is hidden for good.

It can be revealed if a control points at it, a rule or a script shows it in another state, its name says so, it stands
beside a control that discloses, or a twin of it is shown near a switch. The names here are those of classes and ids.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property, lru_cache
from itertools import islice

from selectolax.lexbor import LexborNode

from showround.ingest.document import ancestors, says_any
from showround.ingest.visible.cascade import Cascade
from showround.ingest.visible.selectors import Page, Selector, Simple


def _names(choices: str) -> re.Pattern[str]:
    """Matches whole parts of names, after `_name_of`."""
    return re.compile(rf"(?<![a-z])(?:{choices})s?(?![a-z])")


# The site's data decides whether these show, and not the visitor.
_STATUS = _names(
    "sold.?out|out.?of.?stock|unavailable|badge|error|success|fail(?:ed|ure)?|invalid|empty|no.?result|toast|loading"
    "|loader|preloader|spinner|template|honeypot|condition.invisible|dyn.hide|form.done|thank|expired"
)
_PANEL = _names(
    r"(?:panel|tab(?!le)|slide|accordion|carousel)[a-z]*|tabpanel|reveal|pane|collaps\w+|answer|faq|modal|dialog|popup|lightbox|swiper"
    "|more|back|lang|dropdown|submenu|tooltip|spoiler|toggle.content"
)
_DIALOG = _names("modal|dialog|popup|lightbox|tabpanel|collapse")
_ANIMATED = _names(r"anim\w*|fade\w*|reveal\w*|wow|aos|scroll\w*|appear\w*|elementor.invisible|sr|load.hidden")
_STATE = _names(
    "active|open(?:ed)?|show(?:n|ing)?|visible|expanded|selected|current|checked|toggled|flipped|revealed|in|loaded"
    "|ready|initiali[sz]ed|animated|hover|yearly|annual(?:ly)?|monthly|lang"
)
_HIDING = _names("hidden|hide|none|collapsed|closed|invisible")
_DISCLOSING = _names(r"accordion\w*|collaps\w+|toggle\w*|expand\w*|faq|question|trigger|more")
_SWITCHING = _names("tab|tablink|toggle|switch|switcher|dot|prev|next|filter")
_WORD_START = re.compile("(?<=[a-z0-9])(?=[A-Z])")

_SCRIPTED = frozenset(("x-show", "x-cloak", "v-show", "v-cloak", "ng-show", "ng-cloak", "data-aos", "popover", "lang"))
_STATE_ATTRIBUTE = re.compile(r"\[(?:open|hidden\]|lang|aria-(?:exp|sel|hid|che|pre|cur)|data-)")
_POINTING = re.compile(r"aria-controls|for|popovertarget|commandfor|data-.*|(?:on|@|x-on:)(?:click|change)")
_CONTROLS = "button, label, input, option, [role=tab], [role=button], [onclick], [aria-controls]"
_DATA_ATTRIBUTE = re.compile(r" (data-[a-z-]{1,40})=")
_LINK_TARGET = re.compile(r"""href=["']?(?:#|\?\w{1,40}=)([\w-]{1,80})""")
_DISCLOSURES = frozenset(("aria-expanded", "data-toggle", "data-bs-toggle", "onclick", "@click"))
_SWITCHES = "input[type=checkbox], input[type=radio], select, [role=switch], [role=tab], [aria-pressed]"
_LOOKED_UP = re.compile(r"""(?:querySelector\w{0,3}|getElements?By\w{2,9}|\$|jQuery|find)\(\s?["'`]([^"'`]{1,200})""")
_FLIPPED = re.compile(r"""(?:classList\.(?:add|toggle)|(?:add|toggle)Class)\(\s?["'`]([\w-]{1,80})""")
_STRING = re.compile(r"""["'`]#?([\w-]{2,80})["'`]""")
_NAME = re.compile(r"[\w-]+")

_TITLE_TAGS = ("h2", "h3", "h4", "h5", "h6", "dt")
_PAGE_TAGS = ("html", "body", "main")
# How far up from a switch, and from what it switches, their common ancestor may be.
_REACH = 8
_NEAREST_SIBLINGS = 12
# What is shorter, after a button that does not say what it does, is a note such as "Added".
_SHORTEST_PANEL = 20
_LONGEST_NOTICE = 80
_LONGEST_LABEL = 200


class Reveal:
    def __init__(self, page: Page, cascade: Cascade, scripts: Iterator[str]) -> None:
        """`scripts` is lazy, since few pages need them."""
        self._unread_scripts = scripts
        self._page = page
        self._cascade = cascade
        self._hidden = {node.mem_id for node in cascade.hidden}

    def can_show(self, node: LexborNode) -> bool:
        if node.tag in _PAGE_TAGS:
            return True
        if not _NAME.search(text := node.text(strip=True)):
            # An icon or a frame has no words by which to judge it, and says something only where it is seen.
            return self._cascade.takes_room(node) or bool(_PANEL.search(_name_of(node)))
        if any(above.tag == "nav" or above.attrs.get("role") == "navigation" for above in (node, *ancestors(node))):
            return True  # Menus fold away in many ways, and are left out in any case.
        name = _name_of(node)
        if self._is_switched_off(node, name):
            return node.mem_id in self._shown_in_another_state
        if self._is_page_wrapper(node, text):
            return True
        if self._is_status(node, name, text):
            return False
        return (
            self._is_hinted(node, name, text)
            or self._is_animated(node, name, text)
            or not _SCRIPTED.isdisjoint(node.attributes)
            or self._is_switched(node)
            or node.mem_id in self._shown_in_another_state
            or self._is_named_by_control(node)
        )

    def _is_switched_off(self, node: LexborNode, name: str) -> bool:
        """As site builders do it: range by range, or by a forced rule that is not for a class such as "hidden"."""
        return self._cascade.is_hidden_by_ranges(node) or (
            self._cascade.is_forced_off(node) and not _HIDING.search(name)
        )

    def _is_status(self, node: LexborNode, name: str, text: str) -> bool:
        is_notice = len(text) < _LONGEST_NOTICE and says_any(text, "status") and not self._follows_question(node)
        return bool(is_notice or _STATUS.search(name)) and not _PANEL.search(name)

    def _is_hinted(self, node: LexborNode, name: str, text: str) -> bool:
        """By its name or its neighbours. For a whole section, which an owner may have switched off, they say little."""
        if node.tag == "section" or node.css_first("h1, h2"):
            return bool(
                _DIALOG.search(name) or (_PANEL.search(name) and (_twins(node) or self._is_beside_control(node)))
            )
        return bool(_PANEL.search(name)) or self._is_under_title(node, text) or self._is_beside_control(node)

    def _is_animated(self, node: LexborNode, name: str, text: str) -> bool:
        """Nobody switches off a passage and leaves its room empty, so a script will fade it in."""
        if not self._cascade.takes_room(node):
            return False
        is_passage = (len(text) >= _SHORTEST_PANEL or node.tag in ("h1", *_TITLE_TAGS)) and "<script" in self._page.html
        return is_passage or self._cascade.is_transparent(node) or bool(_ANIMATED.search(name))

    def _is_page_wrapper(self, node: LexborNode, text: str) -> bool:
        """Some pages hide all until they have loaded."""
        return len(text) > _LONGEST_LABEL and len(text) > self._text_length / 2 and bool(node.css_first("h1, main"))

    @cached_property
    def _text_length(self) -> int:
        tree = self._page.tree
        unread = sum(len(node.text(strip=True)) for node in tree.css("body script, body style"))
        return len(tree.body.text(strip=True)) - unread if tree.body else 0

    @cached_property
    def _scripts(self) -> str:
        handlers = (
            node.attrs.get(name) or "" for name in ("onclick", "onchange") for node in self._page.css(f"[{name}]")
        )
        return " ".join([*self._unread_scripts, *handlers])

    @cached_property
    def _shown_in_another_state(self) -> set[int]:
        flipped = {f".{name}" for name in _FLIPPED.findall(self._scripts)}
        selectors = set()
        for rule, _, _ in self._cascade.rules:
            values = {one.value for one in rule.declarations if one.name in ("display", "visibility")}
            if not values or not any(_is_state(part, flipped) for part in rule.selector.parts):
                continue
            if values & {"none", "hidden"}:
                # `.panel:not(.open)` and `input:checked ~ .monthly` hide in one state only.
                if any(_is_state(part, flipped) and part.name[0] == ":" for part in rule.selector.parts):
                    selectors.add(rule.selector)
            elif stateless := _without_states(rule.selector, flipped):
                selectors.add(stateless)
        return {node.mem_id for selector in selectors for node in self._page.match(selector)}

    def _is_named_by_control(self, node: LexborNode) -> bool:
        classes = [name for name in _classes(node) if not _HIDING.search(name)]
        # A script may add a word to its control's value, as in "linux" and "linuxPanel".
        words = _WORD_START.sub("-", node.id or "")
        return (
            not self._mentioned.isdisjoint((node.id, words.rpartition("-")[0], words.partition("-")[2]))
            or node.id in self._strings
            or any(f".{name}" in self._mentioned for name in classes)
            or any(value in self._mentioned for key, value in node.attributes.items() if key.startswith("data-"))
        )

    @cached_property
    def _strings(self) -> set[str]:
        return set(_STRING.findall(self._scripts))

    @cached_property
    def _mentioned(self) -> set[str]:
        """The ids, ".classes" and values that controls point at, and that the page's own scripts look up."""
        found = set(_LINK_TARGET.findall(self._page.html))
        with_data = ",".join(
            f"a[{name}],li[{name}]" for name in sorted(set(_DATA_ATTRIBUTE.findall(self._page.html)))[:50]
        )
        for control in (*self._page.css(_CONTROLS), *(self._page.tree.css(with_data) if with_data else ())):
            for key, value in control.attributes.items():
                if value and (_POINTING.fullmatch(key) or (key == "value" and not _is_in_form(control))):
                    found.update(re.findall(r"\.?[\w-]+", value[:_LONGEST_LABEL]))
        for lookup in _LOOKED_UP.findall(self._scripts):
            for selector in lookup.split(","):
                subject = "".join(selector.split()[-1:])
                found.update(re.findall(r"\.?[\w-]+", subject), [f".{subject}"])
        return found - {"", "true", "false", "0", "1"}

    def _is_beside_control(self, node: LexborNode) -> bool:
        """The rest of a text often ends its paragraph, with "Read more" after that."""
        beside = (_sibling(node, "prev"), _sibling(node, "next") or (node.parent and _sibling(node.parent, "next")))
        return any(other and other.mem_id not in self._hidden and _discloses(other) for other in beside)

    def _follows_question(self, node: LexborNode) -> bool:
        before = _sibling(node, "prev")
        label = before.text(strip=True) if before and before.mem_id not in self._hidden else ""
        return len(label) <= _LONGEST_LABEL and not {"?", "？", "؟"}.isdisjoint(label[-4:])

    def _is_under_title(self, node: LexborNode, text: str) -> bool:
        """A term, a question, a plain button, or one of a run of headings that each have a hidden panel."""
        if node.tag == "dd" or self._follows_question(node):
            return True
        before = _sibling(node, "prev")
        if before is None or before.mem_id in self._hidden or len(before.text(strip=True)) > _LONGEST_LABEL:
            return False
        button = before.css_first("button")
        if button and len(text) >= _SHORTEST_PANEL and not _is_in_form(button):
            return True
        others = (_sibling(before, "prev"), (after := _sibling(node, "next")) and _sibling(after, "next"))
        return before.tag in _TITLE_TAGS and any(other and other.mem_id in self._hidden for other in others)

    def _is_switched(self, node: LexborNode) -> bool:
        """It has a twin, and a switch stands outside both and near them. With none shown, a script picks by id."""
        twins = _twins(node)
        if not twins or (twins <= self._hidden and not node.id):
            return False
        below = twins | {node.mem_id}
        for above in islice(ancestors(node), _REACH):
            if not self._switches.get(above.mem_id, set()) <= below:
                return True
            if above.tag == "section":
                break
            below = {above.mem_id}
        return False

    @cached_property
    def _switches(self) -> dict[int, set[int]]:
        """For each element with a switch below it, the children that lead to one."""
        named = ",".join(f".{name}" for name in self._page.classes if _is_switch_class(name))
        ways: defaultdict[int, set[int]] = defaultdict(set)
        # The buttons that change a quantity have no words.
        in_rows = [button for button in self._page.css("button+button") if _NAME.search(button.text().replace("-", ""))]
        for switch in (*self._page.css(_SWITCHES), *in_rows, *(self._page.tree.css(named) if named else ())):
            child = switch
            for above in islice(ancestors(switch), 0 if _is_in_form(switch) else _REACH):
                if child.tag in ("nav", "footer", "section") or (child.tag == "header" and above.tag == "body"):
                    break
                ways[above.mem_id].add(child.mem_id)
                child = above
        return ways


def _name_of(node: LexborNode) -> str:
    attributes = node.attributes
    names = " ".join(attributes.get(key) or "" for key in ("class", "id", "role"))
    return _WORD_START.sub("-", f"{names[:500]} {node.tag if node.tag == 'dialog' else ''}").lower()


def _classes(node: LexborNode) -> list[str]:
    return (node.attrs.get("class") or "").split()


def _is_switch_class(name: str) -> bool:
    return name[0].isalpha() and bool(_NAME.fullmatch(name) and _SWITCHING.search(name.lower()))


def _is_state(part: Simple, flipped: set[str]) -> bool:
    return _is_usual_state(part) or (part.name in flipped and not _is_stock(part.name))


@lru_cache(maxsize=4096)
def _is_usual_state(part: Simple) -> bool:
    if part.is_interactive or _STATE_ATTRIBUTE.search(part.text):
        return True
    name = _WORD_START.sub("-", part.text).lower()
    return part.name.startswith((".", ":not")) and not _is_stock(name) and bool(_STATE.search(name.rpartition("__")[2]))


def _is_stock(name: str) -> bool:
    return bool(_STATUS.search(name)) or "stock" in name or "sale" in name


def _without_states(selector: Selector, flipped: set[str]) -> Selector | None:
    """What a rule would match in another state; None if it has no state, or would then match anything."""
    parts = tuple(Simple(":is(*)") if _is_state(part, flipped) else part for part in selector.parts)
    stateless = Selector(parts)
    names_a_tag = any(part.text.isalpha() and part.text not in ("div", "span") for part in stateless.subject)
    return stateless if parts != selector.parts and (stateless.needs or names_a_tag) else None


def _siblings(node: LexborNode, way: str) -> Iterator[LexborNode]:
    while (node := getattr(node, way)) is not None:
        if node.is_element_node and node.tag not in ("br", "script", "style", "template"):
            yield node


def _sibling(node: LexborNode, way: str) -> LexborNode | None:
    return next(_siblings(node, way), None)


def _twins(node: LexborNode) -> set[int]:
    siblings = (other for way in ("prev", "next") for other in islice(_siblings(node, way), _NEAREST_SIBLINGS))
    return {other.mem_id for other in siblings if _are_twins(node, other)}


def _are_twins(one: LexborNode, other: LexborNode) -> bool:
    """Of one tag, with a class in common or two that differ in one part, as "price-monthly" and "price-yearly" do."""
    if one.tag != other.tag:
        return False
    ours, theirs = (_stems(node) for node in (one, other))
    return bool(ours & theirs) or not (ours or theirs) or (_has_digits(one) and _has_digits(other))


def _stems(node: LexborNode) -> set[str]:
    names = [name for name in _classes(node) if not (_HIDING.search(name) or _STATE.fullmatch(name))]
    return {stem for name in names for stem in (name, name.rpartition("-")[0], name.partition("-")[2]) if stem}


def _has_digits(node: LexborNode) -> bool:
    """Two short figures side by side, of which one is hidden, are a price for each period."""
    text = node.text(strip=True)
    return len(text) < 2 * _SHORTEST_PANEL and any(map(str.isdigit, text)) and "__" not in _name_of(node)


def _is_in_form(control: LexborNode) -> bool:
    """Such a control chooses what is sent or bought, and not what is shown."""
    is_field = "form" in control.attrs or (control.tag == "button" and "name" in control.attrs)
    return is_field or control.attrs.get("type") == "submit" or any(up.tag == "form" for up in ancestors(control))


def _discloses(node: LexborNode) -> bool:
    if len(label := node.text(separator=" ", strip=True)) > _LONGEST_LABEL:
        return False
    for part in islice(node.traverse(), _NEAREST_SIBLINGS):
        if not _DISCLOSURES.isdisjoint(part.attributes) or _DISCLOSING.search(_name_of(part)):
            return "aria-controls" not in part.attrs
        is_control = part.tag == "button" or (
            part.tag == "a" and (part.attrs.get("href") or "#").startswith(("#", "j"))
        )
        if is_control and says_any(label, "disclose"):
            return True
    return False
