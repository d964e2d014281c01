from datetime import date

import pytest

from showround.server.console.templating import without_markup
from showround.store import lessons
from showround.store.lessons import StoredLesson
from tests.mailboxes import NOON
from tests.owners import ADMIN, at_console, post
from tests.scripted_model import MODEL, scripted_model
from tests.servers import CAFE, ask, serving, write_site

WIFI = "Ask at the *counter* for the <code>."


def teach(owner, questions, **fields):
    return owner.open("/teach").press("Save", questions=questions, **fields)


def test_a_typed_answer_is_used_from_the_next_turn_until_it_is_edited_or_deleted(server, owner):
    ask(server.url, "is there wifi?")
    assert owner.open("/questions").press("Teach", answer=WIFI).all("article") == []
    answer = ask(server.url, "do you have Wi-Fi")
    assert (answer.kind, answer.text) == ("answered", r"Ask at the \*counter\* for the \<code>.")

    taught = owner.open("/taught").follow("Edit").press("Save", answer="It is off this week.")
    assert ask(server.url, "is there wifi?").text == "It is off this week."
    taught.press("Yes, delete")
    assert ask(server.url, "is there wifi?").kind == "unknown"


def test_a_picked_place_is_shown_and_what_was_typed_survives_the_search(server, owner):
    ask(server.url, "is Rex invited?")
    form = owner.open("/questions").press("Pick a place", answer="He is.").press("Search", search="dogs terrace")
    form.press("Save", place=form.tree.css("[name=place]")[1].attrs["value"])
    answer = ask(server.url, "is Rex invited?")
    assert answer.text == "He is."
    assert answer.actions[-1]["items"][0]["text"] == "Dogs are welcome on the terrace."


def test_a_wording_that_is_unticked_is_neither_taught_nor_settled(server, owner):
    for question in ("is there wifi?", "do you have wi-fi"):
        ask(server.url, question)
    screen = owner.open("/questions")
    left = screen.press("Teach", answer=WIFI, turn=screen.tree.css_first("[name=turn]").attrs["value"])
    assert left.all("article h2") == ["is there wifi?"]
    assert owner.open("/taught").all("article h2, article q") == ["do you have wi-fi"]


def test_a_missed_wording_is_added_to_the_answer_that_it_resembles(server, owner):
    teach(owner, "is there wifi?", answer=WIFI)
    ask(server.url, "is the wifi quick?")
    owner.open("/questions").press("Add to your answer").press("Save")
    assert owner.open("/taught").all("article h2, article q") == ["is there wifi?", "is the wifi quick?"]
    assert ask(server.url, "is the wifi quick?").kind == "answered"


def test_a_visitors_name_is_neither_taught_nor_shown(server, owner):
    ask(server.url, "Do you have high chairs? I'm Rosa Ferreira", threadId="rosa")
    owner.open("/questions").press("Teach", answer="Yes, two.")
    post(server.url, "forget", thread="rosa")
    assert ask(server.url, "are there high chairs").text == "Yes, two."
    assert not any(b"Ferreira" in file.read_bytes() for file in server.runtime.data_dir.glob("showround.db*"))


def follow_up(server, first, then):
    before = ask(server.url, first, threadId=first)
    return ask(server.url, then, "/visit.html", before.state, threadId=first)


def test_the_owner_confirms_the_subject_of_a_follow_up(server, owner):
    follow_up(server, "can I bring dogs?", "is it halal?")
    follow_up(server, "is there parking?", "is it halal?")
    screen = owner.open("/questions")
    assert screen.all("article h2") == ["parking: is it halal?", "dogs: is it halal?"]

    form = screen.press("Teach", answer="Always.")
    assert "after is there parking?" in form.text
    assert form.all("textarea") == ["parking: is it halal?", "Always."]
    assert owner.open("/taught").all("article") == []
    assert form.press("Save").all("article h2") == ["dogs: is it halal?"]
    assert follow_up(server, "is there parking?", "is it halal?").text == "**parking**: Always."
    assert "Always" not in follow_up(server, "can I bring dogs?", "is it halal?").text


