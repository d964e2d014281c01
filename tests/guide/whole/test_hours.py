from datetime import UTC, datetime

import pytest

from tests.guide.talk import talk
from tests.sites import guide_of

HOURS = """<h2>Opening hours</h2><p>Monday closed<br>Tuesday - Friday 11:30am - 2pm, 5pm - 10pm<br>
Saturday 5pm - 1am<br>
The kitchen closes at 9:30pm.</p>"""
HAPPY_HOUR = "<h2>Happy hour</h2><p>Our bar is open for half-price beer Tuesday to Friday, 5pm - 6pm.</p>"
BRANCH = "<h2>Opening hours at the harbour</h2><p>Monday - Saturday 9am - 5pm</p>"
FRIDAY_AT_3 = datetime(2026, 12, 25, 15, tzinfo=UTC)


@pytest.fixture(scope="module")
def guide():
    return guide_of(HOURS + HAPPY_HOUR)


@pytest.mark.parametrize(
    ("questions", "opening"),
    [
        (["are you open on monday?"], "No. Closed on Monday."),
        (["are you closed on mondays?"], "Yes. Closed on Monday."),
        (["are you open on sunday?"], "No. The site lists no hours on Sunday."),
        (["open wednesday at 1?"], "Yes. Open on Wednesday at 1:00 pm."),
        (["are you open wednesday at 3"], "No. Closed on Wednesday at 3:00 pm."),
        (["are you open tuesday at 9"], "Yes. Open on Tuesday at 9:00 pm."),
        (["are you open until 10pm on thursday"], "Yes."),
        (["are you open tonight?"], "Yes. Open on Friday evening."),
        (["are you open now?"], "No. Closed on Friday at 3:00 pm."),
        (["are you open tomorrow?", "and on monday?"], "No. Closed on Monday."),
    ],
)
def test_the_verdict_comes_first_with_the_time_used(guide, questions, opening):
    assert talk(guide, *questions, now=FRIDAY_AT_3, clock="site").text.startswith(opening)


def test_only_that_days_hours_follow_with_the_notes(guide):
    assert talk(guide, "are you open saturday?").text.endswith("> Saturday 5pm - 1am\n> The kitchen closes at 9:30pm.")


@pytest.mark.parametrize(
    ("clock", "words"), [("visitor", "3:00 pm, by your clock"), ("unknown", "I don’t know the local time")]
)
def test_now_is_never_taken_from_a_guessed_clock(guide, clock, words):
    assert words in talk(guide, "are you open now?", now=FRIDAY_AT_3, clock=clock).text


@pytest.mark.parametrize(
    ("page", "question"),
    [
        (HOURS, "are you open on Christmas day?"),
        (HOURS, "are you open on December 24?"),
        (HOURS, "is the pool open on tuesday?"),
        (f"{HOURS}<h2>Visit</h2><p>Open March – September</p>", "are you open on friday?"),
        (HOURS + BRANCH, "are you open on monday?"),
        ("<p>We open seven days a week.</p><p>Lunch: 11:30am to 2:30pm<br>Monday-Saturday</p>", "open sunday at noon?"),
    ],
)
def test_what_the_hours_do_not_settle_gets_no_verdict(page, question):
    assert not talk(guide_of(page), question).text.startswith("Yes")
    assert page.startswith("<p>") or not talk(guide_of(page), question).text.startswith("No.")


def test_lunch_and_dinner_hours_add_up():
    lunch = "<h2>Lunch hours</h2><p>Monday - Friday 11am - 2pm</p><h2>Story</h2><p>We began in a van.</p>"
    page = f"{lunch}<h2>Dinner hours</h2><p>Monday - Saturday 5pm - 10pm</p>"
    assert talk(guide_of(page), "are you open tuesday at noon?").text.startswith("Yes.")


def test_hours_are_read_in_the_visitors_language_on_a_page_that_claims_english():
    guide = guide_of('<html lang="en"><h2>Öffnungszeiten</h2><p>Montag Ruhetag<br>Dienstag - Sonntag 17:00 - 23:00</p>')
    assert talk(guide, "habt ihr am Montag geöffnet?").text.startswith("Nein.")
