from dataclasses import replace

import numpy as np
import pytest

from showround.search import catalogue
from showround.search.catalogue import Catalogue, stamp_of
from showround.search.encoders import Encoders
from showround.site.model import Item
from tests.sites import site_of

BREAD, CAKES = "<h2>Bread</h2><p>Rye loaves.</p>", "<h2>Cakes</h2><p>Lemon and poppy seed cake.</p>"


class LengthEmbedder:
    name, dimensions = "length", 1

    def embed(self, texts):
        return np.array([[len(text)] for text in texts], np.float32)

    embed_words = embed


def opened(html, folder):
    return Catalogue(site_of(html), Encoders(LengthEmbedder()), folder)


def vectors(html, folder):
    filled = opened(html, folder)
    list(filled.fill())
    return filled.meanings(np.ones(1, np.float32))[0].tolist()


def test_a_restart_takes_the_saved_vectors_without_wording_the_items(tmp_path, monkeypatch):
    first = vectors(BREAD + CAKES, tmp_path)
    monkeypatch.delattr(catalogue, "in_context")
    assert vectors(BREAD + CAKES, tmp_path) == first


def test_vectors_follow_items_that_only_changed_places(tmp_path, monkeypatch):
    first = vectors(BREAD + CAKES, tmp_path)
    assert vectors(CAKES + BREAD, tmp_path) == first[::-1] != first
    monkeypatch.delattr(catalogue, "in_context")
    assert vectors(CAKES + BREAD, tmp_path) == first[::-1]


def test_a_fill_that_is_stopped_anywhere_is_not_taken_for_whole(tmp_path):
    html = "".join(f"<h2>Loaf {'a' * size}</h2><p>Rye.</p>" for size in range(1, 20))
    whole = vectors(html, None)
    for steps in range(len(list(opened(html, None).fill()))):
        batches = opened(html, tmp_path / str(steps)).fill()
        for _ in range(steps + 1):
            next(batches)
        batches.close()
        assert vectors(html, tmp_path / str(steps)) == whole


@pytest.mark.parametrize(
    "change",
    [{"title": "x"}, {"text": "x"}, {"headings": ("x",)}, {"kind": "card"}, {"code": "."}, {"source": "x"}],
)
def test_the_stamp_changes_with_whatever_an_item_is_embedded_with(change):
    site, note = site_of(BREAD), Item("note", None, "Rye", "Dark.")
    assert stamp_of(site.with_knowledge([note])) != stamp_of(site.with_knowledge([replace(note, **change)]))
