import pytest

from showround.llm.sentences import SentenceReader


def sentences(chunks):
    reader = SentenceReader()
    found = [sentence for chunk in chunks for sentence in reader.feed(chunk)]
    return [*found, rest] if (rest := reader.close()) else found


@pytest.mark.parametrize(
    "expected",
    [
        ["We open at 9.", " Come early!", " Why not?"],
        ["It is $4.50 a cup.", " Dr. Lee likes it."],
        ["We close at 5 p.m. Monday to Friday.", " Bye."],
        ["We close at 5 p.m.", " Then we rest."],
        ["Am 3. Mai öffnen wir.", " Gern."],
        ["Steps:", "\n1. Grind it.", "\n2. Brew it."],
        ["Run `make. Then` now.", " Done."],
        ["See [a. B](x.html) now.", " Done."],
        ["Try:", "\n```\na. B\nc\n```", "\nDone."],
        ["九時です。", "どうぞ。"],
    ],
)
def test_text_is_cut_between_sentences(expected):
    text = "".join(expected)
    assert sentences([text]) == sentences(text) == expected


def test_a_sentence_goes_out_without_waiting_for_the_next():
    assert list(SentenceReader().feed("We are open.")) == ["We are open."]


def test_a_stop_that_may_be_a_decimal_point_waits():
    assert list(SentenceReader().feed("It is $4.")) == []
