import anyio
import numpy as np
import pytest

from showround.errors import ShowroundError
from showround.indexer.snapshots import Lease
from showround.search.encoders import Encoders
from showround.search.index import Index
from showround.server import pgvector
from showround.server.pgvector import PgvectorContext
from showround.store.database import Database
from showround.store.vectors import VectorStore, has_pgvector
from tests.deployment.traffic import model_config
from tests.scripted_model import scripted_model
from tests.servers import ask, serving, wait_until, write_site
from tests.services import free_port, missing
from tests.sites import site_of

pytestmark = pytest.mark.anyio

PARKING = "<h2>Parking</h2><p>Free parking is behind the bakery.</p>"
DOGS = "<h2>Terrace</h2><p>Dogs are welcome outside.</p>"
BIKES = "<h2>Racks</h2><p>Bicycles go by the door.</p>"
# It shares no word with the site, so only its vector can find the answer.
BY_MEANING = "zorblax"


class Topics:
    """An embedder with one dimension for each topic, which remembers the passages that it was given."""

    name, dimensions = "topics", 4
    words = (("parking",), ("dogs", BY_MEANING), ("bicycles",))

    def __init__(self):
        self.passages = []

    def embed(self, texts):
        self.passages += [text for text in texts if ":" in text]
        rows = [[*(any(word in text.lower() for word in topic) for topic in self.words), 0.1] for text in texts]
        return (rows / np.linalg.norm(rows, axis=1, keepdims=True)).astype(np.float32)

    def embed_words(self, words):
        return np.zeros((len(words), self.dimensions), np.float32)

    def rarity(self, word):
        return 0.5


class Worker:
    def __init__(self, database, html=PARKING + DOGS):
        self.embedder = Topics()
        self.read(html)
        self.context = PgvectorContext(database, lambda: self.index)

    def read(self, html):
        self.index = Index(site_of(f"<title>Cafe</title>{html}"), Encoders(self.embedder, embeds_items=False))
        self.index.fill_vectors()

    async def store(self):
        await self.context.store(self.index)

    async def best(self, question):
        return [item.title for item in await self.context.relevant(self.index, question, 1)]


@pytest.fixture
def database(postgres_url, tmp_path):
    database = Database(postgres_url, tmp_path)
    with database.pooled():
        if not database.call(has_pgvector):
            missing("pgvector")
        yield database


def stored(database):
    return len(database.call(VectorStore(Topics.name, Topics.dimensions).keys))


async def test_one_worker_makes_the_vectors_and_all_find_by_meaning(database):
    one, other = Worker(database), Worker(database)
    assert (await one.best(BY_MEANING), one.context.complete) == ([], False)
    await one.store()
    await other.store()
    assert (await other.best(BY_MEANING), other.context.complete) == (["Terrace"], True)
    assert await other.best("Where is the bakery?") == ["Parking"]
    assert (len(one.embedder.passages), other.embedder.passages) == (2, [])


async def test_hosted_sites_share_the_extension_and_not_their_vectors(database):
    schemas = [database.with_schema(name) for name in ("one", "two")]
    one, two = Worker(schemas[0]), Worker(schemas[1], BIKES)
    for worker in (one, two):
        await worker.store()
    assert (await one.best(BY_MEANING), [stored(each) for each in schemas]) == (["Terrace"], [2, 1])


async def test_a_worker_waits_while_another_is_making_them(database):
    worker = Worker(database)
    async with Lease(database, "embedding").turn():
        await worker.store()
    assert (worker.embedder.passages, worker.context.complete) == ([], False)


async def test_an_edit_embeds_only_what_is_new_and_drops_what_is_gone(database, monkeypatch):
    monkeypatch.setattr(pgvector, "TICK_SECONDS", 0.01)
    worker = Worker(database)
    await worker.store()
    worker.read(PARKING + BIKES)
    assert "Terrace" not in await worker.best(BY_MEANING)
    async with worker.context.running():
        with anyio.fail_after(60):
            while not worker.context.complete:  # noqa: ASYNC110
                await anyio.sleep(0.01)
    assert (len(worker.embedder.passages), stored(database)) == (3, 2)


async def test_two_versions_of_a_site_come_to_rest_side_by_side(database):
    old, new = Worker(database), Worker(database, PARKING + BIKES)
    for worker in (old, new, old, new):
        await worker.store()
    assert (await old.best(BY_MEANING), stored(database)) == (["Terrace"], 3)


async def test_with_the_database_down_keywords_serve_alone(database):
    worker = Worker(database)
    await worker.store()
    database.close()
    database.engine = Database(f"postgresql://nobody@127.0.0.1:{free_port()}/absent", None).engine
    assert (await worker.best("parking"), await worker.best(BY_MEANING)) == (["Parking"], [])


def test_sqlite_is_refused_with_the_cure(tmp_path):
    with pytest.raises(ShowroundError, match="set SHOWROUND_DATABASE_URL"):
        Worker(Database(None, tmp_path))


def test_a_server_puts_what_pgvector_finds_in_the_models_prompt(database, postgres_url, tmp_path, monkeypatch):
    monkeypatch.setattr("showround.search.encoders._embedder", lambda _name: Topics())
    monkeypatch.setenv("SHOWROUND_DATABASE_URL", postgres_url)
    site = write_site(tmp_path / "site", {"index.html": f"<title>Cafe</title>{PARKING}{DOGS}"})
    with scripted_model("Let me see.") as model:
        config = f'[search]\nembedding_model = "topics"\nvectors = "postgres"\n{model_config(model)}'
        with serving(site, config, production=True) as server:
            wait_until(lambda: server.runtime.complete)
            assert stored(database) == 2
            ask(server.url, f"Is {BY_MEANING} allowed?")
    instructions, question = (message["content"] for message in model.requests[0]["messages"])
    assert ("Dogs are welcome" in instructions, "Dogs are welcome" in question) == (False, True)
