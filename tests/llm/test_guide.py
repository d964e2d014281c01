import pytest

from showround.guide.taught import Lesson, TaughtAnswers
from showround.guide.turn import Turn
from showround.llm.phrases import broke_off
from tests.llm.conftest import CAFE, NOW
from tests.scripted_model import BREAK, Refuse
from tests.sites import guide_of

pytestmark = pytest.mark.anyio

ERROR = {"error": {"message": "Overloaded."}}
CUT_SHORT = f"\n\n{broke_off('en')}"
QUESTION = "What are the opening hours on Saturday?"


@pytest.fixture
def builtin_reply(cafe):
    return cafe.reply(Turn(QUESTION, now=NOW))


def then(model):
    return {"fallback": [{"name": "spare", "base_url": model.url}]}


async def test_a_false_answer_gets_one_more_try_that_the_visitor_does_not_see(ask):
    heard = await ask(QUESTION, "Yes! We close at 8 PM. [[SHOW:menu:latte]]", "Until 5 PM. [[SHOW:visit:hours]]")
    assert (heard.text, heard.shown, heard.end.withheld_claims) == ("Until 5 PM.", ["visit:hours"], 1)
    assert '8 PM" is not what the site says' in heard.messages[-1]["content"]


async def test_after_a_second_false_answer_the_built_in_guide_answers(ask, builtin_reply):
    heard = await ask(QUESTION, "Yes! We close at 8 PM on Saturday. Bye. [[SHOW:menu:latte]]")
    assert (heard.text, heard.actions) == (builtin_reply.text, list(builtin_reply.actions))
    assert (len(heard.requests), heard.end.withheld_claims, heard.end.fell_back) == (2, 1, True)


async def test_a_later_false_sentence_costs_only_itself(ask):
    heard = await ask("Prices?", "A latte is $4.50. A mocha is $7. Mint tea is $3. [[SHOW:menu:latte,menu:tea]]")
    assert (heard.text, heard.shown) == ("A latte is $4.50. Mint tea is $3.", ["menu:latte", "menu:tea"])
    assert (len(heard.requests), heard.end.withheld_claims, heard.end.kind) == (1, 1, "answered")


async def test_the_owner_can_switch_the_check_off(ask):
    heard = await ask(QUESTION, "We close at 8 PM on Saturday.", settings={"check_claims": False})
    assert (heard.text, heard.end.withheld_claims) == ("We close at 8 PM on Saturday.", 0)


@pytest.mark.parametrize("failure", [Refuse(500), Refuse(429), [BREAK], ["Half a sen", BREAK], [], ["<think>hm"]])
async def test_the_next_model_takes_over_before_a_word_is_said(ask, spare_model, failure):
    heard = await ask(QUESTION, failure, settings=then(spare_model("Until 5 PM. [[SHOW:visit:hours]]")))
    assert (heard.text, heard.shown, heard.end.model) == ("Until 5 PM.", ["visit:hours"], "spare")


async def test_the_built_in_guide_is_last(ask, builtin_reply):
    heard = await ask(QUESTION, Refuse(401, "Bad key."))
    assert (heard.text, heard.actions) == (builtin_reply.text, list(builtin_reply.actions))
    assert (heard.end.fell_back, heard.end.model, heard.end.prompt_tokens) == (True, None, 0)


async def test_a_break_in_mid_reply_is_not_answered_twice(ask, spare_model):
    spare = spare_model("Never asked.")
    heard = await ask(QUESTION, ["On Saturday we close at 5 PM. [[SHOW:visit:hours]] And", ERROR], settings=then(spare))
    assert (heard.text, heard.shown, spare.requests) == (
        f"On Saturday we close at 5 PM.{CUT_SHORT}",
        ["visit:hours"],
        [],
    )


async def test_a_sentence_said_before_a_break_is_not_quoted_again(ask):
    heard = await ask("Is there free parking?", ["Free parking is behind the bakery. And", ERROR])
    assert (heard.text, heard.shown) == (f"Free parking is behind the bakery.{CUT_SHORT}", ["visit:parking"])


async def test_a_break_before_the_answer_is_followed_by_the_built_in_one(ask, builtin_reply):
    heard = await ask(QUESTION, ["Good question! We", ERROR])
    assert heard.text == f"Good question!\n\n{builtin_reply.text}"


async def test_a_spent_budget_leaves_the_built_in_guide(ask, builtin_reply):
    class Spent:
        async def reserve(self, tokens):
            return None

    heard = await ask(QUESTION, "Never asked.", budget=Spent())
    assert (heard.text, heard.requests, heard.end.fell_back) == (builtin_reply.text, [], True)


async def test_a_taught_answer_is_given_in_the_owners_words(ask):
    taught = TaughtAnswers(lambda: [Lesson(("Is there wifi?",), "Yes, ask at the till.")])
    heard = await ask("Is there wifi?", "Never asked.", builtin=guide_of(CAFE, taught=taught))
    assert "Yes, ask at the till." in heard.text
    assert heard.requests == []


async def test_a_name_is_remembered(ask):
    assert (await ask("Sam", "Hello!", name_asked=True)).end.memory.name == "Sam"


@pytest.mark.parametrize("yes", ["Yes!", "Of course!", "No problem!"])
async def test_a_bare_yes_goes_with_the_false_sentence_after_it(ask, yes):
    heard = await ask("Are you open on Sunday?", f"{yes} We're open Sunday. [[SHOW:visit:hours]]")
    assert (yes in heard.text, "not sure" in heard.text, heard.end.fell_back) == (False, False, True)
    assert "withheld" in heard.end.fallback_cause


async def test_a_count_does_not_light_a_time(ask):
    shop = guide_of("<h1>Shop</h1><h2>Hours</h2><p>We close at 16:00.</p><h2>Drinks</h2><p>Latte and mocha.</p>")
    heard = await ask("Thanks!", "Enjoy your four coffees!", builtin=shop)
    assert (heard.text, heard.shown) == ("Enjoy your four coffees!", [])
