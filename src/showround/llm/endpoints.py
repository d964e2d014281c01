"""The endpoints to ask, in order: the owner's settings with each provider's preset and key filled in."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from ipaddress import ip_address
from urllib.parse import urlsplit

from pydantic import JsonValue

from showround.config.model import LOCAL_SERVERS, EndpointSettings, Provider, split_name
from showround.config.secrets import read_secret
from showround.errors import ShowroundError

LM_STUDIO, OLLAMA, LLAMA_CPP = LOCAL_SERVERS

OWN_KEY_ENV = "SHOWROUND_MODEL_KEY"

# With a reply, this fits the 4,096 tokens past which Ollama cuts a prompt silently.
LOCAL_PROMPT_TOKENS = 3000
HOSTED_PROMPT_TOKENS = 24_000

CACHE_OPTIONS = "prompt_cache_options"
# The presets that go without this report usage unasked.
_USAGE: Mapping[str, tuple[JsonValue, ...]] = {"stream_options": ({"include_usage": True},)}

_LOCAL_SUFFIXES = (".localhost", ".local", ".internal", ".lan", ".home.arpa")


@dataclass(frozen=True)
class Preset:
    title: str
    base_url: str = ""
    key_env: str | None = None
    """None for a server that needs no key."""
    default_model: str | None = None
    """None where the server is asked what it has."""
    token_limit: str = "max_tokens"
    options: Mapping[str, tuple[JsonValue, ...]] = field(default_factory=lambda: _USAGE)
    """Fields that a model may refuse, each with the values to try in turn. After the last, the field is left out."""
    is_messages_api: bool = False
    """It takes Anthropic's format, and not OpenAI's."""

    @property
    def pays_to_cache(self) -> bool:
        """Then a prefix that changes costs more than one that is not cached."""
        return self.is_messages_api or CACHE_OPTIONS in self.options


ANY_SERVER = Preset("")
# Each asks for the least reasoning, which is slow and counts towards the reply's tokens.
PRESETS: dict[Provider, Preset] = {
    "openai": Preset(
        "OpenAI",
        "https://api.openai.com/v1",
        "OPENAI_API_KEY",
        "gpt-6-luna",
        token_limit="max_completion_tokens",
        # From GPT-5.6 on, tools need "none". Implicit caching would pay to store each visitor's last message.
        options={**_USAGE, "reasoning_effort": ("none", "minimal", "low"), CACHE_OPTIONS: ({"mode": "explicit"},)},
    ),
    "anthropic": Preset(
        "Anthropic",
        "https://api.anthropic.com/v1",
        "ANTHROPIC_API_KEY",
        "claude-haiku-5-5",
        options={"thinking": ({"type": "disabled"},), "output_config": ({"effort": "low"},)},
        is_messages_api=True,
    ),
    "gemini": Preset(
        "Gemini",
        "https://generativelanguage.googleapis.com/v1beta/openai",
        "GEMINI_API_KEY",
        "gemini-flash-lite-latest",
        options={**_USAGE, "reasoning_effort": ("minimal", "low")},
    ),
    "openrouter": Preset(
        "OpenRouter",
        "https://openrouter.ai/api/v1",
        "OPENROUTER_API_KEY",
        "openrouter/auto",
        options={"reasoning_effort": ("none", "low")},
    ),
    "groq": Preset(
        "Groq",
        "https://api.groq.com/openai/v1",
        "GROQ_API_KEY",
        "openai/gpt-oss-120b",
        token_limit="max_completion_tokens",
        # The least for gpt-oss, and then for Qwen3.
        options={"reasoning_effort": ("low", "none")},
    ),
    "lmstudio": Preset("LM Studio", LM_STUDIO),
    "ollama": Preset("Ollama", OLLAMA, options={**_USAGE, "reasoning_effort": ("none",)}),
    "llamacpp": Preset(
        "llama.cpp", LLAMA_CPP, options={**_USAGE, "chat_template_kwargs": ({"enable_thinking": False},)}
    ),
}


def preset_at(base_url: str) -> Preset:
    return next((preset for preset in PRESETS.values() if preset.base_url == base_url), ANY_SERVER)


@dataclass(frozen=True, eq=False)
class Endpoint:
    settings: EndpointSettings
    preset: Preset
    base_url: str
    model: str
    """Empty until the server has been asked what it has."""
    key: str | None = field(default=None, repr=False)

    @property
    def is_local(self) -> bool:
        if self.preset is not ANY_SERVER:
            return self.preset.key_env is None
        host = urlsplit(self.base_url).hostname or ""
        try:
            return not ip_address(host).is_global
        except ValueError:
            return "." not in host or host.endswith(_LOCAL_SUFFIXES)

    @property
    def prompt_tokens(self) -> int:
        return self.settings.prompt_tokens or (LOCAL_PROMPT_TOKENS if self.is_local else HOSTED_PROMPT_TOKENS)

    @property
    def headers(self) -> dict[str, str]:
        if self.preset.is_messages_api:
            return {"x-api-key": self.key or "", "anthropic-version": "2023-06-01"}
        return {"Authorization": f"Bearer {self.key}"} if self.key else {}

    @property
    def where(self) -> str:
        """Without any password or query, either of which can be a secret."""
        parts = urlsplit(self.base_url)
        address = f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{parts.path}"
        return f"{self.preset.title} ({address})" if self.preset.title else address

    def url(self, route: str) -> str:
        parts = urlsplit(self.base_url)
        return parts._replace(path=f"{parts.path}/{route}").geturl()

    def __str__(self) -> str:
        return f"{self.model} at {self.where}"


def endpoint_of(settings: EndpointSettings, *, first: bool) -> Endpoint:
    """Only the first endpoint may use SHOWROUND_MODEL_KEY, so that one key never goes to two addresses."""
    provider, model = settings.provider, settings.name or ""
    named, rest = split_name(model)
    if named and settings.base_url is None and provider in (None, named):
        provider, model = named, rest
    if provider is None and settings.base_url is None:
        raise ShowroundError(
            f'The model "{model}" has no provider: write it as PROVIDER:{model or "MODEL"}, '
            f"with one of {', '.join(PRESETS)}, or give its base URL."
        )
    preset = PRESETS[provider] if provider else preset_at(settings.base_url or "")
    key = _key(settings, preset, first)
    if key and urlsplit(settings.base_url or "").username:
        raise ShowroundError("The model has both a key and a user name in its address: remove one of them.")
    return Endpoint(settings, preset, settings.base_url or preset.base_url, model or preset.default_model or "", key)


def _key(settings: EndpointSettings, preset: Preset, first: bool) -> str | None:
    variable = settings.key_env or preset.key_env
    key = read_secret(OWN_KEY_ENV) if first and not settings.key_env else None
    if variable and not key:
        key = read_secret(variable)
        if key is None:
            raise ShowroundError(f"The model's key is missing: set {variable} in the environment, or use --model none.")
    if key and not (key.isascii() and key.isprintable()):
        raise ShowroundError(f"The key in {variable or OWN_KEY_ENV} holds a stray character: copy it again.")
    return key
