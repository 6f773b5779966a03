"""kill -9 and Ctrl-C at every point where a command makes something permanent."""

import itertools
import multiprocessing
import os
import signal
import subprocess
import sys
from pathlib import Path

import neo4j
import pytest
from wordnets import lmf_text

from lexgraph import LexgraphError, Workspace
from lexgraph.graph.gateway import Graph

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs fork and signals")

SEEDS = {"good": 1, "sadness": -1}


def in_a_process(action):
    process = multiprocessing.get_context("fork").Process(target=lambda: action(Workspace()))
    process.start()
    return process


def dies_at(point, action):
    """Run an action in a process that is signalled before its nth write. False if it got through."""

    def doomed(workspace):
        counter = itertools.count()

        def counted(write):
            def wrapper(*arguments, **options):
                if next(counter) == point:
                    os.kill(os.getpid(), signal.SIGINT if point % 3 == 2 else signal.SIGKILL)
                return write(*arguments, **options)

            return wrapper

        for owner, name in ((Graph, "write"), (neo4j.Transaction, "_commit"), (Path, "replace")):
            setattr(owner, name, counted(getattr(owner, name)))
        try:
            action(workspace)
        except KeyboardInterrupt:
            os._exit(130)

    process = in_a_process(doomed)
    process.join()
    assert process.exitcode in (0, 130, -signal.SIGKILL)
    return process.exitcode != 0


def what_readers_see():
    try:
        with Workspace() as workspace:
            return list(workspace.lexicon("en", all=True).values())
    except LexgraphError as error:
        assert "unfinished" in str(error) and ")`" in str(error)
        return "unfinished"


def finished(workspace):
    counts = workspace.query("MATCH (n:!Run) RETURN count(n), sum(COUNT { (n)-->() })")
    workspace.propagate(seeds=SEEDS, method="votes")
    return counts, what_readers_see(), (workspace.home / "lexicons" / "en.tsv").read_bytes()


ACTIONS = {
    "ingest": lambda workspace: workspace.ingest("other.xml"),
    "ingest again": lambda workspace: workspace.ingest("links.csv", encoding="latin-1"),
    "forget": lambda workspace: workspace.forget("links.csv"),
    "propagate": lambda workspace: workspace.propagate(seeds={"bad": -1, "absent": 1}, depth=2),
    "import": lambda workspace: workspace.annotate.import_("ratings.csv"),
    "correct": lambda workspace: workspace.correct("awful", polarity=0.5),
    "restore": lambda workspace: workspace.restore("start.zip"),
}


@pytest.mark.parametrize("name", ACTIONS)
def test_an_interrupted_command_shows_no_half_result_and_can_be_run_again(workspace, write, name):
    write("other.xml", lmf_text("other").replace('"nice"', '"neat"'))
    write("ratings.csv", "rater,word,polarity\none,brave,0.4\none,fickle,-0.5\n")
    sources = [write("small.xml", lmf_text()), write("links.csv", "good,syn,dandy\ndandy,ant,lousy\n")]
    workspace.ingest(*sources, lang="en")
    workspace.correct("cheap", polarity=-0.2)
    workspace.propagate(seeds=SEEDS, method="votes")
    workspace.backup("start.zip")
    action, before = ACTIONS[name], what_readers_see()
    action(workspace)
    after, undisturbed = what_readers_see(), finished(workspace)
    for point in itertools.count():
        workspace.restore("start.zip")
        if not dies_at(point, action):
            break
        assert what_readers_see() in (before, after, "unfinished"), point
        action(workspace)
        assert finished(workspace) == undisturbed, point
    assert point > 0


def test_an_interrupted_export_leaves_the_old_file_or_the_new(workspace, write):
    workspace.build("en", sources=[write("small.xml", lmf_text())], method="votes", output="out.tsv")
    old = Path("out.tsv").read_bytes()
    for point in itertools.count():
        if not dies_at(point, lambda workspace: workspace.export("out.tsv", pos="noun")):
            break
        assert Path("out.tsv").read_bytes() == old
    assert point > 0 and b"awful" not in Path("out.tsv").read_bytes()
    assert not list(Path().glob(".*.part"))


def test_ctrl_c_ends_a_command_that_waits_on_the_server(workspace, write):
    command = [sys.executable, "-m", "lexgraph", "ingest", write("links.csv", "a,syn,b"), "--lang", "xx"]
    with (
        workspace._session.writing(),
        subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as waiting,
    ):
        assert "Waiting for another" in waiting.stderr.readline()
        waiting.send_signal(signal.SIGINT)
        assert waiting.stderr.read() == "Interrupted. Run the command again to finish it.\n"
    assert (waiting.returncode, workspace.sources()) == (130, [])


def test_two_commands_at_once_take_turns(workspace, write):
    files = [write(f"{name}.xml", lmf_text(name)) for name in ("one", "two")]

    def build(file):
        return lambda workspace: workspace.build("en", sources=[file], method="votes")

    with workspace._session.writing():
        processes = [in_a_process(build(file)) for file in (*files, files[0])]
        processes[0].join(1)
        assert workspace.sources() == []
    for process in processes:
        process.join()
    assert [process.exitcode for process in processes] == [0, 0, 0]
    together = what_readers_see()
    for file in files:
        workspace.forget(file)
    workspace.build("en", sources=files, method="votes")
    assert what_readers_see() == together != "unfinished"
