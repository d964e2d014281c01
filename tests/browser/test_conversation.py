"""Asking, and every way in which an answer can fail to come."""

import pytest
from playwright.sync_api import expect

from tests.browser.stage import Gate

READABLE = {"Access-Control-Allow-Origin": "*"}


def test_the_greeting_has_the_guides_name_and_says_what_is_kept(stage, visitor):
    stage.copy_loader(name="Otto")
    visitor.open()
    expect(visitor.log).to_contain_text("I’m Otto, the guide to Tide Cafe")
    expect(visitor.box).to_have_accessible_description("Automated guide. Questions are kept for 30 days.")
    stage.script("One.")
    stage.script("Two.")
    visitor.ask()
    visitor.ask()
    assert [turn.name_asked for turn in stage.turns] == [True, False]


def test_the_owner_can_change_the_greeting_and_its_questions(stage, visitor):
    widget = {"greeting": "Ahoy <b>there</b>!", "ask_name": False, "questions": ["Cake?"], "tour": False}
    stage.configure(widget=widget, store={"keep_questions_days": 0})
    visitor.open()
    expect(visitor.log.get_by_role("button")).to_have_text(["Cake?"])
    expect(visitor.log).to_have_text("Ahoy <b>there</b>! Cake?", use_inner_text=True)
    expect(visitor.panel).to_contain_text("Questions are not kept.")
    stage.script("Yes.")
    visitor.button("Cake?").click()
    expect(visitor.reply).to_have_text("Yes.")
    assert (stage.turns[0].question, stage.turns[0].name_asked) == ("Cake?", False)


@pytest.mark.parametrize("key", [{"keyCode": 229, "isComposing": False}, {"isComposing": True}, {"shiftKey": True}])
def test_enter_sends_nothing_while_it_confirms_ime_input_or_with_shift(stage, visitor, key):
    visitor.open().box.fill("えいぎょう")
    visitor.box.dispatch_event("keydown", {"key": "Enter", **key})
    expect(visitor.box).to_have_value("えいぎょう")
    stage.script("はい")
    visitor.box.dispatch_event("keydown", {"key": "Enter", "keyCode": 13})
    expect(visitor.log.locator(".reply")).to_have_text(["はい"])


def test_a_paste_past_the_limit_is_kept_and_not_sent(stage, visitor):
    stage.script("Read.")
    visitor.open()
    expect(visitor.panel).to_contain_text("Questions are kept")
    visitor.page.keyboard.insert_text("🙂" * 8001)
    visitor.box.press("Enter")
    expect(visitor.panel.get_by_role("alert")).to_contain_text("shorten it to 8000 characters")
    expect(visitor.box).to_have_value("🙂" * 8001)
    visitor.box.press("Backspace")
    expect(visitor.panel.get_by_role("alert")).to_be_hidden()
    visitor.box.press("Enter")
    expect(visitor.reply).to_have_text("Read.")
    assert [turn.question for turn in stage.turns] == ["🙂" * 8000]


def test_a_question_carries_the_visitors_time_zone(stage, visitor):
    browser = visitor.page.context.new_cdp_session(visitor.page)
    browser.send("Emulation.setTimezoneOverride", {"timezoneId": "Pacific/Auckland"})
    stage.script("Yes.")
    visitor.open().ask()
    assert (stage.turns[0].clock, stage.turns[0].now.tzinfo.key) == ("visitor", "Pacific/Auckland")


def test_stop_keeps_what_came_and_makes_no_move(stage, visitor):
    stage.script(*stage.showing("Saturday"), "We open", gate := Gate(), " at nine.")
    visitor.open().type("Saturday?")
    expect(visitor.reply).to_have_text("We open")
    visitor.button("Stop").click()
    gate.set()
    expect(visitor.button("Try again")).to_be_visible()
    expect(visitor.pills).to_have_class(["held"])
    expect(visitor.reply).to_have_text("We open")


def test_a_new_conversation_carries_nothing_over(stage, visitor):
    stage.script("There.", *stage.showing("parking"))
    stage.script("Fresh.")
    visitor.open().ask("Old?", moves=1)
    visitor.button("New conversation").click()
    expect(visitor.highlighted).to_have_count(0)
    visitor.ask("New?")
    expect(visitor.log).not_to_contain_text("Old?")
    assert stage.turns[1].history == ()


def test_thumbs_and_deleting_reach_the_server(stage, visitor):
    with visitor.page.expect_request("**/chat") as chat:
        visitor.open().ask("Where can I park?")
    run = {"thread": chat.value.post_data_json["threadId"], "run": chat.value.post_data_json["runId"]}

    for name, rating in [("Helpful", "up"), ("Not helpful", "down"), ("Not helpful", None)]:
        with visitor.page.expect_response("**/feedback") as sent:
            visitor.button(name).click()
        assert (sent.value.status, sent.value.request.post_data_json) == (200, {**run, "rating": rating})
        expect(visitor.button(name)).to_have_attribute("aria-pressed", str(bool(rating)).lower())

    with visitor.page.expect_response("**/forget") as sent:
        visitor.button("Delete mine").click()
    assert (sent.value.status, sent.value.request.post_data_json) == (200, {"thread": run["thread"]})
    expect(visitor.panel).to_contain_text("Your questions in this tab have been deleted.")
    expect(visitor.log).not_to_contain_text("Where can I park?")


