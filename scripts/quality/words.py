"""Words against gold lists, in per cent"""

from statistics import mean

import wordfreq
from scipy.stats import kendalltau, spearmanr

from lexgraph import Lexicon
from lexgraph.evaluation.words_gold import read_gold
from quality import GOLD, Bench, is_held_out

FIGURES = ("coverage", "accuracy", "top_half", "auc", "ternary_f1")
TARGETS = {
    "en": {
        "coverage": 99,
        "accuracy": 94.2,
        "auc": 97.5,
        "ternary_f1": 73,
        "tau": 0.5,
        "held": 60,
        "right": 95,
    },
    "nl": {"coverage": 59.8, "accuracy": 89.5},
    "pt": {"coverage": 91, "accuracy": 88},
}
STAGES = """
MATCH (word:Word {lang: 'en'}) WHERE word.distance > 0
RETURN word.form AS word, word.stages[0] AS seeds, word.stages[1] AS glosses,
       coalesce(word.dictionary_polarity, 0) AS `usual reading`, word.stages[2] AS `usage and scale`
"""


def seeds(positive: str, negative: str) -> dict[str, float]:
    return dict.fromkeys(positive.split(), 1.0) | dict.fromkeys(negative.split(), -1.0)


OTHER_SEEDS = {
    "Hamilton's 20 seeds": seeds(
        "good lovely excellent fortunate pleasant delightful perfect loved love happy",
        "bad horrible poor unfortunate unpleasant disgusting evil hated hate unhappy",
    ),
    "ten other seeds": seeds("nice beautiful honest success kind", "ugly cruel failure awful nasty"),
    "nine seeds against one": seeds(
        "good nice excellent happy beautiful kind love wonderful pleasant", "bad"
    ),
}


def report(bench: Bench, title: str, lexicon: Lexicon, gold: object, targets: dict[str, float]) -> None:
    result = lexicon.evaluate_words(gold)
    for name in FIGURES:
        bench.figure(f"{title}: {name}", 100 * (getattr(result, name) or 0), targets.get(name))
    if lexicon.lang == "en":
        bench.figure(f"{title}: tau", tau(bench, lexicon), targets.get("tau"), digits=3)
    if targets:
        counts = result.confusion
        right = counts["positive"]["positive"] + counts["negative"]["negative"]
        held = right + counts["positive"]["negative"] + counts["negative"]["positive"]
        polar = result.classes["positive"].words + result.classes["negative"].words
        bench.figure(f"{title}: polar words exported", 100 * held / polar, targets.get("held"))
        bench.figure(f"{title}: their signs right", 100 * right / held, targets.get("right"))
        bench.figure(f"{title}: neutral words exported", 100 - 100 * (result.classes["neutral"].recall or 0))
        for band in result.by_reliability:
            bench.figure(
                f"{title}: right of {band.words:,} from reliability {band.start:g}", 100 * band.accuracy
            )


def tau(bench: Bench, lexicon: Lexicon) -> float:
    """Against valence ratings, over the words of the General Inquirer, as Hamilton et al. take it."""
    ratings = read_gold(bench.data / "en/gold-warriner.tsv")
    entries = {word: lexicon.get(word) for word in read_gold(bench.data / GOLD["en"]) if word in ratings}
    pairs = [
        (entry.polarity if entry else 0, ratings[word].value)
        for word, entry in entries.items()
        if not entry or entry.distance != 0
    ]
    return float(kendalltau(*zip(*pairs, strict=True)).statistic)


def without_verbs(bench: Bench, lexicon: Lexicon) -> dict[str, float]:
    """SentiLex signs a transitive verb for its subject."""
    return {
        word: each.value
        for word, each in read_gold(bench.data / GOLD["pt"]).items()
        if word not in lexicon or lexicon[word].pos[:1] != ("verb",)
    }


