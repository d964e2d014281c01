from showround.store import usage
from tests.deployment.traffic import (
    CALL_TOKENS,
    FIRST,
    ONE_CALL,
    QUESTION,
    SPOKEN,
    HeldReply,
    chat_as,
    model_config,
    open_reply,
)
from tests.scripted_model import Refuse, scripted_model
from tests.servers import Answer, ask, serving, wait_until, write_site
from tests.services import redis_server


def used(server):
    return server.runtime.stores.database.call(usage.tokens_used, server.runtime.settings.now().date()).tokens


def test_a_spent_budget_stays_spent_after_a_restart_and_the_built_in_guide_carries_on(tmp_path):
    site = write_site(tmp_path / "site")
    with scripted_model(SPOKEN) as model:
        for _ in range(2):
            with serving(site, model_config(model) + ONE_CALL, data=tmp_path / "data", production=True) as server:
                assert FIRST in ask(server.url, QUESTION).text
                assert used(server) == CALL_TOKENS
        assert len(model.requests) == 1


def test_a_visitor_who_leaves_is_counted_for_the_prompt_and_what_was_said(tmp_path):
    with (
        scripted_model(HeldReply()) as model,
        serving(write_site(tmp_path), model_config(model), production=True) as server,
    ):
        with open_reply(server.url):
            reserved = used(server)
        wait_until(lambda: used(server) != reserved)
        prompt = reserved - server.runtime.settings.model.reply_tokens
        assert prompt < used(server) < prompt + 50
        wait_until(model.abandoned.is_set)


def test_a_provider_that_reports_no_usage_is_counted_by_estimate_and_a_refusal_is_free(tmp_path):
    with (
        scripted_model(Refuse(400), FIRST) as model,
        serving(write_site(tmp_path), model_config(model), production=True) as server,
    ):
        ask(server.url, QUESTION)
        assert used(server) == 0
        ask(server.url, QUESTION)
        words = sum(len(message["content"].split()) for message in model.requests[1]["messages"])
        assert words < used(server) < 3 * words


def test_redis_going_down_neither_stops_chat_nor_lifts_the_rates_or_the_budget(tmp_path, monkeypatch):
    with redis_server() as (url, redis), scripted_model(SPOKEN) as model:
        monkeypatch.setenv("SHOWROUND_REDIS_URL", url)
        config = model_config(model) + ONE_CALL + 'chat_rate = "2/hour"\n'
        with serving(write_site(tmp_path), config, production=True) as server:
            assert chat_as("192.0.2.1", server.url).status_code == 200
            redis.kill()
            redis.wait()
            assert Answer.of(chat_as("192.0.2.1", server.url)).kind == "answered"
            assert chat_as("192.0.2.1", server.url).status_code == 429
            assert len(model.requests) == 1
