"""The loop of the votes method: one Cypher statement, repeated for each step away from the seeds."""

from lexgraph import progress
from lexgraph.graph.gateway import Job
from lexgraph.propagation.levels import Stepper, open_spread
from lexgraph.propagation.task import Outcome, Task


def propagate(task: Task) -> Outcome:
    graph, lang = task.graph, task.language.code
    open_spread(task, decay=task.settings["decay"], undirected=task.settings["undirected"])
    with progress.step("Counting votes", len(task.words)) as advance:
        if graph.value("propagate/votes/has_bridges", lang=lang, sources=task.sources):
            _count_with_bridges(task, advance)
        else:
            _count(Stepper(task, graph.write, advance))
    outvoted = graph.value("propagate/votes/outvoted", lang=lang)
    return Outcome({}, contradicted=outvoted)


def _count(stepper: Stepper) -> None:
    settings = stepper.task.settings
    level, statement = stepper.step("votes/start"), "votes/next_level"
    if settings["order"] == "queue":
        stepper.run("propagate/votes/queue_up")
        statement = "votes/next_in_queue"
    while level["reached"] and level["level"] != settings["depth"]:
        level = stepper.step(statement)
    if stepper.run("propagate/votes/unreached_corrections")[0][0]:
        stepper.step(statement)


def _count_with_bridges(task: Task, advance: progress.Advance) -> None:
    """Bridge words hold their own language's results, so the count is made aside and then copied."""
    graph, lang = task.graph, task.language.code
    with graph.transaction(commit=False) as aside:
        aside.run("propagate/votes/borrow_bridges", lang=lang, sources=task.sources)
        _count(Stepper(task, aside.run, advance))
        words, relays = aside.run("propagate/votes/read_counted", lang=lang, sources=task.sources)[0]
    graph.write_batches(Job("propagate/votes/write_counted", words))
    graph.write_batches(Job("propagate/write_relays", relays, {"lang": lang}))
