"""Addresses, paths and names as owners type them."""

from collections.abc import Iterable
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated
from urllib.parse import urlsplit

from pydantic import AfterValidator, AnyHttpUrl, ValidationError, ValidationInfo

from showround.errors import ShowroundError

DEFAULT_PORTS = {"http": 80, "https": 443}


def nearest(typed: str, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    by_lower_case = {name.lower(): name for name in known}
    matches = get_close_matches(typed.lower(), by_lower_case, n=1, cutoff=cutoff)
    return by_lower_case[matches[0]] if matches else None


def expanded(path: str | Path) -> Path:
    try:
        return Path(path).expanduser()
    except RuntimeError:
        raise ShowroundError(f"{path} starts with an unknown user's home folder: for your own, write ~/.") from None


def beside_config(path: Path, info: ValidationInfo) -> Path:
    folder: Path = (info.context or {}).get("folder", Path())
    return folder / expanded(path)


ConfigPath = Annotated[Path, AfterValidator(beside_config)]


def origin_of(url: str) -> str:
    """As a browser's Origin header has it: lower case, in ASCII, with no path and no default port."""
    try:
        parsed = AnyHttpUrl(url)
    except ValidationError:
        raise ValueError('should be a whole address, such as "https://example.com"') from None
    port = "" if parsed.port == DEFAULT_PORTS[parsed.scheme] else f":{parsed.port}"
    return f"{parsed.scheme}://{parsed.host}{port}"


def _origin_or_any(value: str) -> str:
    if value.strip() == "*":
        return "*"
    if "*" in value:
        raise ValueError('should name each origin in full, or be "*" for any')
    return origin_of(value)


def _base_url(value: str) -> str:
    return origin_of(value) + urlsplit(value.strip()).path.rstrip("/")


Origin = Annotated[str, AfterValidator(_origin_or_any)]
BaseUrl = Annotated[str, AfterValidator(_base_url)]
