"""Write what the package carries: the default English lexicon, what it taught the encoder, and the emotions.

    python scripts/ship_english.py [--home FOLDER]

Run it after any change that moves the English lexicon. tests/test_real_build.py says when.
"""

import argparse
import gzip
import io
import json
import tempfile
from collections.abc import Callable
from pathlib import Path

import numpy as np

from lexgraph import Workspace
from lexgraph.embeddings.encoder import Encoder
from lexgraph.embeddings.usage_axes import WELL_KNOWN, UsageAxes, nearest, shipped_file
from lexgraph.files.lexicons import write_entries
from lexgraph.files.lexicons.scale_tables import write_table
from lexgraph.operations.ingestion import add_companions
from lexgraph.operations.running import prepare
from lexgraph.propagation.diffuse import tuning
from lexgraph.propagation.diffuse.classes import name_groups
from lexgraph.propagation.diffuse.stages import DiffusionInputs, StageResults, compute, open_inputs
from lexgraph.propagation.diffuse.usage_evidence import taught_axes
from lexgraph.propagation.methods import choose_settings
from lexgraph.shipped import SHIPPED_AXES, SHIPPED_EMOTIONS, SHIPPED_LEXICON, SHIPPED_SYNONYMS
from lexgraph.text.known_words import KnownWords

COMMON = 3.0  # the least Zipf frequency of an example of a group
POLAR = 0.55  # by usage
NEAR, THE_SAME = 0.45, 0.93  # cosines


def examples(inputs: DiffusionInputs, results: StageResults) -> dict[str, list[str]]:
    """The common words whose senses name a group of people, and the opinions that lie near them."""
    usage, dictionary, space = results.usage, results.dictionary.polarity, inputs.space
    names = np.array(inputs.nodes.names)
    share = results.readings.share(inputs.meanings.groups)
    polar = abs(usage.polarity) >= POLAR
    lemmas = (results.readings.lemmas.sum(axis=1) == 0) & ~inputs.nodes.phrases
    member = (
        name_groups(inputs.nodes, inputs.meanings, results.readings, usage.polarity) & ~results.classes.slur
    )
    # A capital does not tell the encoder that *Friend* is a Quaker.
    ambiguous = np.isin(np.char.lower(names), names[~member & (results.zipf > 0)])
    groups = names[member & ~polar & (results.zipf >= COMMON) & lemmas & ~ambiguous]
    groups = groups[np.linalg.norm(space.vectors(groups.tolist()), axis=1) >= WELL_KNOWN]
    agreed = (dictionary * usage.polarity > 0) * np.minimum(abs(dictionary), abs(usage.polarity))
    opinions = usage.encoded & lemmas & ~member & (polar | (agreed >= tuning.FAINT) & (share == 0))
    cosines = nearest(space.vectors(names[opinions].tolist()), space.vectors(groups.tolist()), 1)[1][:, 0]
    kept = (cosines >= NEAR) & ((cosines < THE_SAME) | (agreed[opinions] >= tuning.FAINT))
    return {"groups": groups.tolist(), "opinions": names[opinions][kept].tolist()}


def taught(inputs: DiffusionInputs) -> tuple[StageResults, UsageAxes]:
    """A run that owes nothing to the shipped axes, and the axes that all its evidence teaches."""
    inputs.space.has_axes = False
    results = compute(inputs, lambda amount: None)
    encoded = np.flatnonzero(results.usage.familiarity * ~inputs.nodes.phrases)
    vectors = inputs.space.vectors([inputs.nodes.names[number] for number in encoded])
    dictionary = results.dictionary
    values = (dictionary.polarity + results.usage.polarity) / 2
    return results, taught_axes(vectors, values[encoded], dictionary.feeling[encoded])


def write_axes(inputs: DiffusionInputs) -> None:
    results, axes = taught(inputs)
    lists = {name: axis.astype(float).round(5).tolist() for name, axis in axes._asdict().items()}
    rows = (
        f"{json.dumps(key)}: {json.dumps(value)}"
        for key, value in (lists | examples(inputs, results)).items()
    )
    SHIPPED_AXES.write_text("{\n" + ",\n".join(rows) + "\n}\n", encoding="utf-8")
    shipped_file.cache_clear()


def write_synonyms(workspace: Workspace) -> None:
    """Common words whose first sense as a noun is the same, for a report to merge."""
    known = KnownWords("en")
    rows = workspace.query(
        "MATCH (word:Word {lang: 'en'})-[:HAS_SENSE {rank: 0}]->(synset:Synset {pos: 'noun'}) "
        "WHERE COUNT { (word)-[:HAS_SENSE]->(:Synset {pos: 'noun'}) } <= 3 AND word.muted IS NULL "
        "RETURN synset.id, collect(word.form) AS forms"
    )
    groups = (
        sorted(
            form
            for form in row["forms"]
            if form.isalpha() and form.islower() and known.frequency(form) >= 10 ** (COMMON - 9)
        )
        for row in rows
    )
    SHIPPED_SYNONYMS.write_text(
        "".join(sorted(" ".join(own) + "\n" for own in groups if own[1:])), encoding="utf-8"
    )


def ship(workspace: Workspace) -> None:
    """The axes come first: they do not depend on the shipped ones, and the lexicon does."""
    english = workspace.language("en")
    workspace.ingest(*english.sources, lang=english)
    with workspace._session.writing() as graph:
        add_companions(graph, english, Encoder())
    write_synonyms(workspace)
    task = prepare(graph, english, choose_settings({}), english.seeds, encoder=Encoder())
    with open_inputs(task) as inputs:
        write_axes(inputs)
    write_entries(workspace.propagate("en", defaults=True).entries, text := io.StringIO())
    SHIPPED_LEXICON.write_bytes(gzip.compress(text.getvalue().encode(), mtime=0))
    write_table(workspace.propagate("en", scale="emotions", defaults=True).entries, text := io.StringIO())
    SHIPPED_EMOTIONS.write_bytes(gzip.compress(text.getvalue().encode(), mtime=0))


def in_a_workspace(work: Callable[[Workspace], None], description: str) -> None:
    parser = argparse.ArgumentParser(description=description, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--home", type=Path, help="a workspace to keep, with no corrections or other sources")
    home = parser.parse_args().home
    with tempfile.TemporaryDirectory() as scratch, Workspace(home or scratch) as workspace:
        try:
            work(workspace)
        finally:
            if not home:
                workspace.close()
                workspace.server.stop()


if __name__ == "__main__":
    in_a_workspace(ship, __doc__)
