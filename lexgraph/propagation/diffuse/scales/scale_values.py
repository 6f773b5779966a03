"""From the evidence to a scale's words and their values."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

import numpy as np
from threadpoolctl import threadpool_limits

from lexgraph import progress
from lexgraph.graph.held_scales import ScaleOutcome, ScaleWord
from lexgraph.model.scale import ScaleRun, ScaleSeeds
from lexgraph.propagation.diffuse.anchoring import spread_gaps
from lexgraph.propagation.diffuse.nodes import Mask, Numbers, Vector
from lexgraph.propagation.diffuse.scales import scale_tuning as tuning
from lexgraph.propagation.diffuse.scales.scale_evidence import ScaleEvidence, gather
from lexgraph.propagation.diffuse.scales.scale_inputs import ScaleInputs, open_scale_inputs
from lexgraph.propagation.task import Outcome, Task

Voter = Callable[[dict[str, float], Mapping[str, float]], Outcome]  # from seeds and corrections

_LEFT_OUT = 300
_LEAST_VALUE = 0.01
_SURE_EVIDENCE = 3.0
_BY_A_STEP = 0.7  # what a value by votes keeps at each step, so that nearer words come first


def make_scales(
    task: Task, runs: Sequence[ScaleRun], corrections: ScaleSeeds, vote: Voter | None
) -> list[ScaleOutcome]:
    """By `diffuse`, unless `vote` is given."""
    evidence: dict[object, ScaleEvidence] = {}  # by the seeds, since a scale is its rivals' rival too
    # The last digits of a product of matrices depend on the number of threads.
    with (
        progress.step("Spreading from the seeds", len(runs) + 1) as advance,
        threadpool_limits(1),
        open_scale_inputs(task) as inputs,
    ):

        def of(seeds: Mapping[str, float], lang: str | None) -> ScaleEvidence:
            if (key := (lang, *sorted(seeds.items()))) not in evidence:
                evidence[key] = gather(inputs, dict(sorted(seeds.items())), lang)
            return evidence[key]

        outcomes = []
        for run in runs:
            advance(1)
            rivals = [of(seeds, run.seeds_lang) for _, seeds in sorted(run.rivals.items())]
            own = of(run.seeds, run.seeds_lang)
            senses = {seed.form: seed.chosen for seed in own.seeds if seed.chosen and not vote}
            given = inputs, replace(run, became=own.became, senses=senses), corrections.get(run.name, {})
            outcomes.append(_by_votes(*given, rivals, vote) if vote else _by_diffusion(*given, rivals, own))
        advance(1)
    return outcomes


def _by_votes(
    inputs: ScaleInputs,
    run: ScaleRun,
    corrections: Mapping[str, float],
    rivals: Sequence[ScaleEvidence],
    vote: Voter,
) -> ScaleOutcome:
    """The rivals' seeds vote for neutral."""
    seeded, numbers = (
        _among(inputs, run.own_seeds),
        {form: at for at, form in enumerate(inputs.nodes.names[: inputs.nodes.own])},
    )
    theirs = {form: 0.0 for rival in rivals for forms in rival.became.values() for form in forms}
    may_join, nearer = _may_join(inputs, seeded), inputs.network.distances(np.flatnonzero(seeded))[1]
    words, entered = {}, run.own_seeds | dict(corrections)
    for form, own in vote(theirs | run.own_seeds, corrections).words.items():
        value = entered.get(form, round(own.polarity * _BY_A_STEP ** (own.distance or 0), 6))
        if (
            form in numbers
            and (form in entered or may_join[numbers[form]])
            and (value > 0 or (value and not run.is_category))
        ):
            words[form] = ScaleWord(
                value, own.reliability, own.distance, path=_path(inputs, nearer, numbers[form])
            )
    if not run.is_category:
        return ScaleOutcome(run, words)
    best = sorted(
        words,
        key=lambda form: (form not in entered, -words[form].value, -(words[form].reliability or 0), form),
    )
    size = max(run.size, len(entered))
    return ScaleOutcome(
        replace(run, left_out=best[size:][:_LEFT_OUT]), {form: words[form] for form in best[:size]}
    )


def _by_diffusion(
    inputs: ScaleInputs,
    run: ScaleRun,
    corrections: Mapping[str, float],
    rivals: Sequence[ScaleEvidence],
    evidence: ScaleEvidence,
) -> ScaleOutcome:
    nodes, seeded = inputs.nodes, _among(inputs, run.own_seeds)
    distance, nearer = inputs.network.distances(np.flatnonzero(seeded))
    may_join = _may_join(inputs, seeded) & (evidence.total != 0)
    if (depth := run.settings["depth"]) is not None:
        may_join &= (distance >= 0) & (distance <= depth)
    answers, answered = np.zeros(len(nodes)), _among(inputs, corrections)
    answers[answered] = [corrections[nodes.names[number]] for number in np.flatnonzero(answered)]
    entered = np.where(answered, answers, evidence.given)
    if run.is_category:
        places = run.size - len({*run.own_seeds, *(form for form, value in corrections.items() if value)})
        free = may_join & ~seeded & ~answered
        values, left_out = _category(inputs, evidence, rivals, free, answers, answered, max(places, 0))
        run = replace(run, left_out=[nodes.names[number] for number in left_out])
    else:
        total = evidence.total * may_join
        values = np.tanh(
            total / (tuning.SPREAD * np.sqrt(np.mean(total[total != 0] ** 2)) if total.any() else 1)
        )
        values = np.clip(values + _shifts(inputs, (answers - values) * answered), -1, 1) * may_join
    values = np.where(seeded | answered, entered, values).round(6)
    support = np.tanh(np.array([evidence.dictionary, evidence.usage]) * np.sign(values) / _SURE_EVIDENCE)
    reliability = np.where(seeded | answered, 1, support.sum(axis=0).clip(0) / (1 + bool(inputs.space)))
    kept = np.flatnonzero(values)
    columns = (
        each[kept].round(6).tolist() for each in (values, reliability, evidence.dictionary, evidence.usage)
    )
    words = {
        nodes.names[number]: ScaleWord(
            value,
            sure,
            steps if (steps := int(distance[number])) >= 0 else None,
            dictionary,
            usage or None,
            _path(inputs, nearer, number),
        )
        for number, value, sure, dictionary, usage in zip(kept.tolist(), *columns, strict=True)
    }
    return ScaleOutcome(run, words)


