"""The manual cannot drift: its commands and queries run, and its links lead somewhere."""

import re
import shlex
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

import lexgraph

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, kind):
    return re.findall(rf"```{kind}\n(.*?)```", (ROOT / "docs" / page).read_text(encoding="utf-8"), re.DOTALL)


def test_the_command_reference_is_current():
    generated = subprocess.check_output([sys.executable, ROOT / "scripts" / "command_reference.py"])
    texts = (generated.decode(), (ROOT / "docs" / "commands.md").read_text(encoding="utf-8"))
    # How a value's type is spelled differs between releases of typer.
    now, written = (
        re.findall(r"^#.*|^\w.*|--[\w-]+|(?<=` \| )[^\[|]*\.", text, re.MULTILINE) for text in texts
    )
    assert now == written


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files_and_headings(page):
    assert page.name == "README.md" or f"(docs/{page.name})" in PAGES[0].read_text(encoding="utf-8")
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        file = page.parent / target if target else page
        assert file.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", file.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings]


def test_each_query_of_the_graph_page_answers(workspace, small_wordnet):
    workspace.build("en")
    queries = blocks("graph.md", "cypher")
    assert queries and all(workspace.query(query, {"word": "good"}) for query in queries)


def test_the_python_page_runs_and_names_real_methods(workspace, small_wordnet):
    exec("\n".join(blocks("python.md", "python")), names := {})
    names["workspace"].close()
    assert names["rows"] == [{"polarity": -0.3}] and "awful" in set(names["words"].word)
    text = (ROOT / "docs" / "python.md").read_text(encoding="utf-8")
    for owner, name in re.findall(r"`(Workspace|Lexicon)\.(\w+)`", text):
        assert hasattr(getattr(lexgraph, owner), name), name


def test_the_guide_to_correcting_tells_a_true_story(workspace, small_wordnet, cli, write):
    links = write("links.csv", "unpredictable,syn,bad\nunpredictable,ant,good\n")  # as bad as in WordNet
    workspace.build("en", sources=["wordnet-3.0", links], output="first.tsv")  # the guide's first command
    lines = "".join(blocks("correcting.md", "sh")).splitlines()
    commands = [shlex.split(line)[1:] for line in lines if line.startswith("lexgraph ")]
    printed = {}
    for command in commands[1:]:
        if command[0] != "browse":  # test_browser.py opens it
            printed.setdefault(command[0], []).append(cli(*command).stdout)
    assert "negative" in printed["score"][0] and "positive" in printed["score"][1]
    assert "seed" in printed["inspect"][0]
    assert "erratic" in printed["propagate"][0] and "erratic" in printed["diff"][0]
    assert Path("third.tsv").read_bytes() == Path("first.tsv").read_bytes() != Path("second.tsv").read_bytes()


def test_the_wheel_carries_every_statement_and_data_file(tmp_path):
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=ROOT, check=True
    )
    packed = set(zipfile.ZipFile(next(tmp_path.glob("*.whl"))).namelist())
    files = [
        file
        for folder in ("cypher", "lexgraph")
        for file in (ROOT / folder).rglob("*.*")
        if file.suffix != ".pyc"
    ]
    wanted = {"lexgraph/" + file.relative_to(ROOT).as_posix().removeprefix("lexgraph/") for file in files}
    assert wanted <= packed


def test_the_guide_to_scales_runs(workspace, small_wordnet, cli, write):
    write("waiting.txt", "sadness\nsorrow\n")
    for name in ("tweets.csv", "coded.csv"):
        write(name, "text,waiting\nSuch sorrow,1\nA table,0\n")
    workspace.build("en", scale="waiting", seeds="waiting.txt")  # the guide's second command
    for line in "".join(blocks("scales.md", "sh")).splitlines():
        if (command := shlex.split(line, comments=True)[1:])[0] != "build":
            cli(*command)
    assert Path("appendix.csv").read_text().splitlines()[1].startswith("waiting,sadness,1.0")
    assert Path("scored.csv").read_text().splitlines()[1].endswith(",2,0.707107,1")
    exec("\n".join(blocks("scales.md", "python")), names := {})
    assert names["scores"].scales["anger"].words == 1
