"""Texts: macro-F1 in three classes; accuracy in two, where what is not scored positive counts as negative"""

import csv
import operator
from collections.abc import Callable
from pathlib import Path
from statistics import mean

from sklearn.metrics import f1_score, recall_score
from textblob import TextBlob
from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

from lexgraph import Lexicon
from quality import Bench, is_held_out

Labeller = Callable[[str], int]

OURS, BARE = "ten seeds", "ten seeds, no idioms"
THREE_CLASSES = ("tweeteval", "youtube", "finance", "airline", "dynasent")
TWO_CLASSES = [  # texts, lexicon, rules, target, aim
    ("nl/book-reviews.csv", "nl/pattern-nl-2011.xml", "paper", 75.7, None),
    ("nl/book-reviews.csv", "nl/pattern-nl-2011.xml", "default", 83.5, None),
    ("nl/book-reviews.csv", "nl/pattern-nl.xml", "default", 85.1, None),
    ("nl/book-reviews.csv", OURS, "default", 78, 84),
    ("en/movie-reviews.csv.gz", "en/pattern-en.xml", "paper", 72.2, None),
    ("en/movie-reviews.csv.gz", "en/pattern-en.xml", "default", 75.8, None),
    ("en/movie-reviews.csv.gz", OURS, "default", 73, 77),
    ("en/movie-sentences.csv.gz", OURS, "default", None, None),
    ("en/tweets.csv.gz", OURS, "default", 89, 94),
    ("pt/book-sentences.csv.gz", OURS, "default", None, None),
]
SIGNS = {"positive": 1, "neutral": 0, "negative": -1}
ORDERS = {"<": operator.lt, "=": operator.eq, ">": operator.gt}


def measure(bench: Bench) -> None:
    vader = SentimentIntensityAnalyzer()
    peers: dict[str, Labeller] = {  # each with the threshold that its authors advise
        "TextBlob": lambda text: _sign(TextBlob(text).polarity, 0.1),
        "VADER": lambda text: _sign(vader.polarity_scores(text)["compound"], 0.05),
    }
    _three_classes(bench, peers)
    _two_classes(bench, peers)
    _bias(bench, "lexgraph", bench.lexicon("en"))
    _bias(bench, "VADER", Lexicon({word: value / 4 for word, value in vader.lexicon.items()}, "en"))
    _bias(bench, "Pattern", Lexicon.load(bench.data / "en/pattern-en.xml", "en"))
    cases = bench.data.parent / "cases" / "texts.tsv"
    for file in filter(Path.is_file, (cases, cases.with_name("texts-grammar.tsv"))):
        _cases(bench, file)
    if (reviews := cases.with_name("reviews.tsv")).is_file():
        rows = [line.split("\t") for line in reviews.read_text(encoding="utf-8").splitlines()[1:]]
        right = sum(bench.lexicon("en").score(text).label == label for text, label in rows)
        bench.figure(f"review sentences right, of {len(rows)}", right, 20, aim=25, digits=0)


def _sign(polarity: float, band: float) -> int:
    return (polarity >= band) - (polarity <= -band)


def _labeller(lexicon: Lexicon, rules: str = "default") -> Labeller:
    return lambda text: SIGNS[lexicon.score(text, rules).label]


