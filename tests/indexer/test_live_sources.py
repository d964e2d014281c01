import re
from dataclasses import dataclass

import pytest

from showround.ingest.sources.source import Fact, SourceError
from tests.indexer.known import text
from tests.live_site import Reply, live_site
from tests.servers import CAFE

ALWAYS_DUE = "[sources]\nrefresh_minutes = 1e-9\n"
REPOSITORIES = '[{"name": "loom", "stargazers_count": 42}]'


@dataclass
class Stock:
    answers: list
    name: str = "Stock"

    def read(self):
        answer = self.answers.pop(0)
        if isinstance(answer, Exception):
            raise answer
        return [Fact("Kayaks", answer)]


def test_the_start_does_not_wait_for_a_service_and_health_says_so(load):
    with live_site({"*": REPOSITORIES}) as api:
        indexer = load(CAFE, f'[sources]\ngithub = "ada"\ngithub_url = "{api.url}"')
        assert (api.asked, indexer.complete) == ([], False)
        indexer.read_live_sources()
        indexer.read_live_sources()
    assert (len(api.asked), indexer.complete) == (1, True)
    assert re.fullmatch(r"GitHub, \d+ [A-Z][a-z]+ \d{4}", indexer.index.site.knowledge[0].source)


def test_the_last_good_figures_outlive_an_outage_and_a_restart(load, caplog):
    with live_site({"*": [REPOSITORIES, Reply(status=500)]}) as api:
        config = f'{ALWAYS_DUE}github = "ada"\ngithub_url = "{api.url}"'
        load(CAFE, config).read_live_sources()
        indexer = load(CAFE, config)
        indexer.read_live_sources()
    assert "Total stars: 42" in text(indexer)
    assert "GitHub could not be read (it answered 500); its figures of" in caplog.text
    assert "42" not in text(load(CAFE, config.replace("ada", "bob")))


@pytest.mark.parametrize("fault", [KeyError("oops"), 7], ids=["raises", "wrong type"])
def test_one_failing_source_is_a_warning_and_the_rest_go_on(load, caplog, fault):
    indexer = load(CAFE, sources=[Stock([fault], "Broken"), Stock(["Three are free."])])
    assert "Three are free." in text(indexer)
    assert "Broken could not be read" in caplog.text
    assert indexer.complete


def test_a_source_is_left_alone_for_as_long_as_it_asks(load):
    stock = Stock(["Three are free.", "Two are free.", SourceError("it is busy", wait_seconds=600), "None is free."])
    indexer = load(CAFE, ALWAYS_DUE, [stock])
    for _ in range(4):
        indexer.read_live_sources()
    assert "Two are free." in text(indexer)
    assert stock.answers == ["None is free."]
