"""Actions and items as the JSON that docs/protocol.md describes."""

from dataclasses import dataclass

from showround.guide.actions import Action, Back, Cite, Draft, Highlight, Navigate, Offer, Tour
from showround.guide.turn import Finished
from showround.site.model import Item, Locator, Section, Site

ACTION_EVENT = "showround.action"

Json = dict[str, object]


@dataclass(frozen=True)
class Wire:
    site: Site

    def action(self, action: Action) -> Json:
        match action:
            case Navigate(page, section):
                place = {"section": _section(section)} if section else {}
                return {"type": "navigate", "page": page.path, "title": page.title, **place}
            case Back():
                return {"type": "back"}
            case Highlight(items, line):
                return {"type": "highlight", "items": self.items(items), "line": line}
            case Offer(items):
                return {"type": "offer", "items": self.items(items)}
            case Cite(items):
                return {"type": "cite", "items": self.items(items)}
            case Tour(stops):
                return {"type": "tour", "items": self.items(stops)}
            case Draft(message, name, email, phone, offered):
                fields = {"name": name, "email": email, "phone": phone, "message": message}
                return {"type": "draft", **fields, "offered": offered}

    def result(self, finished: Finished) -> Json:
        return {"kind": finished.kind, "sources": self.items(finished.sources)}

    def items(self, items: tuple[Item, ...]) -> list[Json]:
        return [self.item(item) for item in items]

    def item(self, item: Item) -> Json:
        page, section = self.site.page(item.page), self.site.section(item.section)
        origin = {"source": item.source, "sourceUrl": item.source_url} if item.page is None else {}
        return {
            "id": item.id,
            "page": item.page,
            "pageTitle": page.title if page else "",
            "sectionTitle": section.title if section else "",
            "title": item.title,
            "text": item.text,
            "locator": _locator(item.locator),
            **origin,
        }


def _section(section: Section) -> Json:
    return {"id": section.id, "title": section.title, "locator": _locator(section.locator)}


def _locator(locator: Locator | None) -> Json | None:
    if locator is None:
        return None
    return {
        "paths": list(locator.paths),
        "id": locator.element_id,
        "start": locator.start,
        "end": locator.end,
        "part": locator.part,
    }