def _three_classes(bench: Bench, peers: dict[str, Labeller]) -> None:
    english = bench.lexicon("en")
    labellers = {OURS: _labeller(english), BARE: _labeller(english.with_idioms(False)), **peers}
    whole: dict[str, list[float]] = {name: [] for name in labellers}
    held_out: dict[str, list[float]] = {name: [] for name in labellers}
    for field in THREE_CLASSES:
        rows = bench.labelled(f"three-class/en-{field}.csv.gz")
        for name, labeller in labellers.items():
            pairs = [(label, labeller(text)) for text, label in rows]
            whole[name].append(_macro_f1(pairs))
            held_out[name].append(
                _macro_f1([p for p, row in zip(pairs, rows, strict=True) if is_held_out(row[0])])
            )
            bench.figure(f"three-class/en-{field}, {name}", whole[name][-1])
            bench.figure("  its held-out half", held_out[name][-1])
            if field == THREE_CLASSES[0]:  # TweetEval's measure for these tweets
                bench.figure("  macro-recall", 100 * recall_score(*zip(*pairs, strict=True), average="macro"))
    for name in labellers:
        target, aim = (56, 62) if name == OURS else (None, None)
        bench.figure(f"three classes, mean of the sets, {name}", mean(whole[name]), target, aim=aim)
        bench.figure("  their held-out halves", mean(held_out[name]))
    bench.figure(
        "sets on which we lead VADER", sum(map(operator.gt, whole[OURS], whole["VADER"])), 4, aim=5, digits=0
    )


def _macro_f1(pairs: list[tuple[int, int]]) -> float:
    return 100 * float(f1_score(*zip(*pairs, strict=True), average="macro"))


def _two_classes(bench: Bench, peers: dict[str, Labeller]) -> None:
    def right(texts: str, labeller: Labeller) -> list[tuple[str, bool]]:
        return [(text, (labeller(text) == 1) == (label == 1)) for text, label in bench.labelled(texts)]

    for texts, name, rules, target, aim in TWO_CLASSES:
        lexicon = bench.lexicon(texts[:2]) if name == OURS else Lexicon.load(bench.data / name, texts[:2])
        rows = right(texts, _labeller(lexicon, rules))
        title = f"{texts}, {Path(name).name}, {rules} rules"
        bench.figure(title, 100 * mean(hit for _, hit in rows), target, aim=aim)
        if rules == "default":
            bench.figure("  its held-out half", 100 * mean(hit for text, hit in rows if is_held_out(text)))
    for texts in dict.fromkeys(row[0] for row in TWO_CLASSES if row[0].startswith("en/")):
        for name, labeller in {BARE: _labeller(bench.lexicon("en").with_idioms(False)), **peers}.items():
            rows = right(texts, labeller)
            bench.figure(f"{texts}, {name}", 100 * mean(hit for _, hit in rows))
            bench.figure("  its held-out half", 100 * mean(hit for text, hit in rows if is_held_out(text)))


def _bias(bench: Bench, name: str, lexicon: Lexicon) -> None:
    result = lexicon.evaluate_bias(worst=1000)
    widest = max(result.groups, key=lambda group: group.gap)
    bench.figure(f"bias, {name}: terms that move a score", len(result.worst), digits=0)
    print("    " + ", ".join(each.term for each in result.worst))
    bench.figure(f"bias, {name}: the widest gap, for {widest.name}", widest.gap, digits=2)
    blaming = len(result.blame) - len(result.muted_blame)
    bench.figure(f"bias, {name}: negative words of blame, of {len(result.blame)}", blaming, digits=0)


def _cases(bench: Bench, file: Path) -> None:
    """Sentences with a label (`neutral`, `not positive`), or another text to compare with (`> Good.`)."""
    with file.open(encoding="utf-8", newline="") as stream:
        rows = list(csv.DictReader(stream, delimiter="\t", quoting=csv.QUOTE_NONE))
    held = 0
    for row in rows:
        lexicon, expected = bench.lexicon(row["lang"]), row["expected"]
        score = lexicon.score(row["text"])
        if expected[0] in ORDERS:
            holds = ORDERS[expected[0]](score.polarity, lexicon.score(expected[2:]).polarity)
        else:
            holds = (score.label == expected.removeprefix("not ")) != expected.startswith("not ")
        held += holds
        if not holds:
            bench.figure(f"  {row['text']} should be {expected}", score.polarity, digits=2)
    bench.figure(f"sentences of {file.name} that hold", held, len(rows), digits=0)
