"""All that is known of one word, and why it got its score."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from lexgraph.graph import words
from lexgraph.graph.gateway import Graph
from lexgraph.graph.held_scales import held_scales, require_scale, scale_corrections, scale_word
from lexgraph.graph.rating_means import SenseReport, word_ratings
from lexgraph.graph.results import merged_pos
from lexgraph.graph.words import Neighbour, WordDefinition, WordSense
from lexgraph.model import Run
from lexgraph.model.scale import ScaleRun
from lexgraph.operations.session import Session
from lexgraph.propagation.explanation import Explanation
from lexgraph.propagation.methods import method_named


@dataclass(frozen=True)
class ScaleReasons:
    """Why a word has its value on a scale, or none."""

    scale: str
    method: str
    value: float | None = None
    origin: str | None = None  # correction, seed or computed
    reliability: float | None = None
    distance: int | None = None
    dictionary: float | None = None  # each kind of evidence, in standard units
    usage: float | None = None
    path: Sequence[str] = ()  # from a seed to the word; a sense stands in brackets
    remark: str = ""


@dataclass(frozen=True)
class WordReport:
    """The values are None where the last run did not reach the word."""

    word: str
    lang: str
    label: str | None
    polarity: float | None
    reliability: float | None
    distance: int | None
    positive: float | None
    negative: float | None
    neutral: float | None
    subjectivity: float | None
    intensity: float | None
    origin: str | None  # correction, seed, rating or computed
    pos: tuple[str, ...]
    method: str | None  # None if no run has seen the word
    senses: list[WordSense]
    definitions: list[WordDefinition]
    ratings: list[SenseReport]
    neighbours: list[Neighbour]
    why: Explanation | None
    scales: dict[str, float | None] = field(default_factory=dict)  # its value on each of the language's
    scale_why: ScaleReasons | None = None


def inspect(session: Session, word: str, lang: str, scale: str | None = None) -> WordReport:
    with session.reading(lang) as (sources, run):
        graph, asked = session.graph, scale and require_scale(session.graph, lang, scale)
        report, corrections = _report(graph, word, lang, sources, run), scale_corrections(graph, lang)
        reasons = {
            each.name: _on_a_scale(graph, each, report.word, corrections.get(each.name, {}).get(report.word))
            for each in held_scales(graph, lang)
        }
    values = {name: own.value for name, own in reasons.items()}
    return replace(report, scales=values, scale_why=reasons[asked.name] if asked else None)


def _on_a_scale(graph: Graph, run: ScaleRun, form: str, corrected: float | None) -> ScaleReasons:
    why = ScaleReasons(run.name, run.settings["method"])
    if corrected is not None:
        return replace(why, value=corrected, origin="correction")
    if form in run.own_seeds:
        remark = f"It is taken as “{run.senses[form]}”." if form in run.senses else ""
        return replace(why, value=run.own_seeds[form], origin="seed", distance=0, remark=remark)
    if (own := scale_word(graph, run, form)) is None:
        rivals = [name for name, seeds in run.rivals.items() if form in seeds]
        near = "It is near, but was ranked below the words that were kept." * (form in run.left_out)
        return replace(why, remark=f"It is a seed of the rival {rivals[0]}." if rivals else near)
    senses = {
        id: f"[{gloss or ', '.join(forms)}]"
        for id, gloss, forms in graph.value("scales/senses", ids=own.path or [], lang=run.lang)
    }
    path = [*(senses.get(step, step) for step in own.path), form] if own.path else []
    return ScaleReasons(
        run.name,
        why.method,
        own.value,
        "computed",
        own.reliability,
        own.distance,
        own.dictionary,
        own.usage,
        path,
    )


def _report(graph: Graph, word: str, lang: str, sources: list[str], run: Run | None) -> WordReport:
    form = words.require_form(graph, word, lang, sources)
    values = graph.value("read/word", form=form, lang=lang, sources=sources)
    pos = merged_pos(values.pop("pos"))
    senses = words.read_senses(graph, form, lang, sources, pos)
    if run and method_named(run.method).skips_lone_senses and len(senses) == 1 and senses[0].polarity is None:
        senses = [replace(senses[0], polarity=values["polarity"], subjectivity=values["subjectivity"])]
    scored = run and values["positive"] is not None
    return WordReport(
        word=form,
        lang=lang,
        **values,
        pos=pos,
        method=run.method if run and (scored or not run.stale) else None,
        senses=senses,
        definitions=words.read_definitions(graph, form, lang, sources),
        ratings=word_ratings(graph, form, lang),
        neighbours=words.read_neighbours(graph, form, lang, sources),
        why=method_named(run.method).explain(graph, run, form) if run and scored else None,
    )
