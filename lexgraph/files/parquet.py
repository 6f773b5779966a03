"""A Parquet file's rows, a batch at a time. It needs pyarrow, which the `parquet` extra brings."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from typing import Any

from lexgraph.errors import InputError, LexgraphError
from lexgraph.files.inputs import File, check_unpacked, optional_step

_BATCH_ROWS = 1_000


class ParquetRows:
    def __init__(self, file: File, title: str | None = None) -> None:
        self._file, self._title = file, title
        try:
            parquet = import_module("pyarrow.parquet")
        except ImportError:
            cure = "Run pip install 'lexgraph[parquet]', or save it as CSV."
            raise InputError(file, None, "is Parquet, which needs pyarrow.", cure) from None
        with self._refusing():
            self._reader = parquet.ParquetFile(Path(file), buffer_size=1 << 20, pre_buffer=False)
            facts = self._reader.metadata
            size = sum(facts.row_group(number).total_byte_size for number in range(facts.num_row_groups))
            check_unpacked(file, Path(file).stat().st_size, size)
            self.header: list[str] = self._reader.schema_arrow.names

    def __iter__(self) -> Iterator[tuple[int, list[Any]]]:
        """Each row with its number, from 1. A missing value is None."""
        return enumerate(self._rows(), 1)

    def _rows(self) -> Iterator[list[Any]]:
        with self._refusing(), optional_step(self._title, self._reader.metadata.num_rows) as advance:
            for batch in self._reader.iter_batches(_BATCH_ROWS):
                for values in zip(
                    *(column.cast(_readable(column.type)).to_pylist() for column in batch.columns),
                    strict=True,
                ):
                    yield list(map(_finite, values))
                advance(batch.num_rows)

    @contextmanager
    def _refusing(self) -> Iterator[None]:
        try:
            yield
        except LexgraphError:
            raise
        except Exception as error:  # pyarrow's errors have many bases
            cause = f"cannot be read as Parquet ({error})."
            raise InputError(self._file, None, cause, "Check that it is one whole file.") from None


def _readable(type: Any) -> Any:
    """Python has no nanoseconds, so such times become text with every digit."""
    arrow = import_module("pyarrow")
    if arrow.types.is_struct(type):
        return arrow.struct([field.with_type(_readable(field.type)) for field in type])
    if arrow.types.is_list(type):
        return arrow.list_(_readable(type.value_type))
    return arrow.string() if getattr(type, "unit", None) == "ns" else type


def _finite(value: object) -> object:
    return None if isinstance(value, float) and not math.isfinite(value) else value
