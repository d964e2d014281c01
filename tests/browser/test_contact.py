"""The card that only a visitor's click sends, and the site's own form."""

import re

from playwright.sync_api import expect

from showround.guide.actions import Draft
from tests.browser.stage import CAFE, GAP, document

DRAFT = Draft("I'd like to hire you in March.", "Zoë van Dam", "zoe@example.com")


def posts(visitor):
    sent = []
    visitor.page.on("response", lambda response: response.url.endswith("/contact") and sent.append(response))
    return sent


def test_the_card_is_filled_in_and_editable_and_only_a_click_sends_it_once(stage, visitor):
    phone = '<p>Call <a href="tel:+441632960123">01632 960123</a> any day.</p></main>'
    stage.publish({**CAFE, "/beans.html": CAFE["/beans.html"].replace("</main>", phone)})
    sent = posts(visitor)
    stage.script("Here is a draft.", DRAFT)
    visitor.open().ask()
    card = visitor.widget.get_by_role("form")
    expect(card).to_contain_text("This is a message, not a booking.")
    expect(card.get_by_role("link", name="01632 960123")).to_have_attribute("href", "tel:+441632960123")
    card.get_by_label("Message").fill("Make that April.")
    card.get_by_label("Phone").fill("07700 900123")
    card.get_by_label("Phone").press("Enter")
    visitor.page.reload()
    expect(card.get_by_label("Message")).to_have_value("Make that April.")
    assert sent == []

    card.get_by_role("button", name="Send").dblclick()
    expect(visitor.log.get_by_text("Your message has been sent.")).to_be_focused()
    (response,) = sent
    fields = {"name": DRAFT.name, "email": DRAFT.email, "phone": "07700 900123", "message": "Make that April."}
    assert response.status == 201
    assert response.request.post_data_json.items() >= {**fields, "website": ""}.items()


def test_a_failed_send_keeps_the_text_and_a_retry_stores_one_message(stage, visitor):
    def lose_the_answer(route):
        assert route.fetch().status == 201
        route.abort()

    sent = posts(visitor)
    stage.script("Here is a draft.", DRAFT)
    visitor.open().ask()
    card = visitor.widget.get_by_role("form")
    visitor.page.route("**/contact", lose_the_answer, times=1)
    card.get_by_role("button", name="Send").click()
    expect(card.get_by_role("alert")).to_contain_text("Not sent.")
    expect(card.get_by_label("Message")).to_have_value(DRAFT.message)
    card.get_by_role("button", name="Send").click()
    expect(visitor.log).to_contain_text("has been sent", use_inner_text=True)
    assert [response.status for response in sent] == [200]


def test_an_offered_card_starts_folded_and_says_what_the_server_refuses(stage, visitor):
    stage.script("The site doesn't say.", Draft("Do you sell cake?", offered=True))
    visitor.open().ask()
    card = visitor.widget.get_by_role("form")
    expect(card).to_be_hidden()
    visitor.button("Leave a message").click()
    expect(card.get_by_label("Message")).to_be_focused()
    card.get_by_label("Email").fill("zoe@nowhere")
    card.get_by_role("button", name="Send").click()
    expect(card.get_by_role("alert")).to_contain_text(re.compile("email address does not look right"))
    visitor.button("Cancel").click()
    expect(visitor.button("Leave a message")).to_be_focused()


def test_the_sites_own_form_is_filled_in_and_left_for_the_visitor_to_submit(stage, visitor):
    forms = f"""<main><h1>Contact</h1><p>Write to us any time you like.</p>
        <form method="post"><label>Comment <textarea id="comment"></textarea></label></form>{GAP}
        <form method="post" id="form"><input name="trap_email" style="position:absolute;left:-9999px">
        <input name="company_name"><input name="first_name"><input name="last_name"><input type="email" name="from">
        <textarea name="body"></textarea><button>Submit</button></form></main>"""
    stage.publish({**CAFE, "/contact.html": document(forms, "Contact")})
    stage.configure(contact={"form": "/contact.html"})
    stage.script("I have filled in the form.", DRAFT)
    visitor.open().ask(moves=1)
    assert visitor.page.evaluate("Object.fromEntries(new FormData(form))") == {
        "trap_email": "",
        "company_name": "",
        "first_name": "Zoë",
        "last_name": "van Dam",
        "from": DRAFT.email,
        "body": DRAFT.message,
    }
    expect(visitor.page.locator("#comment")).to_have_value("")
    expect(visitor.rings).to_have_text(["Check it, then send it"])
    expect(visitor.widget.get_by_role("form")).to_be_hidden()
    assert not [request for request in stage.host.requests if request.startswith("POST")]


def test_the_card_stands_in_for_a_form_that_is_not_there(stage, visitor):
    stage.configure(contact={"form": "/"})
    stage.script("Here is a draft.", DRAFT)
    visitor.open().ask(moves=1)
    expect(visitor.widget.get_by_role("form").get_by_label("Message")).to_have_value(DRAFT.message)


def test_a_changed_draft_updates_the_open_card_and_keeps_what_was_typed(stage, visitor):
    stage.script("Here is a draft.", DRAFT)
    visitor.open().ask()
    card = visitor.widget.get_by_role("form")
    card.get_by_label("Message").fill("A table for 4, by the window.")
    card.get_by_label("Name").fill("Zoë")
    card.get_by_label("Phone").fill("07700 900123")
    stage.script("Changed.", Draft("A table for 10, by the window.", DRAFT.name, "new@example.com"))
    visitor.ask("make it 10")
    assert [turn.draft for turn in stage.turns] == [None, "A table for 4, by the window."]
    fields = {"Message": "A table for 10, by the window.", "Name": "Zoë", "Phone": "07700 900123"}
    for _ in range(2):
        expect(card).to_have_count(1)
        for label, value in {**fields, "Email": "new@example.com"}.items():
            expect(card.get_by_label(label)).to_have_value(value)
        visitor.page.reload()

    stage.script("Here is another.", Draft("I lost my scarf."))
    visitor.ask()
    expect(card).to_have_count(2)
    expect(card.first.get_by_label("Message")).to_have_value(fields["Message"])


def test_after_send_the_visitor_sees_what_went_and_no_word_that_nothing_has(visitor):
    visitor.open().ask("Tell them I would like to order a cake")
    promise = visitor.reply.inner_text()
    card = visitor.widget.get_by_role("form")
    card.get_by_label("Message").fill("A lemon cake <b>for ten</b>.")
    card.get_by_label("Email").fill("zoe@example.com")
    card.get_by_role("button", name="Send").click()
    for _ in range(2):
        expect(visitor.log.get_by_role("blockquote")).to_have_text("A lemon cake <b>for ten</b>.zoe@example.com")
        expect(visitor.log.get_by_text(promise)).to_be_hidden()
        visitor.page.reload()


def test_a_card_whose_script_fails_to_load_is_tried_again_with_its_text(stage, visitor):
    visitor.page.route("**/contact.js", lambda route: route.abort(), times=1)
    stage.script("Here is a draft.", DRAFT)
    visitor.open().ask()
    visitor.button("Leave a message").click()
    expect(visitor.widget.get_by_role("form").get_by_label("Message")).to_have_value(DRAFT.message)
