"""What the dictionary and usage each say of every word, on one scale."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from lexgraph.model.scale import is_category
from lexgraph.propagation.diffuse.nodes import Vector
from lexgraph.propagation.diffuse.scales import scale_tuning as tuning
from lexgraph.propagation.diffuse.scales.scale_inputs import ScaleInputs
from lexgraph.propagation.diffuse.scales.seed_senses import SeedWord, seed_words, translated
from lexgraph.propagation.diffuse.solving import diffuse
from lexgraph.propagation.diffuse.weighing import WEIGHTS


class ScaleEvidence(NamedTuple):
    seeds: list[SeedWord]  # as they were given
    became: dict[str, list[str]]  # the words of the scale's language that stand for each
    given: Vector  # the values of those words
    dictionary: Vector
    usage: Vector

    @property
    def total(self) -> Vector:
        return self.dictionary + self.usage


def gather(inputs: ScaleInputs, seeds: Mapping[str, float], lang: str | None) -> ScaleEvidence:
    given_seeds = seed_words(inputs, seeds, lang)
    became = {
        seed.form: translated(inputs, seed, given_seeds) if lang else [seed.form] for seed in given_seeds
    }
    own = {form: seeds[seed] for seed, forms in became.items() for form in forms}
    starts = [*given_seeds, *seed_words(inputs, own, None)] if lang and own else given_seeds
    given = np.zeros(len(inputs.nodes))
    for form, value in own.items():
        if (number := inputs.number(form)) is not None:
            given[number] = value
    has_one_end = is_category(seeds.values())
    links = _spread(inputs, starts, tuning.NEAR if has_one_end else tuning.WIDE)
    direction = _by_direction(inputs, starts, has_one_end)
    both = (_of_a_category if has_one_end else _of_two_ends)(inputs, links, direction)
    return ScaleEvidence(given_seeds, became, given, *both)


def _spread(inputs: ScaleInputs, seeds: list[SeedWord], alpha: float) -> Vector:
    """Label propagation. It starts beside each seed, whose own node passes nothing on to its other senses."""
    nodes, network, links = inputs.nodes, inputs.network, inputs.network.links
    source, held = np.zeros(len(nodes)), np.zeros(len(nodes), bool)
    for seed in seeds:
        if seed.node is not None:
            own = slice(links.starts[seed.node], links.starts[seed.node + 1])
            neighbours, weights = links.neighbours[own], links.weights[own]
            weights = weights * (neighbours < nodes.words) * (abs(weights) > WEIGHTS["inflection"])
            source[neighbours] += seed.value * weights / max(abs(weights).sum(), 1)
            source[seed.synsets] += seed.value * seed.shares
            held[seed.node] = True
    values = diffuse(network, source * ~held / np.maximum(network.totals, 1), alpha, held)
    for seed in seeds:  # for its inflected forms
        if seed.node is not None:
            values[seed.node] = values[seed.synsets] @ seed.shares
    return inputs.readings.mean(values) * inputs.own


def _by_direction(inputs: ScaleInputs, seeds: list[SeedWord], has_one_end: bool) -> Vector:
    """How far each word lies towards the seeds' mean, or from one end's mean to the other's."""
    if inputs.space is None:
        return np.zeros(len(inputs.nodes))
    values = np.array([seed.value for seed in seeds])
    weights = values / [abs(values[values * value > 0].sum()) or 1 for value in values]
    direction = weights.astype(np.float32) @ np.array([seed.vector for seed in seeds])
    # A word that the encoder hardly knows has a short vector, which keeps it from the top of a list.
    return inputs.standardised((inputs.vectors if has_one_end else inputs.directions) @ direction)


def _of_a_category(inputs: ScaleInputs, links: Vector, direction: Vector) -> tuple[Vector, Vector]:
    reached = np.sort((links[inputs.encoded] if inputs.space else links).clip(0))[::-1]
    clear = reached[min(tuning.CLEAR_RANK, max(int(np.count_nonzero(reached)) - 1, 0))]
    dictionary = np.arcsinh(links / (clear or 1))
    if inputs.space is None:
        return dictionary, direction
    return dictionary, (1 - tuning.TAUGHT) * direction + tuning.TAUGHT * inputs.taught(dictionary)


def _of_two_ends(inputs: ScaleInputs, links: Vector, direction: Vector) -> tuple[Vector, Vector]:
    """Words of one kind lie alike on many scales: animals are concrete, and feelings are not."""
    if (reached := links != 0).any():
        common = reached & (inputs.zipf > 0) if inputs.space else reached
        links = (links - np.median(links[common]) * bool(inputs.space)) * reached
        links = np.arcsinh(links / (np.median(abs(links[common])) or 1))
        links /= np.sqrt(np.mean(links[common] ** 2)) or 1
    by_sense = inputs.readings.own_senses
    shares = by_sense.T @ (
        np.column_stack([direction, direction != 0]) / np.maximum(by_sense.sum(axis=1), 1e-9)[:, None]
    )
    sums, counts = (np.bincount(inputs.kinds, column) for column in shares.T)
    of_kind = (sums / (counts + tuning.KIND_SMOOTHING))[inputs.kinds] * (inputs.kinds > 0)
    dictionary = tuning.BY_KIND * inputs.readings.share(of_kind) + tuning.BY_LINKS * links
    return dictionary, inputs.taught(direction + dictionary) if inputs.space else direction
