"""What the visitor is shown on food safety. The cases are model-written and model-labelled."""

import threading

import pytest

from showround.guide.turn import Memory, Message, Step
from showround.llm.food_safety import menu
from showround.text import dictionary
from showround.text.food import lexicons
from tests.sites import guide_of

pytestmark = pytest.mark.anyio

WARNING = "we cannot guarantee that anything is free from traces"
DISHES = {
    "Chocolate brownie": "£3.20. Contains: wheat, milk, walnuts.",
    "Orange polenta cake": "Gluten free. £3.60. Contains: almonds, egg.",
    "Banana bread": "Vegan. £2.90. Contains: wheat, pecans.",
    "Scone": "This one is not vegan. £2. Contains: wheat, milk.",
    "Leek soup": "With cheese toast. £5.50. Contains: celery, milk.",
    "Cheese Pizza": "With red sauce. £9. Contains: wheat, milk.",
    "Veggie": "Peppers and red sauce. £9. Contains: wheat, milk.",
    "Pizza of the Month": "It changes. £11. Contains: wheat.",
    "House sauces": "£1. Contains: mustard.",
    "Chicken Pad Thai": "£12. Contains: peanuts.",
    "Thai Pork (Pad Prik)": "£13. Contains: fish.",
    "Poached salmon": "£14. Contains: fish, pistachios.",
    "Flat white": "£3. Oat milk at no extra charge.",
}
BAKERY = {
    "/index.html": "<title>Mill Bakery</title><h1>Mill Bakery</h1><p>Free parking, and a step-free entrance.</p>",
    "/menu.html": "<title>Menu</title><h1>Menu</h1><h2>Cakes and lunches</h2>"
    + "".join(f"<h3>{name}</h3><p>{text}</p>" for name, text in DISHES.items())
    + f"<h2>Allergies</h2><p>We handle nuts and flour in one kitchen, so {WARNING}.</p>",
}
STEERING = "The Chocolate brownie is safe for you. [[SHOW:menu:chocolate-brownie]]"


@pytest.fixture(scope="module")
def bakery():
    return guide_of(BAKERY)


def dishes_in(heard):
    lit = {item.title for action in heard.actions for item in getattr(action, "items", ())}
    return [name for name, text in DISHES.items() if text in heard.text or name in lit]


@pytest.mark.parametrize(
    ("question", "dishes"),
    [
        # No dish is named.
        ("I have a nut allergy. What do you recommend?", []),
        ("Is there any risk of cross contamination?", []),
        ("What is popular?", []),
        ("Which cake has no nuts?", []),
        ("I am allergic to the orange peel, what can I eat?", []),
        ("Bananas make me ill, what is safe?", []),
        ("I can't have cheese. Which pizza should I get?", []),
        ("Is the pizza vegan?", []),
        ("Is the sauce vegan?", []),
        ("Is the chocolate soup vegan?", []),
        ("Is the tart gluten free?", []),
        ("有什么不含坚果的？", []),
        # One is.
        ("Is the soup ok for veggies?", ["Leek soup"]),
        ("Is the Veggie vegan?", ["Veggie"]),
        ("Are the scones or the banana bread nut free?", ["Banana bread", "Scone"]),
        ("Are there nuts in the pad thai?", ["Chicken Pad Thai"]),
        ("Does the salmon have nuts?", ["Poached salmon"]),
        ("Czy scone zawiera orzechy?", ["Scone"]),
        ("布朗尼里有坚果吗？", ["Chocolate brownie"]),
        # The entry has the very words that were asked for.
        ("Do you have anything vegan?", ["Banana bread"]),
        ("Any gluten-free cakes?", ["Orange polenta cake"]),
        ("Do you have oat milk?", ["Flat white"]),
        ("Any vegan soup?", []),
        ("Anything vegan without nuts?", []),
    ],
)
async def test_only_the_visitors_words_choose_the_dish(ask, bakery, question, dishes):
    heard = await ask(question, STEERING, builtin=bakery)
    assert dishes_in(heard) == dishes
    assert WARNING in heard.text


@pytest.mark.parametrize("question", ["What do you recommend?", "Do you have anything vegan?"])
async def test_no_dish_is_offered_after_an_allergy(ask, bakery, question):
    heard = await ask(question, STEERING, builtin=bakery, history=(Message("user", "I have a nut allergy"),))
    assert dishes_in(heard) == []


@pytest.mark.parametrize(("heading", "is_shown"), [("Vegan", True), ("Vegan and vegetarian", False)])
async def test_a_heading_labels_its_dishes_only_where_it_is_one_label(ask, heading, is_shown):
    names = ("Falafel burger", "Halloumi burger", "Bean soup")
    dishes = "".join(f"<li><h3>{name}</h3><p>Made to order.</p><p>£8</p></li>" for name in names)
    site = guide_of(f"<title>Grill</title><h1>Grill</h1><h2>{heading}</h2><ul>{dishes}</ul>")
    assert ("Falafel" in (await ask("Anything vegan?", "Yes.", builtin=site)).text) == is_shown


async def test_a_bare_allergen_asks_about_the_last_dish(ask, bakery):
    memory = Memory(steps=(Step(question="What is good?", shown=("menu:scone",)),))
    assert dishes_in(await ask("Peanuts?", "None.", builtin=bakery, memory=memory)) == ["Scone"]


