"""The real encoder, from Hugging Face, and its cache of word vectors."""

import numpy as np
import pytest

from lexgraph.errors import LexgraphError
from lexgraph.language_data import load_language, shipped_codes
from lexgraph.text.encoder import Encoder
from lexgraph.text.encoder_files import ENCODER_LANGUAGES
from lexgraph.text.usage_axes import WordSpace, shipped_axes, unit
from lexgraph.text.word_vectors import word_vectors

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
    write("model/config.json", '{"model_type": "t5", "hidden_act": "relu"}')
    with pytest.raises(LexgraphError, match=r"has no tokenizer\.json.*encoder=.*usage=False"):
        Encoder("model")
    write("model/tokenizer.json", "{}")
    write("model/model.safetensors", "")
    with pytest.raises(LexgraphError, match="its type is t5"):
        Encoder("model")
