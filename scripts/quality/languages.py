"""Other languages: macro-F1 in three classes, by default and from usage alone, and everyday sentences"""

import csv
import tomllib
from pathlib import Path

from lexgraph import Lexicon
from lexgraph.errors import DownloadError
from lexgraph.files.languages import shipped_codes
from quality import GOLD, Bench

SETS = {  # each language's texts, target and aim
    "de": ("de-tweets", 56, 62),
    "es": ("es-tweets", 55, 60),
    "ar": ("ar-tweets", 52, 58),
    "id": ("id-reviews", 64, 70),
    "pl": ("pl-hotels", 56, 62),
    "ru": ("ru-telecom", 52, 58),
    "zh": ("zh-takeaway", 78, 84),  # two classes, so accuracy
}
SENTENCES = tomllib.loads(Path(__file__).with_name("everyday_sentences.toml").read_text(encoding="utf-8"))
THESAURUS = Path("/usr/share/mythes/th_de_DE_v2.dat")  # Debian's mythes-de
LABELS = ["positive"] * 4 + ["negative"] * 4 + ["neutral"] * 2


def measure(bench: Bench) -> None:
    cases = bench.data.parent / "cases" / "texts-more-languages.tsv"
    lines = cases.read_text(encoding="utf-8").splitlines() if cases.is_file() else []
    rows = list(csv.DictReader(lines, delimiter="\t"))
    for lang in [*SETS, *(code for code in shipped_codes() if code not in SETS)]:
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
        if lang in SETS:
            name, target, aim = SETS[lang]
            bench.figure(name, _on_texts(bench, lang, lexicon), target, aim=aim)
        if lang == "de" and lang in _held(bench):
            _on_words(bench, lang, "SentiWS", "more/gold-de-sentiws.tsv", 65, 92.5)
            _with_a_thesaurus(bench, lexicon)
        if lang == "pt" and lang in _held(bench):
            _as_santos_did(bench)
        if lang in SETS:
            bench.figure(f"{name}, from usage alone", _on_texts(bench, lang, _from_usage(bench, lang)))
        if lang != "en":  # other parts go on with English
            _forget(bench, lang)


def _on_words(bench: Bench, lang: str, title: str, gold: str, *targets: float | None) -> None:
    result = bench.workspace.lexicon(lang, all=True).evaluate_words(bench.data / gold)
    for name, target in zip(("coverage", "accuracy"), targets, strict=True):
        bench.figure(f"{title}: {name}", 100 * getattr(result, name), target)


def _with_a_thesaurus(bench: Bench, before: Lexicon) -> None:
    """More evidence should do no harm."""
    if THESAURUS.is_file():
        bench.workspace.ingest(THESAURUS, lang="de")
        after = bench.workspace.propagate("de").lexicon
        loss = _on_texts(bench, "de", before) - _on_texts(bench, "de", after)
        bench.figure("de-tweets: the loss from adding a thesaurus", loss, at_most=1.15, digits=2)


def _as_santos_did(bench: Bench) -> None:
    _forget(bench, "pt")
    bench.workspace.build("pt", sources=["dicionario-aberto"], method="votes", depth=4)
    _on_words(bench, "pt", "Dicionário Aberto, votes to depth 4", GOLD["pt"], None, None)


def _on_texts(bench: Bench, lang: str, lexicon: Lexicon) -> float:
    result = lexicon.evaluate_texts(bench.data / f"three-class/{SETS[lang][0]}.csv.gz")
    return 100 * (result.accuracy if lang == "zh" else result.macro_f1)


def _from_usage(bench: Bench, lang: str) -> Lexicon:
    _forget(bench, lang)
    return bench.workspace.build(lang, sources=["usage"]).lexicon


def _held(bench: Bench) -> set[str]:
    return {lang for source in bench.workspace.sources() for lang in source.given_for}


def _forget(bench: Bench, lang: str) -> None:
    """Keeps the graph small. The words in use leave with the last dictionary."""
    while held := [each.name for each in bench.workspace.sources() if lang in each.given_for]:
        bench.workspace.forget(held[0], lang)
