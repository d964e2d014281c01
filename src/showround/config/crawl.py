"""The [crawl] table: how a site is read and rendered, and where the result is kept."""

from pydantic import Field

from showround.config.addresses import BaseUrl
from showround.config.paths import ConfigPath
from showround.config.section import Section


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
    """Other origins that a page may load from while it is rendered, such as "https://cdn.example"."""

    browser: str | None = None
    """The Chromium or Chrome program to render with. Unset means the first found on PATH."""

    index_dir: ConfigPath | None = None
    """Where the index is saved. Unset means inside the data folder."""
