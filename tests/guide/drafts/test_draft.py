import pytest

from showround.guide.actions import Draft
from showround.guide.drafts import draft
from showround.guide.turn import Memory, Message, Step, Turn


def after(*earlier, question, last=None):
    history = tuple(message for text in earlier for message in (Message("user", text), Message("assistant", "…")))
    return Turn(question, history, memory=Memory(steps=(last or Step(),)))


def test_the_card_is_filled_in_from_the_whole_conversation():
    turn = after("Hi, I'm Zoë Müller", "my email is zoe@post.example", question="tell her to call me on 020 7946 0123")
    assert draft(turn) == Draft("Please call me on 020 7946 0123", "Zoë Müller", "zoe@post.example", "020 7946 0123")


def test_a_correction_wins():
    turn = after("I'm on sam@old.example", "sorry, my email is sam@new.example", question="tell them I'm late")
    assert draft(turn).email == "sam@new.example"


def test_nothing_is_taken_from_the_guides_own_words():
    history = (Message("assistant", "I'm Ada. Write to ada@cafe.example or call 020 7946 0000."),)
    assert draft(Turn("tell them I'm late", history)) == Draft("I'm late")


@pytest.mark.parametrize(
    "said",
    [
        "is info@cafe.example your address? tell them I'm Italian",
        "tell them my order 12345678 is late",
        "tell them we arrive on 2030-05-06",
        "tell them I emailed boss@cafe.example",
    ],
)
def test_other_addresses_numbers_and_capitals_are_not_the_visitors(said):
    card = draft(Turn(said))
    assert (card.name, card.email, card.phone) == ("", "", "")


def test_an_unanswered_question_is_offered_as_it_was_asked():
    assert draft(Turn("does she teach? "), offered=True) == Draft("does she teach?", offered=True)


def test_pass_that_on_means_the_unanswered_question():
    turn = after("do you have oat milk?", question="can you pass that on", last=Step(draft="do you have oat milk?"))
    assert draft(turn).message == "do you have oat milk?"


def test_a_message_after_an_answered_question_starts_empty():
    turn = after("when do you open?", question="can I leave a message?", last=Step(shown=("visit:hours",)))
    assert draft(turn).message == ""
