"""Count tokens before a call, and set them aside from a budget. The server imports this without an HTTP client."""

import re
from typing import Protocol

# Local models give each digit a token, so a price list is far denser than its length suggests.
_TOKEN = re.compile(r"[A-Z]{2,3}|[A-Za-z][a-z]{0,6}|[\u0370-\u052f]{1,2}|\S|\n+")


class Reservation(Protocol):
    async def settle(self, tokens: int) -> None:
        """Replace what was set aside with what was used. Called once, also when the call fails or is cancelled."""


class Budget(Protocol):
    async def reserve(self, tokens: int) -> Reservation | None:
        """Set aside the most that one call can use. None means that the budget cannot cover it."""


def estimate_tokens(text: str) -> int:
    """Close to a small model's count for English, and above a large one's."""
    return len(_TOKEN.findall(text))
