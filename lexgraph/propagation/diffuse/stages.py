"""The stages of `diffuse`, in order. docs/methods.md describes each."""

from collections.abc import Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass

import numpy as np

from lexgraph.embeddings.usage_axes import WordSpace
from lexgraph.model import NEUTRAL_BELOW
from lexgraph.progress import Advance
from lexgraph.propagation.diffuse import tuning
from lexgraph.propagation.diffuse.anchoring import drawn_along, seed_gaps
from lexgraph.propagation.diffuse.classes import WordClasses, classify, find_names
from lexgraph.propagation.diffuse.combining import DictionaryEvidence, Scores, score
from lexgraph.propagation.diffuse.connotation_evidence import Connotation, ConnotationEvidence
from lexgraph.propagation.diffuse.encoded_words import (
    EncodedWords,
    UsedLike,
    encode,
    in_use,
    zipf_frequencies,
)
from lexgraph.propagation.diffuse.families import pooled
from lexgraph.propagation.diffuse.glosses import Glosses
from lexgraph.propagation.diffuse.meanings import Meanings, read_meanings
from lexgraph.propagation.diffuse.network import Network, open_network
from lexgraph.propagation.diffuse.nodes import Mask, Nodes, Numbers, Vector, read_nodes
from lexgraph.propagation.diffuse.readings import Readings
from lexgraph.propagation.diffuse.solving import smoothed
from lexgraph.propagation.diffuse.spreading import Spread, Spreader
from lexgraph.propagation.diffuse.terms import read_texts
from lexgraph.propagation.diffuse.usage_evidence import UsageEvidence, find_core, usage_evidence
from lexgraph.propagation.task import Task
from lexgraph.text.known_words import KnownWords


@dataclass(frozen=True)
class DiffusionInputs:
    """All that a run reads."""

    task: Task
    nodes: Nodes
    network: Network
    distance: Numbers  # steps from the nearest seed, or -1
    nearer: Numbers  # the node before, on that way
    meanings: Meanings
    glosses: Glosses | None
    space: WordSpace | None


@dataclass(frozen=True)
class StageResults:
    spread: Spread
    readings: Readings
    dictionary: DictionaryEvidence
    usage: UsageEvidence
    used_like: UsedLike
    connotation: ConnotationEvidence
    classes: WordClasses
    zipf: Vector
    scores: Scores
    polarity: Vector
    shift: Vector  # from corrections
    entered: Mask  # seeds, rated words and corrected words
    uncorrected: Vector  # each polarity as it would be without corrections


@contextmanager
def open_inputs(task: Task) -> Iterator[DiffusionInputs]:
    nodes = read_nodes(task)
    space = WordSpace(task.encoder, task.language) if task.encoder else None
    with ThreadPoolExecutor(1) as aside:  # Python reads the texts while the server lists the edges
        texts = aside.submit(read_texts, task, nodes) if task.settings["glosses"] else None
        meanings = aside.submit(read_meanings, task, nodes)
        with open_network(task, nodes) as network:
            distance, nearer = network.distances(np.flatnonzero(placed(task.anchors, task, nodes)[1]))
            glosses = None
            if texts and texts.result().definitions.nnz:
                glosses = Glosses(texts.result(), distance >= 0)
            yield DiffusionInputs(task, nodes, network, distance, nearer, meanings.result(), glosses, space)


def compute(inputs: DiffusionInputs, advance: Advance) -> StageResults:
    task, nodes, network, meanings = inputs.task, inputs.nodes, inputs.network, inputs.meanings
    readings = Readings(nodes, meanings, network.links)
    company = Connotation(meanings, readings)
    known = inputs.space.known if inputs.space else KnownWords(task.language.code)
    zipf, names, feeling = zipf_frequencies(nodes, known), find_names(nodes), _feeling(inputs, readings)
    words = inputs.space and _in_use(inputs, inputs.space, readings, zipf, names)

    def core(values: Vector) -> Vector | None:
        return (
            find_core(words, readings.mean(values), feeling, meanings.listed & ~nodes.phrases)
            if words
            else None
        )

    spreader = Spreader(network, *placed(task.anchors, task, nodes), (inputs.distance >= 0) & meanings.listed)
    with ThreadPoolExecutor(1) as aside:  # Python searches the vectors while the server sweeps
        used_like = aside.submit(words.used_like if words else dict)
        spread = spreader.spread(inputs.glosses, company, core, advance)
    charge = np.maximum(smoothed(network, np.minimum(abs(spread.verdicts), 1)), abs(spread.values))
    dictionary = DictionaryEvidence(
        readings.mean(spread.values), readings.mean(charge), feeling, readings.share(meanings.topics)
    )
    advance(1)

    usage = UsageEvidence.absent(len(nodes))
    if words:
        usage = usage_evidence(words, dictionary.polarity, feeling, placed(task.seeds, task, nodes)[0])
        usage = pooled(usage, readings.lemmas, zipf)
    classes = classify(nodes, task.language, meanings, readings, dictionary.polarity, usage, names, zipf)
    connotation = company.evidence((dictionary.polarity + usage.polarity) / 2 * ~classes.muted)
    advance(1)

    scores = score(dictionary, usage, connotation, classes, zipf)
    final = _with_what_people_entered(inputs, readings, classes, scores.polarity)
    return StageResults(
        spread, readings, dictionary, usage, used_like.result(), connotation, classes, zipf, scores, *final
    )


