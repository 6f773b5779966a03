"""Which senses of a seed the other seeds point to, and which words stand for it in another language."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from lexgraph.language_data import load_language
from lexgraph.propagation.diffuse.nodes import Numbers, Vector
from lexgraph.propagation.diffuse.scales import scale_tuning as tuning
from lexgraph.propagation.diffuse.scales.scale_materials import ScaleMaterials
from lexgraph.text.encoder import Vectors
from lexgraph.text.usage_axes import WordSpace, unit

_WALK = 5  # steps within which the graph tells whether a sense lies near other seeds
_NEAR_ENOUGH = 0.02  # of the best sense's nearness
_RARE_SENSE = 0.02  # the share of a sense that a corpus never met


class SeedWord(NamedTuple):
    form: str
    value: float
    node: int | None
    synsets: Numbers  # the senses that are meant
    shares: Vector  # of those, adding up to 1
    chosen: str  # the gloss of the best of them, where the word mostly means something else
    vector: Vectors | None = None


def seed_words(materials: ScaleMaterials, seeds: Mapping[str, float], lang: str | None) -> list[SeedWord]:
    """`lang` is theirs, if it is not the scale's. Its words are in the graph only as bridges."""
    nodes = materials.nodes
    if lang:
        bridges = {nodes.names[at]: at for at in range(nodes.own, nodes.words) if nodes.langs[at] == lang}
    numbers = [bridges.get(form) if lang else materials.number(form) for form in seeds]
    senses = [_senses(materials, number) for number in numbers]
    signs = np.sign(list(seeds.values()))
    others = (signs[:, None] == signs) & ~np.eye(len(seeds), dtype=bool)
    meant = _by_glosses(materials, list(seeds), senses, others) or _by_links(
        materials, numbers, senses, others
    )
    space = materials.space and (
        WordSpace(materials.space.encoder, load_language(lang)) if lang else materials.space
    )
    vectors = unit(space.vectors(list(seeds))) if space else [None] * len(seeds)
    found = []
    for (form, value), node, (synsets, shares), fit, vector in zip(
        seeds.items(), numbers, senses, meant, vectors, strict=True
    ):
        weights = np.sqrt(shares + _RARE_SENSE)[fit > 0]
        is_unusual = 0 < shares[fit > 0].sum() < 0.5
        chosen = materials.glosses(synsets[[fit.argmax()]])[0] if is_unusual else ""
        seed = SeedWord(form, value, node, synsets[fit > 0], weights / (weights.sum() or 1), chosen, vector)
        found.append(_with_synonyms_vector(materials, seed) if is_unusual else seed)
    return found


def translated(materials: ScaleMaterials, seed: SeedWord) -> list[str]:
    """Of the words that share a meant sense, those most like the seed; without any, the nearest of all."""
    sharing = _words_of(materials, seed) * materials.own
    if seed.vector is None:
        best = np.argsort(-sharing * (1 + materials.zipf), kind="stable")[: tuning.TRANSLATIONS]
        return [materials.nodes.names[number] for number in best if sharing[number]]
    heard = materials.heard
    is_plain = (materials.readings.lemmas.sum(axis=1) == 0) & (materials.zipf >= tuning.COMMON)
    cosines = materials.directions @ seed.vector * (~materials.nodes.phrases & ~materials.groups)[heard]
    # A wordnet's translation may be rare or wrong, so it must be nearly as like the seed as any word is.
    fit = np.maximum(cosines * is_plain[heard] * tuning.SENSE_FIT, cosines * (sharing[heard] > 0))
    best = np.argsort(-fit, kind="stable")[: tuning.TRANSLATIONS]
    return [
        materials.nodes.names[heard[row]] for row in best if fit[row] >= tuning.TRANSLATION_FIT * fit[best[0]]
    ]


def _senses(materials: ScaleMaterials, number: int | None) -> tuple[Numbers, Vector]:
    if number is None:
        return np.zeros(0, int), np.zeros(0)
    row = materials.readings.own_senses.tocsr()[[number]]
    return row.indices.astype(int), row.data / (row.data.sum() or 1)


def _by_glosses(
    materials: ScaleMaterials, forms: list[str], senses: list[tuple[Numbers, Vector]], others: Vector
) -> list[Vector] | None:
    """For each seed, how well each sense's gloss fits the other seeds; 0 for one that is not meant."""
    glosses = materials.glosses(np.concatenate([synsets for synsets, _ in senses]))
    if materials.space is None or not glosses or not all(glosses) or not others.any(axis=1).all():
        return None
    vectors = unit(materials.space.encoder.embed([*forms, *glosses], "Choosing the seeds' senses"))
    cosines = np.split(
        vectors[len(forms) :] @ vectors[: len(forms)].T, np.cumsum([len(own) for own, _ in senses])
    )
    fits = [
        (own[:, kin].mean(axis=1) + own[:, kin].max(axis=1)) / 2
        for own, kin in zip(cosines, others, strict=False)
    ]
    usual = float(np.median([fit.max() for fit in fits if len(fit)]))
    if usual < tuning.LEAST_FIT:
        return [np.ones(len(fit)) for fit in fits]
    # "might" has only its strength in a wordnet, so a seed's best sense may be none that is meant.
    return [fit * (fit >= tuning.SENSE_FIT * fit.max(initial=tuning.TRANSLATION_FIT * usual)) for fit in fits]


def _by_links(
    materials: ScaleMaterials, numbers: list[int | None], senses: list[tuple[Numbers, Vector]], others: Vector
) -> list[Vector]:
    """The same without glosses or an encoder: by how much of a short walk from the other seeds ends there."""
    network, fits = materials.network, []
    for number, (synsets, _), kin in zip(numbers, senses, others, strict=True):
        walk, met = np.zeros((2, len(materials.nodes)))
        walk[[each for each, is_kin in zip(numbers, kin, strict=True) if is_kin and each is not None]] = 1
        for _ in range(_WALK if len(synsets) > 1 else 0):
            walk = network.closeness @ (walk / np.maximum(network.totals, 1e-9))
            walk[number], met = 0, met + walk  # not through the seed itself, which has every sense
        fit = met[synsets]
        fits.append(fit * (fit >= _NEAR_ENOUGH * fit.max()) if fit.any() else np.ones(len(fit)))
    return fits


def _words_of(materials: ScaleMaterials, seed: SeedWord) -> Vector:
    meant = np.zeros(len(materials.nodes))
    meant[seed.synsets] = seed.shares
    return np.asarray(materials.readings.own_senses @ meant)


def _with_synonyms_vector(materials: ScaleMaterials, seed: SeedWord) -> SeedWord:
    """The encoder knows "gross" from revenues, so its synonyms speak for it."""
    synonyms = (_words_of(materials, seed)[materials.heard] > 0) & (materials.heard != seed.node)
    if seed.vector is None or not synonyms.any():
        return seed
    return seed._replace(vector=unit(materials.directions[synonyms].sum(axis=0, keepdims=True))[0])
