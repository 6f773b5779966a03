"""What every reader yields. Forms are normal forms; a `lang` of None is the language being ingested."""

from typing import Literal, NamedTuple

Relation = Literal["SYNONYM", "ANTONYM", "NEAR_SYNONYM", "RELATED"]
SynsetRelation = Literal["SYNONYM", "ANTONYM", "NEAR_SYNONYM", "RELATED", "HYPERNYM"]

INFLECTION = "inflection"  # the rule of a RELATED link from a form to its lemma
GOES_WITH = "goes with"  # and of one from an adjective to another that people join it with by "and"


class About(NamedTuple):
    """What a file says of itself."""

    title: str = ""
    licence: str = ""
    citation: str = ""
    lang: str = ""  # of its words, where that may differ from the language being ingested
    same_as: str = ""  # the catalogue source of which it is a true copy


class Needs(NamedTuple):
    """A catalogue source whose synsets this one points to, and which is brought along."""

    source: str


class Word(NamedTuple):
    """A headword. The ends of links and senses become words without this record."""

    form: str
    pos: str | None = None
    weight: int = 1  # how much this use counts towards the commonest part of speech
    lang: str | None = None


class Link(NamedTuple):
    """An edge from a headword to a word that explains it."""

    head: str
    relation: Relation
    target: str
    symmetric: bool = False
    derived: bool = False  # follows from synsets, which `diffuse` and `inherit` use instead
    rule: str | None = None
    phrase: str | None = None
    target_lang: str | None = None
    head_lang: str | None = None


class Definition(NamedTuple):
    form: str
    text: str
    pos: str | None = None
    text_lang: str | None = None


class Synset(NamedTuple):
    id: str  # resource, version and the resource's own id: `wordnet:3.0:01123148-a`
    pos: str | None = None
    gloss: str | None = None
    gloss_lang: str | None = None
    ili: str | None = None
    examples: tuple[str, ...] = ()
    topic: str | None = None  # a wordnet's lexicographer file, such as `noun.feeling`


class Sense(NamedTuple):
    form: str
    synset: str
    rank: int  # 0 for the word's first sense in that part of speech
    id: str | None = None
    place: int | None = None  # 0 for the synset's first word
    tagged: int | None = None  # occurrences in the source's tagged corpus
    lang: str | None = None


class SynsetLink(NamedTuple):
    start: str
    relation: SynsetRelation
    end: str
    kind: str  # antonym, similar, also, verb_group, derivation, pertainym or hypernym


class ImpliedLinks(NamedTuple):
    """Asks for the word edges that follow from this source's senses, as a wordnet's do."""

    # A wordnet names the two words of an antonym pair itself; an OMW file has only the synsets.
    antonyms: bool


class Rated(NamedTuple):
    """A sense that people have rated, from a lexicon such as Pattern's."""

    form: str
    sense_id: str
    polarity: float
    subjectivity: float | None = None
    intensity: float | None = None
    reliability: float = 1.0
    pos: str | None = None
    gloss: str | None = None
    synset: str | None = None
    attributes: tuple[tuple[str, str], ...] = ()  # the file's other attributes, kept for writing it again


Record = About | Needs | Word | Link | Definition | Synset | Sense | SynsetLink | ImpliedLinks | Rated
