"""`diffuse` on small graphs, whose values can be reasoned out."""

import io
import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from wordnets import write_wndb

from lexgraph.files.lexicons import write_entries
from lexgraph.operations import running
from lexgraph.propagation.diffuse import explain, network
from lexgraph.propagation.diffuse.nodes import read_nodes
from lexgraph.propagation.diffuse.solving import diffuse, solve
from lexgraph.propagation.diffuse.weighing import WEIGHTS
from lexgraph.propagation.methods import choose_settings

SEEDS = {"good": 1, "bad": -1}
# The worked graph of docs/methods.md.
WORKED = (
    "good SYN fine; good ANT bad; bad SYN awful; good SYN plain; bad SYN plain; "
    "fine SYN elegant; elegant ANT clumsy; awful SYN clumsy"
)


@pytest.fixture
def spread(workspace, write):
    """Ingest rows such as `good SYN fine`, run diffuse, and return every word reached."""

    def spread(rows=None, seeds=SEEDS, **options):
        if rows:
            workspace.ingest(write("edges.txt", rows.replace("; ", "\n")), lang="xx")
        workspace.propagate(seeds=seeds, defaults=True, **options)
        return workspace.lexicon(all=True)

    return spread


@pytest.fixture
def english(workspace, tmp_path):
    workspace.ingest(write_wndb(tmp_path / "dict"), lang="en")
    workspace.propagate()
    return workspace


def exported(lexicon):
    stream = io.StringIO()
    write_entries(lexicon.values(), stream)
    return stream.getvalue()


def why(workspace, word):
    return explain(workspace._session.graph, workspace.last_run(), word)


def test_the_worked_graph(spread):
    words = spread(WORKED)
    assert {word: (round(e.polarity, 2), e.label, e.distance) for word, e in words.items()} == {
        "good": (1, "positive", 0),
        "fine": (0.25, "positive", 1),
        "elegant": (0.24, "positive", 2),
        "plain": (0, "neutral", 1),
        "clumsy": (-0.24, "negative", 2),
        "awful": (-0.26, "negative", 1),
        "bad": (-1, "negative", 0),
    }
    votes = spread(method="votes")
    assert [
        (votes[word].polarity, round(votes[word].reliability, 2)) for word in ("fine", "plain", "clumsy")
    ] == [(1, 0.5), (0, 0), (-1, 0.57)]


def test_cypher_solves_the_stated_equation(workspace, write, monkeypatch):
    monkeypatch.setattr(network, "_BLOCK_SIZE", 3)
    workspace.ingest(write("edges.txt", WORKED.replace("; ", "\n")), lang="xx")
    task = running.prepare(workspace._session.graph, workspace.language("xx"), choose_settings({}), SEEDS)
    nodes = read_nodes(task)
    weights = np.zeros((len(nodes), len(nodes)))
    for first, relation, second in map(str.split, WORKED.split("; ")):
        a, b = nodes.names.index(first), nodes.names.index(second)
        weights[a, b] = weights[b, a] = WEIGHTS["ANTONYM" if relation == "ANT" else "SYNONYM"]
    source = np.linspace(-1, 2, len(nodes))
    mean = weights / abs(weights).sum(axis=1, keepdims=True)
    with network.open_network(task, nodes) as opened:
        solved = diffuse(opened, source, 0.99, held=np.zeros(len(nodes), dtype=bool))
        distance, _ = opened.distances(np.array([nodes.names.index("good")]))
    assert solved == pytest.approx(np.linalg.solve(np.eye(len(nodes)) - 0.99 * mean, source), abs=1e-4)
    assert distance[nodes.names.index("clumsy")] == 3
    assert not workspace.query("MATCH (n) WHERE labels(n) = [] RETURN n")


@given(st.integers(1, 30), st.integers(0, 2**32 - 1))
@settings(max_examples=40)
def test_conjugate_gradients_agree_with_a_direct_solution(size, seed):
    random = np.random.default_rng(seed)
    factor, target = random.normal(size=(size, size)), random.normal(size=size)
    matrix = factor @ factor.T + np.eye(size)
    solved = solve(matrix.__matmul__, target, matrix.diagonal())
    assert solved == pytest.approx(np.linalg.solve(matrix, target), abs=1e-3)


def test_an_antonym_reverses_and_two_restore(spread):
    words = spread("good ANT a; a ANT b; bad SYN c; lone SYN apart")
    assert [words[word].label for word in "abc"] == ["negative", "positive", "negative"]
    assert (words["a"].positive, words["a"].negative) == (0, 2)
    assert "lone" not in words


def test_a_pair_counts_once_and_an_antonym_outweighs(spread):
    words = spread(
        "good SYN even; even SYN good; good NEAR_SYNONYM even; bad SYN even; good SYN x; x ANT good; "
        "bad ANT y"
    )
    assert words["even"].label == "neutral"
    assert words["even"].reliability == pytest.approx(0.5, abs=0.01)
    assert words["x"].label == "negative"


