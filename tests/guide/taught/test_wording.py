import pytest

from showround.guide.taught.wording import read_wording, without_verdict


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("Do you have high chairs? I'm Rosa Ferreira", "Do you have high chairs?"),
        ("Hi, my name is Sam, do you cater? My email is sam@visitor.example", "Hi, do you cater?"),
        ("do you deliver, 020 7946 0958", "do you deliver"),
        ("I'm coeliac. Is the bread ok?", "I'm coeliac. Is the bread ok?"),
        ("Can you do a party for 20? call 859-555-0142", "Can you do a party for 20? call"),
        ("I'm Rosa", "I'm Rosa"),
    ],
)
def test_a_visitors_details_are_no_part_of_the_question(typed, kept):
    assert read_wording(typed, "en").text == kept


@pytest.mark.parametrize(
    ("question", "lang"),
    [
        *((each, "en") for each in ("is it nut free?", "how spicy is that", "any nuts?", "gluten free?", "how much?")),
        *((each, "en") for each in ("and the satay?", "do they have eggs in", "is it safe to eat with a nut allergy")),
        ("does this dish contain pork?", "en"),
        ("what are the allergens?", "en"),
        ("è senza glutine?", "it"),
        ("is het glutenvrij?", "nl"),
        ("Ist das glutenfrei?", "de"),
        ("Sind da Nüsse drin?", "de"),
        ("c'est sans lait ?", "fr"),
        ("¿tiene gluten?", "es"),
        ("isso é vegano?", "pt"),
        ("それは辛いですか", "ja"),
    ],
)
def test_these_lean_on_the_turn_before(question, lang):
    assert read_wording(question, lang).lacks_subject
    assert not read_wording(f"Green curry: {question}", lang).lacks_subject


@pytest.mark.parametrize(
    ("question", "lang"),
    [
        *((each, "en") for each in ("is the curry nut free?", "anything vegan?", "wifi?", "do they deliver")),
        *((each, "en") for each in ("is it possible to pay by card", "how long does it take to get a black belt")),
        *((each, "en") for each in ("are you open this weekend", "where are you?", "do you have gluten free options")),
        ("Does the green curry have nuts in it?", "en"),
        ("Gibt es Parkplätze?", "de"),
        ("avez-vous des plats sans gluten ?", "fr"),
    ],
)
def test_these_stand_alone(question, lang):
    assert not read_wording(question, lang).leans


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("which dishes have nuts", "which dishes don't have nuts"),
        ("does the bread have gluten", "is the bread gluten free"),
        ("is there parking nearby", "is there a park nearby"),
        ("when is the party", "where is the party"),
        ("do you know C++", "do you know C#"),
    ],
)
def test_a_small_difference_that_matters_is_kept(one, other):
    first, second = read_wording(one, "en"), read_wording(other, "en")
    assert (first.key != second.key, first.terms != second.terms) == (True, True)


@pytest.mark.parametrize(
    ("answer", "rest"),
    [
        ("No, walk-ins are welcome.", "Walk-ins are welcome."),
        ("Sí. Hay dos tronas.", "Hay dos tronas."),
        ("No dogs inside, sorry.", "No dogs inside, sorry."),
        ("No, never.", ""),
        ("Yes, we do!", ""),
    ],
)
def test_a_verdict_comes_off_only_where_an_answer_is_left(answer, rest):
    assert without_verdict(answer, "es" if "tronas" in answer else "en") == rest
