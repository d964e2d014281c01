import pytest
from spellchecker import SpellChecker

from showround.text.dictionary import everyday_words, is_word, rarity
from showround.text.normalize import fold


@pytest.mark.parametrize("lang", ["en", "ru", "fa"])
def test_every_word_that_the_spell_checker_knows_is_known(lang):
    assert all(is_word(fold(word), lang) for word in SpellChecker(language=lang))


def test_accents_are_left_out():
    assert (is_word("tambien", "es"), is_word("también", "es")) == (True, False)


def test_words_go_by_how_common_they_are():
    assert "the" in everyday_words("en")
    assert rarity("the", "en") < rarity("espresso", "en") < rarity("xqzzy", "en")


@pytest.mark.parametrize("lang", ["ja", "", "../resources/en"])
def test_a_language_without_a_list_has_no_words(lang):
    assert (is_word("the", lang), rarity("the", lang)) == (False, 0.5)
