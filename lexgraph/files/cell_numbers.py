"""Numbers in cells, and the rows of a table in which a polarity is not what it seems."""

import math
import re
from collections.abc import Iterator

from lexgraph.errors import InputError
from lexgraph.files.inputs import File
from lexgraph.files.splitting import NumberedCells

_NUMBER = re.compile(r"[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?", re.ASCII | re.IGNORECASE)
_WHOLE = re.compile(r"[+\u2212-]?\d{1,3}")
_HOLDS_NO_NUMBER = re.compile(r"(note|comment|remark|example|gloss|pos)s?|")
TOTALS = ("Total", "TOTAL", "Sum", "SUM", "Grand Total")


def parse_number(text: str) -> float | None:
    """A finite number, written with a decimal point or a decimal comma."""
    plain = text.strip().replace(",", ".").replace("\u2212", "-").replace("\u2013", "-")
    if len(plain) > 50 or not _NUMBER.fullmatch(plain):
        return None
    return value if math.isfinite(value := float(plain)) else None


def without_decimal_commas(
    rows: Iterator[NumberedCells], file: File, place: int, next_name: str, next_is_known: bool
) -> Iterator[NumberedCells]:
    """`good,0,5` may be a half, or 0 and a 5 for the next column. Only another row can tell."""
    may_hold_numbers = not _HOLDS_NO_NUMBER.fullmatch(next_name)
    doubt, holds_numbers = None, False
    for line, cells in rows:
        whole, digits = (cell.strip() for cell in [*cells[place : place + 2], "", ""][:2])
        if digits.isdecimal() and digits.strip("0") and not (next_is_known and digits == "1"):
            if _WHOLE.fullmatch(whole) and not (may_hold_numbers and whole.strip("+-\u22120")):
                cause = f"'{whole},{digits[:20]}' may be one number with a decimal comma, or two cells."
                cure = f"Write {whole}.{digits[:20]} or {whole}.0, or save the table with semicolons."
                doubt = doubt or InputError(file, line, cause, cure)
            elif whole:
                holds_numbers = True
        yield line, cells
    if doubt and not holds_numbers:
        raise doubt


def without_totals(rows: Iterator[NumberedCells], file: File, place: int) -> Iterator[NumberedCells]:
    """A spreadsheet's sum would pass for the word *Total*."""
    total, count = 0.0, 0
    for line, cells in rows:
        if place < len(cells) and (value := parse_number(cells[place])) is not None:
            check_is_no_total(cells[0], value, total if count > 1 else None, file, line)
            total, count = total + value, count + 1
        yield line, cells


def check_is_no_total(word: str, value: float, total: float | None, file: File, line: int) -> None:
    if word.strip() in TOTALS and total is not None and abs(value - total) < 0.006:
        cure = "Delete the row, or move it up if it is a word."
        raise InputError(file, line, "holds the sum of the rows above it.", cure)