def common_words(bench: Bench, export: Lexicon) -> None:
    """The gold words among the 5,000 commonest, seeds aside."""
    common = set(wordfreq.top_n_list("en", 5000)) - export.language.seeds.keys()
    gold = {word: each.value for word, each in read_gold(bench.data / GOLD["en"]).items() if word in common}
    polar = [word for word in gold if gold[word]]
    held = [word for word in polar if word in export]
    wrong = sum(export[word].polarity * gold[word] < 0 for word in held)
    neutral = [word in export for word in gold if not gold[word]]
    bench.figure("en: common polar words exported", 100 * len(held) / len(polar), 60)
    bench.figure("en: of them with the wrong sign", wrong, at_most=4, digits=0)
    bench.figure("en: common neutral words exported", 100 * sum(neutral) / len(neutral), at_most=11, aim=6)


def common_adjectives(bench: Bench, reached: Lexicon) -> None:
    """The polar gold words among the 20,000 commonest whose first part of speech is the adjective."""
    common = set(wordfreq.top_n_list("en", 20_000)) - reached.language.seeds.keys()
    signs = [
        each.value * reached[word].polarity * (reached[word].label != "neutral")
        for word, each in read_gold(bench.data / GOLD["en"]).items()
        if each.value and word in common and word in reached and reached[word].pos[:1] == ("adj",)
    ]
    bench.figure(
        "en: common adjectives with the right label", 100 * mean(each > 0 for each in signs), 83, aim=90
    )
    bench.figure(
        "en: of them with the wrong sign", sum(each < 0 for each in signs), at_most=13, aim=6, digits=0
    )


def one_more_seed(bench: Bench, export: Lexicon) -> None:
    for word, sign in (("excellent", 1), ("dirty", -1)):
        other = bench.workspace.propagate("en", defaults=True, seeds=export.language.seeds | {word: sign})
        moved = len(export.keys() ^ other.lexicon.keys())
        bench.figure(
            f"en: words that join or leave the export with the seed {word}", moved, at_most=299, digits=0
        )


def stages(bench: Bench) -> None:
    """What each stage of the last run had reached."""
    rows = bench.workspace.query(STAGES)
    for stage in list(rows[0])[1:]:
        lexicon = Lexicon({row["word"]: row[stage] for row in rows}, "en")
        report(bench, f"en, after {stage}", lexicon, bench.data / GOLD["en"], {})


def measure(bench: Bench) -> None:
    workspace, reached = bench.workspace, {}
    for lang, gold in GOLD.items():
        bench.build(lang)
        reached[lang] = workspace.lexicon(lang, all=True)
        report(bench, lang, reached[lang], bench.data / gold, TARGETS[lang])
    inquirer = read_gold(bench.data / GOLD["en"])
    held_out = {word: each.value for word, each in inquirer.items() if is_held_out(word)}
    bench.figure("en: accuracy on the held-out half", 100 * reached["en"].evaluate_words(held_out).accuracy)
    common_words(bench, bench.lexicon("en"))
    common_adjectives(bench, reached["en"])
    stages(bench)
    one_more_seed(bench, bench.lexicon("en"))
    report(bench, "pt without verbs", reached["pt"], without_verbs(bench, reached["pt"]), {})
    rated, english = Lexicon.load(bench.data / "en/pattern-en.xml"), reached["en"]
    pairs = [(english[word].subjectivity, rated[word].subjectivity) for word in rated if word in english]
    bench.figure(
        "en: subjectivity against Pattern's", spearmanr(*zip(*pairs, strict=True)).statistic, digits=2
    )
    others = {title: {"seeds": own} for title, own in OTHER_SEEDS.items()}
    others |= {"no usage": {"usage": False}, "no glosses": {"glosses": False}, "votes": {"method": "votes"}}
    for title, options in others.items():
        workspace.propagate("en", defaults=True, **options)
        report(bench, f"en, {title}", workspace.lexicon("en", all=True), bench.data / GOLD["en"], {})
