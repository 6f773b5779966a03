"""Writing a source's contents to the graph, and taking them out again."""

from collections import defaultdict
from collections.abc import Container, Sequence, Sized
from dataclasses import replace
from typing import Any

from lexgraph import progress
from lexgraph.graph.gateway import Graph, Job
from lexgraph.graph.held_ratings import store_rated
from lexgraph.graph.held_sources import save_source
from lexgraph.graph.ledger import EdgeKind, write_ledger
from lexgraph.graph.results import close_spread
from lexgraph.model import Source
from lexgraph.model.records import SynsetLink
from lexgraph.sources.contents import Contents


class Loader:
    """Works out every row first, so that a fault in the input leaves the graph as it was."""

    def __init__(self, graph: Graph, contents: Contents, source: Source) -> None:
        self._graph, self._contents, self._name = graph, contents, source.name
        borrowed, links = [], []
        if source.needs:
            borrowed = graph.value("load/synsets_of_sources", sources=source.needs)
            links = [SynsetLink(*row) for row in graph.value("load/links_of_sources", sources=source.needs)]
        self._synset_nodes: dict[str, int] = {id: node for id, node, _ in borrowed}
        if lost := contents.drop_senses_outside(self._synset_nodes):
            progress.note(f"Left out {lost:,} senses of {source.name} whose synset does not exist.")
        self._pos = contents.parts_of_speech({id: pos for id, _, pos in borrowed})
        self._implied = contents.implied_links(links)
        self.source = replace(
            source,
            words=sum(lang == source.lang for lang, _ in contents.words),
            synsets=len(contents.synsets),
            links=len(contents.links) + sum(map(len, self._implied.values())),
            has_ili=any(synset.ili for synset in contents.synsets.values()),
        )

    def load(self, others: Sequence[Source]) -> None:
        """Write everything. The source stays pending until the caller marks it complete."""
        contents = self._contents
        save_source(self._graph, self.source)
        parts: Sequence[Sized] = (
            contents.words,
            contents.synsets,
            contents.senses,
            contents.synset_links,
            contents.definitions,
        )
        with progress.step(
            f"Loading {self._name}", sum(len(part) for part in parts) + self.source.links
        ) as advance:
            langs = sorted({lang for lang, _ in contents.words})
            words_exist, synsets_exist = self._graph.read("load/nodes_exist", langs=langs)[0]
            words = self._write_nodes(words_exist, synsets_exist, advance)
            of_words, of_synsets = self._word_link_jobs(words), self._synset_link_jobs()
            lanes = [[self._definition_job(words), *of_words], of_synsets]
            # A new edge locks its nodes' other edges, so the lanes meet once senses join words to synsets.
            self._graph.write_in_lanes([lanes[0] + lanes[1]] if words_exist else lanes, advance)
            self._graph.write_batches(senses := self._sense_job(words), advance)
            self._write_ledger(words, [senses, *of_words, *of_synsets])
            store_rated(self._graph, self._name, contents.lang, contents.rated)
            if self.source.has_ili and any(other.has_ili for other in others):
                self._join_by_ili()

    def _job(self, name: str, rows: Sequence[Any], **parameters: Any) -> Job:
        return Job(f"load/{name}", rows, {"source": self._name, **parameters})

    def _write_nodes(self, words_exist: bool, synsets_exist: bool, advance: progress.Advance) -> list[int]:
        """Create or share each word and synset, and return the words' node ids by their numbers."""
        words = [(*key, pos) for key, pos in zip(self._contents.words, self._pos, strict=True)]
        synsets = list(map(tuple, self._contents.synsets.values()))
        # MERGE costs a look-up more than CREATE, so it is kept for what may be there already.
        word_nodes, synset_nodes = self._graph.write_in_lanes(
            [
                [self._job("merge_words" if words_exist else "create_words", words)],
                [self._job("merge_synsets" if synsets_exist else "create_synsets", synsets)],
            ],
            advance,
        )
        self._synset_nodes.update(zip(self._contents.synsets, synset_nodes, strict=True))
        return word_nodes

    def _word_link_jobs(self, words: list[int]) -> list[Job]:
        stated = defaultdict(list)
        for position, ((head, relation, target), link) in enumerate(self._contents.links.items()):
            marks = (link.symmetric or None, link.derived or None, link.rule, link.phrase, position)
            stated[relation].append((words[head], words[target], *marks))
        jobs = [self._job("create_word_links", rows, type=relation) for relation, rows in stated.items()]
        for relation, pairs in self._implied.items():
            rows = [(words[first], words[second]) for first, second in pairs]
            jobs.append(self._job("create_implied_links", rows, type=relation))
        return jobs

    def _synset_link_jobs(self) -> list[Job]:
        grouped, nodes = defaultdict(list), self._synset_nodes
        for start, relation, end, kind in self._contents.synset_links:
            grouped[relation, kind].append((nodes[start], nodes[end]))
        return [
            self._job("create_synset_links", rows, type=relation, kind=kind)
            for (relation, kind), rows in grouped.items()
        ]

    def _sense_job(self, words: list[int]) -> Job:
        rows = [
            (words[word], self._synset_nodes[synset], sense.rank, sense.id, sense.place, sense.tagged)
            for (word, synset), sense in self._contents.senses.items()
        ]
        return self._job("create_senses", rows)

    def _definition_job(self, words: list[int]) -> Job:
        rows = []
        ranks: dict[int, int] = defaultdict(int)
        for (word, text), definition in self._contents.definitions.items():
            rows.append(
                (words[word], text, definition.pos, definition.text_lang or self._contents.lang, ranks[word])
            )
            ranks[word] += 1
        return self._job("create_definitions", rows)

    def _write_ledger(self, words: list[int], jobs: list[Job]) -> None:
        names = {
            node: f"{lang}:{form}" for node, (lang, form) in zip(words, self._contents.words, strict=True)
        }
        names |= {node: id for id, node in self._synset_nodes.items()}
        lines = defaultdict(list)
        for job in jobs:
            type = job.parameters.get("type", "HAS_SENSE")
            stated, implied = job.name.endswith("word_links"), job.name.endswith("implied_links")
            for row in job.rows:
                lines[type, implied or (stated and bool(row[3]))].append(f"{names[row[0]]}\t{names[row[1]]}")
        for (type, derived), of_kind in lines.items():
            write_ledger(self._graph, EdgeKind(self._name, type, derived), of_kind)

    def _join_by_ili(self) -> None:
        own = defaultdict(list)
        for synset in self._contents.synsets.values():
            own[synset.ili].append(self._synset_nodes[synset.id])
        rows = [
            (node, other, source)
            for ili, other, source in self._graph.value("load/synsets_with_ili", source=self._name)
            for node in own.get(ili, ())
        ]
        self._graph.write_batches(self._job("join_by_ili", rows))


def unload(graph: Graph, name: str, returning: Container[tuple[str, str]] = ()) -> None:
    """Remove all that a source brought and no other holds, but not its record. Safe to run again.

    The `returning` words, which its new version has too, stay and keep their scores.
    """
    close_spread(graph)  # an unfinished run's edges would keep nodes alive
    graph.write("edits/delete_ledger", source=name)
    held = graph.value("load/nodes_of_source", source=name)
    nodes = [(node, (lang, form) in returning) for node, lang, form in held]
    with progress.step(f"Removing {name}", 2 * len(nodes)) as advance:
        for statement in ("delete_edges_of_source", "release_nodes"):
            graph.write_batches(Job(f"load/{statement}", nodes, {"source": name}), advance)
        graph.write("load/delete_ratings_of_source", source=name)
