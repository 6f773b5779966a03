"""A report on the airline tweets: shares corrected by 300 random labels, and the subjects of complaint"""

from collections import Counter

import numpy as np

from lexgraph.corpora.text_files import TextFile
from lexgraph.reporting.label_shares import LABELS, UNLABELLED, corrected
from quality import Bench

DRAWS, SAMPLE = 2000, 300
# The words by which a subject names each of the raters' reasons. "Can't Tell" has none, and is left out.
REASONS = {
    "Customer Service Issue": ("service",),
    "Late Flight": ("late", "delay"),
    "Cancelled Flight": ("cancel",),
    "Lost Luggage": ("bag", "luggage"),
    "Bad Flight": ("seat", "plane"),
}


def measure(bench: Bench) -> None:
    lexicon, records = bench.lexicon("en"), list(TextFile(bench.data / "en/airline-tweets.csv.gz"))
    texts = [record.text for record in records]
    given = np.array([LABELS.index(record.fields["label"]) for record in records])
    scored = np.array([LABELS.index(score.label) for score in lexicon.score_many(texts)])
    truth, chance = np.bincount(given) / len(given), np.random.default_rng(0)
    samples = (np.where(chance.permutation(len(given)) < SAMPLE, given, UNLABELLED) for _ in range(DRAWS))
    shares, lows, highs = np.array(
        [list(corrected(sample, scored).values()) for sample in samples]
    ).transpose(2, 0, 1)
    bench.figure(
        "draws with all three shares within 6 points, %",
        100 * (abs(shares - truth) <= 0.06).all(axis=1).mean(),
        90,
    )
    for label, covered in zip(LABELS, ((lows <= truth) & (truth <= highs)).mean(axis=0), strict=True):
        bench.figure(f"95% intervals that cover the {label} share, %", 100 * covered, 94)

    report = lexicon.report([record.fields for record in records], by="airline")
    for label, other in (("negative", "positive"), ("positive", "negative")):
        names = [subject.name.lower() for subject in report.leading(label)]
        print(f"  the most {label} subjects: {', '.join(names)}")
        labels = [
            Counter(each.fields["label"] for each in records if name in each.text.lower()) for name in names
        ]
        bench.figure(
            "of those, on the wrong side of the labels",
            sum(own[label] <= own[other] for own in labels),
            at_most=0,
            digits=0,
        )

    def named(subjects: list[str], reason: str) -> bool:
        return any(word in name.lower() for name in subjects for word in REASONS.get(reason, ()))

    blamed = report.opinions.names()["blamed"]
    bench.figure(
        "of the five commonest reasons, the blamed name",
        sum(named(blamed, each) for each in REASONS),
        5,
        digits=0,
    )
    matching = 0
    for airline, opinions in report.group_opinions.items():
        reasons = Counter(each.fields["reason"] for each in records if each.fields["airline"] == airline)
        matching += named(opinions.names()["blamed"][:1], max(REASONS, key=reasons.__getitem__))
    bench.figure("airlines whose main complaint is the raters'", matching, 5, digits=0)
