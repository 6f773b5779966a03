"""A workspace's scales as files, so that scoring needs no database, and the emotions of the package."""

import json
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from lexgraph import progress
from lexgraph.errors import Call, Message
from lexgraph.files.languages import Language
from lexgraph.files.lexicons.lexicon_reader import read_lexicon
from lexgraph.folders import scales_folder
from lexgraph.model import Entry
from lexgraph.model.scale import EMOTIONS, no_such_scale, with_values
from lexgraph.shipped import SHIPPED_EMOTIONS
from lexgraph.shipped.built_lexicons import built_scales


def state_file(home: Path, lang: str) -> Path:
    """Holds each scale's corrections, and why it is stale. The stamp of the whole folder lies beside it."""
    return scales_folder(home, lang) / "state.json"


def current_scales(home: Path, language: Language, names: Sequence[str]) -> dict[str, list[Entry]]:
    lang, state = language.code, {}
    built = built_scales(home, lang)
    scales = shipped_scales(language, [name for name in names if name not in built], built)
    with suppress(FileNotFoundError):
        state = json.loads(state_file(home, lang).read_bytes())
    for name in set(names).intersection(built):
        own = state.get(name, {})
        scales[name] = with_values(
            read_lexicon(scales_folder(home, lang) / f"{name}.tsv").pick([name])[name],
            own.get("corrections", {}),
        )
        if own.get("stale"):
            progress.warn(stale_scale(lang, name, own["stale"]))
    return {name: scales[name] for name in names}


def shipped_scales(language: Language, names: Sequence[str], built: Sequence[str]) -> dict[str, list[Entry]]:
    """Those that are not `built`. Only the English emotions are to be had."""
    for name in names:
        if name not in EMOTIONS or language.base_code != "en":
            raise no_such_scale(language.code, name, built)
    shipped = read_lexicon(SHIPPED_EMOTIONS).scales if names else {}
    return {name: shipped[name] for name in names}


def stale_scale(lang: str, name: str, since: str) -> Message:
    return Message(
        "The scale {} is stale, since {}. Run {}.", name, since, Call("propagate", lang=lang, scale=name)
    )
