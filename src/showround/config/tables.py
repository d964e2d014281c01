"""The tables of showround.toml, apart from [model]."""

import re
from pathlib import Path
from typing import Annotated, Literal, Self
from urllib.parse import urlsplit

import idna
from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    IPvAnyNetwork,
    NonNegativeInt,
    PositiveInt,
    StringConstraints,
    ValidationInfo,
    field_validator,
    model_validator,
)

from showround.config.secrets import read_secret
from showround.config.values import BaseUrl, ConfigPath, Origin, beside_config

# The name goes into a request's path. People also paste it as a mention or as their profile's address.
_USER_NAME = re.compile(r"(?:@|(?:https?://)?(?:www\.)?(?:github|leetcode)\.com/(?:u/)?)?(\w[\w.-]*)/?", re.ASCII)

_RATE = re.compile(r"\s*[1-9]\d*\s*(/|per)\s*([1-9]\d*)?\s*(second|minute|hour|day)s?\s*", re.ASCII | re.IGNORECASE)

DATABASE_VARIABLE = "SHOWROUND_DATABASE_URL"

MAX_QUESTIONS = 5

Question = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=120)]

_ADDRESS = re.compile(r"[^\s@<>,;\"]+@[^\s@<>,;\"]+")
_USUAL_PORTS = {"starttls": 587, "tls": 465, "none": 25}


class Section(BaseModel):
    """Unknown keys are refused, so that a typing slip is never silently ignored."""

    model_config = ConfigDict(extra="forbid", frozen=True, use_attribute_docstrings=True)


class SiteSettings(Section):
    # Left out of dumps, which key the saved index: a site that moves from `serve` to `host` keeps its index.
    source: str | None = Field(default=None, min_length=1, exclude=True)
    """The site's URL, or its folder of HTML pages. `showround host` needs it; `serve` uses it when given no SITE."""

    include: tuple[str, ...] = ()
    """Glob patterns of the pages to read, such as "/docs/*". Empty means all."""

    exclude: tuple[str, ...] = ()
    """Glob patterns of the pages to leave out."""

    include_selectors: tuple[str, ...] = ()
    """CSS selectors. On a page where any matches, only the matches are read."""

    exclude_selectors: tuple[str, ...] = ()
    """CSS selectors of the elements to leave out."""

    @field_validator("source")
    @classmethod
    def _is_a_url_or_a_folder(cls, source: str | None, info: ValidationInfo) -> str | None:
        return source if source is None or "://" in source else str(beside_config(Path(source), info))


class CrawlSettings(Section):
    start: tuple[str, ...] = ()
    """Paths of pages that no link or sitemap leads to, such as "/offers" or "/#/menu"."""

    base_path: str | None = None
    """The sub-path at which a folder is published, such as "/my-project/". Unset means as its links suggest."""

    max_pages: int = Field(default=2000, ge=1)
    """A crawl stops after this many pages."""

    max_megabytes: float = Field(default=300, gt=0)
    """A crawl stops after downloading this much."""

    max_seconds: float = Field(default=600, gt=0)
    """A crawl stops after this long, rendering included."""

    concurrency: int = Field(default=4, ge=1, le=32)
    """Requests under way at once."""

    obey_robots: bool = True
    """Turn off only for a site of your own that keeps all crawlers out, by robots.txt or a meta tag on every page."""

    refresh_minutes: float = Field(default=360, ge=0)
    """How often a live site is read again; 0 means only at a start and when the refresh hook is called."""

    render: bool = True
    """Whether pages that are empty until their scripts run are rendered in a headless browser."""

    render_origins: tuple[BaseUrl, ...] = ()
    """Other origins, such as "https://cdn.example", that may supply style sheets, and what a rendered page loads."""

    browser: str | None = None
    """The Chromium or Chrome program to render with. Unset means the first found on PATH."""

    index_dir: ConfigPath | None = None
    """Where the index is saved. Unset means inside the data folder."""


class SearchSettings(Section):
    embedding_model: str = "auto"
    """A Hugging Face model name or a folder; "auto" follows the site's language and "none" uses keywords alone."""

    reranker: str = "auto"
    """The cross-encoder that rereads the best candidates: a name, a folder, "auto" or "none"."""
    vectors: Literal["memory", "postgres"] = "memory"
    """Where the items' vectors are kept; with `postgres`, workers share them."""


def _user_name(typed: str) -> str:
    if found := _USER_NAME.fullmatch(typed.strip()):
        return found[1]
    raise ValueError('should be a user name in plain letters and digits, such as "ada-lovelace"')


UserName = Annotated[str, AfterValidator(_user_name)]


