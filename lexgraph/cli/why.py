"""An explanation, drawn as a tree of paths and two rows of neighbours."""

from rich.text import Text
from rich.tree import Tree

from lexgraph.cli.output import STYLES, out, plain, signed
from lexgraph.propagation.explanation import Explanation, Pull, Step

_PULLS = 6
_GLOSS_LENGTH = 60


def print_why(why: Explanation) -> None:
    out.print("\nWhy", style="bold")
    if why.dictionary_polarity is not None:
        out.print(Text.assemble("The dictionary says ", signed(why.dictionary_polarity)))
    if why.usage_polarity is not None:
        alike = plain(f"  used like {', '.join(why.used_like)}")
        out.print(Text.assemble("Usage says          ", signed(why.usage_polarity), alike))
    if why.connotation_polarity is not None:
        company = plain(f"  goes with {', '.join(why.goes_with)}" if why.goes_with else "")
        out.print(Text.assemble("Connotation says    ", signed(why.connotation_polarity), company))
    for remark in why.remarks:
        out.print(plain(remark))
    if why.paths:
        out.print(_tree(why.paths))
    for label, sign in (("positive", 1), ("negative", -1)):
        if pulls := [pull for pull in why.pulls if pull.amount * sign > 0]:
            out.print(_pulls(label, pulls))
    if why.gloss_share is not None:
        also = " and connotation" * (why.connotation_polarity is not None)
        out.print(f"From glosses{also}: {why.gloss_share:.0%} of what the dictionary says.")


def _tree(paths: list[list[Step]]) -> Tree:
    """Paths that start alike share their branch."""
    root = Tree("", hide_root=True, guide_style="dim")
    branches: dict[tuple[Step, ...], Tree] = {(): root}
    for path in map(tuple, paths):
        for length in range(1, len(path) + 1):
            if path[:length] not in branches:
                branches[path[:length]] = branches[path[: length - 1]].add(_step(path[length - 1]))
    return root


def _step(step: Step) -> Text:
    line = plain(f"{step.relation} " if step.relation else "", "dim")
    line = Text.assemble(line, plain(f"{step.name} ({step.lang})" if step.lang else step.name, "bold"))
    if step.polarity is not None:
        line += Text.assemble(" ", signed(step.polarity))
    sense = step.sense if len(step.sense or "") <= _GLOSS_LENGTH else f"{(step.sense or '')[:_GLOSS_LENGTH]}…"
    rule = f"“{step.phrase}” by {step.rule}" if step.phrase else step.rule
    return line + plain(
        "".join(f" · {fact}" for fact in (step.origin, sense, rule, step.source) if fact), "dim"
    )


def _pulls(label: str, pulls: list[Pull]) -> Text:
    named = ", ".join(f"{pull.name} {pull.amount:+.2g}" for pull in pulls[:_PULLS])
    rest = f" and {len(pulls) - _PULLS} more" if len(pulls) > _PULLS else ""
    return Text.assemble((f"Pulling {label}: ", STYLES[label]), plain(named + rest))
