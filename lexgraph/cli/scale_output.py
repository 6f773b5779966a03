"""What commands print of scales: a run's summary, a word's reasons, and figures."""

from collections.abc import Sequence
from statistics import mean
from typing import TYPE_CHECKING

from rich.columns import Columns
from rich.text import Text

from lexgraph.cli.output import err, out, plain, print_json, say, table
from lexgraph.errors import Message

if TYPE_CHECKING:
    from lexgraph.evaluation.scale_accuracy import ScaleFigure
    from lexgraph.operations.inspection import WordReport
    from lexgraph.summary import ScaleSummary

_SHOWN, _FURTHER_DOWN = 12, 200


def print_scales(summary: "ScaleSummary") -> None:
    console = err if str(summary.output) == "-" else out

    def show(title: str, words: Sequence[str]) -> None:
        if words:
            console.print(Text.assemble((f"  {title:9}", "dim"), plain(", ".join(words))))

    for run in summary.runs:
        kind = "a category" if run.is_category else "a scale with two ends"
        console.print(Text.assemble("\n", plain(run.name, "bold"), f"  {kind}, {run.words:,} words"))
        if run.seeds_lang:
            show("seeds", [f"{seed} → {' / '.join(forms) or '(none)'}" for seed, forms in run.became.items()])
        for seed, gloss in run.senses.items():
            console.print(Text.assemble(("  sense    ", "dim"), plain(f"{seed} is taken as “{gloss}”")))
        ranked = sorted(
            (each for each in summary.entries[run.name] if each.origin == "computed"),
            key=lambda each: -each.polarity,
        )
        words = [each.word for each in ranked]
        show("highest", words[:_SHOWN])
        if run.is_category:
            show(f"at {_FURTHER_DOWN}", words[_FURTHER_DOWN:][:_SHOWN])
        else:
            show("lowest", [each.word for each in reversed(ranked) if each.polarity < 0][:_SHOWN])
    if summary.without_usage:
        say(Message("\nOnly the dictionary was used, since {}.", summary.without_usage))
    first = summary.runs[0]
    say(f"\nWrote {summary.output}" if summary.output and console is out else "")
    say(f"To prune a list: lexgraph review --lang {first.lang} --scale {first.name}")


def print_word_on_scales(report: "WordReport") -> None:
    if report.scales:
        values = (
            f"{name} {'·' if value is None else f'{value:.2f}'}" for name, value in report.scales.items()
        )
        out.print(Columns([Text("scales", "dim"), *map(plain, values)], padding=(0, 3)))
    if not (why := report.scale_why):
        return
    origins = {
        "seed": "given as a seed",
        "correction": "set by a correction",
        "computed": f"computed by {why.method}",
    }
    verdict = "has no value for this word" if why.value is None else f"{why.value:.2f}"
    out.print(
        Text.assemble(
            "\n", plain(why.scale, "bold"), f"  {verdict}  ", (origins.get(why.origin or "", ""), "dim")
        )
    )
    facts = {"reliability": why.reliability, "distance": why.distance}
    evidence = {"the dictionary": why.dictionary, "usage": why.usage}
    lines = [
        "  ".join(f"{name} {value:.2g}" for name, value in facts.items() if value is not None),
        "  ".join(
            f"evidence from {name} {value:+.1f}" for name, value in evidence.items() if value is not None
        ),
        f"from a seed: {' → '.join(why.path)}" * bool(why.path),
        why.remark,
    ]
    for line in filter(None, lines):
        out.print(plain(line))


def print_figures(figures: "Sequence[ScaleFigure]", unit: str, as_json: bool) -> None:
    aucs = [each.auc for each in figures if each.auc is not None]
    rhos = [each.rho for each in figures if each.rho is not None]
    means = {"auc": round(mean(aucs), 6) if aucs else None, "rho": round(mean(rhos), 6) if rhos else None}
    if as_json:
        print_json(
            {"scales": {each.scale: dict(list(each._asdict().items())[1:]) for each in figures}} | means
        )
        return
    rows = table("scale", f">{unit}", ">coverage", ">AUC", ">rho")
    shown = [
        (each.scale, f"{each.compared:,}", f"{each.coverage:.1%}", each.auc, each.rho) for each in figures
    ]
    for name, compared, coverage, auc, rho in shown + [("mean", "", "", means["auc"], means["rho"])] * (
        len(figures) > 1
    ):
        rows.add_row(
            plain(name),
            compared,
            coverage,
            "·" if auc is None else f"{auc:.1%}",
            "·" if rho is None else f"{rho:.3f}",
        )
    out.print(rows)
