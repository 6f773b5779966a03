"""Write the two files that the package carries: the default English lexicon, and what it taught the encoder.

    python scripts/ship_english.py [--home FOLDER]

Run it after any change that moves the English lexicon. tests/test_real_build.py says when.
"""

import argparse
import gzip
import io
import json
import tempfile
from pathlib import Path

import numpy as np

from lexgraph import Workspace
from lexgraph.files.lexicons import write_entries
from lexgraph.model import NEUTRAL_BELOW
from lexgraph.operations.ingestion import ingest_usage
from lexgraph.operations.running import prepare
from lexgraph.propagation.diffuse import tuning
from lexgraph.propagation.diffuse.classes import name_groups
from lexgraph.propagation.diffuse.nodes import Vector
from lexgraph.propagation.diffuse.stages import Materials, Workings, compute, open_materials
from lexgraph.propagation.methods import choose_settings
from lexgraph.scoring.built_lexicons import SHIPPED_LEXICON
from lexgraph.text.encoder import Encoder, Vectors
from lexgraph.text.usage_axes import SHIPPED_AXES, nearest, shipped_file

COMMON, FAMILIAR = 3.0, -0.15  # the least Zipf frequency and familiarity of an example of a group
BOTH_POLAR, BOTH_CLEAR = 0.15, 0.35
NEAR, THE_SAME = 0.45, 0.93  # cosines


def examples(materials: Materials, workings: Workings) -> dict[str, list[str]]:
    """The common words whose senses name a group of people, and the opinions that lie near them."""
    usage, dictionary, space = workings.usage, workings.dictionary.polarity, materials.space
    names = np.array(materials.nodes.names)
    share = workings.readings.share(materials.meanings.groups)
    polar = abs(usage.polarity) >= tuning.NO_GROUP_FROM
    lemmas = (workings.readings.lemmas.sum(axis=1) == 0) & (np.char.find(names, " ") < 0)
    member = (
        name_groups(materials.nodes, materials.meanings, workings.readings) & ~polar & ~workings.classes.slur
    )
    # A capital does not tell the encoder that *Friend* is a Quaker.
    ambiguous = np.isin(np.char.lower(names), names[~member & (workings.zipf > 0)])
    groups = names[member & (workings.zipf >= COMMON) & lemmas & ~ambiguous]
    groups = groups[np.log(np.linalg.norm(space.vectors(groups.tolist()), axis=1)) >= FAMILIAR]
    agreed = (dictionary * usage.polarity > 0) * np.minimum(abs(dictionary), abs(usage.polarity))
    opinions = usage.heard & lemmas & (polar | (agreed >= BOTH_POLAR) & (share == 0))
    cosines = nearest(space.vectors(names[opinions].tolist()), space.vectors(groups.tolist()), 1)[1][:, 0]
    kept = (cosines >= NEAR) & ((cosines < THE_SAME) | (agreed[opinions] >= BOTH_CLEAR))
    return {"groups": groups.tolist(), "opinions": names[opinions][kept].tolist()}


def carried_axis(vectors: Vectors, polarity: Vector, zipf: Vector, first: Vectors) -> Vectors:
    """The direction of English's final values, where plain things are neutral, as wide as `first`.

    Other languages score texts better by it than by the first, which the dictionary alone taught.
    """
    weighted = vectors.T * np.clip(zipf - 2, 0.3, 3) ** 2
    moments = weighted @ vectors + tuning.USAGE_PENALTY * np.eye(vectors.shape[1])
    axis = np.linalg.solve(moments, weighted @ np.where(abs(polarity) >= NEUTRAL_BELOW, polarity, 0))
    return axis * (vectors @ first).std() / (vectors @ axis).std()


def write_axes(materials: Materials, workings: Workings) -> None:
    taught, heard = workings.usage.axes, np.flatnonzero(workings.usage.heard)
    vectors = materials.space.vectors([materials.nodes.names[number] for number in heard])
    carried = carried_axis(vectors, workings.polarity[heard], workings.zipf[heard], taught.polarity)
    axes = {
        name: axis.astype(float).round(5).tolist()
        for name, axis in taught._replace(polarity=carried)._asdict().items()
    }
    rows = (
        f"{json.dumps(key)}: {json.dumps(value)}"
        for key, value in (axes | examples(materials, workings)).items()
    )
    SHIPPED_AXES.write_text("{\n" + ",\n".join(rows) + "\n}\n", encoding="utf-8")
    shipped_file.cache_clear()


def ship(workspace: Workspace) -> None:
    """The axes come first: they do not depend on the shipped ones, and the lexicon does."""
    english = workspace.language("en")
    workspace.ingest(*english.sources, lang=english)
    with workspace._session.writing() as graph:
        ingest_usage(graph, english, companion=True)
    task = prepare(graph, english, choose_settings({}), english.seeds, encoder=Encoder())
    with open_materials(task) as materials:
        write_axes(materials, compute(materials, lambda amount: None))
    write_entries(workspace.propagate("en", defaults=True).entries, text := io.StringIO())
    SHIPPED_LEXICON.write_bytes(gzip.compress(text.getvalue().encode(), mtime=0))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--home", type=Path, help="a workspace to keep, with no corrections or other sources")
    home = parser.parse_args().home
    with tempfile.TemporaryDirectory() as scratch, Workspace(home or scratch) as workspace:
        try:
            ship(workspace)
        finally:
            if not home:
                workspace.close()
                workspace.server.stop()


if __name__ == "__main__":
    main()
