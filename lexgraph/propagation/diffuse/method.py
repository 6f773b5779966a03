"""One run of `diffuse`, from the graph to its results."""

from dataclasses import replace

import numpy as np
from threadpoolctl import threadpool_limits

from lexgraph import progress
from lexgraph.graph.results import SenseValue, WordValue
from lexgraph.model import NEUTRAL_BELOW, Label
from lexgraph.propagation.diffuse import tuning
from lexgraph.propagation.diffuse.influence import overruled, questions
from lexgraph.propagation.diffuse.nodes import Mask, Nodes, Numbers, Vector
from lexgraph.propagation.diffuse.stages import DiffusionInputs, StageResults, compute, open_inputs, placed
from lexgraph.propagation.diffuse.tracing import trace
from lexgraph.propagation.task import Outcome, Task

_LABELS: dict[int, Label] = {1: "positive", -1: "negative", 0: "neutral"}
_TIE = 1e-16  # what the solver leaves of an exact balance


def run(task: Task) -> Outcome:
    # The last digits of a product of matrices depend on the number of threads.
    with (
        progress.step("Diffusing from the seeds", tuning.ROUNDS + 5) as advance,
        threadpool_limits(1),
        open_inputs(task) as inputs,
    ):
        advance(1)
        nodes, results = inputs.nodes, compute(inputs, advance)
        shown = _shown(inputs, results)
        reasons, relays = trace(inputs, results, shown)
        outcome = Outcome(
            words=_word_values(inputs, results, shown),
            senses=_sense_values(nodes, results, shown),
            reasons=reasons,
            relays=relays,
            review=questions(nodes, inputs.network, results, shown),
            replaced=_without_corrections(inputs, results, shown),
            overruled=overruled(nodes, results, shown),
            contradicted=[nodes.names[number] for number in np.flatnonzero(results.spread.contradicted)],
        )
        advance(1)
    # A correction or a rating may well go against the graph; only a seed's sign is worth a warning.
    outcome.contradicted = [
        form for form in outcome.contradicted if form in task.seeds and form not in task.corrections
    ]
    return outcome


def _signs(polarity: Vector) -> Numbers:
    return np.asarray(np.sign(polarity) * (abs(polarity.round(6)) >= NEUTRAL_BELOW), dtype=np.int64)


def _shown(inputs: DiffusionInputs, results: StageResults) -> Mask:
    """The own words that get a result: those with a path from a seed, and those that are polar or in use."""
    task, nodes = inputs.task, inputs.nodes
    shown = inputs.distance >= 0
    if task.settings["depth"] is None:
        shown |= (_signs(results.polarity) != 0) | (_signs(results.dictionary.polarity) != 0)
        shown |= (results.shift != 0) | (abs(results.usage.polarity) >= NEUTRAL_BELOW)
    else:
        shown &= inputs.distance <= task.settings["depth"]
    shown[nodes.own :] = False
    return shown


def _columns(results: StageResults, numbers: Numbers) -> list[list[float]]:
    """Polarity, subjectivity and reliability as they are stored."""
    scores = results.scores
    polarity = results.polarity[numbers]
    # The smallest value that six decimals hold keeps the sign of one that is smaller still.
    rounded = np.where(
        abs(polarity) < _TIE, 0.0, np.sign(polarity) * np.maximum(abs(polarity).round(6), 1e-6)
    )
    # Where a nearby seed or correction turned the sign, the graph's confidence is in the other one.
    turned = polarity * scores.polarity[numbers] < 0
    reliability = np.where(turned, 0.5 + abs(polarity) / 2, scores.reliability[numbers])
    subjectivity = np.maximum(scores.subjectivity[numbers], abs(polarity))
    return [rounded.tolist(), subjectivity.round(6).tolist(), reliability.round(6).tolist()]


def _without_corrections(inputs: DiffusionInputs, results: StageResults, shown: Mask) -> dict[str, WordValue]:
    task = inputs.task
    _, corrected = placed(task.corrections, task, inputs.nodes)
    if not (corrected & shown).any():
        return {}
    return _word_values(inputs, replace(results, polarity=results.uncorrected), corrected & shown)


def _word_values(inputs: DiffusionInputs, results: StageResults, shown: Mask) -> dict[str, WordValue]:
    nodes, network = inputs.nodes, inputs.network
    numbers, signs = np.flatnonzero(shown), _signs(results.polarity)
    positive, negative = (counts[numbers] for counts in network.count_neighbours(signs))
    polarity, subjectivity, reliability = _columns(results, numbers)
    values = map(
        WordValue,
        polarity,
        reliability,
        [None if steps < 0 else steps for steps in inputs.distance[numbers].tolist()],
        positive.tolist(),
        negative.tolist(),
        (network.degrees[numbers] - positive - negative).tolist(),
        subjectivity,
        [None] * len(numbers),
        [_LABELS[sign] for sign in signs[numbers].tolist()],
    )
    return dict(zip([nodes.names[number] for number in numbers.tolist()], values, strict=True))


def _sense_values(nodes: Nodes, results: StageResults, shown: Mask) -> dict[int, SenseValue]:
    """A sense has its synset's values. The only sense of a neutral word would say nothing new."""
    senses = nodes.senses
    telling = (np.bincount(senses.words, minlength=len(nodes)) > 1) | (_signs(results.polarity) != 0)
    kept = (shown & telling)[senses.words]
    polarity, subjectivity, reliability = _columns(results, senses.synsets[kept])
    values = map(SenseValue, polarity, subjectivity, [None] * len(polarity), reliability)
    return dict(zip(senses.edges[kept].tolist(), values, strict=True))
