"""Which senses of a seed the other seeds point to, and which words stand for it in another language."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from lexgraph.embeddings.encoder import Vectors
from lexgraph.embeddings.usage_axes import WordSpace, unit
from lexgraph.files.languages import load_language
from lexgraph.propagation.diffuse.nodes import Mask, Numbers, Vector
from lexgraph.propagation.diffuse.scales import scale_tuning as tuning
from lexgraph.propagation.diffuse.scales.scale_inputs import ScaleInputs

Senses = tuple[Numbers, Vector]  # a word's synsets, and the share of its uses that each has

_MOST_SEEDS = 100  # among more, a wrong sense does little harm, and choosing takes long
_SYNONYMS = 3
_WALK = 5  # steps within which the graph tells whether a sense lies near other seeds
_NEAR_ENOUGH = 0.02  # of the best sense's nearness
_RARE_SENSE = 0.02  # the share of a sense that a corpus never met


class SeedWord(NamedTuple):
    form: str
    value: float
    node: int | None
    synsets: Numbers  # the senses that are meant
    shares: Vector  # of those, adding up to 1
    chosen: str  # the gloss of the commonest of them, where the word mostly means something else
    vector: Vectors | None = None


def seed_words(inputs: ScaleInputs, seeds: Mapping[str, float], lang: str | None) -> list[SeedWord]:
    """`lang` is theirs, if it is not the scale's. Its words are in the graph only as bridges."""
    nodes = inputs.nodes
    if lang:
        bridges = {nodes.names[at]: at for at in range(nodes.own, nodes.words) if nodes.langs[at] == lang}
    numbers = [bridges.get(form) if lang else inputs.number(form) for form in seeds]
    senses = [_senses(inputs, number) for number in numbers]
    signs = np.sign(list(seeds.values()))
    others = (signs[:, None] == signs) & ~np.eye(len(seeds), dtype=bool)
    meant = _meant(inputs, list(seeds), numbers, senses, others)
    space = inputs.space and (WordSpace(inputs.space.encoder, load_language(lang)) if lang else inputs.space)
    vectors = unit(space.vectors(list(seeds))) if space else [None] * len(seeds)
    found = []
    for (form, value), node, (synsets, shares), is_meant, vector in zip(
        seeds.items(), numbers, senses, meant, vectors, strict=True
    ):
        synsets, shares = synsets[is_meant], shares[is_meant]
        weights, is_unusual = np.sqrt(shares + _RARE_SENSE), 0 < shares.sum() < 0.5
        chosen = inputs.glosses(synsets[[shares.argmax()]])[0] if is_unusual else ""
        found.append(SeedWord(form, value, node, synsets, weights / (weights.sum() or 1), chosen, vector))
    return [_with_synonyms_vector(inputs, seed, found) if seed.chosen and space else seed for seed in found]


def translated(inputs: ScaleInputs, seed: SeedWord, seeds: list[SeedWord]) -> list[str]:
    """Of the words that share a meant sense, those most like the seed; without any, the nearest of all."""
    sharing = _words_of(inputs, seed) * inputs.own
    if seed.vector is None:
        best = np.argsort(-sharing * (1 + inputs.zipf), kind="stable")[: tuning.TRANSLATIONS]
        return [inputs.nodes.names[number] for number in best if sharing[number]]
    encoded = inputs.encoded
    is_plain = (inputs.readings.lemmas.sum(axis=1) == 0) & (inputs.zipf >= tuning.COMMON)
    # The other seeds keep a look-alike out: alone, "revolting" is nearest to "Revolte".
    meant = seed.vector + tuning.BY_CONCEPT * _concept(seed, seeds)
    cosines = inputs.directions @ meant * (~inputs.nodes.phrases & ~inputs.groups)[encoded]
    # A wordnet's translation may be rare or wrong, so it must be nearly as like the seed as any word is.
    fit = np.maximum(cosines * is_plain[encoded] * tuning.SENSE_FIT, cosines * (sharing[encoded] > 0))
    best = np.argsort(-fit, kind="stable")[: tuning.TRANSLATIONS]
    return [
        inputs.nodes.names[encoded[row]] for row in best if fit[row] >= tuning.TRANSLATION_FIT * fit[best[0]]
    ]


def _senses(inputs: ScaleInputs, number: int | None) -> Senses:
    if number is None:
        return np.zeros(0, int), np.zeros(0)
    row = inputs.readings.own_senses.tocsr()[[number]]
    return row.indices.astype(int), row.data / (row.data.sum() or 1)


