"""The parts of scripts/figures.py. Each module has a docstring, which is its title, and `measure(bench)`."""

import textwrap
from dataclasses import dataclass, field
from pathlib import Path
from zlib import crc32

from lexgraph import Lexicon, Workspace
from lexgraph.corpora.text_files import TextFile

GOLD = {"en": "en/gold-inquirer.tsv", "nl": "nl/gold-adjectives.tsv", "pt": "pt/gold-sentilex.tsv"}


def is_held_out(item: str) -> bool:
    """The constants were chosen on the other half of each set of texts or words."""
    return crc32(item.encode()) % 2 == 1


@dataclass
class Bench:
    data: Path
    workspace: Workspace
    lexicons: Path | None = None
    missed: list[str] = field(default_factory=list)
    _made: dict[str, Lexicon] = field(default_factory=dict)

    def lexicon(self, lang: str) -> Lexicon:
        """The default lexicon from ten seeds, built once."""
        if lang not in self._made:
            file = self.lexicons and self.lexicons / f"{lang}.tsv"
            self._made[lang] = Lexicon.load(file, lang) if file and file.is_file() else self.build(lang)
        return self._made[lang]

    def build(self, lang: str) -> Lexicon:
        """Leave the graph with a default run, whatever was tried in it before."""
        language = self.workspace.language(lang)
        self.workspace.ingest(*language.sources, lang=lang)
        summary = self.workspace.propagate(lang, defaults=True)
        self.figure(
            f"{lang}: common words that go against one sure kind of evidence",
            len(summary.overruled),
            digits=0,
        )
        print(textwrap.indent(textwrap.fill(", ".join(summary.overruled), 100), "    "), flush=True)
        self._made[lang] = summary.lexicon
        return self._made[lang]

    def labelled(self, name: str) -> list[tuple[str, int]]:
        """A set's texts, each with 1, 0 or -1."""
        return [(record.text, int(record.fields["label"])) for record in TextFile(self.data / name)]

    def figure(
        self,
        name: str,
        value: float,
        at_least: float | None = None,
        *,
        at_most: float | None = None,
        aim: float | None = None,
        digits: int = 1,
    ) -> None:
        value, target = round(value, digits), ""
        if at_least is not None or at_most is not None:
            met = value >= at_least if at_most is None else value <= at_most
            target = f"at least {at_least:g}" if at_most is None else f"at most {at_most:g}"
            target += (f", aim {aim:g}" if aim is not None else "") + ("" if met else "  MISSED")
            self.missed += [name] * (not met)
        print(f"  {name:72}{value:>10,.{digits}f}  {target}".rstrip(), flush=True)
