"""Everything that opens the console is signed with its token, so any worker can check it and a new token ends it."""

import hmac
import secrets
import tempfile
import time
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from showround.errors import ShowroundError
from showround.server.core import Runtime

TOKEN_FILE = "console-token"
MIN_TOKEN_LENGTH = 16
SESSION_SECONDS = 14 * 24 * 3600
LINK_SECONDS = 7 * 24 * 3600


@dataclass(frozen=True)
class Keys:
    token: str = field(repr=False)

    def is_token(self, given: str) -> bool:
        return _same(given.strip(), self.token)

    def issue(self, purpose: str, seconds: int) -> str:
        claim = f"{int(time.time()) + seconds}.{secrets.token_urlsafe(6)}"
        return f"{claim}.{self.sign(purpose, claim)}"

    def accepts(self, purpose: str, key: str) -> bool:
        claim, _, signature = key.rpartition(".")
        return self.has_signed(purpose, claim, signature) and int(claim.partition(".")[0]) > time.time()

    def sign(self, purpose: str, text: str) -> str:
        return hmac.digest(_bytes(self.token), _bytes(f"{purpose}\n{text}"), "sha256").hex()[:32]

    def has_signed(self, purpose: str, text: str, signature: str) -> bool:
        return _same(signature, self.sign(purpose, text))


def keys_of(runtime: Runtime) -> Keys | None:
    """In production only the owner can set the token."""
    token = runtime.settings.console.token
    if runtime.production:
        return Keys(token) if token and len(token) >= MIN_TOKEN_LENGTH else None
    return Keys(token or _kept_token(runtime.data_dir / TOKEN_FILE))


def _kept_token(file: Path) -> str:
    """Linking a finished file into place lets the first of several workers choose for all."""
    try:
        if not file.exists():
            with tempfile.NamedTemporaryFile("w", dir=file.parent) as new, suppress(FileExistsError):
                new.write(secrets.token_urlsafe(32))
                new.flush()
                file.hardlink_to(new.name)
        token = file.read_text().strip()
    except OSError as error:
        raise ShowroundError(f"Cannot keep {file} ({error.strerror}): set SHOWROUND_ADMIN_TOKEN instead.") from None
    if not token:
        raise ShowroundError(f"{file} is empty: delete it, and a new token will be made.")
    return token


def _same(given: str, right: str) -> bool:
    return hmac.compare_digest(_bytes(given), _bytes(right))


def _bytes(text: str) -> bytes:
    return text.encode(errors="surrogatepass")
