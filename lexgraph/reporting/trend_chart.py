"""Values over time, laid out for the page's chart. Places are per cent of its width and height."""

from collections.abc import Mapping, Sequence
from datetime import date
from statistics import median
from typing import NamedTuple

from lexgraph.reporting.label_shares import Interval

FEW_TEXTS = 10  # a period with fewer has no point, where most have far more

_TICKS = 4
_GRID_STEPS = (0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.25, 0.5)
_DAYS = {"day": 1, "week": 7, "month": 30, "quarter": 91, "year": 365}


class Line(NamedTuple):
    points: list[tuple[float, float]]
    band: list[tuple[float, float]]  # the outline of its intervals


class Chart(NamedTuple):
    lines: dict[str, Line]
    grid: list[tuple[float, float]]  # a height and its value
    bars: list[tuple[float, float]]  # a place and the height of its number of texts
    bar_width: float
    ticks: list[tuple[float, str]]
    most_texts: int
    left_out: int  # periods with too few texts


def trend_chart(
    starts: Mapping[str, date], period: str, sizes: Sequence[int], series: Mapping[str, Sequence[Interval]]
) -> Chart | None:
    """`starts` has the periods by name, and each of the `series` an interval for each of them."""
    if len(sizes) < 2:
        return None
    days = [day.toordinal() for day in starts.values()]
    width = 100 * _DAYS[period] / (days[-1] - days[0] + _DAYS[period])
    places = [round(width / 2 + width * (day - days[0]) / _DAYS[period], 2) for day in days]
    drawn = [at for at, size in enumerate(sizes) if size >= min(FEW_TEXTS, median(sizes) / 4)]
    ends = [end for own in series.values() for at in drawn for end in own[at][1:]]
    low, high = min(*ends, 0), max(*ends, 0)
    step = next((each for each in _GRID_STEPS if high - low <= 5 * each), 1)
    levels = range(int(low // step), max(-int(-high // step), int(low // step) + 1) + 1)

    def height(value: float) -> float:
        return round(100 * (levels[-1] - value / step) / (len(levels) - 1), 2)

    def line(own: Sequence[Interval]) -> Line:
        middle, lower, upper = ([(places[at], height(own[at][part])) for at in drawn] for part in range(3))
        return Line(middle, lower + upper[::-1])

    ticks: list[tuple[float, str]] = []
    for place, name in zip(places, starts, strict=True):
        if not ticks or place - ticks[-1][0] >= 100 / _TICKS:
            ticks.append((place, name))
    return Chart(
        {name: line(own) for name, own in series.items()},
        [(height(level * step), level * step) for level in levels],
        [(place, round(100 * size / max(sizes), 1)) for place, size in zip(places, sizes, strict=True)],
        round(0.8 * width, 3),
        ticks,
        max(sizes),
        len(sizes) - len(drawn),
    )
