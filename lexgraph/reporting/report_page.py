"""A report as one HTML page, with no script and nothing to fetch."""

import html
import re
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import ClassVar

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from lexgraph.errors import LexgraphError
from lexgraph.files.inputs import File
from lexgraph.files.outputs import Output, saved_by_program
from lexgraph.model.scale import SURE_VALUE
from lexgraph.reporting.label_shares import FEWEST_LABELS, LABELS
from lexgraph.reporting.quotes import Quote
from lexgraph.reporting.report_texts import MOST_GROUPS, MOST_PERIODS
from lexgraph.reporting.trend_chart import FEW_TEXTS, trend_chart
from lexgraph.version import __version__

_ENTITY = re.compile(r"&#?\w{1,10};")


class ReportPage:
    TEMPLATE: ClassVar[str]

    def html(self) -> str:
        """One page that needs no other file, and calls no server."""
        page = _templates().get_template(self.TEMPLATE).render(report=self)
        return page.encode(errors="replace").decode()  # JSON input may hold half an emoji

    def save(self, file: File | Output, force: bool = False) -> None:
        require_html_name((output := saved_by_program(file, "a report", force)).file)
        page = self.html()
        with output.open() as stream:
            stream.write(page)


def require_html_name(file: File) -> None:
    if Path(file).suffix.lower() not in ("", ".html", ".htm"):
        cure = f"Name it {Path(file).with_suffix('.html')}. For a PDF, open that in a browser and print it."
        raise LexgraphError("A report is a web page.", cure)


@cache
def _templates() -> Environment:
    templates = Environment(
        loader=FileSystemLoader(Path(__file__).parent / "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters |= {"count": "{:,}".format, "percent": percent, "signed": _signed, "pieces": _pieces}
    templates.globals |= {"trend_chart": trend_chart, "zip": zip, "VERSION": __version__, "LABELS": LABELS}
    templates.globals |= {"MOST_GROUPS": MOST_GROUPS, "MOST_PERIODS": MOST_PERIODS, "FEW_TEXTS": FEW_TEXTS}
    templates.globals |= {"FEWEST_LABELS": FEWEST_LABELS, "SURE_VALUE": SURE_VALUE}
    return templates


def percent(share: float) -> str:
    return f"{share:.1%}" if 0 < share < 0.1 or 0.99 < share < 1 else f"{share:.0%}"


def _signed(value: float, digits: int = 2) -> str:
    return f"{round(value, digits) + 0.0:+,.{digits}f}".replace("-", "−")


def _pieces(quote: Quote) -> Iterator[tuple[str, float, bool]]:
    """The quote in runs, each with its value and whether it is the focus. `&amp;` shows as &."""
    edges = {0, len(quote.text), *quote.focus, *(edge for mark in quote.marks for edge in mark[:2])}
    for start, end in pairwise(sorted(edges)):
        value = sum(mark.value for mark in quote.marks if mark.start <= start < mark.end)
        text = _ENTITY.sub(lambda found: html.unescape(found[0]), quote.text[start:end])
        yield text, value, quote.focus[0] <= start < quote.focus[1]
