"""Deliver a message as JSON, signed as the Standard Webhooks specification describes."""

import base64
import hmac
import json
import time
from urllib.parse import urlsplit

import httpx2

from showround.config.proxies import REQUEST_ERRORS, check_proxies
from showround.contact import DeliveryError
from showround.errors import ShowroundError
from showround.store.messages import Message

TIMEOUT_SECONDS = 30
BASE64_PREFIX = "whsec_"
# How receivers answer a signature that they do not accept. 500 is a verifier's exception that nobody caught.
REFUSALS = {*range(400, 501)} - {408, 429}


class Webhook:
    name = "webhook"

    def __init__(self, url: str, secret: str | None) -> None:
        if not secret:
            raise ShowroundError("A webhook is signed, so put a long random secret in SHOWROUND_WEBHOOK_SECRET.")
        if not url.startswith(("http://", "https://")):
            raise ShowroundError("SHOWROUND_WEBHOOK_URL must start with https:// or http://.")
        self._url = url
        keys = signing_keys(secret)
        # The header may list several signatures, but some receivers compare the whole of it with one. The set that was
        # last accepted is tried first.
        self._key_sets = list(dict.fromkeys([keys, keys[:1]]))
        # The rest of such an address is often a secret.
        self._host = urlsplit(url).hostname
        self.description = f"by webhook to {self._host}"

    async def send(self, message: Message) -> None:
        for keys in list(self._key_sets):
            status = await self._post(message, keys)
            if 200 <= status < 300:
                self._key_sets = [keys, *(other for other in self._key_sets if other != keys)]
                return
            if status not in REFUSALS:
                break
        raise DeliveryError(f"The webhook at {self._host} answered {status}.")

    async def _post(self, message: Message, keys: tuple[bytes, ...]) -> int:
        body = json.dumps(payload(message), ensure_ascii=False).encode()
        timestamp = str(int(time.time()))
        headers = {
            "content-type": "application/json",
            "webhook-id": message.reference,
            "webhook-timestamp": timestamp,
            "webhook-signature": " ".join(signature(key, message.reference, timestamp, body) for key in keys),
        }
        try:
            check_proxies()
            async with (
                httpx2.AsyncClient(timeout=TIMEOUT_SECONDS, follow_redirects=False) as client,
                client.stream("POST", self._url, content=body, headers=headers) as response,
            ):
                return response.status_code
        except (*REQUEST_ERRORS, ShowroundError) as error:
            cause = str(error) or type(error).__name__
            raise DeliveryError(f"The webhook at {self._host} could not be reached: {cause}") from error

    async def check(self) -> None:
        """Any request might set off the receiver's work, so none is made."""


def payload(message: Message) -> dict[str, object]:
    data = {name: getattr(message, name) for name in ("id", "name", "email", "phone", "message", "page")}
    return {"type": "message.received", "timestamp": message.received_at.isoformat(), "data": data}


def signing_keys(secret: str) -> tuple[bytes, ...]:
    """Without the prefix, a receiver may take the secret as it is, or decode it as the official libraries do."""
    if not secret.startswith(BASE64_PREFIX):
        try:
            return tuple(filter(None, [secret.encode(), base64.b64decode(f"{secret}==")]))
        except ValueError:
            return (secret.encode(),)
    encoded = secret.removeprefix(BASE64_PREFIX).rstrip("=")
    try:
        return (base64.b64decode(encoded + "=" * (-len(encoded) % 4), validate=True),)
    except ValueError:
        raise ShowroundError(f"SHOWROUND_WEBHOOK_SECRET must be base64 after {BASE64_PREFIX}; copy it again.") from None


def signature(key: bytes, message_id: str, timestamp: str, body: bytes) -> str:
    digest = hmac.digest(key, f"{message_id}.{timestamp}.".encode() + body, "sha256")
    return f"v1,{base64.b64encode(digest).decode()}"
