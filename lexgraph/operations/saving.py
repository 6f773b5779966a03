"""Entries as a file in any lexicon format."""

from collections.abc import Collection, Mapping

from lexgraph.errors import LexgraphError
from lexgraph.files.languages import Language
from lexgraph.files.lexicons import write_entries
from lexgraph.files.lexicons.counting_formats import CATEGORY_FORMATS, COUNTING_FORMATS, write_vader
from lexgraph.files.lexicons.scale_tables import write_table
from lexgraph.files.outputs import Output
from lexgraph.model import Entry
from lexgraph.operations.written_forms import categories_of, written_forms


def save_entries(entries: Collection[Entry], language: Language | None, output: Output, format: str) -> int:
    """Returns how many rows were written."""
    with output.open() as stream:
        if format in COUNTING_FORMATS:
            forms = sorted(written_forms(entries, language))
            if format == "vader":
                return write_vader(forms, stream)
            by_sign = {
                sign: [each.word for each in forms if each.label == sign] for sign in ("positive", "negative")
            }
            return CATEGORY_FORMATS[format](by_sign, stream)
        write_entries(entries, stream, format, language.code if language else None)
    return len(entries)


def save_scales(
    scales: Mapping[str, Collection[Entry]], language: Language | None, output: Output, format: str
) -> int:
    """The same for several scales in one file."""
    require_format_for_scales(format)
    with output.open() as stream:
        if write := CATEGORY_FORMATS.get(format):
            return write(categories_of(scales, language), stream)
        write_table(scales, stream, format)
    return sum(map(len, scales.values()))


def require_format_for_scales(format: str) -> None:
    if format not in ("tsv", "csv", *CATEGORY_FORMATS):
        raise LexgraphError(f"The format {format} cannot hold scales.", "Use tsv, csv, liwc or quanteda.")


def scales_kind(format: str) -> str:
    return f"scales in {format} format"


def lexicon_kind(format: str) -> str:
    """What a file is recorded as, so that `export` may replace what `build` wrote."""
    return f"a lexicon in {format} format"
