from tests.owners import at_console, post, send
from tests.servers import ask, serving, write_site


def test_missed_questions_are_grouped_by_meaning_with_the_commonest_first(server, owner):
    for question in ("is there wifi?", "is there wifi?", "do you have wi-fi", "is there a gym?", "is there parking?"):
        ask(server.url, question)
    screen = owner.open("/questions")
    assert screen.all("article h2") == ["is there wifi?", "is there a gym?"]
    assert screen.all("article .strong") == ["3 times", "Once"]
    assert screen.follow("Answered").all("article h2") == ["is there parking?"]


def test_a_thumb_down_needs_the_owner_until_it_is_taken_back(server, owner):
    ask(server.url, "is there parking?", threadId="t", runId="r")
    post(server.url, "feedback", thread="t", run="r", rating="down")
    assert "1 thumb down" in owner.open("/questions").text
    post(server.url, "feedback", thread="t", run="r", rating=None)
    assert owner.open("/questions").all("article") == []


def test_a_question_that_was_set_aside_returns_when_it_is_asked_again(server, owner):
    ask(server.url, "is there a gym?")
    ask(server.url, "is there a gym?")
    assert owner.open("/questions").press("Set aside").all("article") == []
    ask(server.url, "is there a gym?")
    assert owner.open("/questions").all("article .strong") == ["Once"]


def test_a_conversation_is_found_by_its_words_and_deleted_while_its_message_stays(server, owner):
    ask(server.url, "is there parking?", threadId="mine")
    ask(server.url, "is <b>100%</b> Zanzibar cocoa sold?", threadId="mine")
    ask(server.url, "is there a gym?", threadId="theirs")
    send(server.url, thread="mine")
    assert owner.open("/conversations", words="%").all(".list a") == ["is there parking?"]
    conversation = owner.open().follow("Conversation")
    assert conversation.all(".asked") == ["is there parking?", "is <b>100%</b> Zanzibar cocoa sold?"]

    assert conversation.press("Yes, delete").all(".list a") == ["is there a gym?"]
    assert len(owner.open().all("article")) == 1
    assert not any(b"Zanzibar" in file.read_bytes() for file in server.runtime.data_dir.glob("showround.db*"))
    assert owner.open("/setup").press("Yes, delete").all(".list a") == []


def test_a_visitor_can_delete_their_own_conversations(server, owner):
    ask(server.url, "is there a pool?", threadId="before")
    ask(server.url, "is there a gym?", threadId="mine")
    ask(server.url, "is there wifi?", threadId="theirs")
    assert post(server.url, "forget", thread="mine", earlier=["before"]).status_code == 200
    assert owner.open("/conversations").all(".list a") == ["is there wifi?"]


def test_where_questions_are_not_kept_they_are_only_counted(tmp_path):
    with serving(write_site(tmp_path), "[store]\nkeep_questions_days = 0") as server, at_console(server) as owner:
        ask(server.url, "is Zanzibar cocoa sold?")
        assert "Questions are not kept" in owner.open("/questions").text
        assert owner.open("/activity").all(".figure")[2] == "1"
        stored = b"".join(file.read_bytes() for file in server.runtime.data_dir.glob("showround.db*"))
        assert (b"Zanzibar" in stored, b"127.0.0.1" in stored) == (False, False)
