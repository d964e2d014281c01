from contextlib import contextmanager
from pathlib import Path

import pytest

from showround.config.load import find_config, load_settings
from showround.server import sites as sites_module
from showround.server.sites import Sites
from tests.servers import CAFE, OFFLINE, serving_app, write_site


class Host:
    """A folder of sites, and their server in a thread."""

    def __init__(self, root: Path):
        self.folder, self.data = root / "sites", root / "data"
        self.folder.mkdir()

    def add(self, name, config="", pages=CAFE, secrets="", source="site"):
        write_site(self.folder / name / "site", pages)
        (self.folder / name / "showround.env").write_text(secrets)
        # In one step, since a running server may look at any moment.
        draft = self.folder / name / "draft"
        draft.write_text(f'{config}\n[site]\nsource = "{source}"\n')
        draft.replace(self.folder / name / "showround.toml")

    @contextmanager
    def running(self, config=""):
        (self.folder / "showround.toml").write_text(config)
        self.sites = Sites(self.folder, self.data, load_settings(find_config(self.folder)))
        with serving_app(self.sites, lifespan="on") as url:
            yield url


@pytest.fixture
def host(tmp_path, monkeypatch):
    monkeypatch.setattr(sites_module, "TICK_SECONDS", 0.05)
    for name, value in OFFLINE.items():
        monkeypatch.setenv(name, value)
    return Host(tmp_path)
