"""The source `connotation`: edges from an adjective to those that people join it with by *and*.

scripts/ship_connotation.py asks a masked language model for them, and the package carries its answers.
"""

from collections.abc import Container, Iterator
from pathlib import Path

from lexgraph.files.inputs import read_lines
from lexgraph.files.languages import Language
from lexgraph.model.records import GOES_WITH, About, Link, Record
from lexgraph.shipped import SHIPPED

CONNOTATION_MODEL = "FacebookAI/roberta-base"
ABOUT = About(
    f"Adjectives that go together, by the language model {CONNOTATION_MODEL}",
    "MIT",
    "Liu et al. (2019). RoBERTa: A Robustly Optimized BERT Pretraining Approach. arXiv:1907.11692.",
)


def connotation_file(language: Language) -> Path:
    """Each line has an adjective, and after it the words that it goes with. Only English has such a file."""
    return SHIPPED / f"connotation-{language.base_code}.txt.gz"


def connotation_records(language: Language, held: Container[str]) -> Iterator[Record]:
    """Only words that a dictionary holds are linked, so this source brings none of its own."""
    yield ABOUT
    for _, line in read_lines(connotation_file(language)):
        word, *others = line.split()
        for other in others:
            if word in held and other in held:
                yield Link(word, "RELATED", other, rule=GOES_WITH)
