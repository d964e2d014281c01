"""Two instances on one PostgreSQL and one Redis, with no sticky sessions."""

import json
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from ipaddress import IPv4Address
from urllib.parse import urlsplit

import httpx2

from tests.deployment.traffic import CALL_TOKENS, DEPLOY, SPOKEN, chat_as, instance, model_config, turns_of
from tests.live_site import Reply, live_site, page
from tests.mailboxes import card
from tests.scripted_model import scripted_model
from tests.servers import PATIENCE_SECONDS, Answer, ask, serving, wait_until
from tests.services import nginx, redis_server

CALLS = 30
VISITS = 60
LIMITS = f'[limits]\ndaily_tokens = {CALLS * CALL_TOKENS}\nchat_rate = "3/hour"\ntrusted_proxies = ["127.0.0.1"]\n'


class Receiver:
    """A webhook that keeps each delivery waiting, and then fails it, until it is opened."""

    def __init__(self):
        self.waiting, self.delivered, self.opened = [], set(), threading.Event()

    def __call__(self, request):
        message_id = json.loads(request.body)["data"]["id"]
        if self.opened.is_set():
            self.delivered.add(message_id)
            return Reply()
        self.waiting.append(message_id)
        self.opened.wait(PATIENCE_SECONDS)
        return Reply(status=503)


def balancer(*instances):
    servers = "".join(f"server {urlsplit(each.url).netloc};" for each in instances)
    snippet = (DEPLOY / "nginx.conf").read_text().replace("127.0.0.1:8000", "guide")
    return nginx(snippet, f"upstream guide {{ {servers} }}")


def visit(url, number):
    """Asks, and sends a message. Gives the message's id if that was acknowledged."""
    visitor = str(IPv4Address("198.18.0.0") + number)
    with suppress(httpx2.TransportError):
        chat_as(visitor, url)
        message = card(id=f"m{number}", message=f"Hello from visitor {number}")
        headers = {"X-Forwarded-For": visitor}
        if httpx2.post(f"{url}/_showround/contact", json=message, headers=headers, timeout=PATIENCE_SECONDS).is_success:
            return message["id"]
    return None


def test_with_one_killed_in_mid_load_the_other_keeps_the_limits_and_delivers_every_message(tmp_path, postgres_url):
    receiver = Receiver()
    with redis_server() as (redis_url, _), scripted_model(SPOKEN) as model, live_site({"/": receiver}) as webhook:
        env = {
            "SHOWROUND_DATABASE_URL": postgres_url,
            "SHOWROUND_REDIS_URL": redis_url,
            "SHOWROUND_WEBHOOK_URL": webhook.url,
            "SHOWROUND_WEBHOOK_SECRET": "a secret of some length",
        }
        with (
            instance(tmp_path / "victim", model_config(model) + LIMITS, env=env) as victim,
            instance(tmp_path / "survivor", model_config(model) + LIMITS, env=env) as survivor,
            balancer(victim, survivor) as url,
            ThreadPoolExecutor(4) as crowd,
        ):
            assert [chat_as("192.0.2.1", each.url).status_code for each in (victim, victim, survivor)] == [200] * 3
            visits = [crowd.submit(visit, url, number) for number in range(VISITS)]
            # Each instance is now in the middle of a delivery, whose lease the victim takes to its grave.
            wait_until(lambda: len(receiver.waiting) >= 2)
            victim.popen.kill()
            assert not visits[-1].done()
            receiver.opened.set()

            acknowledged = {each.result() for each in visits} - {None}
            assert len(acknowledged) >= VISITS - 4, "Only the visits under way at the kill may fail"
            wait_until(lambda: receiver.delivered >= acknowledged)
            assert chat_as("192.0.2.1", survivor.url).status_code == 429
            assert Answer.of(chat_as("192.0.2.2", url)).kind == "answered"
            assert CALLS / 2 < len(model.requests) <= CALLS
            assert turns_of(survivor)[-1]["voice"] == "built-in"


def test_one_instance_refreshes_and_the_other_picks_it_up(postgres_url, monkeypatch):
    monkeypatch.setattr("showround.indexer.refresh.HANDOVER_SECONDS", 0)
    monkeypatch.setenv("SHOWROUND_DATABASE_URL", postgres_url)
    monkeypatch.setenv("SHOWROUND_REFRESH_TOKEN", "a secret of some length")
    with (
        live_site({"/": page("Cafe")}) as home,
        serving(home.url, production=True) as one,
        serving(home.url, production=True) as other,
    ):
        home.pages |= {"/": page("Cafe", links=["/bikes"]), "/bikes": page("Bikes", "Bicycle racks are by the door.")}
        hook = {"Authorization": "Bearer a secret of some length"}
        httpx2.post(f"{one.url}/_showround/refresh", headers=hook, timeout=PATIENCE_SECONDS).raise_for_status()
        wait_until(lambda: other.runtime.indexer.index.site.page("/bikes"))
        assert "by the door" in ask(other.url, "Are there bicycle racks?").text
        assert home.paths.count("/bikes") == 1
