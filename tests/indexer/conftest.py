import pytest

from showround.indexer import Indexer
from showround.ingest import fetch
from tests.servers import offline_settings, write_site


@pytest.fixture(autouse=True)
def _no_pause_between_attempts(monkeypatch):
    monkeypatch.setattr(fetch, "FIRST_RETRY_SECONDS", 0)


@pytest.fixture
def load(tmp_path):
    """A loaded indexer of a URL, a folder, or a dict of files. Calling it again is a restart."""

    def indexer_of(site, config="", sources=(), data="data", **options):
        site = write_site(tmp_path / "site", site) if isinstance(site, dict) else site
        indexer = Indexer(str(site), offline_settings(tmp_path, config), tmp_path / data, sources)
        indexer.load(**options)
        return indexer

    return indexer_of
