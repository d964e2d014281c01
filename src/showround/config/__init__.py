"""Settings: showround.toml as typed values."""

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

Clock = Literal["site", "visitor", "unknown"]


class Settings(Section):
    timezone: str | None = None
    """The site's IANA time zone, for "open now" and "today". Unset, replies use each visitor's own."""

    moves: Literal["auto", "offer"] = "auto"
    """With "offer", a question never changes the page until the visitor accepts."""

    public_url: BaseUrl | None = None
    """The address at which visitors reach this server. Setting it chooses production mode."""

    show_site: bool = True
    """Serve the site itself at `/`, with the guide added. Turn it off when the site is hosted elsewhere."""

    mcp: bool = False
    """Let visitors' own assistants ask, search and read the site. It needs the extra `[mcp]`."""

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
        """The time for the owner: in the console, the daily counts and the budget."""
        return datetime.now(UTC).astimezone(self.zone)

    def turn_clock(self, visitor_zone: ZoneInfo | None = None) -> tuple[datetime, Clock]:
        """`Turn.now` and `Turn.clock`. Never the server's own zone, which says nothing of the site or the visitor."""
        clock: Clock = "site" if self.zone else "visitor" if visitor_zone else "unknown"
        return datetime.now(self.zone or visitor_zone or UTC), clock

    @property
    def zone(self) -> ZoneInfo | None:
        return ZoneInfo(self.timezone) if self.timezone else None
