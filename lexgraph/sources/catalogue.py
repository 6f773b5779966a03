"""The sources that can be ingested by name. Each is one table of catalogue.toml."""

import tomllib
from dataclasses import dataclass
from pathlib import Path

from lexgraph.files.download import Pinned


@dataclass(frozen=True)
class CatalogueEntry:
    name: str
    lang: str
    title: str
    licence: str
    citation: str
    format: str
    file: Pinned


def _load() -> dict[str, CatalogueEntry]:
    tables = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
    return {
        name: CatalogueEntry(name, file=Pinned(table.pop("address"), table.pop("sha256")), **table)
        for name, table in tables.items()
    }


CATALOGUE = _load()