def test_a_stored_answer_with_no_subject_is_flagged_until_it_is_given_one(server, owner):
    server.runtime.stores.database.call(lessons.save, StoredLesson(["is it nut free?"], "Yes."), NOON)
    taught = owner.open("/taught")
    assert (taught.all("article .tag"), taught.all("nav [aria-current] .count")) == (["Held back"], ["1 waiting"])
    refused = taught.follow("Edit").press("Save")
    assert (refused.status, "could be about anything" in refused.text) == (422, True)
    assert refused.press("Save", subject="Green curry").all("article :is(h2, .tag)") == ["Green curry: is it nut free?"]
    assert ask(server.url, "is the green curry nut free").text == "Yes."


def test_a_better_answer_replaces_the_old_for_all_its_wordings(server, owner):
    teach(owner, "is there wifi?\nany internet access", answer="Old.")
    ask(server.url, "do you have internet access", threadId="t", runId="r")
    post(server.url, "feedback", thread="t", run="r", rating="down")
    owner.open("/questions").press("Teach", answer="New.")
    assert ask(server.url, "is there wifi?").text == "New."

    owner.open("/questions", show="answered").press("Teach a better answer").press("Save", answer="Newer.")
    assert ask(server.url, "any internet access").text == "Newer."
    assert teach(owner, "is there wifi", answer="Newest.").all("article .words") == ["Newest."]
    assert ask(server.url, "do you have internet access").text == "Newest."


@pytest.mark.parametrize(("fields", "answers"), [({}, ["New."]), ({"replace": ""}, ["New.", "Old."])])
def test_the_owner_is_asked_before_an_answer_to_other_words_is_replaced(owner, fields, answers):
    teach(owner, "is there wifi?", answer="Old.")
    form = teach(owner, "do you have wi-fi", answer="New.")
    assert form.all(".replacing") == ["Replace your answer to is there wifi? Old."]
    assert form.press("Save", **fields).all("article .words") == answers


def test_an_answer_with_a_last_day_stands_in_for_the_old_one_and_keeps_it(server, owner):
    teach(owner, "is there wifi?\nany internet access", answer="Old.")
    taught = teach(owner, "is there wifi?", answer="Off for now.", last_day="2999-01-01")
    assert taught.all("article:last-of-type :is(.tag, .words)") == ["Replaced", "Old."]
    assert ask(server.url, "any internet access").text == "Off for now."


def test_a_double_click_saves_one_answer(server, owner):
    ask(server.url, "is there wifi?")
    screen = owner.open("/questions")
    screen.press("Teach", answer=WIFI)
    screen.press("Teach", answer=WIFI)
    assert len(owner.open("/taught").all("article")) == 1


def test_wordings_are_read_as_people_type_them(owner):
    saved = teach(owner, "\r\n Is there  wifi? \r\n\r\nis there wifi\r\nany\xa0internet\r\n", answer=WIFI)
    assert saved.all("article h2, article q") == ["Is there wifi?", "any internet"]


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"questions": " "}, "Write the question"),
        ({"answer": ""}, "Type an answer"),
        ({"answer": "a" * 2001}, "within 2,000"),
        ({"place": "gone:away"}, "no longer on the site"),
        ({"last_day": "05/06/2090"}, "year-month-day"),
        ({"last_day": "2001-01-01"}, "has passed"),
    ],
)
def test_a_refusal_names_the_cause_and_keeps_what_was_typed(owner, fields, cause):
    typed = {"questions": "is there wifi?", "answer": WIFI} | fields
    screen = teach(owner, **typed)
    assert (screen.status, cause in screen.all("[role=alert]")[0]) == (422, True)
    assert screen.all("textarea") == [typed["questions"].strip(), typed["answer"]]
    assert owner.open("/taught").all("article") == []


def test_an_answer_is_flagged_when_the_site_changes_on_its_subject(tmp_path):
    with serving(write_site(tmp_path)) as server, at_console(server) as owner:
        teach(owner, "is there wifi?", answer=WIFI)
        teach(owner, "is there a gym?", answer="No.")
        assert teach(owner, "is there parking?", answer="Behind the bakery.").all(".warning") == []

        changed = CAFE["visit.html"].replace("bakery", "church") + "<h2>Wifi</h2><p>Our wifi needs no code.</p>"
        write_site(tmp_path, {"visit.html": changed})
        owner.open("/knowledge").press("Read the site again")
        taught = owner.open("/taught")
        assert taught.all(".warning dd") == [
            "Parking Free parking is behind the bakery.",
            "Parking Free parking is behind the church.",
            "Wifi Our wifi needs no code.",
        ]
        assert taught.press("It is still right").press("It is still right").all(".warning") == []


