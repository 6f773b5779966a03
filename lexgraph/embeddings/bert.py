"""A BERT model from Hugging Face, converted to 8-bit weights and run by CTranslate2, without PyTorch."""

import json
import os
import shutil
from collections.abc import Sequence
from itertools import groupby
from multiprocessing.pool import ThreadPool
from pathlib import Path
from typing import Any

import ctranslate2
import numpy as np
from ctranslate2.specs import common_spec, transformer_spec
from numpy.typing import NDArray
from safetensors import SafetensorError
from safetensors.numpy import load_file
from tokenizers import Tokenizer

from lexgraph.embeddings.encoder_settings import unusable
from lexgraph.progress import Advance

_MOST_TOKENS = 128  # of a text; the default encoder was trained on no more
_TOKENS_A_BATCH = 512
_THREADS = min(os.cpu_count() or 1, 8)


def convert(files: Path, target: Path, name: str) -> None:
    """Write the model in `files` to the folder `target`, in the form that `Bert` loads."""
    try:
        config = json.loads((files / "config.json").read_bytes())
        weights = load_file(files / "model.safetensors")
        spec = model_spec(config, {key.removeprefix("bert."): value for key, value in weights.items()})
        json.loads((files / "tokenizer.json").read_bytes())["model"]
    except (ValueError, KeyError, TypeError, SafetensorError) as error:
        raise unusable(name, error) from None
    spec.validate()
    spec.optimize(quantization="int8")
    spec.save(str(target))
    shutil.copyfile(files / "tokenizer.json", target / "tokenizer.json")


def model_spec(config: dict[str, Any], weights: dict[str, NDArray[Any]]) -> Any:
    def norm(spec: Any, name: str) -> None:
        spec.gamma, spec.beta = weights[f"{name}.weight"], weights[f"{name}.bias"]

    def linear(spec: Any, *names: str) -> None:
        spec.weight = np.concatenate([weights[f"{name}.weight"] for name in names])
        spec.bias = np.concatenate([weights[f"{name}.bias"] for name in names])

    encoder = transformer_spec.TransformerEncoderSpec(
        config["num_hidden_layers"],
        config["num_attention_heads"],
        pre_norm=False,
        activation=common_spec.Activation.GELU,
        layernorm_embedding=True,
        num_source_embeddings=2,
        embeddings_merge=common_spec.EmbeddingsMerge.ADD,
    )
    encoder.scale_embeddings = False
    tokens, token_types = encoder.embeddings
    tokens.weight = weights["embeddings.word_embeddings.weight"]
    token_types.weight = weights["embeddings.token_type_embeddings.weight"]
    encoder.position_encodings.encodings = weights["embeddings.position_embeddings.weight"]
    norm(encoder.layernorm_embedding, "embeddings.LayerNorm")
    for number, layer in enumerate(encoder.layer):
        at, attention = f"encoder.layer.{number}", layer.self_attention
        linear(attention.linear[0], *(f"{at}.attention.self.{part}" for part in ("query", "key", "value")))
        linear(attention.linear[1], f"{at}.attention.output.dense")
        norm(attention.layer_norm, f"{at}.attention.output.LayerNorm")
        linear(layer.ffn.linear_0, f"{at}.intermediate.dense")
        linear(layer.ffn.linear_1, f"{at}.output.dense")
        norm(layer.ffn.layer_norm, f"{at}.output.LayerNorm")
    spec = transformer_spec.TransformerEncoderModelSpec(encoder)
    spec.config.layer_norm_epsilon = config["layer_norm_eps"]
    spec.register_vocabulary(list(map(str, range(len(tokens.weight)))))  # tokens are passed by number
    return spec


class Bert:
    def __init__(self, folder: Path) -> None:
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(_MOST_TOKENS)
        # One thread a batch, so that no sum depends on the number of cores.
        self._model = ctranslate2.Encoder(str(folder), inter_threads=_THREADS, intra_threads=1)

    def embed(
        self, texts: Sequence[str], advance: Advance, carrier: str | None = None
    ) -> NDArray[np.float32]:
        """The mean of each text's token vectors. Texts of one length go together, so none is padded.

        With a carrier, each text is read after it, and only the text's own tokens count.
        """
        tokens = [self._tokenizer.encode(text[: 20 * _MOST_TOKENS]).ids for text in texts]
        own = slice(None)
        if carrier is not None:
            start = self._tokenizer.encode(carrier).ids[:-1]
            # A text that has no token of its own takes the vector of the closing one.
            tokens, own = (
                [start + (ids[1:-1] or ids[-1:]) + ids[-1:] for ids in tokens],
                slice(len(start), -1),
            )
        order = sorted(range(len(texts)), key=lambda at: len(tokens[at]))
        batches = []
        for length, group in groupby(order, key=lambda at: len(tokens[at])):
            places, size = list(group), _TOKENS_A_BATCH // length
            batches += [places[start : start + size] for start in range(0, len(places), size)]

        def run(batch: list[int]) -> NDArray[np.float32]:
            states = self._model.forward_batch([tokens[at] for at in batch]).last_hidden_state
            return np.asarray(np.array(states)[:, own].mean(axis=1))

        means = []
        with ThreadPool(_THREADS) as pool:
            for mean in pool.imap(run, batches):
                means.append(mean)
                advance(len(mean))
        return np.concatenate(means)[np.argsort(order)]
