"""Links in a reply that lead to the items of its `cite` action."""

import json

from playwright.sync_api import expect

from showround.guide.actions import Offer
from showround.server.wire import Wire

REPLY = "- [Dogs](/index.html#cite1)\n- [Beans](/beans.html#cite2)\n- [Route](/#/menu#cite3)"


def ask(stage, visitor, reply, *cited):
    items = Wire(stage.site).action(Offer(tuple(map(stage.item, cited))))["items"]
    events = [
        {"type": "TEXT_MESSAGE_CONTENT", "delta": reply},
        {"type": "CUSTOM", "name": "showround.action", "value": {"type": "cite", "items": items}},
        {"type": "RUN_FINISHED", "result": {"kind": "answered"}},
    ]
    body = "".join(f"data: {json.dumps(event)}\n\n" for event in events)
    visitor.page.route("**/chat", lambda route: route.fulfill(body=body, content_type="text/event-stream"))
    visitor.open().ask()


def test_a_citation_highlights_its_item_on_any_page_and_in_the_restored_transcript(stage, visitor):
    ask(stage, visitor, REPLY, "Dogs are welcome", "Huila")
    expect(visitor.highlighted).to_have_count(0)
    for name, element in (("Dogs", "dogs"), ("Beans", "beans"), ("Dogs", "dogs")):
        visitor.reply.get_by_role("link", name=name).click()
        visitor.wait_for_highlight(element)
        expect(visitor.pills).to_have_count(1)


def test_with_a_modifier_key_or_without_its_item_a_citation_is_a_plain_link(stage, visitor):
    ask(stage, visitor, REPLY, "Dogs are welcome")
    expect(visitor.reply.get_by_role("link", name="Route")).to_have_attribute("href", f"{stage.host.url}/#/menu")
    with visitor.page.context.expect_page():
        visitor.reply.get_by_role("link", name="Dogs").click(modifiers=["Control"])
    visitor.reply.get_by_role("link", name="Beans").click()
    expect(visitor.page).to_have_url(f"{stage.host.url}/beans.html")
    expect(visitor.pills).to_have_count(0)


def test_the_whole_row_of_an_entry_leads_to_its_place(stage, visitor):
    reply = "*Rules*\n- **[Dogs \\[all\\]](/index.html#cite1)**: $5 · on a lead\n- **[Beans](/beans.html#cite2)**"
    ask(stage, visitor, reply, "Dogs are welcome", "Huila")
    row = visitor.reply.get_by_role("listitem").first
    expect(row.locator("p")).to_have_text(["Dogs [all]", "$5 · on a lead"])
    row.click(position={"x": 300, "y": 40})
    visitor.wait_for_highlight("dogs")
