"""Each language is tried on the same small cafe, as written in `samples/`. Search is by keyword alone."""

import tomllib
from datetime import UTC, datetime
from functools import cache
from pathlib import Path

import pytest

from showround import languages
from showround.guide.actions import Highlight, Navigate, Tour
from showround.guide.turn import Memory, Step, Turn
from tests.sites import guide_of

LANGUAGES = sorted(file.stem for file in Path(__file__).with_name("samples").iterdir())
SAMPLES = {
    lang: tomllib.loads((Path(__file__).parent / f"samples/{lang}.toml").read_text("utf-8")) for lang in LANGUAGES
}
A_MONDAY = datetime(2026, 3, 2, 10, tzinfo=UTC)

OFFERED = Memory(steps=(Step(offered=("a-place",)),))

each_language = pytest.mark.parametrize("lang", LANGUAGES)


def each(key):
    return [(lang, entry) for lang in LANGUAGES for entry in SAMPLES[lang][key]]


def cafe(lang, folder=""):
    sample = SAMPLES[lang]
    bodies = {"index": (sample["name"], f"<p>{sample['welcome']}</p>")}
    for name in ("menu", "visit"):
        title, parts = sample[name]
        bodies[name] = (
            title,
            "".join(f"<section><h2>{head}</h2><p>{text}</p></section>" for head, text in parts.items()),
        )
    menu = "".join(f'<a href="{name}.html">{title}</a> ' for name, (title, _) in bodies.items())
    return {
        f"{folder}/{name}.html": f'<html lang="{lang}"><title>{title}</title><nav>{menu}</nav><h1>{title}</h1>{body}'
        for name, (title, body) in bodies.items()
    }


@cache
def guide(lang):
    return guide_of(cafe(lang))


def ask(lang, question, **turn):
    return guide(lang).reply(Turn(question, **{"page": "/index.html", "now": A_MONDAY, **turn}))


def first_highlight(reply):
    return next((action.items[0].content for action in reply.actions if isinstance(action, Highlight)), "")


def destination(reply):
    return next((action.page.path for action in reply.actions if isinstance(action, Navigate)), None)


@each_language
def test_commands_are_told_from_each_other_and_from_questions(lang):
    wanted = {message: name for name, messages in SAMPLES[lang]["commands"].items() for message in messages}
    intents = {message: guide(lang).understand(Turn(message, memory=OFFERED)).intent for message in wanted}
    names = {
        message: "lookup" if each.is_question and each.name != "overview" else each.name
        for message, each in intents.items()
    }
    assert names == wanted


@each_language
def test_the_guide_replies_in_the_language(lang):
    said = SAMPLES[lang]["commands"]
    assert ask(lang, said["thanks"][0]).text == languages.table(lang, "replies")["thanks"]
    tour = ask(lang, said["tour"][0])
    assert (tour.text, type(tour.actions[0])) == (languages.table(lang, "replies")["tour"], Tour)


@pytest.mark.parametrize(("lang", "request_"), each("to_the_menu"))
def test_the_visitor_is_taken_to_a_page(lang, request_):
    assert destination(ask(lang, request_)) == "/menu.html"


@each_language
def test_the_visitor_is_taken_home(lang):
    assert destination(ask(lang, SAMPLES[lang]["to_home"], page="/menu.html")) == "/index.html"


@pytest.mark.parametrize(("lang", "question"), each("answers"))
def test_a_question_is_answered_and_its_place_shown(lang, question):
    reply, fact = ask(lang, question), SAMPLES[lang]["answers"][question]
    assert reply.kind == "answered"
    assert fact in first_highlight(reply)
    assert fact in reply.text


@pytest.mark.parametrize(("lang", "question"), each("absent"))
def test_what_the_site_lacks_is_admitted_in_the_language(lang, question):
    reply, phrases = ask(lang, question), languages.table(lang, "replies")
    assert reply.text in (phrases["unsure"], phrases["unknown_contact"])
    assert not first_highlight(reply)


@each_language
def test_a_follow_up_keeps_what_was_asked(lang):
    first, second, fact = SAMPLES[lang]["follow_up"]
    assert fact in first_highlight(ask(lang, second, page="/menu.html", memory=ask(lang, first).memory))


@pytest.mark.parametrize(("lang", "question"), each("days"))
def test_today_and_tomorrow_become_weekdays(lang, question):
    query = guide(lang).index.read(question, lang, A_MONDAY.date())
    assert query.days == {SAMPLES[lang]["days"][question]}
    assert "hours" in query.kinds


@each_language
def test_a_name_is_kept_as_typed(lang):
    message, name = SAMPLES[lang]["introduction"]
    assert ask(lang, message).memory.name == name


@pytest.mark.parametrize(("lang", "page"), [("de", "/visit.html"), ("fr", "/fr/visit.html")])
def test_a_bilingual_site_answers_from_the_visitors_language(lang, page):
    both = guide_of(cafe("de") | cafe("fr", "/fr"))
    question = {"de": "Wie ist die Telefonnummer?", "fr": "Quel est le numéro de téléphone ?"}[lang]
    for start in ("/index.html", "/fr/index.html"):
        assert destination(both.reply(Turn(question, page=start))) == page


def test_every_language_has_its_samples():
    assert {"en", *LANGUAGES} == set(languages.codes("replies"))
