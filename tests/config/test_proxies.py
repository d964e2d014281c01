import gc
import threading
from contextlib import closing

import pytest

from showround.config.model import EndpointSettings
from showround.config.proxies import proxy_for
from showround.config.tables import CrawlSettings
from showround.contact import DeliveryError
from showround.contact.webhook import Webhook
from showround.errors import ShowroundError
from showround.ingest.fetch import Fetcher, UnavailableError
from showround.llm.client import Chat, Prompt, open_session
from showround.llm.endpoints import Endpoint, endpoint_of
from showround.llm.stream import Completion, ModelError
from tests.live_site import live_site
from tests.mailboxes import message
from tests.scripted_model import scripted_model
from tests.socks import socks_proxy

pytestmark = pytest.mark.anyio


@pytest.fixture(autouse=True)
def _no_other_proxy(monkeypatch):
    for name in ("http_proxy", "https_proxy", "all_proxy", "no_proxy"):
        monkeypatch.delenv(name, raising=False)
        monkeypatch.delenv(name.upper(), raising=False)


def fetch(url):
    with closing(Fetcher(CrawlSettings(), threading.Event())) as fetcher:
        return fetcher.get(url).body


async def ask_model(url):
    async with open_session() as session:
        chat = Chat(session, endpoint_of(EndpointSettings(name="m", base_url=url), first=True))
        try:
            return True, "".join([text async for text in chat.stream(Prompt([], tokens=0), Completion())])
        except ModelError as error:
            return False, str(error)


@pytest.mark.parametrize("scheme", ["socks5", "socks5h"])
async def test_the_crawler_and_the_webhook_go_through_a_socks_proxy(scheme, monkeypatch):
    with live_site({"/": "Hello"}) as site, socks_proxy(site.url) as proxy:
        monkeypatch.setenv("ALL_PROXY", proxy.url.replace("socks5", scheme))
        assert fetch(f"{site.url}/") == b"Hello"
        await Webhook(site.url, "a secret").send(message())
    assert (len(site.asked), proxy.hosts) == (2, ["127.0.0.1"] * 2)


@pytest.mark.parametrize(("variable", "scheme"), [("ALL_PROXY", "socks5"), ("HTTP_PROXY", "socks5h")])
@pytest.mark.parametrize("is_local", [False, True])
async def test_a_hosted_model_is_asked_through_it_and_a_local_one_directly(variable, scheme, is_local, monkeypatch):
    monkeypatch.setattr(Endpoint, "is_local", is_local)
    with scripted_model("OK.") as model, socks_proxy(model.url) as proxy:
        monkeypatch.setenv(variable, proxy.url.replace("socks5", scheme))
        answered, _ = await ask_model(model.url)
    assert (answered, proxy.hosts) == (True, [] if is_local else ["127.0.0.1"])


# httpcore2 leaves its socket to the garbage collector when a SOCKS handshake fails.
@pytest.mark.filterwarnings("ignore:unclosed:ResourceWarning")
async def test_a_proxy_that_hangs_up_is_an_ordinary_failure(monkeypatch):
    monkeypatch.setattr(Endpoint, "is_local", False)
    with live_site({}) as site, socks_proxy() as proxy:
        monkeypatch.setenv("ALL_PROXY", proxy.url)
        with pytest.raises(UnavailableError):
            fetch(site.url)
        with pytest.raises(DeliveryError, match="could not be reached"):
            await Webhook(site.url, "a secret").send(message())
        answered, why = await ask_model(site.url)
    gc.collect()
    assert (answered, "proxy" in why, site.asked) == (False, True, [])


@pytest.mark.parametrize("proxy", ["socks4://me:hunter22@127.0.0.1:1", "socks://127.0.0.1:1", "http://127.0.0.1:x"])
def test_a_proxy_that_cannot_be_used_is_named_without_its_password(proxy, monkeypatch):
    monkeypatch.setenv("ALL_PROXY", proxy)
    with pytest.raises(ShowroundError, match="ALL_PROXY should be") as refused:
        Fetcher(CrawlSettings(), threading.Event())
    assert "hunter22" not in str(refused.value)


def test_the_schemes_own_proxy_comes_first_and_no_proxy_has_the_last_word(monkeypatch):
    for name, value in {"ALL_PROXY": "socks5://a", "HTTPS_PROXY": "b:3128", "NO_PROXY": "near.example"}.items():
        monkeypatch.setenv(name, value)
    chosen = [proxy_for(url) for url in ("http://far.example", "https://far.example", "https://near.example")]
    assert chosen == ["socks5://a:1080", "http://b:3128", None]
