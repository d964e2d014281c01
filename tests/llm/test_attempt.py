import re
from typing import get_args

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from showround.guide.actions import Action, Draft
from showround.llm.phrases import broke_off
from tests.scripted_model import Pause, Refuse, chunk, tool_call, usage
from tests.sites import guide_of

pytestmark = pytest.mark.anyio

TOOLS = {"actions": "tools"}
SCRAPS = ["[[SHOW:", "[[NAV:", "]]", "menu:tea", "[a](", ")", "//[", "`", "$4", " 5 pm", ". ", "\n", "1987", "<think>"]


async def test_a_mixed_batch_keeps_its_real_ids(ask):
    heard = await ask("Coffee?", "We have two. [[SHOW:espresso,menu:mocha]]")
    assert (heard.shown, heard.end.invented_ids, len(heard.requests)) == (["menu:mocha"], 1, 1)


async def test_invented_ids_get_one_more_try_that_the_visitor_does_not_see(ask):
    first, second = (
        ["We have coffee. [[SHOW:cofee]]", usage(100, 10)],
        ["Sorry! Coffee. [[SHOW:menu:latte]]", usage(120, 5)],
    )
    heard = await ask("Coffee?", first, second)
    assert (heard.text, heard.shown, heard.end.invented_ids) == ("We have coffee.", ["menu:latte"], 1)
    assert (heard.end.prompt_tokens, heard.end.reply_tokens) == (220, 15)
    assert [message["role"] for message in heard.messages] == ["system", "user", "assistant", "user"]
    assert re.search("no such id: cofee.*menu:latte, menu:mocha", heard.messages[-1]["content"])


async def test_after_the_second_miss_the_server_finds_the_item(ask):
    heard = await ask("How much is a mocha?", "A mocha is $5.25. [[SHOW:s1]]")
    assert (heard.text, heard.shown, heard.end.invented_ids) == ("A mocha is $5.25.", ["menu:mocha"], 2)
    assert len(heard.requests) == 2


async def test_a_failed_second_try_keeps_the_answer(ask):
    heard = await ask("How much is a mocha?", "A mocha is $5.25. [[SHOW:s1]]", Refuse(500))
    assert (heard.text, heard.shown, heard.end.fell_back) == ("A mocha is $5.25.", ["menu:mocha"], False)


async def test_tools_offer_only_the_ids_that_exist(ask, cafe):
    [request] = (await ask("Well?", "Hello.", settings=TOOLS)).requests
    tools = {tool["function"]["name"]: tool["function"]["parameters"]["properties"] for tool in request["tools"]}
    assert list(tools) == ["navigate", "highlight", "draft_contact_message"]
    assert tools["highlight"]["ids"]["items"]["enum"] == [item.id for item in cafe.index.site.items]
    assert {"/menu.html", "BACK"} <= set(tools["navigate"]["id"]["enum"])
    assert "tool_choice" not in request


async def test_nothing_is_named_as_if_it_could_send(ask):
    [request] = (await ask("Well?", "Hello.", settings=TOOLS)).requests
    names = [tool["function"]["name"] for tool in request["tools"]] + [action.__name__ for action in get_args(Action)]
    names += re.findall(r"\[\[(\w+)", (await ask("Well?", "Hello.")).messages[0]["content"])
    assert "DRAFT" in names
    assert [name for name in names if re.search("send|email|mail", name, re.IGNORECASE)] == []


async def test_a_call_that_finishes_with_stop_runs_and_its_extra_is_echoed(ask):
    extra = {"extra_content": {"google": {"thought_signature": "abc"}}}
    call = [tool_call("highlight", ids=["menu:latte"], extra=extra), chunk("stop")]
    heard = await ask("How much is a latte?", call, "It is $4.50.", settings=TOOLS)
    assert (heard.text, heard.shown) == ("It is $4.50.", ["menu:latte"])
    *_, called, result = heard.messages
    assert called["tool_calls"][0]["extra_content"] == extra["extra_content"]
    assert (result["role"], result["tool_call_id"]) == ("tool", "call_1")


@pytest.mark.parametrize("index", [0, None])
async def test_calls_with_one_index_or_none_are_still_two(ask, index):
    calls = [
        tool_call("highlight", "a", index, ids=["menu:tea"]),
        tool_call("draft_contact_message", "b", index, message="Hi"),
    ]
    heard = await ask("Tea?", ["We have mint tea.", *calls], settings=TOOLS)
    assert (heard.shown, heard.actions[-1], len(heard.requests)) == (["menu:tea"], Draft("Hi"), 1)


