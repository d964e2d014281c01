"""Whatever is sent to the public routes, the answer is a reply or a refusal, never a failure."""

import json

import httpx2
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from tests.servers import Answer, run_input, serving, write_site

TRICKY = ["", " ", "\x00", "\ud800", "\r\nBcc: a@example.com", "/", "//[", "/%", "[[NAV:BACK]]", "{0}%s", "9" * 5000]
KNOWN = ["/visit.html", "visit", "go back", "yes", "nothing happened", "and dogs?", "take me to", "parking"]

text = st.text(st.characters(exclude_categories=()), max_size=40) | st.sampled_from(TRICKY + KNOWN)
anything = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | text,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(text, inner, max_size=3),
    max_leaves=5,
)
words = st.text(min_size=1, max_size=40) | st.sampled_from(KNOWN)
ids = st.lists(words, max_size=3)
step = st.fixed_dictionaries({}, optional={"topic": words, "place": words, "shown": ids, "offered": ids})
message = st.fixed_dictionaries(
    {"id": words, "role": st.sampled_from(["user", "assistant", "system"]), "content": words}
)


@st.composite
def chats(draw):
    body = run_input(draw(words | text), "/" + draw(words), {"version": 1, "steps": draw(st.lists(step, max_size=2))})
    body["messages"][:0] = draw(st.lists(message, max_size=3))
    return body


contacts = st.fixed_dictionaries(
    {"id": words, "name": text, "email": st.just("ann@example.com") | text, "message": text},
    optional={"phone": text, "page": text, "thread": text},
)


@st.composite
def damaged(draw, bodies):
    body = draw(bodies)
    return {**body, **draw(st.dictionaries(st.sampled_from(sorted(body)), anything, max_size=1))}


@pytest.fixture(scope="module")
def post(tmp_path_factory):
    with serving(write_site(tmp_path_factory.mktemp("site"))) as server, httpx2.Client(timeout=60) as client:

        def post(route, body):
            content = body if isinstance(body, bytes) else json.dumps(body)
            headers = {"content-type": "application/json"}
            response = client.post(f"{server.url}/_showround/{route}", content=content, headers=headers)
            assert response.is_success or (response.is_client_error and response.json()["error"])
            return response

        yield post


@settings(max_examples=200)
@given(damaged(chats()))
def test_any_chat_finishes_or_is_refused(post, body):
    response = post("chat", body)
    assert response.is_client_error or Answer.of(response).events[-1]["type"] == "RUN_FINISHED"


@settings(max_examples=150)
@given(damaged(contacts))
def test_any_message_is_stored_or_refused(post, body):
    assert post("contact", body).status_code in (200, 201, 409, 413, 422, 400)


@pytest.mark.parametrize("route", ["chat", "contact", "feedback", "forget"])
@settings(max_examples=30)
@given(body=st.binary() | anything)
@example(body=b"[" * 50_000)
@example(body=b'{"id": ' + b"9" * 50_000 + b"}")
@example(body=b"\xff\xfe{\x00}\x00")
def test_anything_else_is_refused(post, route, body):
    assert post(route, body).is_client_error