def _meant(
    inputs: ScaleInputs, forms: list[str], numbers: list[int | None], senses: list[Senses], others: Mask
) -> list[Mask]:
    """For each seed, the senses whose gloss fits the other seeds, or else those that lie near them."""
    usual_senses = [shares >= 0.5 * shares.max(initial=0) for _, shares in senses]
    if len(forms) > _MOST_SEEDS:
        return usual_senses
    if (fits := _gloss_fits(inputs, forms, senses, others)) is None:
        nearness = _nearness(inputs, numbers, senses, others)
        return [own >= _NEAR_ENOUGH * own.max(initial=0) for own in nearness]
    best, meant = np.array([fit.max(initial=0) for fit in fits]), []
    for fit, kin, usually in zip(fits, others, usual_senses, strict=True):
        usual = np.median(best[kin & (best > 0)]) if best[kin].any() else 0
        if usual < tuning.LEAST_FIT:  # such as dog, apple and shoe, which are meant as they mostly are
            meant.append(usually)
        else:  # "might" has only its strength in a wordnet, so a seed's best sense may be none that is meant
            meant.append(fit >= tuning.SENSE_FIT * fit.max(initial=tuning.TRANSLATION_FIT * usual))
    return meant


def _gloss_fits(
    inputs: ScaleInputs, forms: list[str], senses: list[Senses], others: Mask
) -> list[Vector] | None:
    """How like the other seeds each sense's gloss is, if there are glosses and an encoder."""
    glosses = inputs.glosses(np.concatenate([synsets for synsets, _ in senses]))
    if inputs.space is None or not glosses or not all(glosses) or not others.any(axis=1).all():
        return None
    of_senses = [
        (form, synset) for form, (synsets, _) in zip(forms, senses, strict=True) for synset in synsets
    ]
    texts = [f"{_synonyms(inputs, *sense)}: {gloss}" for sense, gloss in zip(of_senses, glosses, strict=True)]
    vectors = unit(inputs.space.encoder.embed([*forms, *texts], "Choosing the seeds' senses"))
    cosines = np.split(
        vectors[len(forms) :] @ vectors[: len(forms)].T, np.cumsum([len(own) for own, _ in senses])
    )
    return [
        (own[:, kin].mean(axis=1) + own[:, kin].max(axis=1)) / 2
        for own, kin in zip(cosines, others, strict=False)
    ]


def _synonyms(inputs: ScaleInputs, form: str, synset: int) -> str:
    """A gloss such as "a strong emotion" says less than "ire" does."""
    words = inputs.words_by_sense[[synset]].indices
    names = (inputs.nodes.names[at] for at in words[np.argsort(-inputs.zipf[words], kind="stable")])
    return ", ".join([name for name in names if name != form][:_SYNONYMS])


def _nearness(
    inputs: ScaleInputs, numbers: list[int | None], senses: list[Senses], others: Mask
) -> list[Vector]:
    """How much of a short walk from the other seeds passes each sense."""
    network, found = inputs.network, []
    for number, (synsets, _), kin in zip(numbers, senses, others, strict=True):
        walk, met = np.zeros((2, len(inputs.nodes)))
        walk[[each for each, is_kin in zip(numbers, kin, strict=True) if is_kin and each is not None]] = 1
        for _ in range(_WALK if len(synsets) > 1 else 0):
            walk = network.closeness @ (walk / np.maximum(network.totals, 1e-9))
            walk[number], met = 0, met + walk  # not through the seed itself, which has every sense
        found.append(met[synsets])
    return found


def _words_of(inputs: ScaleInputs, seed: SeedWord) -> Vector:
    meant = np.zeros(len(inputs.nodes))
    meant[seed.synsets] = seed.shares
    return np.asarray(inputs.readings.own_senses @ meant)


def _concept(seed: SeedWord, seeds: list[SeedWord]) -> Vectors:
    """The mean vector of the other seeds of its sign."""
    kin = [each for each in seeds if each.value * seed.value > 0 and each is not seed]
    return np.asarray(np.array([each.vector for each in kin or [seed]]).mean(axis=0))


def _with_synonyms_vector(inputs: ScaleInputs, seed: SeedWord, seeds: list[SeedWord]) -> SeedWord:
    """The encoder knows "gross" from revenues, so its synonyms speak for it if they fit better."""
    synonyms = (_words_of(inputs, seed)[inputs.encoded] > 0) & (inputs.encoded != seed.node)
    if seed.vector is None or not synonyms.any():
        return seed
    theirs, concept = (
        unit(inputs.directions[synonyms].sum(axis=0, keepdims=True))[0],
        _concept(seed, seeds),
    )
    return seed._replace(vector=theirs) if theirs @ concept > seed.vector @ concept else seed
