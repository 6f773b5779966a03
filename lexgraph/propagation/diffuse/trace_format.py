"""What a run keeps of each node, so that `explain` can show the real computation."""

from typing import NamedTuple

# A node is referred to by its form if it is one of the language's own words, and else by its number.
Reference = str | int

REVIEW = "review"  # the key of the words most worth asking about
WITH_GLOSSES = "glosses"
LEVELLING = 0.9  # a value levels off as tanh(LEVELLING * value)
SCALE = 1000  # values are kept as whole thousandths


def key_of(node: Reference) -> str:
    return f"={node}" if isinstance(node, str) else str(node)


class NodeTrace(NamedTuple):
    name: str | list[str] | None  # a synset's id, or a bridge word's language and form
    flow: int  # in the first diffusion, on a scale of its own
    value: int  # after the last round
    polarity: int
    inflow: Reference | None  # the neighbour from which most of the flow came
    nearer: Reference | None  # the neighbour on a shortest way to a seed
    shift: int  # from corrections
    shift_from: Reference | None


class WordTrace(NamedTuple):
    """Follows the node's fields, for the language's own words."""

    from_links: int  # the value before the rounds
    computed: int  # the polarity before anything that people entered moved it
    strength: int
    muted: str | None  # `grammar` or `name`
    neighbours: list[Reference]
    shares: list[int]  # each neighbour's signed share of the word's weight