def _among(inputs: ScaleInputs, forms: Mapping[str, float]) -> Mask:
    found = np.zeros(len(inputs.nodes), bool)
    found[[number for form in forms if (number := inputs.number(form)) is not None]] = True
    return found


def _may_join(inputs: ScaleInputs, seeded: Mask) -> Mask:
    may_join = inputs.own & ~inputs.names
    if inputs.space:  # a large dictionary is mostly words and phrases that nobody writes
        is_encoded = np.bincount(inputs.encoded, minlength=len(seeded)) > 0
        may_join &= is_encoded | ((inputs.zipf > 0) & ~inputs.nodes.phrases)
    is_of_groups = seeded.any() and inputs.groups[seeded].mean() >= tuning.GROUP_SEEDS
    return np.asarray(may_join & (is_of_groups | ~inputs.groups))


def _category(
    inputs: ScaleInputs,
    evidence: ScaleEvidence,
    rivals: Sequence[ScaleEvidence],
    free: Mask,
    answers: Vector,
    answered: Mask,
    places: int,
) -> tuple[Vector, Numbers]:
    """The values of the best words, from 1 down to 0, and the likeliest of the others."""
    lemmas, zipf = inputs.readings.lemmas, inputs.zipf
    is_form = (lemmas.sum(axis=1) > 0) & ~inputs.meanings.listed
    own = fit = evidence.total
    free = free & (evidence.dictionary > tuning.OPPOSED) & (own > 0)
    if rivals:
        theirs = np.array([each.total for each in rivals])
        fit = (
            own
            - tuning.RIVALS_MEAN * theirs.mean(axis=0)
            - tuning.RIVALS_LEAD * (theirs.max(axis=0) - own).clip(0)
        )
        is_theirs = np.any([each.given for each in rivals], axis=0)
        free &= ~is_theirs & ~(is_form & (lemmas @ is_theirs > 0))
    is_plain = ~is_form
    if inputs.space:
        free &= (
            (evidence.usage != 0)
            & ~inputs.nodes.phrases
            & (zipf < np.sort(zipf[~inputs.nodes.phrases])[-tuning.COMMONEST])
        )
        is_plain &= zipf >= tuning.COMMON
    free &= ~(is_form & (lemmas @ (answered & (answers == 0)) > 0))

    def ranked(by: Vector) -> Numbers:
        order = np.flatnonzero(free)[np.argsort(-by[free], kind="stable")]
        return np.compress(is_plain[order] | (np.arange(len(order)) < tuning.HEAD), order)

    if not len(order := ranked(fit)):
        return np.zeros(len(fit)), order
    # The values are those of a list of the default size, so that a word's value does not depend on `size`.
    top = fit[order[min(tuning.FULL_RANK, len(order) // tuning.FULL_RANK)]]
    bottom = (
        fit[order[length]] if len(order) > (length := max(places, tuning.LIST)) else min(fit[order[-1]], 0)
    )
    values = ((fit - bottom) / max(top - bottom, 1e-9)).clip(-1, 1)
    values += _shifts(inputs, (answers - values.clip(0)) * answered)
    kept = (order := ranked(values + fit * 1e-9))[values[order] > 0][:places]
    result = np.zeros(len(fit))
    result[kept] = values[kept].clip(_LEAST_VALUE, 1)
    others = ranked(own)
    return result, others[(result[others] == 0) & is_plain[others]][:_LEFT_OUT]


def _shifts(inputs: ScaleInputs, gaps: Vector) -> Vector:
    """How far a person's answers move each word: along the links, and by likeness of use."""
    shifts = spread_gaps(inputs.network, gaps, gaps != 0)
    shifts = inputs.readings.mean(shifts) if gaps.any() else shifts
    if inputs.space and (rows := gaps[inputs.encoded] != 0).any():
        likeness = ((inputs.directions @ inputs.directions[rows].T - tuning.ALIKE) / (1 - tuning.ALIKE)).clip(
            0
        )
        by_use = likeness @ gaps[inputs.encoded][rows] / np.maximum(likeness.sum(axis=1), 1)
        shifts[inputs.encoded] = np.where(
            abs(by_use) > abs(shifts[inputs.encoded]), by_use, shifts[inputs.encoded]
        )
    return shifts


def _path(inputs: ScaleInputs, nearer: Numbers, number: int) -> list[str] | None:
    """The words and senses on the shortest way from a seed, without the word itself."""
    path = []
    while (number := nearer[number]) >= 0:
        path.append(inputs.nodes.names[number])
    return path[::-1] or None
