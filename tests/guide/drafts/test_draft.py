import pytest

from showround.guide.actions import Draft
from showround.guide.drafts import amended, draft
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


TABLE = "A table for 4 on Friday at 7pm"


@pytest.mark.parametrize(
    ("before", "said", "message"),
    [
        (TABLE, "make it 10 people", "A table for 10 people on Friday at 7pm"),
        (TABLE, "actually Thursday instead", "A table for 4 on Thursday at 7pm"),
        (TABLE, "Thursday instead of Friday", "A table for 4 on Thursday at 7pm"),
        (TABLE, "tomorrow at 6pm please", "A table for 4 tomorrow at 6pm"),
        (TABLE, "add that we have a dog", f"{TABLE}. We have a dog"),
        (TABLE, "also tell them I'm vegan", f"{TABLE}. I'm vegan"),
        (TABLE, "we have 2 dogs", f"{TABLE}. We have 2 dogs"),
        (TABLE, "not Thursday", f"{TABLE}. Not Thursday"),
        (TABLE, "my email is sam@post.example", TABLE),
        ("A table for 4", "at 8 instead", "A table for 4. At 8 instead"),
        ("4 people on 12 March", "make it 10", "10 people on 12 March"),
        ("4 people on 12 March", "make it 14 March", "4 people on 14 March"),
        ("Friday or Saturday", "Monday instead", "Friday or Saturday. Monday instead"),
        ("On Friday, 12 March", "Monday instead", "On Friday, 12 March. Monday instead"),
        ("2 nights, 3 guests", "make it 5 guests", "2 nights, 5 guests"),
        ("Ein Tisch am Freitag um 19 Uhr", "lieber Donnerstag", "Ein Tisch am Donnerstag um 19 Uhr"),
        ("金曜日に4名で予約したいです", "やっぱり6名に変更してください", "金曜日に6名で予約したいです"),
        ("", "the link is broken", "The link is broken"),
    ],
)
def test_a_message_changes_the_open_draft(before, said, message):
    assert amended(Turn(said, draft=before)).message == message


def test_details_fill_the_open_cards_fields():
    card = amended(Turn("I'm Sam Okoro, my number is 07700 900123", draft=TABLE))
    assert card == Draft(TABLE, "Sam Okoro", phone="07700 900123")


def test_a_second_request_keeps_the_open_cards_text():
    assert draft(Turn("tell them I'm vegan", draft="Typed by hand.")).message == "Typed by hand. I'm vegan"


@pytest.mark.parametrize("story", ["", "It is a surprise party, so not a word. " * 20])
def test_without_the_cards_text_the_conversation_gives_it(story):
    history, memory = (), Memory()
    for said in (f"tell them {story}We are 4 people", "add that we have a dog", "make it 10 people"):
        card = (amended if history else draft)(Turn(said, history, memory=memory))
        history, memory = (*history, Message("user", said)), memory.after(Step.of(said, [card]))
    assert card.message == f"{story}We are 10 people. We have a dog"


def test_a_corrected_number_is_corrected_in_the_message_too():
    card = amended(Turn("my number is 07700 900456", draft="Please call me back. I am Sam, 07700 900123"))
    assert (card.phone, card.message) == ("07700 900456", "Please call me back. I am Sam, 07700 900456")
