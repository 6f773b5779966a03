"""Drawing the texts that a person should label, so that a report's shares can be corrected."""

from contextlib import closing

import numpy as np
from numpy.typing import NDArray

from lexgraph import progress
from lexgraph.corpora.text_files import TextFile
from lexgraph.corpora.text_rows import TextRows
from lexgraph.errors import LexgraphError
from lexgraph.files.inputs import File
from lexgraph.files.json_values import as_cell, joined
from lexgraph.files.outputs import Output
from lexgraph.files.sheet_writer import SheetWriter
from lexgraph.reporting.label_shares import FEWEST_LABELS, LABELS, UNLABELLED, is_even, members
from lexgraph.reporting.report_texts import MOST_GROUPS, ReportTexts


def sample(
    file: File,
    output: File,
    *,
    size: int = 300,
    by: str | None = None,
    labels: str | None = None,
    seed: int = 0,
    column: str | None = None,
    encoding: str | None = None,
    force: bool = False,
) -> int:
    """Copy the texts to a CSV with the columns `to_label` and `label`. Returns how many are to label."""
    if str(file) == "-":
        raise LexgraphError("The texts are read twice, so they cannot be standard input.", "Give a file.")
    (target := Output(output, "a sample to label", force, [file])).check()
    texts = ReportTexts(TextRows(file, column, encoding, by=by, labels=labels), None, None, None)
    with closing(texts.texts), target.open() as stream:
        drawn, sheet, header = _draw(texts, size, seed), SheetWriter(stream), list[str]()
        given = np.where(drawn, UNLABELLED if texts.given is None else texts.given, UNLABELLED)
        is_open = (drawn & (given == UNLABELLED)).tolist()
        records = (record for record in TextFile(file, column, encoding) if record.text.strip())
        for record, label, marked in zip(records, given, is_open, strict=True):
            row = joined(
                record.fields,
                {"to_label": "x" * marked, "label": "" if label == UNLABELLED else LABELS[label]},
            )
            if not header:
                sheet.write(header := list(row))
            sheet.write(as_cell(row.get(name)) for name in header)
    return sum(is_open)


def _draw(texts: ReportTexts, size: int, seed: int) -> NDArray[np.bool_]:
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
