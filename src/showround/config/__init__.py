"""Settings: showround.toml as typed values, one module for each table."""

from datetime import UTC, datetime
from typing import Literal
from zoneinfo import ZoneInfo, available_timezones

from pydantic import field_validator

from showround.config.model import ModelSettings
from showround.config.tables import (
    ConsoleSettings,
    ContactSettings,
    CrawlSettings,
    LimitsSettings,
    SearchSettings,
    Section,
    SiteSettings,
    SourcesSettings,
    StoreSettings,
    WidgetSettings,
)
from showround.config.values import BaseUrl, nearest


class Settings(Section):
    timezone: str | None = None
    """The site's IANA time zone, which decides what "today" is. Unset means the server's."""

    moves: Literal["auto", "offer"] = "auto"
    """With "offer", a question never changes the page until the visitor accepts."""

    public_url: BaseUrl | None = None
    """The address at which visitors reach this server. Setting it chooses production mode."""

    show_site: bool = True
    """Serve the site itself at `/`, with the guide added. Turn it off when the site is hosted elsewhere."""

    site: SiteSettings = SiteSettings()
    search: SearchSettings = SearchSettings()
    crawl: CrawlSettings = CrawlSettings()
    sources: SourcesSettings = SourcesSettings()
    model: ModelSettings = ModelSettings()
    widget: WidgetSettings = WidgetSettings()
    contact: ContactSettings = ContactSettings()
    store: StoreSettings = StoreSettings()
    console: ConsoleSettings = ConsoleSettings()
    limits: LimitsSettings = LimitsSettings()

    @field_validator("timezone")
    @classmethod
    def _known_timezone(cls, name: str | None) -> str | None:
        if name is None or name in (known := available_timezones()):
            return name
        raise ValueError(f'should be an IANA time zone, such as "{nearest(name, known) or "Europe/Paris"}"')

    def is_production(self, asked: bool) -> bool:
        """Never guessed from the address, which behind a proxy is loopback too."""
        return asked or self.public_url is not None

    def now(self) -> datetime:
        """The time at the site."""
        return datetime.now(UTC).astimezone(ZoneInfo(self.timezone) if self.timezone else None)
