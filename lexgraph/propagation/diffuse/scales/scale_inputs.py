"""All that the runs of scales read, once for as many scales as a command makes."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.sparse import csr_array

from lexgraph.embeddings.encoder import Vectors
from lexgraph.embeddings.usage_axes import WordSpace, near_groups, unit
from lexgraph.propagation.diffuse import tuning
from lexgraph.propagation.diffuse.classes import find_names, name_groups
from lexgraph.propagation.diffuse.encoded_words import in_use, zipf_frequencies
from lexgraph.propagation.diffuse.meanings import Meanings, read_meanings
from lexgraph.propagation.diffuse.network import Network, open_network
from lexgraph.propagation.diffuse.nodes import Mask, Nodes, Numbers, Vector, read_nodes
from lexgraph.propagation.diffuse.readings import Readings
from lexgraph.propagation.task import Task
from lexgraph.text.known_words import KnownWords


@dataclass(frozen=True)
class ScaleInputs:
    task: Task
    nodes: Nodes
    network: Network
    meanings: Meanings
    space: WordSpace | None

    @cached_property
    def readings(self) -> Readings:
        return Readings(self.nodes, self.meanings, self.network.links)

    @cached_property
    def words_by_sense(self) -> csr_array:
        return self.readings.own_senses.T.tocsr()

    @cached_property
    def zipf(self) -> Vector:
        return zipf_frequencies(
            self.nodes, self.space.known if self.space else KnownWords(self.task.language.code)
        )

    @cached_property
    def names(self) -> Mask:
        return find_names(self.nodes)

    @cached_property
    def own(self) -> Mask:
        return np.arange(len(self.nodes)) < self.nodes.own

    @cached_property
    def encoded(self) -> Numbers:
        """The words that usage is asked about. `vectors` has a row for each."""
        if self.space is None:
            return np.zeros(0, int)
        return np.flatnonzero(in_use(self.nodes, self.meanings.listed, self.space, self.zipf) & ~self.names)

    @cached_property
    def vectors(self) -> Vectors:
        assert self.space
        return self.space.vectors([self.nodes.names[number] for number in self.encoded])

    @cached_property
    def directions(self) -> Vectors:
        return unit(self.vectors)

    @cached_property
    def groups(self) -> Mask:
        """Words for groups of people, slurs among them."""
        found = name_groups(self.nodes, self.meanings, self.readings, np.zeros(len(self.nodes)))
        found |= self.readings.share(self.meanings.slurs) >= tuning.CLASS_SHARE
        if self.space:
            found[self.encoded[near_groups(self.space.encoder, self.vectors)]] = True
        return np.asarray(found | (self.readings.lemmas @ found > 0) & ~self.meanings.listed)

    @cached_property
    def kinds(self) -> Numbers:
        """Each synset's lexicographer file, such as `noun.animal`, as a number from 1. Other nodes have 0."""
        kinds = np.zeros(len(self.nodes), int)
        for kind, (_, ids) in enumerate(self.task.graph.read("scales/kinds", sources=self.task.sources), 1):
            kinds[self.nodes.numbers[ids]] = kind
        return kinds

    @cached_property
    def _inverse_moments(self) -> Vector:
        rows = self.directions - self.directions.mean(axis=0)
        return np.linalg.inv((rows.T @ rows).astype(float) + tuning.PENALTY * np.eye(rows.shape[1]))

    def taught(self, values: Vector) -> Vector:
        """What a ridge regression from the words' vectors makes of their values."""
        own = (values[self.encoded] - values[self.encoded].mean()).astype(np.float32)
        return self.standardised(
            self.directions @ (self._inverse_moments @ (own @ self.directions)).astype("f")
        )

    def standardised(self, values: Vectors) -> Vector:
        """Of the words that are encoded, as a value for each node."""
        placed = np.zeros(len(self.nodes))
        placed[self.encoded] = (values - values.mean()) / max(float(values.std()), 1e-9)
        return placed

    def number(self, form: str) -> int | None:
        words = self.task.words
        return int(self.nodes.numbers[[words[form]]][0]) if form in words else None

    def glosses(self, synsets: Numbers) -> list[str]:
        return list(self.task.graph.value("scales/glosses", synsets=self.nodes.ids[synsets].tolist()))


@contextmanager
def open_scale_inputs(task: Task) -> Iterator[ScaleInputs]:
    nodes = read_nodes(task)
    space = WordSpace(task.encoder, task.language) if task.encoder else None
    with ThreadPoolExecutor(1) as aside:  # Python waits for two statements at once
        meanings = aside.submit(read_meanings, task, nodes)
        with open_network(task, nodes) as network:
            yield ScaleInputs(task, nodes, network, meanings.result(), space)
