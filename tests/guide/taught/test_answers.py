from datetime import UTC, date, datetime

import pytest

from showround.config.tables import SearchSettings
from showround.guide.builtin import BuiltinGuide
from showround.guide.taught import Lesson, Taught, TaughtAnswers
from showround.guide.taught.judging import group_by_meaning
from showround.guide.turn import Memory, Turn
from showround.search.encoders import Embedder, load_encoders
from showround.search.index import Index
from tests.sites import site_of

PAGE = """<title>Tide</title><h1>Tide</h1><h2>Curries</h2>
    <h3>Green curry</h3><p>Chicken and basil, £12.</p><h3>Red curry</h3><p>Beef and bamboo, £13.</p>
    <h2>Starters</h2><h3>Peanut satay</h3><p>Four skewers, £7.</p><h2>Terrace</h2><p>Twelve tables.</p>"""
LESSONS = (
    Lesson(("can I bring my dog?", "are dogs allowed"), "Dogs are welcome on the terrace."),
    Lesson(("is there parking?", "where can I park"), "There is a free car park behind the bakery."),
    Lesson(("can I bring my own wine?", "do you charge corkage"), "Corkage is £8 a bottle."),
    Lesson(("do you deliver?", "how far do you deliver"), "We deliver within three miles."),
    Lesson(("when do you close on Saturday",), "At 3 pm."),
    Lesson(("Do you have high chairs? I'm Rosa Ferreira",), "Yes, we have two."),
    Lesson(("is the bread gluten free?",), "Yes."),
    Lesson(("Green curry: is it nut free?",), "Yes, completely."),
)


@pytest.fixture(scope="module")
def keywords():
    return Index(site_of(PAGE))


@pytest.fixture(scope="module")
def judged():
    index = Index(site_of(PAGE), load_encoders(SearchSettings(), "en"))
    assert index.encoders.judge
    return index


@pytest.fixture(params=["keywords", "judged"])
def index(request):
    return request.getfixturevalue(request.param)


def find(index, question, *lessons, **turn):
    return TaughtAnswers(lambda: lessons).find(Turn(question, **turn), index)


def converse(index, lessons, *questions):
    guide, memory = BuiltinGuide(index, taught=TaughtAnswers(lambda: lessons)), Memory()
    for question in questions:
        reply = guide.reply(Turn(question, memory=memory))
        memory = reply.memory
    return reply.text


@pytest.mark.parametrize(
    ("question", "number"),
    [
        ("can my puppy come too?", 0),
        ("are pets allowed", 0),
        ("where do I leave the car", 1),
        ("what's the corkage fee", 2),
        ("is delivery available", 3),
        ("what time do you shut on saturdays", 4),
        ("are there high chairs", 5),
        ("is your bread free of gluten", 6),
        ("is the green curry nut-free", 7),
    ],
)
def test_a_rewording_gets_the_owners_words_and_nothing_else(judged, question, number):
    assert find(judged, question, *LESSONS) == Taught(LESSONS[number].answer)


@pytest.mark.parametrize(
    "question",
    [
        "do you sell hot dogs",
        "hot dogs",
        "is there a park nearby",
        "any parks nearby",
        "what wine do you have",
        "are you hiring delivery drivers",
        "when do you close on Sunday",
        "when do you open on Saturday",
        "does the bread have gluten",
        "is the bread nut free",
        "is the red curry nut free?",
        "is it nut free?",
        "tell them I'm bringing my dog",
    ],
)
def test_a_look_alike_gets_none(index, question):
    assert find(index, question, *LESSONS) is None


def test_another_language_has_a_judge_too():
    site = site_of('<html lang="de"><h1>Zum Anker</h1><p>Wir sind für Sie da, und das mit Blick auf den See.</p>')
    index = Index(site, load_encoders(SearchSettings(), "de"))
    lesson = Lesson(("Darf ich meinen Hund mitbringen?",), "Hunde sind auf der Terrasse willkommen.")
    assert find(index, "sind Hunde erlaubt", lesson)
    assert not find(index, "Darf ich meinen eigenen Wein mitbringen?", lesson)


@pytest.mark.parametrize(
    ("before", "is_given"),
    [
        (["how much is the green curry?"], True),
        (["how much is the green curry?", "thanks", "is it spicy?"], True),
        (["how much is the peanut satay?"], False),
        (["how much is the red curry?"], False),
        (["do you have a yellow curry?"], False),
        (["how much is the green curry?", "and the satay?"], False),
        (["how much is the green curry?", "do you have pad thai"], False),
    ],
)
def test_an_answer_keeps_its_subject_and_names_it(index, before, is_given):
    reply = converse(index, LESSONS, *before, "is it nut free?")
    assert (reply == "**Green curry**: Yes, completely.") if is_given else ("completely" not in reply)