async def test_a_call_with_no_real_id_is_told_the_valid_ones(ask):
    calls = [[tool_call("navigate", id="jobs")], [tool_call("navigate", "call_2", id="/visit.html")]]
    heard = await ask("Somewhere else, maybe", *calls, "Here we are.", settings=TOOLS)
    assert "/visit.html" in heard.requests[1]["messages"][-1]["content"]
    assert (heard.text, heard.page, heard.end.invented_ids) == ("Here we are.", "/visit.html", 1)


async def test_words_that_only_lead_in_are_followed_by_the_answer(ask):
    heard = await ask(
        "Latte?", ["Let me check.", tool_call("highlight", ids=["menu:latte"])], "It is $4.50.", settings=TOOLS
    )
    assert heard.text == "Let me check.\n\nIt is $4.50."


async def test_a_tool_that_does_not_exist_does_nothing(ask):
    heard = await ask("Well?", [tool_call("send_email", message="Hi")], "Hello.", settings=TOOLS)
    assert (heard.actions, heard.messages[-1]["content"][:6]) == ([], "Error:")


@pytest.mark.parametrize(
    "steps", [["<thi", "nk>x</think>Hi"], [chunk(reasoning_content="x"), chunk(reasoning="y"), "Hi"]]
)
async def test_reasoning_is_never_shown(ask, steps):
    assert (await ask("Well?", steps)).text == "Hi"


@pytest.mark.parametrize("loop", [" [SHOW:s1]", " We love all our guests.", "\n- tea"])
async def test_a_loop_is_cut(ask, loop):
    heard = await ask("Well?", ["Hello.", *[loop] * 8, Pause()])
    assert heard.text.startswith("Hello.")
    assert heard.text.count(loop.strip()) <= 2
    assert "[" not in heard.text
    assert not heard.end.fell_back


async def test_a_sentence_with_no_end_is_cut(ask):
    assert (await ask("Well?", ["Hello. ", *["and so on " * 20] * 10, Pause()])).text == "Hello."


@pytest.mark.parametrize("debris", ["[[SHOW:id]]", "`[[SHOW:id]]`", "**[[SHOW:id]]**", "([[NAV:id]]).", "\n<home>\n"])
async def test_no_debris_is_shown(ask, debris):
    assert (await ask("Well?", f"Hello. {debris}")).text == "Hello."


@pytest.mark.parametrize("tag", ["[[SHOW menu:tea]]", "SHOW:menu:tea", "[menu:tea, menu:nothing]", "[SHOW:tea]"])
async def test_a_near_miss_of_a_tag_works_and_is_not_shown(ask, tag):
    heard = await ask("Well?", f"Try this. {tag}")
    assert (heard.text, heard.shown) == ("Try this.", ["menu:tea"])


async def test_an_address_is_not_cut_at_its_dot(ask):
    heard = await ask("Email?", ["Write to ada.", "lee@tide.example."], builtin=guide_of("<p>ada.lee@tide.example</p>"))
    assert heard.pieces == ["Write to ada.lee@tide.example."]


async def test_an_echo_of_the_note_is_not_shown(ask):
    def echo(request):
        return request["messages"][-1]["content"].removesuffix("Well?") + "Hello."

    assert (await ask("Well?", echo)).text == "Hello."


async def test_code_survives(ask):
    reply = "Add `[[tool.x]]` to it:\n```toml\n[[tool.x]]\nport = 8000\n\nport = 8000\n```\nThen open localhost:8000."
    assert (await ask("How is it set up?", reply)).text == reply


@settings(max_examples=10, suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow])
@given(st.lists(st.sampled_from(SCRAPS) | st.text(max_size=6), max_size=25))
async def test_whatever_a_model_says_the_turn_ends_with_real_places(ask, cafe, steps):
    heard = await ask("Well?", steps)
    assert heard.text
    assert all(map(cafe.index.site.item, heard.shown))
    assert not re.search(r"\[\[(SHOW|NAV)", heard.text)


async def test_a_sentence_cut_off_by_the_token_limit_is_dropped(ask):
    heard = await ask("Latte?", ["We have lattes. They cost $4", chunk("length")])
    assert (heard.text, heard.end.withheld_claims) == (f"We have lattes.\n\n{broke_off('en')}", 0)
