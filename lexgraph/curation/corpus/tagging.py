"""From a token to the words of the graph that it may be, by part of speech."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from lexgraph.files.languages import Language
from lexgraph.graph.gateway import Graph
from lexgraph.graph.results import merged_pos
from lexgraph.model import folded, normal_form
from lexgraph.text.lemmas import lemmatiser

Analysis = Mapping[str, str]  # a lemma for each part of speech, the likeliest first

_REMEMBERED = 1 << 18  # distinct tokens


def parts_of_speech(graph: Graph, lang: str, sources: Sequence[str]) -> dict[str, tuple[str, ...]]:
    listed = graph.value("ratings/tagged_words", lang=lang, sources=sources)
    known = {form: merged_pos(by_source) for form, by_source in listed}
    for form, usual in graph.value("ratings/usual_parts_of_speech", lang=lang, sources=sources):
        known[form] = tuple(pos for pos in known.get(form, ()) if pos in usual)
    return known


class Tagger:
    """Stands in for a tagger, with the graph's parts of speech and a lemmatiser. It sees no context."""

    def __init__(self, language: Language, known: Mapping[str, Sequence[str]]) -> None:
        self._known = known
        self._by_folded = {folded(form): form for form in sorted(known)}  # lower case wins
        self._code = language.code
        self._function_words = {folded(word) for word in (*language.function_words, *language.negators)}
        self.guess = lru_cache(_REMEMBERED)(self._guess)
        self.tagged = lru_cache(_REMEMBERED)(self._tagged)

    def _guess(self, token: str) -> Analysis:
        key = folded(token := normal_form(token))
        if key in self._function_words or len(key) < 2 or key[0].isdigit():
            return {}
        lemma = lemmatiser(self._code)(token)
        analysis: dict[str, str] = {}
        for form in (self._by_folded.get(lemma), self._by_folded.get(key)):
            if form and folded(form) not in self._function_words:
                for pos in self._known[form]:
                    analysis.setdefault(pos, form)
        return analysis

    def _tagged(self, token: str, lemma: str, pos: str, starts_sentence: bool) -> Analysis:
        """A word that a treebank has tagged, in the graph's spelling."""
        if lemma in ("", "_"):
            lemma = self.guess(token).get(pos) or lemmatiser(self._code)(token)
        elif " " not in token:
            lemma = lemma.replace("_", "")  # Dutch treebanks mark the joints of a compound so
        lemma = normal_form(lemma)
        if lemma not in self._known or starts_sentence:
            lemma = self._by_folded.get(folded(lemma), lemma.lower() if starts_sentence else lemma)
        return {pos: lemma} if lemma[:1].isalpha() else {}
