import pytest

from showround import languages
from showround.llm import phrases


@pytest.mark.parametrize(
    ("test", "sentence", "expected"),
    [
        (phrases.declines, "The site doesn\u2019t **say** whether we deliver.", True),
        (phrases.declines, "No prices are listed.", True),
        (phrases.declines, "Dazu steht auf der Seite leider nichts.", True),
        (phrases.declines, "Le site ne précise pas les horaires.", True),
        (phrases.declines, "No, the site says that we are closed.", False),
        (phrases.declines, "We don't deliver.", False),
        (phrases.promises_a_move, "Taking you to the menu.", True),
        (phrases.promises_a_move, "I'll take you there if you like.", False),
        (phrases.is_lead_in, "Great question!", True),
        (phrases.is_lead_in, "Sure, it is $4.", False),
        (phrases.claims_a_deed, "I have just booked a table.", True),
        (phrases.claims_a_deed, "I've sent you to the menu.", False),
        (phrases.claims_a_deed, "I can pass this on as a message.", False),
        (phrases.claims_a_deed, "Once your message has been sent, Ada will reply.", False),
    ],
)
def test_a_sentence_is_told_by_its_wording(test, sentence, expected):
    assert test(sentence) is expected


@pytest.mark.parametrize("name", ["wording", "sentences"])
def test_every_language_has_the_keys_of_english(name):
    assert len({frozenset(languages.table(code, name)) for code in languages.codes(name)}) == 1
