"""Write the source `connotation`: the ten adjectives that a masked language model joins with each.

    python scripts/ship_connotation.py [--home FOLDER]

It fetches the model (500 MB), and takes about ten minutes. Run scripts/ship_english.py afterwards.
"""

import gzip
import json
import tempfile
from collections import defaultdict
from pathlib import Path

import ctranslate2
import numpy as np
from huggingface_hub import hf_hub_download
from safetensors.numpy import load_file
from scipy.special import erf, softmax
from ship_english import in_a_workspace
from tokenizers import Tokenizer

from lexgraph import Workspace
from lexgraph.embeddings.bert import model_spec
from lexgraph.sources.connotation import CONNOTATION_MODEL, connotation_file
from lexgraph.text.common_words import commonest
from lexgraph.text.known_words import KnownWords

REVISION = "e2da8e2f811d1448a5b465c236feacd80ffbac7b"
PROMPTS = ("It was {} and<mask>.", "They are very {} and<mask>.", "I found it {} and<mask>.")
COMPANY, BATCH = 10, 64
# Words for groups of people stay out, since a model joins them with their stereotypes.
ADJECTIVES = """
MATCH (word:Word {lang: 'en'}) WHERE word.muted IS NULL AND EXISTS { (word)-[:HAS_SENSE]->({pos: 'adj'}) }
RETURN word.form AS form
"""


class MaskedModel:
    def __init__(self, scratch: str) -> None:
        config, tokenizer, weights = (
            hf_hub_download(CONNOTATION_MODEL, name, revision=REVISION)
            for name in ("config.json", "tokenizer.json", "model.safetensors")
        )
        self._config, self._tokenizer = json.loads(Path(config).read_bytes()), Tokenizer.from_file(tokenizer)
        self._weights = {key.removeprefix("roberta."): value for key, value in load_file(weights).items()}
        copies = {key: value.copy() for key, value in self._weights.items()}  # quantising changes them
        positions = "embeddings.position_embeddings.weight"
        spec = model_spec(self._config, copies | {positions: copies[positions][2:]})  # RoBERTa counts from 2
        spec.validate()
        spec.optimize(quantization="int8")
        spec.save(scratch)
        self._model = ctranslate2.Encoder(scratch)

    def token(self, word: str) -> int | None:
        """The word's token, if it is just one."""
        first, *more = self._tokenizer.encode(f" {word}", add_special_tokens=False).ids
        return None if more else first

    def logits(self, prompts: list[str], tokens: list[int]) -> np.ndarray:
        weights = self._weights
        states = (
            self._masked_states(prompts) @ weights["lm_head.dense.weight"].T + weights["lm_head.dense.bias"]
        )
        states *= (1 + erf(states / 2**0.5)) / 2
        states -= states.mean(axis=1, keepdims=True)
        states /= np.sqrt(states.var(axis=1, keepdims=True) + self._config["layer_norm_eps"])
        states = states * weights["lm_head.layer_norm.weight"] + weights["lm_head.layer_norm.bias"]
        return (
            states @ weights["embeddings.word_embeddings.weight"][tokens].T + weights["lm_head.bias"][tokens]
        )

    def _masked_states(self, prompts: list[str]) -> np.ndarray:
        ids, mask = (
            [self._tokenizer.encode(each).ids for each in prompts],
            self._tokenizer.token_to_id("<mask>"),
        )
        states, by_length = np.zeros((len(ids), self._config["hidden_size"]), np.float32), defaultdict(list)
        for row, each in enumerate(ids):
            by_length[len(each)].append(row)
        for rows in by_length.values():
            for batch in np.array_split(rows, len(rows) // BATCH + 1):
                last = np.array(self._model.forward_batch([ids[row] for row in batch]).last_hidden_state)
                states[batch] = last[range(len(batch)), [ids[row].index(mask) for row in batch]]
        return states


def ship(workspace: Workspace) -> None:
    english = workspace.language("en")
    workspace.build(english)
    held = {row["form"] for row in workspace.query(ADJECTIVES)}
    adjectives = sorted(word for word in commonest(KnownWords("en")) if word in held and word.isalpha())
    with tempfile.TemporaryDirectory() as scratch:
        model = MaskedModel(scratch)
        tokens = {word: token for word in adjectives if (token := model.token(word))}
        itself = np.equal.outer(adjectives, list(tokens))
        chances = 0
        for prompt in PROMPTS:
            print(f"Asking {prompt!r} of {len(adjectives):,} adjectives", flush=True)
            logits = model.logits([prompt.format(word) for word in adjectives], list(tokens.values()))
            chances += softmax(np.where(itself, -np.inf, logits), axis=1)
    # Words such as "good" follow anything, and so say less.
    best = np.argsort(-chances / np.sqrt(chances.mean(axis=0)), axis=1, kind="stable")[:, :COMPANY]
    lines = (
        " ".join([word, *others]) + "\n"
        for word, others in zip(adjectives, np.array([*tokens])[best], strict=True)
    )
    connotation_file(english).write_bytes(gzip.compress("".join(lines).encode(), mtime=0))


if __name__ == "__main__":
    in_a_workspace(ship, __doc__)