def test_a_taught_answer_wins_over_a_model(tmp_path):
    with (
        scripted_model("There is none.") as model,
        serving(write_site(tmp_path), f'[model]\nname = "{MODEL}"\nbase_url = "{model.url}"') as server,
        at_console(server) as owner,
    ):
        teach(owner, "is there wifi?", answer="It is free.")
        assert ask(server.url, "do you have wi-fi").text == "It is free."


def test_every_worker_uses_it_from_the_next_turn(tmp_path, postgres_url):
    site, config = write_site(tmp_path), f'[store]\nurl = "{postgres_url}"'
    with serving(site, config) as one, serving(site, config) as other, at_console(one) as owner:
        assert ask(other.url, "is there wifi?").kind == "unknown"
        assert owner.open("/conversations", words="WIFI").all(".list a") == ["is there wifi?"]
        owner.open("/questions").press("Teach", answer="It is free.")
        assert ask(other.url, "is there wifi?").text == "It is free."
        assert owner.open("/activity").all(".figure")[2:] == ["2", "50%"]


@pytest.mark.parametrize(
    ("related", "last_day", "badge"),
    [
        ({}, None, ["1 waiting"]),
        ({"visit:parking": "Parking costs $5."}, None, ["1 waiting"]),
        ({"visit:parking": "Parking costs $5."}, date(2020, 1, 1), []),
    ],
    ids=["added text", "changed text", "expired"],
)
def test_the_badge_counts_what_is_flagged_and_every_flag_can_be_cleared(server, owner, related, last_day, badge):
    lesson = StoredLesson(["is there parking?"], "No.", last_day=last_day, related=related)
    server.runtime.stores.database.call(lessons.save, lesson, NOON)
    assert owner.open().all("nav .count") == badge
    screen = owner.open("/taught")
    assert ("The site has changed" in screen.text) == bool(badge)
    if badge:
        assert screen.press("It is still right").all("nav .count, .notice.warning") == []


def test_a_deleted_answer_or_question_opens_no_blank_form(server, owner):
    stale = teach(owner, "is there wifi?", answer=WIFI)
    stale.press("Yes, delete")
    for screen, said in ((stale.follow("Edit"), "was deleted"), (owner.open("/teach", turn=999), "no longer kept")):
        assert (screen.status, said in screen.text, screen.all("textarea")) == (404, True, [])


def test_setting_aside_with_nothing_ticked_says_so(server, owner):
    for question in ("is there wifi?", "do you have wi-fi"):
        ask(server.url, question)
    screen = owner.open("/questions").press("Set aside", turn=[])
    assert (screen.all("[role=status]"), len(screen.all("article"))) == ([], 1)
    assert "Nothing was set aside" in screen.all("[role=alert]")[0]


def test_why_explains_a_follow_up_with_its_conversation(server, owner):
    got = follow_up(server, "is there parking?", "where is it?")
    conversation = owner.open("/conversations").follow("is there parking?")
    link = [each for each in conversation.tree.css("a") if each.text() == "Why?"][-1].attrs["href"]
    why = owner.open(link.partition("?")[0].removeprefix(ADMIN), turn=link.partition("=")[2])
    assert why.all("blockquote") == [" ".join(without_markup(got.text).split())]
    alone = owner.open("/knowledge/explain", question="where is it?", page="/visit.html")
    assert alone.all("blockquote") != why.all("blockquote")
    assert (why.all(".asked"), why.all(".notice.warning")) == (["is there parking?"], [])


def test_why_shows_the_reply_that_the_visitor_got_when_todays_differs(server, owner):
    got = ask(server.url, "is there wifi?")
    teach(owner, "is there wifi?", answer="Yes.")
    why = owner.open("/conversations").follow("is there wifi?").follow("Why?")
    assert (why.all(".replied"), why.all("blockquote")) == ([without_markup(got.text)], ["Yes."])
