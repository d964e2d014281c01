import base64
import hmac
import json
from contextlib import contextmanager

import pytest
import standardwebhooks
from starlette.requests import Request
from starlette.responses import Response

from showround.contact import DeliveryError
from showround.contact.webhook import Webhook, signature, signing_keys
from showround.errors import ShowroundError
from tests.live_site import Reply, live_site
from tests.mailboxes import card, message
from tests.servers import serving_app
from tests.services import free_port

pytestmark = pytest.mark.anyio


@contextmanager
def receiver(status):
    received = []

    async def app(scope, receive, send):
        request = Request(scope, receive)
        received.append((request.headers, await request.body()))
        await Response(status_code=status, headers={"Location": "/elsewhere"})(scope, receive, send)

    with serving_app(app, lifespan="off") as url:
        yield f"{url}/hook/private-path", received


def test_the_signature_matches_the_standard_webhooks_example():
    [key] = signing_keys("whsec_" + "MfKQ9r8GKYqrTwjUPD8ILPZIo2LaLaSw")
    signed = signature(key, "msg_p5jXN8AQM9LWM0D4loKWxJek", "1614265330", b'{"test": 2432232314}')
    assert signed == "v1,g0hM9SsE+OTPJTGt/tmIKtSyZlE3uFJELVlNIOLJ1OE="


async def test_the_receiver_can_verify_the_message():
    with receiver(204) as (url, received):
        await Webhook(url, "a plain secret").send(message(name="Zoë"))
    [(headers, body)] = received
    signed = f"abc123.{headers['webhook-timestamp']}.".encode() + body
    first = headers["webhook-signature"].split()[0]
    assert base64.b64decode(first[3:]) == hmac.digest(b"a plain secret", signed, "sha256")
    assert headers["webhook-id"] == "abc123"
    assert json.loads(body)["data"] == card(name="Zoë", page="/visit.html")


@pytest.mark.parametrize("status", [307, 429, 503])
async def test_only_success_counts_and_no_redirect_is_followed(status):
    with receiver(status) as (url, received), pytest.raises(DeliveryError, match=f"answered {status}"):
        await Webhook(url, "secret").send(message())
    assert len(received) == 1


async def test_an_error_keeps_the_private_part_of_the_address_out():
    with pytest.raises(DeliveryError, match="could not be reached") as failed:
        await Webhook(f"http://127.0.0.1:{free_port()}/private-path", "secret").send(message())
    assert "private-path" not in str(failed.value)


@pytest.mark.parametrize("secret", [None, "whsec_not base64!"])
def test_it_never_runs_unsigned(secret):
    with pytest.raises(ShowroundError, match="SHOWROUND_WEBHOOK_SECRET"):
        Webhook("https://hooks.example/x", secret)


HEX_SECRET = "0123456789abcdef" * 3


@pytest.mark.parametrize("secret", [HEX_SECRET, "whsec_" + HEX_SECRET, "c2VjcmV0IGtleQ==", "url-safe_token-0123456"])
async def test_the_official_library_accepts_the_first_request(secret):
    with receiver(204) as (url, received):
        await Webhook(url, secret).send(message(name="Zoë"))
    [(headers, body)] = received
    assert standardwebhooks.Webhook(secret).verify(body, dict(headers))["data"]["name"] == "Zoë"


@pytest.mark.parametrize("refusal", [400, 401, 500])
async def test_a_receiver_that_compares_the_whole_header_with_the_plain_secrets_signature_is_served(refusal):
    def verify(request):
        signed = f"abc123.{request.headers['webhook-timestamp']}.".encode() + request.body
        expected = "v1," + base64.b64encode(hmac.digest(HEX_SECRET.encode(), signed, "sha256")).decode()
        return Reply(status=200 if request.headers["webhook-signature"] == expected else refusal)

    with live_site({"/": verify}) as site:
        webhook = Webhook(site.url, HEX_SECRET)
        await webhook.send(message())
        await webhook.send(message())
    assert [request.status for request in site.asked] == [refusal, 200, 200]