def test_deleting_reaches_the_conversations_before_new_conversation_across_a_page_load(visitor):
    visitor.open()
    threads = []
    for question in ("First?", "Second?"):
        with visitor.page.expect_request("**/chat") as chat:
            visitor.ask(question)
        threads.append(chat.value.post_data_json["threadId"])
        visitor.button("New conversation").click()
    visitor.page.reload()

    with visitor.page.expect_response("**/forget") as sent:
        visitor.button("Delete mine").click()
    assert (sent.value.status, sent.value.request.post_data_json["earlier"]) == (200, threads)
    expect(visitor.button("Delete mine")).to_be_hidden()


def test_offline_the_question_is_kept_and_goes_when_the_connection_is_back(stage, visitor):
    visitor.open().page.context.set_offline(True)
    visitor.type("Dogs?")
    expect(visitor.log).to_contain_text("You’re offline.")
    expect(visitor.box).to_have_value("Dogs?")
    stage.script("Yes.")
    visitor.page.context.set_offline(False)
    expect(visitor.log.locator(".reply")).to_have_text(["Yes."])
    expect(visitor.box).to_have_value("")


@pytest.mark.parametrize(
    ("status", "body", "message"),
    [
        (429, '{"error": "Too many."}', "That’s a lot at once."),
        (413, '{"error": "The request is <b>too large</b>."}', "The request is <b>too large</b>."),
        (500, "<h1>Oops</h1>", "The guide can’t be reached right now."),
    ],
)
def test_a_refusal_gets_a_plain_message_and_keeps_the_text(stage, visitor, status, body, message):
    visitor.page.route("**/chat", lambda route: route.fulfill(status=status, body=body, headers=READABLE), times=1)
    visitor.open().type("Dogs?")
    expect(visitor.log).to_contain_text(message)
    expect(visitor.box).to_have_value("Dogs?")
    stage.script("Yes.")
    visitor.button("Try again").click()
    expect(visitor.log.locator(".reply")).to_have_text(["Yes."])


@pytest.mark.parametrize("origin", ["*", "http://elsewhere.localhost"], ids=["readable", "hidden by CORS"])
def test_a_sleeping_server_is_tried_until_it_is_awake(stage, visitor, origin):
    page, refusals = visitor.page, []

    def asleep(route):
        refusals.append(route.fulfill(status=503, headers={"Access-Control-Allow-Origin": origin}))

    page.clock.install()
    page.route("**/chat", asleep)
    visitor.open().type("Dogs?")
    visitor.wait_until(lambda: page.clock.run_for(1000) or len(refusals) == 6)
    expect(visitor.log).to_contain_text("The guide is waking up.")
    stage.script("Yes.")
    page.unroute("**/chat")
    visitor.wait_until(lambda: page.clock.run_for(1000) or visitor.events("answer"))
    expect(visitor.reply).to_have_text("Yes.")


def test_a_server_that_is_down_is_given_up_on_and_the_text_is_kept(visitor):
    visitor.page.clock.install()
    visitor.open().page.route("**/_showround/**", lambda route: route.abort("connectionrefused"))
    visitor.type("Dogs?")
    visitor.wait_until(lambda: visitor.page.clock.run_for(1000) or visitor.button("Try again").is_visible())
    expect(visitor.log).to_contain_text("The guide can’t be reached right now.")
    expect(visitor.box).to_have_value("Dogs?")


def test_a_turn_that_fails_half_way_keeps_its_text(stage, visitor):
    stage.script("We open", RuntimeError("A fault"))
    visitor.open().type("When?")
    expect(visitor.log).to_contain_text("This answer was cut short.")
    expect(visitor.reply).to_have_text("We open")


def test_unused_suggestions_and_the_tour_stay_after_a_name_and_after_a_click(stage, visitor):
    stage.configure(widget={"questions": ["Where can I park?", "Are dogs welcome?"]})
    starters = visitor.open().log.locator(".starters button:visible")
    visitor.ask("Priya")
    expect(starters).to_have_text(["Show me around", "Where can I park?", "Are dogs welcome?"])
    expect(starters.last).to_be_in_viewport()
    stage.script("Nine to five.", *stage.showing("Saturday"))
    visitor.button("Where can I park?").click()
    visitor.wait_for("move")
    expect(starters).to_have_text(["Show me around", "Are dogs welcome?"])


def test_a_double_click_on_send_does_not_stop_the_answer(stage, visitor):
    stage.script("Behind", gate := Gate(), " the bakery.")
    # The pause between the two clicks must not depend on the machine's load.
    visitor.page.clock.set_fixed_time(1_800_000_000)
    visitor.open().box.fill("Where can I park?")
    visitor.button("Send").dblclick()
    gate.set()
    expect(visitor.reply).to_have_text("Behind the bakery.")


def test_an_event_may_be_split_anywhere(visitor):
    visitor.open().page.evaluate("""() => {
      const events = [{ type: "TEXT_MESSAGE_CONTENT", delta: "Grüße, 世界" }, { type: "RUN_FINISHED" }];
      const text = events.map((event) => `: ping\\r\\ndata: ${JSON.stringify(event)}\\r\\n\\r\\n`).join("");
      const start = (stream) => {
        for (const byte of new TextEncoder().encode(text)) stream.enqueue(Uint8Array.of(byte));
        stream.close();
      };
      const real = fetch;
      fetch = async (url, init) => (init.body ? new Response(new ReadableStream({ start })) : real(url, init));
    }""")
    visitor.ask()
    expect(visitor.reply).to_have_text("Grüße, 世界")
