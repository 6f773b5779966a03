"""Scales from ten unpruned seeds each: the mean AUC over a set's labels, or rho against people's ratings"""

from statistics import mean

from lexgraph import Scales
from quality import Bench

TEXTS = [  # the set, the seeds, target, aim
    ("en-goemotions", "emotions", 78, 85),
    ("en-xed", "emotions", 62, 70),
    ("en-moral", "morals", 78, 85),
    ("de-brighter", "emotions", 66, 72),
    ("es-brighter", "emotions", 70, 78),
]
WORDS = [("concreteness", 0.60, 0.80), ("arousal", 0.42, 0.55)]


def built(bench: Bench, lang: str, seeds: str) -> Scales:
    bench.lexicon(lang)
    file = bench.data.parent / "cases" / f"seeds-{seeds}.csv"
    return bench.workspace.propagate(lang, seeds=file, seeds_lang="en", defaults=True).scales


def mean_auc(scales: Scales, bench: Bench, name: str) -> float:
    return 100 * mean(each.auc for each in scales.evaluate_texts(bench.data / "scales" / f"{name}.csv.gz"))


def measure(bench: Bench) -> None:
    for name, seeds, target, aim in TEXTS:
        scales = built(bench, lang := name[:2], seeds)
        bench.figure(f"{name}, {seeds}", mean_auc(scales, bench, name), target, aim=aim)
        if seeds == "emotions":
            own = bench.workspace.propagate(lang, scale="emotions", defaults=True).scales
            bench.figure("  from the package's own seeds", mean_auc(own, bench, name))
    scales = built(bench, "en", "scales")
    for name, target, aim in WORDS:
        [found] = Scales({name: scales[name]}, "en").evaluate_words(
            bench.data / "scales" / f"en-{name}.tsv.gz"
        )
        bench.figure(f"{name}, rho", found.rho, target, aim=aim, digits=2)
        bench.figure("  coverage", 100 * found.coverage)