def test_seeds_may_be_graded_or_neutral(spread):
    rows = "great SYN a; okay SYN b; great SYN wall; wall SYN c"
    words = spread(rows, {"great": 1, "okay": 0.3, "wall": 0, "absent": -1})
    assert words["a"].polarity > words["b"].polarity > 0
    assert (words["okay"].polarity, words["wall"].label, words["c"].label) == (0.3, "neutral", "neutral")
    assert {entry.label for entry in spread(seeds={"wall": 0}).values()} == {"neutral"}


def test_a_seed_without_links_stands_alone(spread):
    words = spread("good SYN good; a SYN b", {"good": 1, "absent": -1})
    assert {word: entry.polarity for word, entry in words.items()} == {"good": 1, "absent": -1}


def test_depth_leaves_out_far_words(spread):
    assert set(spread(WORKED, depth=1)) == {"good", "bad", "fine", "awful", "plain"}


def test_a_contradicted_seed_is_reported_and_keeps_its_value(spread, caplog):
    rows = "good SYN fine; good SYN nice; fine SYN nice; great SYN good; great SYN nice; great SYN fine"
    assert spread(rows, {"good": 1, "great": 1, "fine": 1, "nice": -1})["nice"].polarity == -1
    assert "speak against nice." in caplog.text


def test_senses_have_their_own_polarity(english):
    senses = english.query(
        "MATCH (:Word {form: 'cheap'})-[sense:HAS_SENSE]->(synset) RETURN synset.gloss, sense.polarity"
    )
    polarity = dict(row.values() for row in senses)
    assert polarity["of bad quality"] < 0 < polarity["good for its low price"]


def test_size_is_strength_and_function_words_are_neutral(english):
    words = english.lexicon(all=True)
    assert words["excellent"].polarity > words["decent"].polarity > 0.1
    assert (words["just"].label, words["unjust"].label) == ("neutral", "negative")
    assert words["excellent"].subjectivity > words["just"].subjectivity
    assert (words["nice"].distance, words["excellent"].distance) == (1, 2)
    assert "table" not in english.lexicon()


def test_no_glosses_gives_the_graphs_own_answer(english):
    with_glosses = english.lexicon(all=True)
    assert 0 < why(english, "excellent").gloss_share < 1
    english.propagate(glosses=False)
    assert 0 < english.lexicon(all=True)["excellent"].polarity < with_glosses["excellent"].polarity
    assert why(english, "excellent").gloss_share is None


def test_paths_run_from_a_seed_along_real_edges(english):
    explanation = why(english, "terrible")
    assert [(step.name, step.relation) for step in explanation.paths[0][-2:]] == [
        ("{awful, terrible, dreadful}", "similar"),
        ("terrible", "word"),
    ]
    assert explanation.paths[0][0].origin == "seed"
    assert explanation.paths[0][-2].sense == "extremely bad"
    pulls = {pull.sense: pull.amount for pull in why(english, "cheap").pulls}
    assert pulls["of bad quality"] < 0 < pulls["good for its low price"]
    for word, entry in english.lexicon(all=True).items():
        paths = why(english, word).paths
        assert bool(paths) == bool(entry.distance)
        assert all(path[0].origin == "seed" and path[-1].name == word for path in paths)


def test_a_correction_moves_its_neighbours_and_undo_restores_the_bytes(english):
    before = english.lexicon(all=True)
    english.correct("unpredictable", polarity=0.5)
    english.propagate()
    after = english.lexicon(all=True)
    assert (after["unpredictable"].polarity, after["unpredictable"].distance) == (
        0.5,
        before["unpredictable"].distance,
    )
    assert after["fickle"].polarity > before["fickle"].polarity + 0.1
    assert after["predictable"].polarity < before["predictable"].polarity - 0.1
    assert after["sorrow"] == before["sorrow"]
    assert why(english, "fickle").paths[0][0].origin == "correction"
    english.undo("unpredictable")
    english.propagate()
    assert exported(english.lexicon(all=True)) == exported(before)


def test_cuts_hold_in_a_shared_synset_and_between_linked_ones(english):
    english.correct("cheap", unlink="shoddy")
    english.correct("terrible", unlink="bad")
    english.propagate(glosses=False)
    words = english.lexicon(all=True)
    assert (words["cheap"].label, words["shoddy"].label) == ("positive", "negative")
    assert "terrible" not in words


def test_a_cut_word_edge_carries_nothing(spread, workspace):
    spread(WORKED)
    workspace.correct("plain", unlink="good")
    assert spread()["plain"].label == "negative"


def test_explaining_needs_no_numerical_library():
    code = (
        "import sys, lexgraph.propagation.diffuse; sys.exit(bool({'scipy', 'wordfreq'} & set(sys.modules)))"
    )
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
