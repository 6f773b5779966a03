"""What 100 answers to `review` gain, where a gold list stands in for the person"""

import random
import tempfile
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from statistics import fmean

from lexgraph import Lexicon
from lexgraph.adaptation.cross_validation import SIDES
from lexgraph.corpora.text_files import TextFile
from lexgraph.evaluation.words_gold import read_gold
from lexgraph.model import label_of
from quality import GOLD, Bench

ANSWERS = 100


@contextmanager
def answered(bench: Bench, lang: str, answers: Iterable[tuple[str, float]]) -> Iterator[dict[str, float]]:
    given = dict(islice(answers, ANSWERS))
    for word, polarity in given.items():
        bench.workspace.correct(word, lang, polarity=polarity)
    bench.workspace.propagate(lang)
    try:
        yield given
    finally:
        for word in given:
            bench.workspace.undo(word, lang)


def signs_gained(bench: Bench, lang: str, gold: dict[str, float]) -> None:
    """Among the polar gold words that were not asked about."""
    bench.build(lang)
    before = bench.workspace.lexicon(lang, all=True)
    asked = (question.entry.word for question in bench.workspace.review(lang))
    known = sorted(word for word in gold if word in before and before[word].distance != 0)
    orders = {
        "in the order of review": list(islice((word for word in asked if word in gold), ANSWERS)),
        "at random": random.Random(0).sample(known, ANSWERS),
    }
    for title, words in orders.items():
        with answered(bench, lang, ((before[word].word, 0.7 * gold[word]) for word in words)):
            after = bench.workspace.lexicon(lang, all=True)
        others = [word for word in known if word not in words and word in after]
        old, new = (sum(each[word].polarity * gold[word] > 0 for word in others) for each in (before, after))
        bench.figure(f"{lang}: right signs gained, {title}", new - old, digits=0)


def unseen_texts(bench: Bench, gold: dict[str, float]) -> None:
    """Half of the texts are shown to `review` without their labels, and the other half is scored."""
    texts = bench.labelled("en/movie-reviews.csv.gz")
    random.Random(0).shuffle(texts)
    seen, unseen = texts[: len(texts) // 2], texts[len(texts) // 2 :]

    def report(when: str) -> None:
        lexicon = Lexicon.current("en", bench.workspace.home)
        right = sum((lexicon.score(text).label == "positive") == (label == 1) for text, label in unseen)
        bench.figure(f"unseen movie reviews, {when}", 100 * right / len(unseen))

    bench.build("en")
    report("before")
    with tempfile.TemporaryDirectory() as folder:
        shown = Path(folder) / "texts.txt"
        shown.write_text("".join(" ".join(text.split()) + "\n" for text, _ in seen), encoding="utf-8")
        entries = (question.entry for question in bench.workspace.review("en", texts=shown))
    answers = (
        (each.word, each.polarity if each.label != "neutral" and each.polarity * sign > 0 else sign / 2)
        for each in entries
        if (sign := gold.get(each.word)) is not None
    )
    with answered(bench, "en", answers):
        report("after the answers")


def _answer(polarity: float, mean_label: float) -> float:
    """A word of one-sided texts takes their side. Another stays if its texts agree, or else is neutral."""
    shown = 0.7 * mean_label * (abs(mean_label) > 0.5)
    return max(polarity, shown, key=abs) if polarity * mean_label > 0 else shown


def errors_mended(bench: Bench) -> None:
    """By the first 20 questions about airline tweets. People's labels of one half stand in for the person."""
    file = TextFile(bench.data / "en/airline-tweets.csv.gz")
    texts = [(record.text, SIDES[record.fields["label"]]) for record in file]
    seen, unseen = texts[::2], texts[1::2]
    lexicon = bench.build("en")
    with tempfile.TemporaryDirectory() as folder:
        shown = Path(folder) / "texts.txt"
        shown.write_text("".join(" ".join(text.split()) + "\n" for text, _ in seen), encoding="utf-8")
        asked = [question.entry for question in islice(bench.workspace.review("en", texts=shown), 20)]
    probe = lexicon.with_words({each.word: -0.5 for each in asked})
    labels = defaultdict(list)
    for text, label in seen:
        for found in probe.score(text).words:
            labels[found.word].append(label if found.value < 0 else -label)
    answers = {each.word: _answer(each.polarity, fmean(labels[each.word] or [0])) for each in asked}
    print(
        "    " + ", ".join(f"{each.word} {each.polarity:+.2f} to {answers[each.word]:+.2f}" for each in asked)
    )
    changed = sum(abs(each.polarity - answers[each.word]) >= 0.25 for each in asked)
    bench.figure("airline tweets: of 20 questions, words that are 0.25 or more off", changed, digits=0)
    before, after = (
        sum(each.score(text).label != label_of(label) for text, label in unseen)
        for each in (lexicon, lexicon.with_words(answers))
    )
    bench.figure(f"airline tweets: errors in the {len(unseen):,} unseen ones", before, digits=0)
    bench.figure(
        "airline tweets: errors that 20 answers mend, less those they make", before - after, digits=0
    )


def measure(bench: Bench) -> None:
    for lang, file in GOLD.items():
        gold = {word: each.value for word, each in read_gold(bench.data / file).items()}
        signs_gained(bench, lang, gold)
        if lang == "en":
            unseen_texts(bench, gold)
            errors_mended(bench)
