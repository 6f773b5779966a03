import random
from collections import deque

import pytest

from lexgraph import LexgraphError

SEEDS = {"good": 1, "bad": -1}


@pytest.fixture
def vote(workspace, write):
    """Ingest rows such as `good SYN fine`, run votes, and return every word reached."""

    def vote(rows, seeds=SEEDS, **options):
        workspace.ingest(write("edges.txt", rows.replace("; ", "\n")), lang="xx")
        workspace.propagate(seeds=seeds, method="votes", defaults=True, **options)
        return workspace.lexicon(all=True)

    return vote


def counters(lexicon):
    return {word: (e.positive, e.negative, e.neutral, e.distance) for word, e in lexicon.items()}


@pytest.mark.parametrize("order", ["levels", "queue"])
def test_table_3_of_the_paper(vote, order):
    rows = "injusto ANT justiça; injusto ANT justo; injusto SYN arbitrário; injusto SYN ilegal"
    assert counters(vote(rows, {"injusto": -1, "justo": 1}, order=order)) == {
        "injusto": (0, 1, 0, 0),
        "justo": (2, 0, 0, 0),
        "justiça": (1, 0, 0, 1),
        "arbitrário": (0, 1, 0, 1),
        "ilegal": (0, 1, 0, 1),
    }


def test_strength_is_the_winning_share_and_reliability_falls_with_distance(vote):
    rows = "good SYN a; good SYN b; bad SYN c; a SYN mixed; b SYN mixed; c SYN mixed; a SYN far"
    words = vote(rows)
    assert words["mixed"].polarity == pytest.approx(2 / 3)
    assert words["good"].reliability == 1 > words["a"].reliability > words["far"].reliability
    assert words["far"].reliability > words["mixed"].reliability


def test_a_tie_casts_nothing_but_extends_distance(vote):
    words = vote("good SYN torn; bad SYN torn; torn SYN beyond")
    assert counters(words)["beyond"] == (0, 0, 0, 2)
    assert words["torn"].label == words["beyond"].label == "neutral"


def test_decay_lets_the_nearer_seed_win_as_in_figure_2(vote):
    rows = "good SYN b; b SYN y; bad SYN y"
    assert vote(rows)["y"].label == "neutral"
    assert counters(vote(rows, decay=0.5))["y"] == (0.5, 1, 0, 1)


def test_depth_stops_the_spread_and_a_new_run_replaces_the_last_whole(vote, workspace):
    rows = "good SYN a; a SYN b; b SYN c; bad SYN d"
    assert "c" in vote(rows)
    assert set(vote(rows, {"good": 1, "absent": -1}, depth=2)) == {"good", "a", "b"}
    left = workspace.query("MATCH (w:Word) WHERE w.form IN ['c', 'bad'] RETURN labels(w) AS l, keys(w) AS k")
    assert [(row["l"], sorted(row["k"])) for row in left] == [
        (["Word"], ["form", "lang", "pos", "sources"])
    ] * 2


def test_a_neutral_seed_casts_on_its_own_counter(vote):
    words = vote("table SYN desk; table ANT chair; good SYN desk", {"table": 0, "good": 1, "absent": -1})
    assert counters(words)["desk"] == (1, 0, 1, 1)
    assert counters(words)["chair"] == (0, 0, 1, 1)


def test_a_pair_that_two_sources_give_casts_one_vote(vote, workspace, write):
    workspace.ingest(write("more.txt", "good SYN fine\ngood NEAR_SYNONYM fine"), lang="xx")
    assert vote("good SYN fine; bad SYN poor")["fine"].positive == 1


def by_the_book(edges, seeds, undirected):
    """The queue of the paper's section 2.3, in memory."""
    neighbours = {word: {} for head, _, target in edges for word in (head, target)}
    for head, relation, target in edges:
        neighbours[head].setdefault(target, relation)
        if undirected:
            neighbours[target].setdefault(head, relation)
    queue = deque(word for word in neighbours if word in seeds)
    state = {word: [int(seeds[word] == sign) for sign in (1, -1, 0)] + [0] for word in queue}
    done = set()
    while queue:
        done.add(word := queue.popleft())
        tally = state[word][:3]
        sign = (1, -1, 0)[tally.index(max(tally))] if tally.count(max(tally)) == 1 else None
        for other, relation in neighbours[word].items():
            if other not in state:
                state[other] = [0, 0, 0, state[word][3] + 1]
                queue.append(other)
            if sign is not None and not (undirected and other in done):
                state[other][(1, -1, 0).index(-sign if relation == "ANT" else sign)] += 1
    return {word: tuple(values) for word, values in state.items()}


def random_edges(seed):
    rng, words = random.Random(seed), [f"w{n}" for n in range(40)]
    pairs = [rng.sample(words, 2) for _ in range(120)]
    return [(head, rng.choice(["SYN", "SYN", "ANT"]), target) for head, target in pairs]


RANDOM_SEEDS = {"w0": 1, "w1": -1, "w2": 0, "w3": 1}


@pytest.mark.parametrize(("seed", "undirected"), [(1, False), (2, False), (3, True), (4, True)])
def test_the_queue_agrees_with_the_paper_on_random_graphs(vote, workspace, seed, undirected):
    edges = random_edges(seed)
    words = vote("\n".join(map(" ".join, edges)), RANDOM_SEEDS, order="queue", undirected=undirected)
    assert counters(words) == by_the_book(edges, RANDOM_SEEDS, undirected)
    assert not workspace.query("MATCH (w:Word) WHERE w.turn IS NOT NULL OR w:Frontier RETURN w")


