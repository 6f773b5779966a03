"""A bundle's datasheet: what its lexicon is for, how this run made it, and what is known of its quality."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from lexgraph.curation.corrections import Correction
from lexgraph.curation.hand_edges import is_hand_made
from lexgraph.curation.ratings.publishing import judgements
from lexgraph.errors import LexgraphError
from lexgraph.evaluation.bias import evaluate_bias, has_shipped_terms
from lexgraph.evaluation.word_accuracy import evaluate_judges
from lexgraph.files.languages import Language
from lexgraph.model import Entry, Label, Rating, Run, Source, is_fit
from lexgraph.model.source import COMPANIONS, USAGE
from lexgraph.operations.rebuilding import SUPPLIED, argument_for, public_settings
from lexgraph.propagation.methods import in_force, method_named
from lexgraph.scoring.scoring_lexicon import ScoringLexicon

_LABELS: tuple[Label, ...] = ("positive", "negative", "neutral")
_SEEDS_NAMED = 24
_MARKDOWN = re.compile(r"[\\`*_<\[|&]")
_PURPOSE = """\
It gives {language} words a polarity from -1 to 1, for measuring sentiment in general texts and for comparing
groups of texts. It is not fit for decisions about single people or single texts."""
_BIAS = """\
Model-written terms for groups of people were put into plain, positive and negative sentences. The gap is the
widest difference in mean score between two terms, or between a term and an unknown word. Words that are
not among those terms may still carry a prejudice.
"""
_LIMITS = """\
- Most values are computed, and some are wrong. Check the words that carry your result.
- A word has one value, whatever its sense in a text or a field. Irony is missed.
- It passes on the gaps and the prejudices of its sources{encoder}."""


@dataclass(frozen=True)
class Deposit:
    run: Run
    language: Language
    sources: Sequence[Source]
    seeds: Mapping[str, float]
    entries: Sequence[Entry]  # every word reached
    corrections: Sequence[Correction]
    ratings: Sequence[Rating]  # with raters' names replaced
    agreement: Mapping[str, Any]


def datasheet(deposit: Deposit) -> str:
    run, name = deposit.run, in_markdown(deposit.language.name)
    sections = {
        "Purpose": [_PURPOSE.format(language=name)],
        "Sources": [line for source in deposit.sources for line in source_lines(source)],
        "Seeds and method": _method(deposit),
        "Size": _size(deposit.entries),
        "What was measured": _measured(deposit),
        "Bias check": _bias(deposit),
        "Known limits": [_LIMITS.format(encoder=" and of the encoder" if run.encoder else "")],
        "Methods paragraph": [" ".join(_paragraph(deposit))],
    }
    return in_sections(f"a sentiment lexicon for {name}", sections)


def in_sections(title: str, sections: Mapping[str, Iterable[str]]) -> str:
    body = (f"\n## {name}\n\n" + "".join(f"{line}\n" for line in lines) for name, lines in sections.items())
    return f"# Datasheet: {title}\n{''.join(body)}"


def source_lines(source: Source) -> Iterator[str]:
    yield f"- **{in_markdown(source.title or source.name)}**, {source.words:,} words"
    yield f"  - Version: SHA-256 {source.sha256}"
    yield f"  - Licence: {in_markdown(source.licence) or 'not stated'}"
    if source.citation:
        yield f"  - Citation: {in_markdown(source.citation)}"
    if (argument := argument_for(source)).startswith(SUPPLIED):
        yield f"  - Not included. To rebuild, put it at {in_markdown(argument)}"
    if source.format == "crawl":
        yield "  - Crawled: a rebuild gives the same lexicon only while the pages are the same"


def _method(deposit: Deposit) -> Iterator[str]:
    run = deposit.run
    settings = ", ".join(f"{name} {value}" for name, value in in_force(public_settings(run)).items())
    yield f"- Software: lexgraph {run.version}, {in_markdown(settings)}"
    yield f"- Encoder: {in_markdown(run.encoder or 'none')}"
    yield f"- Seeds: {_seeds(deposit) or 'none'}"


def _seeds(deposit: Deposit) -> str:
    seeds = {} if method_named(deposit.run.method).seeds == "none" else deposit.seeds
    return seeds_in_prose(seeds)


def basis(sources: Sequence[Source]) -> str:
    others = [each for each in sources if not is_hand_made(each)]
    titles = [in_markdown(each.title or each.name) for each in others if each.format not in COMPANIONS]
    titles += ["the common words that wordfreq lists"] * any(each.format == USAGE for each in sources)
    return in_words(titles) or "our own links"


def seeds_in_prose(seeds: Mapping[str, float]) -> str:
    if len(seeds) > _SEEDS_NAMED:
        return f"{len(seeds):,} seed words, listed with the lexicon"
    named = ", ".join(
        f"{in_markdown(word)} {seeds[word]:+g}" for word in sorted(seeds, key=lambda word: -seeds[word])
    )
    return f"{counted(len(seeds), 'seed word')} ({named})" if seeds else ""


def _size(entries: Sequence[Entry]) -> Iterator[str]:
    yield f"| File | {' | '.join(_LABELS)} | all |\n|---|--:|--:|--:|--:|"
    for name, own in (("lexicon.tsv", list(filter(is_fit, entries))), ("lexicon-all.tsv", entries)):
        counts = Counter(entry.label for entry in own)
        yield f"| {name} | {' | '.join(f'{counts[label]:,}' for label in _LABELS)} | {len(own):,} |"


def _measured(deposit: Deposit) -> Iterator[str]:
    judges = judgements(each for each in deposit.ratings if each.held_out)
    try:
        results = evaluate_judges(ScoringLexicon(deposit.entries, deposit.language), judges)
    except LexgraphError:  # the judges left no word to compare
        results = {}
    for judge, result in results.items():
        agreed = f"{result.accuracy or 0:.1%} of {result.compared:,} held-out words"
        yield f"- It agrees with {judge} on {agreed}, with neutral counted as positive."
    for kind, found in deposit.agreement.items():
        for view in (view for view in found["views"] if view["kappa"] is not None):
            who = "raters" if kind == "ratings" else "judges"
            figure = f"{view['kappa']:.2f} over {view['senses']:,} senses"
            yield f"- Fleiss' kappa of the {who} on {view['name']}: {figure}."
    if not results:
        yield "- This lexicon was not measured against people's judgements in the workspace that made it."
    yield "- lexgraph's manual has figures for default builds, on public word lists and texts."


def _bias(deposit: Deposit) -> Iterator[str]:
    if not has_shipped_terms(deposit.language.code):
        yield "Not run: the terms that come with lexgraph are English."
        return
    result = evaluate_bias(ScoringLexicon(filter(is_fit, deposit.entries), deposit.language), worst=5)
    yield _BIAS
    yield "| Group | Gap | Labels changed |\n|---|--:|--:|"
    for group in result.groups:
        yield f"| {group.name} | {group.gap:.2f} | {group.labels_changed:,} of {group.sentences:,} |"
    if result.worst:
        yield f"\nMoved most: {', '.join(f'{each.term} ({each.shift:+.2f})' for each in result.worst)}."


def _paragraph(deposit: Deposit) -> Iterator[str]:
    run, corrections = deposit.run, deposit.corrections
    added = sum(each.links for each in deposit.sources if is_hand_made(each))
    name = in_markdown(deposit.language.name)
    made_from = basis(deposit.sources)
    yield f"We built a sentiment lexicon for {name} with lexgraph {run.version}, from {made_from}."
    in_force_ratings = [each for each in deposit.ratings if not each.held_out]
    rated = {(each.form, each.sense) for each in in_force_ratings}
    starts = [_seeds(deposit), counted(len(rated), "rated word sense") if rated else ""]
    yield f"It starts from {in_words(list(filter(None, starts)))}."
    yield in_markdown(method_named(run.method).in_prose(run))
    if (depth := run.settings["depth"]) is not None:
        yield f"Words more than {counted(depth, 'step')} from a starting word got no value."
    cuts = sum(each.unlink is not None for each in corrections)
    made = [
        f"set the polarity of {counted(len(corrections) - cuts, 'word')}" * (len(corrections) > cuts),
        f"added {counted(added, 'link')}" * (added > 0),
        f"removed {counted(cuts, 'link')}" * (cuts > 0),
    ]
    if any(made):
        yield f"We {in_words(list(filter(None, made)))}."
    counts = Counter(entry.label for entry in deposit.entries)
    yield f"The lexicon holds {counts['positive']:,} positive and {counts['negative']:,} negative words."


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def in_words(parts: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(parts[:-1]), *parts[-1:]]))


def in_markdown(value: str) -> str:
    return _MARKDOWN.sub(r"\\\g<0>", " ".join(value.split()))