class SourcesSettings(Section):
    files: tuple[ConfigPath, ...] = ()
    """JSON, YAML, TOML, CSV, XLSX, Markdown, text and PDF files, or folders of them."""

    json_ld: bool = True
    """Whether to read the schema.org data in the pages."""

    pdfs: bool = True
    """Whether to read the PDFs that the pages link to."""

    github: UserName | None = None
    """A GitHub user or organisation whose public repositories the guide knows."""

    github_url: BaseUrl = "https://api.github.com"
    """The REST API's address; another for GitHub Enterprise."""

    leetcode: UserName | None = None
    """A LeetCode user whose solved problems the guide knows."""

    leetcode_url: BaseUrl = "https://leetcode.com"
    """Where LeetCode is asked."""

    refresh_minutes: float = Field(default=360, gt=0)
    """How often live figures and the owner's own sources are read again."""


class StoreSettings(Section):
    url: str | None = Field(default=None, repr=False)
    """A postgresql:// URL (or SHOWROUND_DATABASE_URL). Unset means SQLite in the data folder."""

    keep_questions_days: int = Field(default=30, ge=0, le=3650)
    """How long questions and replies are kept. With 0 only daily counts are."""

    @property
    def database_url(self) -> str | None:
        return read_secret(DATABASE_VARIABLE) or self.url


def _checked_rate(value: str) -> str:
    if not all(_RATE.fullmatch(part) for part in value.split(";")):
        raise ValueError('should be a rate such as "20/minute", or several such as "20/minute; 300/day"')
    return value


Rate = Annotated[str, AfterValidator(_checked_rate)]


class LimitsSettings(Section):
    allowed_origins: tuple[Origin, ...] = ()
    """The sites whose pages may use the guide, besides this server's own and that of a crawled site."""

    trusted_proxies: tuple[IPvAnyNetwork, ...] = ()
    """Addresses or networks of the proxies that are believed about who the visitor is."""

    address_header: str = Field(default="X-Forwarded-For", pattern=r"^[A-Za-z0-9-]+$")
    """The header in which those proxies name the visitor, such as "Fly-Client-IP" or "CF-Connecting-IP"."""

    chat_rate: Rate = "20/minute; 300/day"
    """Questions from one visitor."""

    contact_rate: Rate = "5/minute; 20/day"
    """Messages from one visitor."""

    search_rate: Rate = "600/minute"
    """Searches from one visitor, who may cause one with each key."""

    other_rate: Rate = "60/minute"
    """Other writes from one visitor: feedback, the refresh hook and the console's forms."""

    ipv6_prefix: Annotated[int, Field(ge=16, le=128)] = 56
    """IPv6 addresses that share this many bits are one visitor."""

    daily_tokens: NonNegativeInt = 1_000_000
    """Model tokens for all visitors in one of the site's days. After that the built-in guide answers."""

    body_bytes: PositiveInt = 256_000
    """The size of a request."""

    question_characters: PositiveInt = 8000
    """The length of a question."""

    history_messages: PositiveInt = 200
    """The messages in one chat request."""

    open_streams: PositiveInt = 500
    """Replies in progress in one process."""

    visitor_streams: PositiveInt = 4
    """Replies in progress for one visitor in one process."""

    ranking_queue: PositiveInt = 64
    """Questions waiting to be ranked in one process."""


class ConsoleSettings(Section):
    host: str | None = None
    """The console's own host name, which serves nothing else. In development, unset means console.localhost."""

    @field_validator("host")
    @classmethod
    def _is_a_host_name(cls, host: str | None) -> str | None:
        if host is not None and not re.fullmatch(r"[A-Za-z0-9.-]+", host):
            raise ValueError('must be a bare host name with no scheme or port, such as "console.example.com"')
        return host and host.lower()

    @property
    def token(self) -> str | None:
        return read_secret("SHOWROUND_ADMIN_TOKEN")