def _with_what_people_entered(
    inputs: DiffusionInputs, readings: Readings, classes: WordClasses, computed: Vector
) -> tuple[Vector, Vector, Mask, Vector]:
    """The last four fields of `StageResults`."""
    task, nodes, network = inputs.task, inputs.nodes, inputs.network
    given, anchors = placed(task.anchors, task, nodes)
    corrections, corrected = placed(task.corrections, task, nodes)
    # Forms follow their lemma. A seed of ±1 asks only for its sign.
    forms = ~inputs.meanings.listed & (computed * (readings.lemmas @ np.trunc(given)) <= 0)
    # In some languages a form negates its lemma, which only usage shows.
    of_lemma = readings.lemmas @ computed
    negating = (computed * of_lemma < 0) & (np.minimum(abs(computed), abs(of_lemma)) >= NEUTRAL_BELOW)

    # A correction is not meant for the forms of the word's other parts of speech.
    other_forms, endings = np.zeros(len(nodes), dtype=bool), task.language.form_endings
    for form, lemma in zip(*(readings.lemmas * corrected).nonzero(), strict=True):
        if pos := task.corrected_pos.get(nodes.names[lemma]):
            other_forms[form] = not endings.allow(nodes.names[form], pos)

    def moved(polarity: Vector, gaps: Vector, anchors: Mask, held: Mask) -> Vector:
        after = np.where(anchors | ~classes.muted, drawn_along(network, polarity, gaps, held), polarity)
        following = forms & ~held & (readings.lemmas @ anchors > 0)
        after = np.where(following, readings.lemmas @ after * np.where(negating, -1, 1), after)
        return np.where(other_forms & ~held, polarity, after)

    seeded = moved(computed, seed_gaps(computed, given, anchors), anchors, anchors)
    pinned = corrected & ~anchors
    polarity = moved(seeded, (corrections - seeded) * pinned, pinned, corrected | anchors)
    entered = np.where(corrected, corrections, np.where(anchors, given, polarity))
    return entered, polarity - seeded, anchors | corrected, seeded


def placed(values: Mapping[str, float], task: Task, nodes: Nodes) -> tuple[Vector, Mask]:
    """Words' values as a vector, and which nodes have one."""
    forms = [form for form in values if form in task.words]
    numbers = nodes.numbers[[task.words[form] for form in forms]]
    vector, mask = np.zeros(len(nodes)), np.zeros(len(nodes), dtype=bool)
    vector[numbers], mask[numbers] = [values[form] for form in forms], True
    return vector, mask


def _feeling(inputs: DiffusionInputs, readings: Readings) -> Vector:
    emphasis = tuning.EMPHASIS * inputs.glosses.emphasis() if inputs.glosses else 0
    stated = inputs.meanings.feelings.astype(float) + emphasis
    return readings.mean(np.tanh(smoothed(inputs.network, stated)))


def _in_use(
    inputs: DiffusionInputs, space: WordSpace, readings: Readings, zipf: Vector, names: Mask
) -> EncodedWords:
    nodes = inputs.nodes
    words = in_use(nodes, inputs.meanings.listed, space, zipf) & ~names
    lemmas = np.flatnonzero(words & ~nodes.phrases & (readings.lemmas.sum(axis=1) == 0))
    return encode(space, nodes, words, lemmas[np.argsort(-zipf[lemmas], kind="stable")])
