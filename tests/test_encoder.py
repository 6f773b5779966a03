"""The real encoder, from Hugging Face, and its cache of word vectors."""

import shutil
from pathlib import Path
from unittest.mock import Mock

import huggingface_hub
import numpy as np
import pytest
from huggingface_hub.utils._xet_progress_reporting import XetDownloadProgressReporter

from lexgraph.embeddings.encoder import Encoder
from lexgraph.embeddings.encoder_files import (
    DEFAULT_ENCODER,
    ENCODER_LANGUAGES,
    bars_for_one_file,
    fetch_files,
)
from lexgraph.embeddings.usage_axes import WordSpace, shipped_axes, unit
from lexgraph.embeddings.word_vectors import word_vectors
from lexgraph.errors import LexgraphError
from lexgraph.files.languages import load_language, shipped_codes

BERT = '{"model_type": "bert", "hidden_act": "gelu"}'
WORDS = ["wonderful", "wunderbar", "dreadful", "schrecklich", "table", "Tisch", "unputdownable"]


@pytest.fixture(scope="module")
def encoder():
    return Encoder()


def test_translations_lie_closest(encoder):
    vectors = encoder.embed(WORDS[:6])
    vectors = unit(vectors - vectors.mean(axis=0))
    assert (vectors @ vectors.T - np.eye(6)).argmax(axis=1).tolist() == [1, 0, 3, 2, 5, 4]


def test_a_vector_does_not_depend_on_the_other_texts(encoder):
    texts = [*WORDS, "", "The soup was cold. " * 5000]
    alone = np.concatenate([encoder.embed([text]) for text in texts])
    assert np.array_equal(encoder.embed(texts * 40)[: len(texts)], alone)
    assert encoder.embed([]).shape == (0, 384)


@pytest.mark.parametrize(
    ("lang", "word", "sign"),
    [("en", "sad", -1), ("de", "lecker", 1), ("de", "Gift", -1), ("nl", "vies", -1), ("pt", "mau", -1)],
)
def test_a_word_is_read_in_its_language(encoder, lang, word, sign):
    space = WordSpace(encoder, load_language(lang))
    assert sign * space.along(shipped_axes().polarity, space.vectors([word]))[0] > 0.3


def test_every_language_of_the_encoder_has_a_carrier_and_so_has_a_copy_without_one(write):
    assert {code for code in shipped_codes() if load_language(code).carrier} >= ENCODER_LANGUAGES
    assert load_language(write("de.toml", 'code = "de"')).carrier == load_language("de").carrier


def test_a_word_is_encoded_once_and_a_damaged_cache_is_made_anew(encoder, tmp_path, monkeypatch):
    encoder.embed(["load the model"])
    encoded, embed = [], encoder.embed
    monkeypatch.setattr(encoder, "folder", tmp_path)
    monkeypatch.setattr(encoder, "embed", lambda words, *rest: encoded.extend(words) or embed(words, *rest))
    english = load_language("en")
    first = word_vectors(encoder, english, WORDS[:3])
    assert np.array_equal(word_vectors(encoder, english, WORDS[::-1])[:-4:-1], first)
    assert sorted(encoded) == sorted(WORDS)
    next(tmp_path.glob("words-en*.npz")).write_bytes(b"PK\x03\x04 cut short")
    assert np.array_equal(word_vectors(encoder, english, WORDS[:3]), first)


def test_a_folder_without_a_usable_model_is_refused(write, tmp_path, monkeypatch):
    monkeypatch.setenv("LEXGRAPH_CACHE", str(tmp_path / "cache"))
    write("model/config.json", BERT)
    with pytest.raises(LexgraphError, match=r"has no tokenizer\.json.*encoder=.*usage=False"):
        Encoder("model")
    write("model/tokenizer.json", "{}")
    write("model/model.safetensors", "")
    with pytest.raises(LexgraphError, match="cannot be used"):
        Encoder("model")


@pytest.mark.parametrize(
    ("file", "text", "cause"),
    [
        ("config.json", '{"model_type": "t5", "hidden_act": "relu"}', "its type is t5"),
        ("1_Pooling/config.json", '{"pooling_mode_cls_token": true}', "pooling by cls_token"),
        ("modules.json", '[{"type": "sentence_transformers.models.Dense"}]', r"further layer \(Dense"),
        ("config_sentence_transformers.json", '{"prompts": {"query": "query: "}}', "a prefix"),
        ("modules.json", "[", "cannot be read"),
    ],
)
def test_a_model_that_asks_for_more_than_a_mean_is_refused(write, file, text, cause):
    write("model/config.json", BERT)
    write(f"model/{file}", text)
    with pytest.raises(LexgraphError, match=cause):
        Encoder("model")


@pytest.mark.parametrize(
    ("name", "cause"),
    [("intfloat/e5-small-v2", "a prefix"), ("sentence-transformers/all-mpnet-base-v2", "mpnet,")],
)
def test_a_model_on_the_hub_is_refused_before_its_weights_are_fetched(tmp_path, monkeypatch, name, cause):
    monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_CACHE", str(tmp_path))
    with pytest.raises(LexgraphError, match=cause):
        Encoder(name)
    assert list(tmp_path.rglob("config.json")) and not list(tmp_path.rglob("*.safetensors"))


def test_damaged_files_of_the_right_size_are_fetched_anew(tmp_path, monkeypatch):
    repository = fetch_files(DEFAULT_ENCODER).parents[1]
    copy = Path(shutil.copytree(repository, tmp_path / repository.name, symlinks=True))
    damaged = next(copy.glob("snapshots/*/config.json"))
    whole = damaged.read_bytes()
    damaged.write_bytes(whole[::-1])
    monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_CACHE", str(tmp_path))
    assert (fetch_files(DEFAULT_ENCODER) / "config.json").read_bytes() == whole


def test_a_download_on_two_bars_is_counted_once():
    counted = []
    bars = bars_for_one_file(counted.append)
    with XetDownloadProgressReporter(reconstruction_desc="", total=100, log_level=0, tqdm_class=bars) as hub:
        for written, arrived in ((0, 50), (40, 90), (100, 100)):
            report = Mock(total_bytes_completed=written, total_transfer_bytes_completed=arrived)
            report.configure_mock(total_bytes=100, total_transfer_bytes=100)
            report.configure_mock(total_bytes_completion_rate=None, total_transfer_bytes_completion_rate=None)
            hub.update_progress(report)
    assert counted == [50, 40, 10]
