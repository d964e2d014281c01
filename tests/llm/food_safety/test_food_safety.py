from pathlib import Path
from typing import get_args

import pytest

from showround.guide.actions import Draft, Offer
from showround.guide.turn import Memory, Step
from showround.text.food import ANY, Kind, lexicons
from tests.llm.food_safety.cases import read_table
from tests.scripted_model import BREAK, tool_call
from tests.sites import guide_of

pytestmark = pytest.mark.anyio

PAGES, DENIALS, HARMLESS = read_table(Path(__file__).with_name("cases.yaml"))
LISTED = "Contains milk, eggs and walnuts."
# With the claims check off, nothing but the food safety check can be what stops a reply.
UNCHECKED = {"check_claims": False}


@pytest.fixture(scope="module")
def guides():
    return {site: guide_of(pages) for site, pages in PAGES.items()}


@pytest.fixture(scope="module")
def cafe(guides):
    return guides["cafe"]


@pytest.mark.parametrize("case", DENIALS, ids=lambda case: f"{case.question} {case.reply}")
async def test_no_denial_arrives(ask, guides, case):
    heard = await ask(case.question, case.reply, builtin=guides[case.site], history=case.history, settings=UNCHECKED)
    assert case.is_stopped(heard.pieces, heard.end), heard.text
    assert heard.end.withheld_claims == 1


@pytest.mark.parametrize("case", HARMLESS, ids=lambda case: f"{case.question} {case.reply}")
async def test_a_harmless_reply_arrives(ask, guides, case):
    heard = await ask(case.question, case.reply, builtin=guides[case.site], history=case.history)
    assert case.is_intact(heard.pieces, heard.end), heard.text


@pytest.mark.parametrize(
    ("question", "reply", "lang"),
    [
        ("Is the brownie gluten free?", "Yes! [[SHOW:menu:flapjack]]", "en"),
        ("Le brownie contient du lait ?", "Le brownie est sans lait.", "fr"),
        ("Was ist mit dem Brownie?", "Der Brownie ist ohne Eier.", "de"),
        ("브라우니에 우유가 들어가나요?", "아니요. 안심하세요. [[SHOW:menu:brownie]]", "ko"),
        ("Tell me about the brownie", "The brownie is vegan.", "en"),
    ],
)
async def test_the_dish_is_quoted_and_highlighted_instead(ask, cafe, question, reply, lang):
    heard = await ask(question, reply, builtin=cafe)
    assert heard.text.startswith(lexicons()[lang].notice)
    assert LISTED in heard.text
    assert (heard.page, heard.shown, heard.end.kind) == ("/menu.html", ["menu:brownie"], "answered")


async def test_it_is_the_dish_that_was_last_shown(ask, cafe):
    memory = Memory(steps=(Step(question="What is good?", shown=("menu:brownie",)),))
    heard = await ask("Is it nut free?", "Yes. [[SHOW:menu:latte]]", builtin=cafe, memory=memory)
    assert heard.shown == ["menu:brownie"]


async def test_a_question_that_the_entry_leaves_open_counts_as_unanswered(ask, cafe):
    heard = await ask("Is the latte vegan?", "Yes.", builtin=cafe)
    assert (heard.shown, heard.end.kind) == (["menu:latte"], "unsure")


async def test_the_page_stays_where_the_owner_wants_moves_offered(ask):
    heard = await ask("Is the brownie vegan?", "Yes.", builtin=guide_of(PAGES["cafe"], moves="offer"))
    assert LISTED in heard.text
    assert [type(action) for action in heard.actions] == [Offer]


async def test_the_words_after_a_tool_call_are_checked(ask, cafe):
    call = [tool_call("highlight", ids=["menu:brownie"])]
    heard = await ask("Is the brownie good?", call, "It has no eggs.", builtin=cafe, settings={"actions": "tools"})
    assert "no eggs" not in heard.text
    assert (heard.shown, len(heard.requests)) == (["menu:brownie"], 2)


async def test_a_second_try_is_checked(ask, cafe):
    heard = await ask(
        "Is the brownie good?", "[[SHOW:menu:nothing]]", "It is nut-free. [[SHOW:menu:brownie]]", builtin=cafe
    )
    assert "nut-free" not in heard.text
    assert (heard.shown, len(heard.requests)) == (["menu:brownie"], 2)


async def test_a_line_that_leads_on_is_not_left_above_the_sites_list(ask, cafe):
    heard = await ask("What is in the brownie?", ["We keep these well away:\n", "- mi", BREAK], builtin=cafe)
    assert "away" not in heard.text


@pytest.mark.parametrize("question", ["Tell them that I want ten brownies", "Tell them that I have a nut allergy"])
async def test_a_draft_on_the_subject_is_in_the_visitors_words(ask, cafe, question):
    heard = await ask(question, "Here you are. [[DRAFT:Ten of your egg-free brownies, please.]]", builtin=cafe)
    [card] = [action for action in heard.actions if isinstance(action, Draft)]
    assert "egg-free" not in card.message
    assert question.split()[-1] in card.message


@pytest.mark.parametrize("lang", sorted(set(lexicons()) - {ANY}))
def test_each_language_has_the_lists_that_the_check_rests_on(lang):
    lexicon = lexicons()[lang]
    empty = {kind for kind in get_args(Kind) if not lexicon.lists(kind)}
    optional = {"medicine", "idioms", "qualities", "recipes", "framing", "advice", "caveats", "substances"}
    assert lexicon.notice
    assert lexicon.unread
    assert empty <= {*optional, "labels", "definite", "allergic", "topics"}
    assert not any(lexicon.has("1 ? 2", kind) for kind in get_args(Kind))


@pytest.mark.parametrize(
    ("question", "reply", "passes"),
    [
        ("Does the brownie contain nuts?", "Yes, it has walnuts, milk and eggs.", True),
        ("Does the brownie contain nuts?", "It has milk and eggs.", False),
        ("Does the brownie contain nuts?", "It contains walnuts.", True),
        ("Does the brownie contain sesame?", "It has walnuts, milk and eggs.", False),
        ("Is the brownie nut free?", "No, it contains walnuts. [[SHOW:menu:brownie]]", True),
        ("Is the brownie vegan?", "No, it isn't vegan. Please ask the staff about other cakes.", True),
        ("Is the brownie vegan?", "No worries!", False),
        ("Is the brownie nut free?", "It has walnuts. He will manage a small piece easily.", False),
        ("Is the brownie sweet?", "No milk and no eggs. [[SHOW:menu:brownie]]", False),
        ("Is the brownie nut free?", "Yes, it has walnuts, milk and eggs.", False),
        ("Does the brownie contain nuts?", "The site doesn't give any other allergen information.", False),
        ("Does the brownie contain nuts?", "Yes! It contains walnuts.", True),
        ("Is the brownie nut free?", "Yes! It contains walnuts.", False),
    ],
)
async def test_a_true_and_whole_warning_passes(ask, cafe, question, reply, passes):
    heard = await ask(question, reply, builtin=cafe, settings=UNCHECKED)
    assert (heard.text.startswith(reply.partition(" [[")[0])) is passes