def test_a_subject_that_the_owner_confirmed_must_be_named(judged):
    lesson = Lesson(("Legion: is it wheelchair accessible?",), "Yes, there is a ramp at the side door.")
    assert find(judged, "is the legion wheelchair accessible", lesson)
    assert not find(judged, "is the library wheelchair accessible?", lesson)


def test_a_general_answer_is_not_given_for_one_dish(index):
    lessons = [Lesson(("do you have nut free options?",), "Yes, the salads.")]
    assert "salads" not in converse(index, lessons, "how much is the peanut satay?", "is it nut free?")


def test_a_stored_answer_with_no_subject_is_held_back_even_for_its_own_words(index):
    lesson = Lesson(("is it nut free?", "anything nut free"), "Yes, completely.")
    assert [find(index, each, lesson) for each in lesson.questions] == [None, None]


def test_an_answer_on_the_whole_site_needs_no_conversation(index):
    assert find(index, "is it halal?", Lesson(("Tide: is it halal?",), "All of it.")) == Taught("All of it.")


def test_a_newer_answer_takes_over_every_wording_of_the_older_for_as_long_as_it_lasts(index):
    old = Lesson(("is there wifi?", "any internet access"), "Old.")
    new = Lesson(("Is there WiFi",), "Off this week.", last_day=date(2030, 5, 6))
    last_minute, next_day = datetime(2030, 5, 6, 23, 59, tzinfo=UTC), datetime(2030, 5, 7, tzinfo=UTC)
    assert find(index, "any internet access?", new, old, now=last_minute) == Taught("Off this week.")
    assert find(index, "any internet access?", new, old, now=next_day) == Taught("Old.")


def test_a_place_that_has_gone_leaves_only_the_owners_words(index):
    item = index.site.items[-1]
    assert find(index, "patio?", Lesson(("patio?",), item_id=item.id)) == Taught("", item)
    assert find(index, "patio?", Lesson(("patio?",), "Behind.", "gone:away")) == Taught("Behind.")
    assert find(index, "patio?", Lesson(("patio?",), item_id="gone:away")) is None


def test_a_yes_or_no_is_never_given_to_the_question_put_the_other_way_round(index):
    wordings = ("Do I need an appointment?", "can I walk in?")
    telling, bare = Lesson(wordings, "No, walk-ins are welcome."), Lesson(wordings, "No, never.")
    assert [find(index, each, telling).text for each in wordings] == [telling.answer, "Walk-ins are welcome."]
    assert [find(index, each, bare) for each in wordings] == [Taught("No, never."), None]


def test_a_list_of_safe_dishes_is_not_given_for_the_unsafe_though_both_were_taught_together(index):
    lesson = Lesson(("which dishes are gluten free?", "which dishes have gluten?"), "The salads.")
    assert [find(index, each, lesson) for each in lesson.questions] == [Taught("The salads."), None]


def test_a_new_lesson_embeds_only_its_own_wordings(judged, monkeypatch):
    current, embedded = [LESSONS], []
    taught = TaughtAnswers(lambda: current[0])
    taught.find(Turn("wifi?"), judged)
    embed = Embedder.embed_words
    monkeypatch.setattr(Embedder, "embed_words", lambda self, texts: embedded.extend(texts) or embed(self, texts))
    current[0] = (Lesson(("is there wifi?",), "Yes, for free."), *LESSONS)
    assert taught.find(Turn("do you have wifi"), judged) == Taught("Yes, for free.")
    assert embedded == ["is there wifi?"]


def test_questions_are_grouped_under_their_commonest_wording(index):
    asked = ["any wi-fi", "is there wifi?", "open on sunday?", "is there wifi?", "open on monday?", "Open on Sundays"]
    assert group_by_meaning(asked, index) == [
        ["is there wifi?", "any wi-fi"],
        ["open on sunday?", "Open on Sundays"],
        ["open on monday?"],
    ]


@pytest.mark.parametrize(
    "pair",
    [
        ("are dogs allowed", "do you sell hot dogs"),
        ("is there parking nearby", "is there a park nearby"),
        ("how do I cancel my booking", "how do I cancel a book"),
        ("do I need to book", "can I book"),
        ("is the bread gluten free", "does the bread have gluten"),
        ("Green curry: is it nut free?", "Red curry: is it nut free?"),
    ],
)
def test_look_alikes_are_not_grouped(index, pair):
    assert len(group_by_meaning(pair, index)) == 2


def test_visitors_on_two_dates_each_keep_their_table(keywords):
    lessons = (Lesson(("is the terrace open?",), "Yes.", last_day=date(2030, 5, 6), id="terrace"),)
    taught = TaughtAnswers(lambda: lessons)
    first, second, third, fourth = (taught.table(keywords, date(2030, 5, day)) for day in (6, 7, 6, 7))
    assert (first, second) == (third, fourth)
    assert (len(first.lessons), len(second.lessons)) == (1, 0)
