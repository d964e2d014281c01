import pytest

from showround.guide.actions import Back, Draft, Highlight, Navigate, Offer, Tour
from showround.server.wire import Wire
from showround.site.model import Item, Locator, Page, Section, Site

HOURS = Item(
    "visit:hours", "/visit.html", "Hours", "9 to 5", section="visit.open", locator=Locator(("p",), "h", "9", "5")
)
OPEN = Section("visit.open", "/visit.html", "Open", (HOURS,))
VISIT = Page("visit", "/visit.html", "Visit", (OPEN,))
WIRE = Wire(Site("Cafe", (VISIT,)))

SENT = {
    "id": "visit:hours",
    "page": "/visit.html",
    "pageTitle": "Visit",
    "sectionTitle": "Open",
    "title": "Hours",
    "text": "9 to 5",
    "locator": {"paths": ["p"], "id": "h", "start": "9", "end": "5", "part": False},
}
GO = {"type": "navigate", "page": "/visit.html", "title": "Visit"}


@pytest.mark.parametrize(
    ("action", "sent"),
    [
        (Navigate(VISIT), GO),
        (Navigate(VISIT, OPEN), {**GO, "section": {"id": "visit.open", "title": "Open", "locator": None}}),
        (Back(), {"type": "back"}),
        (Highlight((HOURS,), "9"), {"type": "highlight", "items": [SENT], "line": "9"}),
        (Offer((HOURS,)), {"type": "offer", "items": [SENT]}),
        (Tour((HOURS,)), {"type": "tour", "items": [SENT]}),
        (
            Draft("Hi", "Ann", "ann@example.com", "1"),
            {
                "type": "draft",
                "name": "Ann",
                "email": "ann@example.com",
                "phone": "1",
                "message": "Hi",
                "offered": False,
            },
        ),
    ],
)
def test_each_action_keeps_its_published_form(action, sent):
    assert WIRE.action(action) == sent


def test_knowledge_on_no_page_names_its_source():
    item = Item("menu:soup", None, "Soup", "4", source="menu.pdf", source_url="/menu.pdf")
    assert WIRE.item(item).items() >= {"page": None, "source": "menu.pdf", "sourceUrl": "/menu.pdf"}.items()
