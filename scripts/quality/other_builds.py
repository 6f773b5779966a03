"""Every shipped language: everyday sentences, and builds from usage alone. This takes hours"""

import csv
import tomllib
from pathlib import Path

from lexgraph import Lexicon
from lexgraph.errors import DownloadError
from lexgraph.files.languages import shipped_codes
from quality import GOLD, Bench
from quality.languages import SETS, forget, on_texts

SENTENCES = tomllib.loads(Path(__file__).with_name("everyday_sentences.toml").read_text(encoding="utf-8"))
LABELS = ["positive"] * 4 + ["negative"] * 4 + ["neutral"] * 2


def measure(bench: Bench) -> None:
    cases = bench.data.parent / "cases" / "texts-more-languages.tsv"
    lines = cases.read_text(encoding="utf-8").splitlines() if cases.is_file() else []
    rows = list(csv.DictReader(lines, delimiter="\t"))
    for lang in shipped_codes():
        try:
            lexicon = bench.lexicon(lang)
        except DownloadError:
            print(f"  {lang}: its sources cannot be fetched, so it is built from usage")
            lexicon = _from_usage(bench, lang)
        right = sum(
            lexicon.score(text).label == label for text, label in zip(SENTENCES[lang], LABELS, strict=True)
        )
        bench.figure(f"{lang}: everyday sentences right, of 10", right, digits=0)
        if own := [row for row in rows if row["lang"] == lang]:
            right = sum(lexicon.score(row["text"]).label == row["expected"] for row in own)
            bench.figure(f"{lang}: cases that hold", right, len(own), digits=0)
        if lang == "pt":
            _as_santos_did(bench)
        if lang in SETS:
            bench.figure(
                f"{SETS[lang][0]}, from usage alone", on_texts(bench, lang, _from_usage(bench, lang))
            )
        if lang != "en":  # other parts go on with English
            forget(bench, lang)


def _as_santos_did(bench: Bench) -> None:
    forget(bench, "pt")
    bench.workspace.build("pt", sources=["dicionario-aberto"], method="votes", depth=4)
    result = bench.workspace.lexicon("pt", all=True).evaluate_words(bench.data / GOLD["pt"])
    for name in ("coverage", "accuracy"):
        bench.figure(f"Dicionário Aberto, votes to depth 4: {name}", 100 * getattr(result, name))


def _from_usage(bench: Bench, lang: str) -> Lexicon:
    forget(bench, lang)
    return bench.workspace.build(lang, sources=["usage"]).lexicon
