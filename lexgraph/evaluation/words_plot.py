"""Accuracy by distance and by reliability, as a picture."""

from collections.abc import Mapping
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from lexgraph.errors import Arg, LexgraphError
from lexgraph.evaluation.word_accuracy import Band, WordEvaluation
from lexgraph.files.inputs import File
from lexgraph.files.outputs import Output, saved_by_program

_FORMATS = ("png", "svg", "pdf")


def check_plot_file(output: Output) -> str:
    """The picture's format. Call it first, to refuse a file before any work is done."""
    format = Path(output.file).suffix.lower().removeprefix(".")
    if format not in _FORMATS:
        raise LexgraphError(f"{output.file} names no picture format.", "End it in .png, .svg or .pdf.")
    if find_spec("matplotlib") is None:
        raise LexgraphError("A plot needs matplotlib.", "Run pip install 'lexgraph[plot]'.")
    output.check()
    return format


def plot_words(
    results: WordEvaluation | Mapping[str, WordEvaluation], file: File | Output, force: bool = False
) -> None:
    """Draw one evaluation, or several by name."""
    format = check_plot_file(output := saved_by_program(file, "a plot", force))
    named = results if isinstance(results, Mapping) else {"": results}
    if not any(result.by_distance or result.by_reliability for result in named.values()):
        raise LexgraphError(
            "The lexicon gives these words neither distance nor reliability.", "Leave out {}.", Arg("plot")
        )
    figure = import_module("matplotlib.figure").Figure(figsize=(10, 4), layout="constrained")
    figure.suptitle("Larger dots stand for more words", x=0.99, ha="right", size="small", color="grey")
    by_distance, by_reliability = figure.subplots(1, 2, sharey=True)
    for colour, (name, result) in enumerate(named.items()):
        _draw(by_distance, result.by_distance, 0, name, f"C{colour}", "up to this distance")
        _draw(by_reliability, result.by_reliability, 0.05, name, f"C{colour}", "from this tenth up")
    by_distance.set(xlabel="Steps from the nearest seed", ylabel="Accuracy")
    by_distance.locator_params(axis="x", integer=True, min_n_ticks=1)
    by_distance.yaxis.set_major_formatter("{x:.0%}")
    by_reliability.set(xlabel="Reliability")
    by_reliability.plot([0.5, 1], [0.5, 1], color="grey", linewidth=0.8, label="as reliable as stated")
    for axes in (by_distance, by_reliability):
        axes.grid(alpha=0.3)
        axes.spines[["top", "right"]].set_visible(False)
        if axes.lines:
            for text in axes.legend(frameon=False).get_texts():
                text.set_parse_math(False)  # a judge's name stays text
    with output.scratch() as path:
        figure.savefig(path, format=format, dpi=130)


def _draw(axes: Any, bands: list[Band], offset: float, name: str, colour: str, cumulative: str) -> None:
    if not bands:
        return
    places, whose = [band.start + offset for band in bands], f" ({name})" if name else ""
    accuracies, most = [band.accuracy for band in bands], max(band.words for band in bands)
    axes.plot(places, accuracies, color=colour, label=f"at this point{whose}")
    axes.scatter(places, accuracies, [6 + 200 * band.words / most for band in bands], colour)
    axes.plot(
        places, [band.cumulative_accuracy for band in bands], "--", color=colour, label=cumulative + whose
    )
