import pytest

from showround.text.tokens import pairs, telling


@pytest.mark.parametrize(
    ("word", "text"),
    [
        ("うどん", "うどんはありますか"),
        ("うどん", "温かいうどんとそば"),
        ("とんかつ", "人気のとんかつ定食"),
        ("おにぎり", "おにぎりはいくら"),
        ("コーヒー", "アイスコーヒーです"),
        ("駐車", "無料駐車場"),
        ("犬", "犬も入れます"),
        ("时间", "营业时间"),
        ("กาแฟ", "ร้านกาแฟสด"),
    ],
)
def test_a_word_is_found_inside_a_run(word, text):
    assert pairs(word)
    assert set(pairs(word)) <= set(pairs(text))


@pytest.mark.parametrize(
    ("run", "terms"),
    [
        ("はできますか", []),
        ("食べられますか", ["食"]),
        ("について教えてください", ["教"]),
        ("パン屋は", ["パン", "屋"]),
    ],
)
def test_grammar_gives_no_terms(run, terms):
    assert pairs(run) == terms


def test_known_words_leave_no_scraps_in_a_question():
    assert telling(pairs("営業時間と犬"), {"営業", "時間"}.__contains__) == ["営業", "時間", "犬"]
    assert telling(pairs("犬同伴"), {"犬"}.__contains__) == ["犬同", "同伴", "犬", "同", "伴"]
    assert telling(["go", "o"], {"go"}.__contains__) == ["go", "o"]