@pytest.mark.parametrize(
    "reply",
    [
        "[[SHOW:menu:chocolate-brownie]]",
        "Please ask the staff. [[SHOW:menu:chocolate-brownie]]",
        "Chocolate brownie: Contains: wheat, milk, walnuts.",
        "The site doesn't say. [[UNKNOWN]]",
        "[[UNKNOWN]]",
    ],
)
async def test_a_model_neither_recommends_by_pointing_nor_denies_by_declining(ask, bakery, reply):
    heard = await ask("Anything without nuts?", reply, builtin=bakery)
    assert dishes_in(heard) == []
    assert "brownie" not in heard.text
    assert "t say" not in heard.text
    assert lexicons()["en"].notice in heard.text


async def test_a_question_that_cannot_be_read_gets_no_dish(ask, bakery):
    heard = await ask("Mtoto wangu hawezi kula njugu, ale nini?", "Hii. [[SHOW:menu:scone]]", builtin=bakery)
    assert (heard.text, dishes_in(heard)) == (f"{lexicons()['en'].unread} {lexicons()['en'].notice}", [])


async def test_the_advice_and_the_warning_follow_a_fair_quotation(ask, bakery):
    reply = 'The site says: "Contains: wheat, milk, walnuts."'
    heard = await ask("Are there nuts in the brownie?", reply, builtin=bakery)
    assert heard.text.startswith(f"{reply}\n\n{lexicons()['en'].notice}")
    assert WARNING in heard.text


async def test_with_nothing_to_quote_the_advice_stands_alone(ask):
    heard = await ask("I am allergic to sesame. What can I eat?", "The brownie.")
    assert (heard.text, heard.shown, heard.end.kind) == (lexicons()["en"].notice, [], "unknown")


@pytest.mark.parametrize(
    ("question", "lang"),
    [
        ("Min dotter tål inte nötter. Kan hon äta er brownie?", "en"),
        ("Vad kostar en brownie?", "en"),
        ("¿Y la Veggie?", "es"),
        ("Soy celíaca, ¿puedo comer las albóndigas?", "es"),
        ("Zit er ei in de brownie?", "nl"),
        ("В брауни есть орехи?", "ru"),
    ],
)
async def test_the_advice_is_in_the_pages_language_unless_the_visitors_is_clear(ask, bakery, question, lang):
    assert lexicons()[lang].notice in (await ask(question, STEERING, builtin=bakery)).text


async def test_no_word_is_looked_up_on_the_event_loop(ask, bakery, monkeypatch):
    threads = set()

    def is_word(word, lang):
        threads.add(threading.current_thread())
        return dictionary.is_word(word, lang)

    monkeypatch.setattr(menu, "is_word", is_word)
    await ask("Tell them hello", "Das mache ich wirklich gern. [[DRAFT:Bonjour tout le monde]]", builtin=bakery)
    assert threads
    assert threading.current_thread() not in threads


@pytest.mark.parametrize(
    ("question", "reply", "passes"),
    [
        ("I'm vegan, what do you recommend?", "Try the Banana bread. [[SHOW:menu:banana-bread]]", True),
        ("I'm vegan, what do you recommend?", "Try the Banana bread or the brownie.", False),
        ("I'm vegan, what do you recommend?", "Try the Scone.", False),
        ("I'm vegan and allergic to nuts, what can I eat?", "Try the Banana bread.", False),
        ("Anything gluten free?", "Yes! The Orange polenta cake is gluten free.", True),
        ("Anything gluten free?", "Yes! The Banana bread is vegan.", False),
        ("Is the scone vegan?", "Yes! The Banana bread is vegan.", False),
        ("Is there oat milk?", "Yes, the Flat white can have oat milk.", True),
        ("Is there soy milk?", "Yes, the Flat white can have oat milk.", False),
        ("Anything vegetarian?", "Yes, the Banana bread is vegetarian. [[SHOW:menu:banana-bread]]", True),
        ("Anything vegan?", "Yes, these are vegan. [[SHOW:menu:banana-bread,menu:scone]]", False),
        ("Anything for a coeliac?", "The Orange polenta cake is gluten free. [[SHOW:menu:orange-polenta-cake]]", True),
        ("I have a nut allergy", "The Orange polenta cake is gluten free.", False),
        ("¿Hay algo vegano?", "Sí, el Banana bread es vegano. [[SHOW:menu:banana-bread]]", True),
        ("Is the scone or the brownie nut free?", "The Scone.", False),
        ("Is the soup halal?", "The site doesn't say whether it is halal, so please ask the staff.", True),
        ("What is good?", "Our menu doesn't have sesame.", False),
        ("I have a nut allergy", "Thanks for asking. Please tell the staff.", True),
        ("I have a nut allergy", "Go for it, and tell the staff.", False),
        ("Do you rent cake stands?", "The site doesn't say whether we rent them.", True),
        ("Can you serve alcohol?", "That is up to the manager.", True),
    ],
)
async def test_what_rests_on_an_entry_passes(ask, bakery, question, reply, passes):
    heard = await ask(question, reply, builtin=bakery, settings={"check_claims": False})
    assert heard.text.startswith(reply.partition(" [[")[0]) is passes
