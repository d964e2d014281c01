"""The [model] table: which language model, if any, writes the replies."""

from typing import Literal, Self, get_args
from urllib.parse import urlsplit

from pydantic import Field, JsonValue, PositiveFloat, field_validator

from showround.config.tables import Section
from showround.config.values import ConfigPath

Provider = Literal["openai", "anthropic", "gemini", "openrouter", "groq", "lmstudio", "ollama", "llamacpp"]

# The usual ports of LM Studio, Ollama and llama.cpp.
LOCAL_SERVERS = ("http://127.0.0.1:1234/v1", "http://127.0.0.1:11434/v1", "http://127.0.0.1:8080/v1")


def _web_address(address: str) -> str:
    parts = urlsplit(address.strip())
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0:
        raise ValueError("write a whole address, such as http://127.0.0.1:11434/v1")
    return parts._replace(path=parts.path.rstrip("/").removesuffix("/chat/completions")).geturl()


class EndpointSettings(Section):
    """One place to ask. [model] is the first, and each [[model.fallback]] another."""

    name: str | None = None
    """The model as its provider calls it, or "provider:model". "none" means the built-in guide alone."""

    provider: Provider | None = None
    """A preset for the address, the key's variable and the parameters."""

    base_url: str | None = None
    """Any OpenAI-compatible address, usually ending in /v1."""

    key_env: str | None = None
    """The environment variable that holds the key, where it is not the provider's usual one."""

    prompt_tokens: int | None = Field(default=None, ge=1000)
    """The most that a prompt may hold. Unset means 3,000 for a local server and 24,000 for any other."""

    reply_tokens: int = Field(default=1000, ge=16)
    """The most that a reply may hold, reasoning included."""

    actions: Literal["tags", "tools"] = "tags"
    """How the model acts on the page: by tags in its text, or by native tool calls."""

    late_system_message: bool = False
    """Send the visitor's page and the time as a second system message, which some servers refuse."""

    parameters: dict[str, JsonValue] = Field(default_factory=dict)
    """Further fields for each request, such as temperature or reasoning_effort."""

    connect_timeout: PositiveFloat = 3
    """Seconds to wait for a connection."""

    first_token_timeout: PositiveFloat = 20
    """Seconds to wait for the reply to begin."""

    stall_timeout: PositiveFloat = 10
    """Seconds of silence after which a reply counts as broken."""

    cool_down: float = Field(default=30, ge=0)
    """Seconds for which a failing endpoint is passed over."""

    @field_validator("base_url")
    @classmethod
    def _check_base_url(cls, address: str | None) -> str | None:
        return None if address is None else _web_address(address)


class ModelSettings(EndpointSettings):
    fallback: tuple[EndpointSettings, ...] = ()
    """Further endpoints, tried in order. The built-in guide always comes last."""

    probe: tuple[str, ...] = LOCAL_SERVERS
    """Where to look for a local server, in development, when no model is named."""

    persona: str = ""
    """Who the guide is and how it talks, in a sentence or two."""

    template: ConfigPath | None = None
    """A text file that replaces the system prompt. It holds {knowledge}, and may hold {persona}, {rules} and {site}."""

    check_claims: bool = True
    """Withhold a sentence whose prices, times, dates, figures or addresses are not the site's.
    The check on allergens and diets stays on either way."""

    @field_validator("probe")
    @classmethod
    def _check_probe(cls, addresses: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(_web_address(address) for address in addresses)

    @property
    def is_none(self) -> bool:
        return (self.name or "").strip().lower() == "none"

    def with_flags(self, name: str | None, base_url: str | None) -> Self:
        """Apply --model and --base-url. A key meant for the config's address never follows a flag to another."""
        fields = self.model_dump(exclude_unset=True)
        if base_url is not None:
            fields |= {"base_url": base_url, "fallback": ()}
            if _web_address(base_url) != self.base_url:
                fields |= {"provider": None, "key_env": None}
        elif name is not None and split_name(name)[0] not in (None, self.provider):
            fields |= {"base_url": None, "provider": None, "key_env": None}
        if name is not None:
            fields["name"] = name
        return self.model_validate(fields)


def split_name(name: str) -> tuple[Provider | None, str]:
    """`ollama:qwen3:8b` names a provider and a model, `openai` only a provider, and `qwen3:8b` only a model."""
    prefix, _, rest = name.partition(":")
    providers: tuple[Provider, ...] = get_args(Provider)
    provider = next((known for known in providers if known == prefix.lower()), None)
    return (provider, rest) if provider else (None, name)
