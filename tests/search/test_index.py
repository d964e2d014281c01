import threading

import numpy as np
import pytest

from showround.search.encoders import Encoders
from showround.search.index import Index
from showround.site.model import Item
from tests.sites import site_of

PAGE = "<h2>Bread</h2><p>Rye loaves.</p><h2>Cakes</h2><p>{} cake.</p>"


class CountingEmbedder:
    name, dimensions = "counting", 2

    def __init__(self):
        self.texts = []

    def embed(self, texts):
        self.texts += texts
        return self.embed_words(texts)

    def embed_words(self, words):
        return np.tile(np.array([1, 0], np.float32), (len(words), 1))


def first(index, question):
    return index.search(question)[0].item


def test_keywords_answer_before_any_vector_is_made():
    index = Index(site_of(PAGE.format("Lemon")), Encoders(CountingEmbedder()))
    assert (index.complete, first(index, "a rye loaf").title) == (False, "Bread")


def test_a_stopped_fill_leaves_the_index_partial():
    index, stop = Index(site_of(PAGE.format("Lemon")), Encoders(CountingEmbedder())), threading.Event()
    stop.set()
    index.fill_vectors(stop)
    assert not index.complete


def test_only_changed_items_are_embedded_again(tmp_path):
    Index(site_of(PAGE.format("Lemon")), Encoders(CountingEmbedder()), tmp_path).fill_vectors()
    embedder = CountingEmbedder()
    index = Index(site_of(PAGE.format("Plum")), Encoders(embedder), tmp_path)
    index.fill_vectors()
    assert (index.complete, embedder.texts) == (True, ["Cakes: Plum cake."])
    assert first(index, "plum").title == "Cakes"


def test_a_restart_reads_the_saved_keywords(tmp_path, monkeypatch):
    site = site_of(PAGE.format("Lemon"))
    Index(site, cache_dir=tmp_path)
    monkeypatch.delattr("showround.search.catalogue._documents")
    assert first(Index(site, cache_dir=tmp_path), "lemmon").title == "Cakes"


def test_damaged_files_are_made_again(tmp_path):
    site = site_of(PAGE.format("Lemon"))
    Index(site, Encoders(CountingEmbedder()), tmp_path).fill_vectors()
    for file in tmp_path.iterdir():
        file.write_bytes(file.read_bytes()[:40])
    index = Index(site, Encoders(CountingEmbedder()), tmp_path)
    index.fill_vectors()
    assert first(index, "lemon").title == "Cakes"


@pytest.mark.parametrize("name", ["max_size", "size_max"])
def test_an_identifier_matches_exactly(name):
    index = Index(site_of("<h2>A</h2><p>Set max_size first.</p><h2>B</h2><p>Set size_max first.</p>"))
    assert name in first(index, name).text


def test_a_page_outranks_a_file_that_says_the_same():
    note = Item("note", None, "Bread", "Rye loaves.", source="notes.md")
    assert first(Index(site_of(PAGE.format("Lemon")).with_knowledge([note])), "rye").page == "/index.html"


def test_a_changelog_ranks_last_unless_it_is_asked_for():
    menu = '<nav><a href="usage.html">Usage</a><a href="changelog.html">Changelog</a></nav>'
    pages = {
        "/index.html": menu,
        "/usage.html": f"{menu}<h2>Waiting</h2><p>Requests give up after a timeout of ten seconds.</p>",
        "/changelog.html": f"{menu}<h2>Timeout</h2><p>Fixed the timeout.</p>",
    }
    index = Index(site_of(pages))
    assert first(index, "timeout").page == "/usage.html"
    assert first(index, "timeout in the changelog").page == "/changelog.html"


def test_a_site_without_items_finds_nothing():
    index = Index(site_of(""), Encoders(CountingEmbedder()))
    index.fill_vectors()
    assert index.search("anything at all") == []


JOBS = "<h2>Experience</h2>" + "".join(
    f"<article><h3>{title}</h3><p>{years}</p></article>"
    for title, years in (("Analyst", "2015 – 2019"), ("Manager", "2019 – present"), ("Clerk", "2011 – 2015"))
)


@pytest.mark.parametrize(("question", "job"), [("where does she work now?", "Manager"), ("her first job?", "Clerk")])
def test_now_and_first_go_by_the_dates(question, job):
    assert first(Index(site_of(JOBS)), question).title == job


@pytest.mark.parametrize(
    ("question", "page"), [("what is the Sauna for", "/en.html"), ("wie ist die Sauna", "/de.html")]
)
def test_a_bilingual_site_prefers_the_language_of_the_question(question, page):
    pages = {
        "/index.html": '<a href="en.html">English</a> <a href="de.html">Deutsch</a>',
        "/en.html": '<html lang="en"><h2>Sauna</h2><p>Hot, with a lake view.</p>',
        "/de.html": '<html lang="de"><h2>Sauna</h2><p>Heiß, mit Blick zum See.</p>',
    }
    assert first(Index(site_of(pages)), question).page == page


def test_the_saved_vectors_of_old_versions_do_not_pile_up(tmp_path):
    sizes = []
    for number in range(12):
        Index(site_of(PAGE.format(number + 10)), Encoders(CountingEmbedder()), tmp_path).fill_vectors()
        sizes.append((tmp_path / "counting-items.npz").stat().st_size)
    assert sizes[-1] == sizes[4]
