"""No command serves an outdated value in silence, or drops what a person gave."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from lexgraph import LexgraphError, Lexicon, Workspace

SEEDS = {"good": 1, "bad": -1}
LINKS = "good SYN fine\nfine SYN neat\nbad SYN poor\npoor SYN shabby\n"


@pytest.fixture
def built(workspace, write):
    workspace.build(
        "xx", sources=[write("links.txt", LINKS), write("more.txt", "bad SYN grim\n")], seeds=SEEDS
    )
    return workspace


def contents(folder):
    return {file.name: file.read_bytes() for file in Path(folder).iterdir()}


@pytest.mark.skipif(os.name != "posix", reason="needs ulimit")
def test_a_bundle_that_cannot_be_written_leaves_the_old_one_whole(built, write):
    built.bundle("deposit")
    before = contents("deposit")
    built.ingest(write("more.txt", "".join(f"bad SYN grim{number}\n" for number in range(300))))
    built.propagate()
    command = f"ulimit -f 4; {sys.executable} -m lexgraph export --bundle deposit"
    assert subprocess.run(["sh", "-c", command], capture_output=True).returncode
    assert contents("deposit") == before


def test_a_new_bundle_keeps_the_citation_and_a_persons_files_and_drops_its_own_old_ones(built, write):
    built.annotate.import_(write("kim.csv", "word,polarity\nneat,0.4\n"))
    built.propagate()
    built.bundle("deposit")
    built.annotate.remove("kim")
    built.propagate()
    assert "ratings.csv" in contents("deposit")
    built.bundle("deposit")
    assert "ratings.csv" not in contents("deposit")

    cited = Path("deposit/CITATION.cff").read_text().replace("Put the authors here", "A. Author")
    own = {write("deposit/CITATION.cff", cited): cited, write("deposit/ratings.csv", "mine"): "mine"}
    for force in (False, True):
        built.bundle("deposit", force=force)
        assert {file: file.read_text() for file in own} == own


def test_adapted_values_are_added_to_the_seeds_and_dropped_seeds_are_named(built, write, cli):
    evidence = write("hotels.evidence.csv", "word,polarity,origin\nshabby,-0.6,adapted\ngood,-0.2,adapted\n")
    for arguments in (("--seeds", evidence), ()):
        assert "No longer" not in cli("propagate", *arguments).stderr
        words = built.lexicon()
        assert [words[word].polarity for word in ("good", "bad", "shabby")] == [1, -1, -0.6]
    said = cli("propagate", "--seeds", write("seeds.csv", "good,1\npoor,-1\n")).stderr
    assert "No longer seeds: bad, shabby." in said


@pytest.mark.parametrize("change", ["forget", "ingest", "correct", "query"])
def test_scoring_warns_of_stale_scores_as_export_does(built, write, cli, change):
    texts = write("texts.txt", "a grim day\n")
    assert "stale" not in cli("score", "grim").stderr
    {
        "forget": lambda: built.forget("more.txt"),
        "ingest": lambda: built.ingest(write("third.txt", "good SYN grim\n")),
        "correct": lambda: built.correct("grim", polarity=0.3),
        "query": lambda: built.query("MATCH (:Word {form: 'grim'})-[edge]-() DELETE edge", write=True),
    }[change]()
    [warning] = [line for line in cli("export").stderr.splitlines() if "stale" in line]
    assert warning in cli("score", "grim").stderr and warning in cli("report", texts).stderr
    built.propagate()
    assert "stale" not in cli("score", "grim").stderr


@pytest.mark.parametrize("method", ["diffuse", "votes"])
def test_undoing_never_brings_back_a_value_of_another_run(built, method):
    turned = {"good": -1, "bad": 1}
    wanted = built.propagate(seeds=turned, method=method).lexicon["neat"]
    built.propagate(seeds=SEEDS)
    built.correct("neat", polarity=0.9)
    built.propagate(seeds=turned)
    built.undo("neat")
    for lexicon in (Lexicon.current(), built.lexicon(all=True)):
        found = lexicon.get("neat")
        assert (found and found[:3]) == (wanted[:3] if method == "diffuse" else None)
    assert built.inspect("neat").polarity == (wanted.polarity if method == "diffuse" else None)


def test_accuracy_is_the_same_on_the_screen_and_in_json(cli, write):
    file = write("three.csv", "label,text\npositive,great\nnegative,awful\nneutral,a table\nneutral,lovely\n")
    result = json.loads(cli("evaluate", "texts", file, "--json").stdout)
    assert (result["texts"], result["accuracy"], result["precision"]) == (4, 0.75, 0.5)
    assert "75.0%" in cli("evaluate", "texts", file).stdout


def test_with_nothing_built_the_packages_lexicon_is_measured_and_exported(cli, write, tmp_path):
    gold = write("gold.csv", "word,polarity\nlovely,1\nawful,-1\n")
    for lang in ((), ("--lang", "en")):
        assert json.loads(cli("evaluate", "words", gold, "--json", *lang).stdout)["accuracy"] == 1
    assert "No judge" in cli("evaluate", "words", "--lang", "en", fails=True).stderr
    assert Workspace().export("adjectives.tsv", pos="adj") == len(Lexicon.load("adjectives.tsv")) > 1000
    assert not (tmp_path / "home" / "neo4j").exists()


def test_no_pattern_of_a_language_file_hangs_a_command(cli, write):
    def language(pattern):
        return write("xx.toml", f"code = 'xx'\n[scoring.negated_forms]\n'{pattern}' = ''\n")

    words = {"good": 1}
    assert Lexicon(words, language(r"^(\w+)+m[ae]$")).score("a" * 400 + "b " + "a" * 10**5).label == "neutral"
    assert "takes too long" in cli("language", language("^(a|aa)+$"), "--check", fails=True).stderr
    with pytest.raises(LexgraphError, match=r"negated_forms.*takes too long"):  # no trial word has this start
        Lexicon(words, language("^xyz(a|aa)+$")).score("xyz" + "a" * 80 + "b")
