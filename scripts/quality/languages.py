"""Other languages: macro-F1 in three classes, from the default sources"""

from pathlib import Path

from lexgraph import Lexicon
from quality import Bench, is_held_out
from quality.adapting import quality

SETS = {  # each language's texts, target and aim
    "de": ("de-tweets", 56, 62),
    "es": ("es-tweets", 55, 60),
    "ar": ("ar-tweets", 52, 58),
    "id": ("id-reviews", 64, 70),
    "pl": ("pl-hotels", 56, 62),
    "ru": ("ru-telecom", 52, 58),
    "zh": ("zh-takeaway", 78, 84),  # two classes, so accuracy
}
THESAURUS = Path("/usr/share/mythes/th_de_DE_v2.dat")  # Debian's mythes-de


def measure(bench: Bench) -> None:
    for lang, (name, target, aim) in SETS.items():
        lexicon = bench.lexicon(lang)
        bench.figure(name, on_texts(bench, lang, lexicon), target, aim=aim)
        held_out = [row for row in bench.labelled(f"three-class/{name}.csv.gz") if is_held_out(row[0])]
        bench.figure("  its held-out half", quality(lexicon, held_out))
        if lang == "de" and lang in _held(bench):
            _on_words(bench, lang, "SentiWS", "more/gold-de-sentiws.tsv", 65, 92.5)
            _with_a_thesaurus(bench, lexicon)


def _on_words(bench: Bench, lang: str, title: str, gold: str, *targets: float | None) -> None:
    result = bench.workspace.lexicon(lang, all=True).evaluate_words(bench.data / gold)
    bench.figure(f"{title}: auc", 100 * result.auc)
    for name, target in zip(("coverage", "accuracy"), targets, strict=True):
        bench.figure(f"{title}: {name}", 100 * getattr(result, name), target)


def _with_a_thesaurus(bench: Bench, before: Lexicon) -> None:
    """More evidence should do no harm."""
    if THESAURUS.is_file():
        bench.workspace.ingest(THESAURUS, lang="de")
        after = bench.workspace.propagate("de").lexicon
        loss = on_texts(bench, "de", before) - on_texts(bench, "de", after)
        bench.figure("de-tweets: the loss from adding a thesaurus", loss, at_most=1.15, digits=2)
        bench.figure(f"de: words exported with it, against {len(before):,}", len(after), digits=0)
        bench.workspace.forget(THESAURUS, "de")


def on_texts(bench: Bench, lang: str, lexicon: Lexicon) -> float:
    result = lexicon.evaluate_texts(bench.data / f"three-class/{SETS[lang][0]}.csv.gz")
    return 100 * (result.accuracy if lang == "zh" else result.macro_f1)


def _held(bench: Bench) -> set[str]:
    return {lang for source in bench.workspace.sources() for lang in source.given_for}


def forget(bench: Bench, lang: str) -> None:
    """Keeps the graph small. The words in use leave with the last dictionary."""
    while held := [each.name for each in bench.workspace.sources() if lang in each.given_for]:
        bench.workspace.forget(held[0], lang)
