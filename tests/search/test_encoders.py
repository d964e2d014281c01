"""With the real models, which are downloaded once."""

import os
import shutil
import subprocess
import sys
from functools import partial
from pathlib import Path

import huggingface_hub
import pytest

from showround.config.tables import SearchSettings
from showround.guide.turn import Turn
from showround.search.encoders import (
    ENGLISH_EMBEDDER,
    ENGLISH_RERANKER,
    MULTILINGUAL_RERANKER,
    Embedder,
    Encoders,
    Reranker,
    load_encoders,
)
from showround.search.encoders.adapters import adapter_for
from showround.search.encoders.files import load_model, model_file, model_files
from showround.search.features import NO_ANSWER
from tests.sites import guide_of

CV = """<h1>Sam Okafor</h1><h2>Skills</h2><ul><li>Java<li>Kotlin<li>PostgreSQL</ul>
    <h2>Free time</h2><p>At weekends I climb mountains and sleep in a tent.</p>
    <h2>Education</h2><p>BSc in Physics from Leeds, 2015.</p>"""


@pytest.fixture(scope="module")
def guide():
    encoders = load_encoders(SearchSettings(), "en")
    assert encoders.embedder and encoders.reranker, "The models could not be downloaded."  # noqa: PT018
    return guide_of(CV, encoders)


def test_a_paraphrase_with_no_word_in_common_finds_its_item(guide):
    assert guide.index.search("is he into hiking or camping?")[0].item.title == "Free time"


def test_a_near_miss_lights_up_nothing(guide):
    assert guide.reply(Turn("Does he know Java?")).kind == "answered"
    assert guide.reply(Turn("Does he know Rust?")).kind in ("unsure", "unknown")


@pytest.mark.parametrize(
    ("name", "question"),
    [
        (ENGLISH_RERANKER, "How many people live in Berlin?"),
        (MULTILINGUAL_RERANKER, "Wie viele Leute wohnen in Berlin?"),
    ],
)
def test_a_default_reranker_has_its_adapter_and_tells_an_answer_from_another_subject(name, question):
    assert adapter_for(model_file(name, "model.safetensors")).stem == Path(name).name
    passages = ["Berlin has about 3.5 million inhabitants.", "New York is famous for its museums."]
    answer, other = load_encoders(SearchSettings(reranker=name), "en").reranker.score(question, passages)
    assert answer > NO_ANSWER > other


def test_a_copy_in_a_folder_gets_the_adapter_and_another_model_does_not(guide, tmp_path, monkeypatch):
    monkeypatch.setattr("showround.search.encoders.files.user_cache_path", lambda *_, **__: tmp_path)

    def copy(folder, edit):
        folder.mkdir()
        for name in ("config.json", "tokenizer.json", "model.safetensors"):
            content = model_file(ENGLISH_RERANKER, name).read_bytes()
            (folder / name).write_bytes(edit(content) if name == "model.safetensors" else content)
        return load_encoders(SearchSettings(reranker=str(folder)), "en").reranker

    pair = ("can i bring my dog", ["Pets are welcome on the patio."])
    same = copy(tmp_path / "same", lambda weights: weights)
    # The lowest bit of one weight, so that only the adapter can explain a difference.
    other = copy(tmp_path / "other", lambda weights: weights[:-4] + bytes([weights[-4] ^ 1]) + weights[-3:])
    assert same.score(*pair) == guide.index.encoders.reranker.score(*pair)
    assert same.score(*pair)[0] > other.score(*pair)[0] + 2


@pytest.mark.parametrize(
    ("wish", "title"), [("take me to where he went to uni", "Education"), ("jump to what he gets up to", "Free time")]
)
def test_a_place_is_found_by_words_that_are_not_its_name(guide, wish, title):
    explanation = guide.explain(Turn(wish))
    assert explanation.reply.actions[0].section.title == title
    assert "reading" in explanation.destinations[0].signals


def test_a_name_that_sounds_like_chatter_is_found_on_a_site_that_has_it(guide):
    bar = guide_of("<h2>Cocktails</h2><h3>Happy Days</h3><p>Gin, lime and mint. $9</p>", guide.index.encoders)
    assert (guide.reply(Turn("happy days")).kind, bar.reply(Turn("happy days")).kind) == ("chat", "answered")


@pytest.mark.parametrize("wish", ["take me to horse riding", "is there a page on boat trips?"])
def test_a_place_that_is_only_vaguely_like_one_on_the_site_is_not_gone_to(guide, wish):
    assert guide.reply(Turn(wish)).kind == "unknown"


def test_a_model_that_cannot_be_had_leaves_keywords_and_one_warning(tmp_path, caplog):
    assert load_encoders(SearchSettings(embedding_model=str(tmp_path)), "en") == Encoders()
    (warning,) = [record.getMessage() for record in caplog.records if record.levelname == "WARNING"]
    assert "keywords alone" in warning


def test_a_truncated_conversion_is_made_again(guide, tmp_path, monkeypatch):
    sound = model_files(ENGLISH_RERANKER).graph
    monkeypatch.setattr("showround.search.encoders.files.user_cache_path", lambda *_, **__: tmp_path)
    (tmp_path / sound.name).write_bytes(sound.read_bytes()[:1_000_000])
    reranker = load_model(ENGLISH_RERANKER, partial(Reranker, ENGLISH_RERANKER, passages_per_turn=1))
    pair = ("can i bring my dog", ["Pets are welcome on the patio."])
    assert reranker.score(*pair) == guide.index.encoders.reranker.score(*pair)


@pytest.mark.parametrize("damaged", ["onnx/model_quantized.onnx", "tokenizer.json"])
def test_a_truncated_download_is_fetched_again_and_a_sound_one_is_not(guide, tmp_path, monkeypatch, damaged):
    sound = {
        path: model_file(ENGLISH_EMBEDDER, path).resolve() for path in ("onnx/model_quantized.onnx", "tokenizer.json")
    }
    (tmp_path / "blobs").mkdir()
    cached = {path: Path(shutil.copyfile(blob, tmp_path / "blobs" / blob.name)) for path, blob in sound.items()}
    links = {path: tmp_path / Path(path).name for path in sound}
    for path, link in links.items():
        link.symlink_to(cached[path])
    os.truncate(cached[damaged], 1000)
    fetched = []

    def download(_name, path, *, force_download, **_):
        fetched.append((path, force_download))
        shutil.copyfile(sound[path], cached[path])

    monkeypatch.setattr(
        huggingface_hub, "try_to_load_from_cache", lambda _, path, **__: path in links and str(links[path])
    )
    monkeypatch.setattr(huggingface_hub, "hf_hub_download", download)
    assert load_model(ENGLISH_EMBEDDER, partial(Embedder, ENGLISH_EMBEDDER)).dimensions == 384
    assert fetched == [(damaged, True)]


def test_the_runtime_is_told_to_send_no_telemetry():
    check = "import os, sys, showround.search.encoders\n"
    check += "print(os.environ['ORT_DISABLE_TELEMETRY'], 'onnxruntime' in sys.modules)"
    clean = {name: value for name, value in os.environ.items() if name != "ORT_DISABLE_TELEMETRY"}
    assert subprocess.check_output([sys.executable, "-c", check], env=clean, text=True) == "1 False\n"
