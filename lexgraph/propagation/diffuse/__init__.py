"""Label propagation over words and synsets, refined by glosses, usage and connotation."""

from lexgraph.model import Run
from lexgraph.model.source import CONNOTATION
from lexgraph.propagation.diffuse.paths import explain
from lexgraph.propagation.task import Method, Outcome, Task
from lexgraph.sources.connotation import CONNOTATION_MODEL


def propagate(task: Task) -> Outcome:
    from lexgraph.propagation.diffuse.method import run  # `explain` must start without numpy

    return run(task)


def _in_prose(run: Run) -> str:
    sentences = ["Values were spread over the links by label propagation, with antonyms reversing the sign."]
    if run.encoder:
        sentences.append(
            "Where the dictionary was large enough, this was repeated from the strongest words found."
        )
    if run.settings["glosses"]:
        sentences.append("Where words had definitions, a ridge regression on these refined the values.")
    if run.encoder:
        sentences.append(
            f"They were combined with a ridge regression on word vectors from the encoder {run.encoder}, "
            "fitted to the propagated values, without labelled data. "
            "Words for groups of people, found by their senses and vectors, were made neutral."
        )
    if any(source["format"] == CONNOTATION for source in run.sources):
        sentences.append(
            "An adjective also took in the values of those that a masked language model "
            f"({CONNOTATION_MODEL}) expects to be joined to it by “and”."
        )
    return " ".join(sentences)


METHOD = Method(
    propagate,
    explain,
    _in_prose,
    {"glosses": True, "usage": True, "encoder": None},
    seeds="all",
    skips_lone_senses=True,
)
