"""Whether a model's own files ask for more than lexgraph does, which is to average a BERT's token vectors."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from lexgraph.errors import LexgraphError

SETTINGS_FILES = ("modules.json", "1_Pooling/config.json", "config_sentence_transformers.json", "README.md")
_HARMLESS_MODULES = ("Transformer", "Pooling", "Normalize")
_PREFIX = re.compile(rb"""["'`]query: ["'`]""")  # the e5 models ask for theirs only in their card


def require_runnable(folder: Path, name: str) -> None:
    try:
        objection = next(_objections(folder), None)
    except (ValueError, KeyError, TypeError, AttributeError):
        objection = "its settings cannot be read"
    if objection:
        raise unusable(name, objection)


def unusable(name: str, why: object) -> LexgraphError:
    cure = "Give a sentence-transformers model of the BERT type, with mean pooling and no prefix."
    return LexgraphError(f"The encoder {name} cannot be used: {why}.", cure)


def _objections(folder: Path) -> Iterator[str]:
    def read(name: str) -> bytes:
        return (folder / name).read_bytes() if (folder / name).is_file() else b"{}"

    config: dict[str, Any] = json.loads(read("config.json"))
    if config and (config["model_type"], config.get("hidden_act")) != ("bert", "gelu"):
        yield f"its type is {config['model_type']}, with {config.get('hidden_act')}"
    if config.get("position_embedding_type", "absolute") != "absolute":
        yield f"its positions are of the type {config['position_embedding_type']}"
    modules, pooling, general = (json.loads(read(name)) for name in SETTINGS_FILES[:3])
    modes = [
        key.removeprefix("pooling_mode_")
        for key, on in pooling.items()
        if key.startswith("pooling_mode_") and on
    ]
    for mode in (*modes, pooling.get("pooling_mode", "mean")):
        if mode not in ("mean", "mean_tokens"):
            yield f"it asks for pooling by {mode}"
    for kind in (module["type"].rpartition(".")[2] for module in modules):
        if kind not in _HARMLESS_MODULES:
            yield f"it asks for a further layer ({kind})"
    if any((general.get("prompts") or {}).values()) or _PREFIX.search(read("README.md")):
        yield "it asks for a prefix before each text"