@pytest.mark.parametrize("options", [{}, {"order": "queue"}, {"undirected": True, "decay": 0.5}])
def test_the_explanation_adds_up_to_the_counters(vote, workspace, options):
    words = vote("\n".join(map(" ".join, random_edges(5))), RANDOM_SEEDS, **options)
    for entry in [entry for entry in words.values() if entry.distance][:12]:
        why = workspace.inspect(entry.word).why
        assert sum(pull.amount for pull in why.pulls) == pytest.approx(entry.positive - entry.negative)
        assert all(path[0].origin == "seed" and path[-1].name == entry.word for path in why.paths)
        queried = workspace.query("path-to-seeds", {"word": entry.word})
        assert [[node["form"] for node in row["path"][::-2]] for row in queried] == [
            [step.name for step in path] for path in why.paths
        ]
        if entry.polarity:
            assert why.paths
            for path in why.paths:
                reversals = sum(step.relation == "antonym" for step in path)
                assert path[0].polarity * (-1) ** reversals * entry.polarity > 0


def test_cypher_tells_who_voted_at_which_level(vote, workspace):
    vote("good SYN a; bad ANT b; a SYN b; good SYN torn; bad SYN torn; torn SYN b")
    [b] = workspace.query("MATCH (w:Word {form: 'b'}) RETURN w.because AS because, w.pulls AS pulls")
    assert b == {"because": ["not xx:bad", "xx:a"], "pulls": [1, 1]}
    cast = workspace.query(
        "MATCH (w:Word WHERE w.form IN ['a', 'bad', 'torn']) RETURN w.distance, w.cast ORDER BY w.form"
    )
    assert [tuple(row.values()) for row in cast] == [(1, 1), (0, -1), (1, None)]


def test_steps_prints_each_level(vote, cli):
    vote("good SYN a; bad SYN b; a SYN c")
    assert cli("propagate", "--steps").stdout.splitlines()[:3] == [
        "Level 0: 2 words (1 positive, 1 negative) bad, good",
        "Level 1: 2 words (1 positive, 1 negative) a, b",
        "Level 2: 1 word (1 positive, 0 negative) c",
    ]


@pytest.mark.parametrize("order", ["levels", "queue"])
def test_a_correction_that_no_seed_reaches_still_speaks_to_its_neighbours(vote, workspace, order):
    vote(rows := "good SYN a; far SYN near; near SYN beyond")
    workspace.correct("far", polarity=-0.5)
    words = vote(rows, order=order)
    assert (words["far"].polarity, counters(words)["near"]) == (-0.5, (0, 1, 0, None))
    assert "beyond" not in words


def test_votes_cross_bridge_words_and_leave_their_own_results(workspace, write, small_wordnet):
    workspace.ingest(write("en.txt", "good ANT bad\nbad SYN poor\n"), lang="en")
    english = list(
        workspace.propagate(
            "en", seeds={"poor": 1, "absent": -1}, method="votes", undirected=True
        ).lexicon.values()
    )
    entry = '{"word": "%s", "lang_code": "nl", "pos": "adj", "senses": [{"glosses": ["good"]}]}\n'
    workspace.ingest(write("nl.jsonl", entry % "goed" + entry % "braaf"), lang="nl", definition_lang="en")
    dutch = workspace.propagate(
        "nl", seeds={"goed": 1, "absent": -1}, method="votes", undirected=True
    ).lexicon
    assert (dutch["braaf"].polarity, dutch["braaf"].distance) == (1, 2)
    [path] = workspace.inspect("braaf", "nl").why.paths
    assert [(step.name, step.lang, step.polarity) for step in path] == [
        ("goed", None, 1),
        ("good", "en", 1),
        ("braaf", None, 1),
    ]
    assert list(workspace.lexicon("en").values()) == english


def test_levels_do_not_depend_on_the_order_of_rows(vote):
    rows = list(map(" ".join, random_edges(6)))
    first = vote("\n".join(rows), RANDOM_SEEDS, decay=0.7)
    assert list(vote("\n".join(reversed(rows)), RANDOM_SEEDS, decay=0.7).values()) == list(first.values())


def test_missing_seeds_are_named_with_near_spellings(vote, caplog):
    vote("good SYN fine; terrible SYN awful", {"Good": 1, "terible": -1})
    assert "terible (near: terrible)" in caplog.text
    assert "Good" not in caplog.text
    with pytest.raises(LexgraphError, match="None of the seeds is in the graph"):
        vote("good SYN fine", {"bon": 1, "absent": -1})


def test_a_bare_propagate_repeats_the_last_run_and_each_option_replaces_its_own(vote, workspace, cli):
    vote("good SYN a; a SYN b; b SYN c; bad SYN d", depth=1, decay=0.5)
    assert "--method votes --depth 1 --decay 0.5" in cli("propagate").stderr
    workspace.propagate(depth=2)
    assert counters(workspace.lexicon())["b"] == (0.5, 0, 0, 2)
    with pytest.raises(LexgraphError, match="order='queue' is for method='votes'"):
        workspace.propagate(method="diffuse", order="queue")


def test_a_word_given_both_signs_is_an_error(vote, cli, write):
    vote("good SYN fine; bad SYN poor")
    failed = cli("propagate", "--seeds", write("seeds.csv", "good,1\nbad,-1\ngood,-1\n"), fails=True)
    assert "line 3" in failed.stderr


def test_papels_labels_after_a_pair_are_no_words(vote):
    rows = "bom SINONIMO_ADJ_DE catita\t;pop;\nbom SINONIMO_ADJ_DE bacana\t;;Bras"
    assert set(vote(rows, {"bom": 1, "absent": -1})) == {"bom", "catita", "bacana"}
