"""Drawing the texts that a person should label, so that a report's shares can be corrected."""

import numpy as np
from numpy.typing import NDArray

from lexgraph import progress
from lexgraph.reporting.label_shares import FEWEST_LABELS, UNLABELLED, is_even, members
from lexgraph.reporting.report_texts import MOST_GROUPS, ReportTexts


def draw(texts: ReportTexts, size: int, seed: int) -> NDArray[np.bool_]:
    """So many at random, and then more of any group that has too few. Earlier random labels count."""
    labelled = np.zeros(len(texts), bool) if texts.given is None else texts.given != UNLABELLED
    groups = members(texts.group_of, len(texts.groups))[:MOST_GROUPS]
    if not (is_even(labelled) or (groups and all(is_even(labelled[own]) for own in groups))):
        progress.note(
            "The labels that the file has do not look randomly chosen, so the sample is drawn afresh."
        )
        labelled[:] = False
    turns = np.where(labelled, -1, np.random.default_rng(seed).permutation(len(texts)))
    drawn = labelled.copy()
    for own, wanted in ((np.arange(len(texts)), size), *((own, FEWEST_LABELS) for own in groups)):
        drawn[own[np.argsort(turns[own], kind="stable")[:wanted]]] = True
    return drawn