class WidgetSettings(Section):
    name: str = Field(default="", max_length=40)
    """What the guide calls itself. Unset means "Site guide", in the page's language."""

    avatar: str = Field(default="", max_length=200)
    """An emoji, one or two letters, or an image: a path from the site's root, or a URL."""

    theme: Literal["auto", "light", "dark", "terminal"] = "auto"
    """With "auto" the guide is dark on a dark page and light on a light one."""

    accent: str | None = None
    """The colour of the launcher and of highlights, such as "#0b7285". Text on and in it is kept readable."""

    corner: Literal["right", "left"] = "right"
    """The bottom corner in which the guide sits."""

    greeting: str = Field(default="", max_length=500)
    """The guide's first words, in place of its own."""

    ask_name: bool = True
    """Whether the greeting asks for the visitor's name."""

    questions: Annotated[tuple[Question, ...], Field(max_length=MAX_QUESTIONS)] | None = None
    """The questions to suggest. Unset means three that the guide draws from the site; [] means none."""

    tour: bool = True
    """Whether the greeting offers "Show me around"."""

    @field_validator("accent")
    @classmethod
    def _is_a_colour(cls, colour: str | None) -> str | None:
        if colour is None:
            return None
        digits = colour.strip().removeprefix("#").lower()
        if not re.fullmatch(r"([0-9a-f]{3}){1,2}", digits):
            raise ValueError('should be a colour in hexadecimal, such as "#0b7285"')
        return "#" + (digits if len(digits) == 6 else "".join(digit * 2 for digit in digits))

    @field_validator("avatar")
    @classmethod
    def _is_a_sign_or_an_image(cls, avatar: str) -> str:
        avatar = avatar.strip()
        is_image = re.match(r"https?://|/(?![/\\])", avatar)
        if not is_image and sum(map(str.isalnum, avatar)) > 2:
            raise ValueError('should be an emoji, one or two letters, or an image such as "/img/guide.png"')
        return avatar


def with_ascii_domain(address: str) -> str:
    """By IDNA 2008. Python's own codec would turn a sharp s into ss, which is somebody else's name."""
    local, _, domain = address.rpartition("@")
    try:
        return address if domain.isascii() else f"{local}@{idna.encode(domain, uts46=True).decode()}"
    except UnicodeError:
        raise ValueError("must have a valid domain name after its @") from None


class SmtpSettings(Section):
    host: str = Field(min_length=1)
    """The mail server's name."""

    port: int | None = Field(default=None, ge=1, le=65535)
    """Unset means 587, 465 or 25, by `security`."""

    security: Literal["starttls", "tls", "none"] = "starttls"
    """How the connection is encrypted. Port 465 is always "tls". "none" is for a mail server on the same machine."""

    username: str | None = None
    """The account to sign in as. Its password is read from SHOWROUND_SMTP_PASSWORD."""

    to: str
    """Where messages go, unless another address is confirmed in the console."""

    sender: str | None = None
    """The From address, which the mail server must allow. Unset means `to`."""

    @field_validator("to", "sender")
    @classmethod
    def _is_one_address(cls, address: str | None) -> str | None:
        if address is not None and not _ADDRESS.fullmatch(address):
            raise ValueError("must be one bare address, such as owner@example.com")
        if address is not None:
            with_ascii_domain(address)
        return address

    @model_validator(mode="after")
    def _keeps_the_password_private(self) -> Self:
        if self.username and self.effective_security == "none" and self.host not in ("localhost", "127.0.0.1", "::1"):
            raise ValueError('security = "none" would send the password in the clear; use "starttls" or "tls"')
        return self

    @property
    def effective_security(self) -> str:
        """A server on port 465 waits for a TLS handshake (RFC 8314), so anything else would hang."""
        return "tls" if self.port == _USUAL_PORTS["tls"] else self.security

    @property
    def effective_port(self) -> int:
        return self.port or _USUAL_PORTS[self.security]

    @property
    def password(self) -> str | None:
        return read_secret("SHOWROUND_SMTP_PASSWORD")


class ContactSettings(Section):
    enabled: bool = True
    """Whether the guide offers to take messages."""

    form: str | None = None
    """The page with the site's own contact form, such as "/contact.html". The guide fills that in instead."""

    smtp: SmtpSettings | None = None
    """Deliver each message by mail."""

    webhook: str | None = None
    """Deliver each message to this URL (or SHOWROUND_WEBHOOK_URL), signed with SHOWROUND_WEBHOOK_SECRET."""

    @field_validator("form")
    @classmethod
    def _is_a_page(cls, path: str | None) -> str | None:
        if path is not None and not re.match(r"/(?![/\\])", path):
            raise ValueError('must be a path from the root of the site, such as "/contact.html"')
        return path

    @field_validator("webhook")
    @classmethod
    def _is_a_url(cls, url: str | None) -> str | None:
        if url is not None and not (urlsplit(url).scheme in ("http", "https") and urlsplit(url).hostname):
            raise ValueError("must be a URL that starts with https:// or http://")
        return url

    @property
    def webhook_url(self) -> str | None:
        return read_secret("SHOWROUND_WEBHOOK_URL") or self.webhook

    @property
    def webhook_secret(self) -> str | None:
        return read_secret("SHOWROUND_WEBHOOK_SECRET")
