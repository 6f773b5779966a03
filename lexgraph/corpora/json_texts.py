"""The records of a JSON file and their texts, inside whatever an API or a library wrapped them in."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import Any

from lexgraph.errors import Arg, InputError, quoted
from lexgraph.files.inputs import File
from lexgraph.files.json_values import flattened
from lexgraph.files.layouts import Layout, find_column

Fields = dict[str, Any]

_KEYS_NAMED = 5
_MOST_BEFORE_A_TEXT = 1000  # records without the key that was named. After so many, it is the wrong one
_ABSENT = object()


class JsonTexts:
    """`names` are those that the texts' key may have. One alone is the user's own."""

    def __init__(self, file: File, names: Sequence[str], layout: Layout) -> None:
        self._file, self._names, self._layout = file, names, layout
        self.key: str | None = None  # of the text in the last record

    def records(self, values: Iterable[tuple[int, Any]]) -> Iterator[tuple[int, str, Fields]]:
        """Each one's line, text and fields. One without the key that the user named has an empty text."""
        waiting: list[tuple[int, str, Fields]] = []
        for line, text, fields in self._found(values):
            if text is None and (len(self._names) > 1 or len(waiting) >= _MOST_BEFORE_A_TEXT):
                raise self._no_key(line, fields)
            if text is None and self.key is None:
                waiting.append((line, "", fields))
                continue
            if waiting:
                yield from waiting
                waiting.clear()
            yield line, text or "", fields
        if waiting:
            raise self._no_key(waiting[0][0], waiting[0][2])

    def _found(self, values: Iterable[tuple[int, Any]]) -> Iterator[tuple[int, str | None, Fields]]:
        for line, value in values:
            fields = {self._names[0]: value} if value is None or isinstance(value, str) else value
            if not isinstance(fields, dict):
                cause = "holds an item that is neither an object nor a text."
                raise InputError(self._file, line, cause, 'Write each as {"text": "Good."}.')
            text = fields.get(self.key, _ABSENT)
            if text is _ABSENT or isinstance(text, dict):
                key = self._key_among(inner := flattened(fields), line)
                if (items := self._items(fields, inner, key, line)) is not None:
                    yield from self._found((line, item) for item in items)
                    continue
                if key is None:
                    yield line, None, fields
                    continue
                self.key, text = key, inner[key]
            yield line, text if isinstance(text, str) else self._as_text(text, line), fields

    def _as_text(self, value: object, line: int) -> str:
        if isinstance(value, list) and any(isinstance(part, dict) and "text" in part for part in value):
            # Telegram cuts a message where its style changes.
            return "".join(str(part.get("text", "") if isinstance(part, dict) else part) for part in value)
        if isinstance(value, list | bytes):
            cause = f"{quoted(self.key or '')} is not a text."
            raise InputError(self._file, line, cause, "Choose another {}.", Arg("column"))
        return "" if value is None else str(value)

    def _key_among(self, fields: Fields, line: int) -> str | None:
        """The outermost of those that may hold the text."""
        keys = [key for key, value in fields.items() if not isinstance(value, dict)]
        if own := next((key for key in (self.key, self._names[0]) if key in keys), None):
            return own
        if len(self._names) == 1:
            return find_column(keys, self._names)
        for _, group in groupby(keys, lambda key: key.rpartition(".")[0]):
            same = list(group)
            names = [key.rpartition(".")[2] for key in same]
            self._layout.check_names(names, self._file, line)
            for place in self._layout.locate(names).values():
                return same[place]
        return None

    def _items(self, fields: Fields, inner: Fields, key: str | None, line: int) -> list[Any] | None:
        """The records that an object holds, unless it is one itself."""
        if key is None:
            return _rows_of_frame(fields) or self._listed(inner, line)
        return None if key in (self.key, self._names[0]) else _records_by_id(fields, key)

    def _listed(self, fields: Fields, line: int) -> list[Any] | None:
        """An API wraps its records, as in {"data": […]}. The outermost list that has texts is meant."""
        lists = {
            key: value
            for key, value in _lists_of_objects(fields).items()
            if self._names[0].startswith(f"{key}.")
            or any(self._key_among(flattened(item), line) for item in value if isinstance(item, dict))
        }
        outermost = [key for key in lists if key.count(".") == next(iter(lists)).count(".")]
        if len(outermost) > 1 and not self._names[0].startswith(tuple(f"{key}." for key in outermost)):
            cause = f"both {quoted(outermost[0])} and {quoted(outermost[1])} hold texts."
            own = self._key_among(flattened(lists[outermost[0]][0]), line) or self._names[0]
            cure = "Choose one, as in {}.", Arg("column", f"{outermost[0]}.{own}")
            raise InputError(self._file, line, cause, *cure)
        for key in lists:
            if self._names[0].startswith(f"{key}."):
                self.key = self._names[0].removeprefix(f"{key}.")
                return lists[key]
        return lists[outermost[0]] if outermost else [] if fields.get("data") == [] else None

    def _no_key(self, line: int, fields: Fields) -> InputError:
        """Its longest texts are the likeliest ones, also those of a list's first item."""
        inner = flattened(fields)
        for items in _lists_of_objects(inner).values():
            inner = flattened(items[0]) | inner
        texts = [key for key, value in inner.items() if isinstance(value, str)]
        texts.sort(key=lambda key: -inner[key].count(" "))
        known = f" Its texts are under {', '.join(map(quoted, texts[:_KEYS_NAMED]))}." * bool(texts)
        cause = f"has no key {quoted(self.key or self._names[0])}.{known}"
        cure = "Name the texts' key with {}, and records without it count as empty."
        return InputError(self._file, line, cause, cure, Arg("column"))


def _lists_of_objects(fields: Fields) -> dict[str, list[Any]]:
    return {
        key: own for key, own in fields.items() if isinstance(own, list) and own and isinstance(own[0], dict)
    }


def _rows_of_frame(fields: Fields) -> list[Fields]:
    """pandas writes each column as an object by row number, or the names and the rows as two lists."""
    names, rows = fields.get("columns"), fields.get("data")
    if isinstance(names, list) and isinstance(rows, list) and all(isinstance(row, list) for row in rows):
        return [dict(zip(map(str, names), row, strict=False)) for row in rows]
    first = next(iter(fields.values()), None)
    if not isinstance(first, dict) or not all(map(str.isdecimal, first)):
        return []
    if not all(isinstance(own, dict) and own.keys() == first.keys() for own in fields.values()):
        return []
    return [{name: column[number] for name, column in fields.items()} for number in first]


def _records_by_id(fields: Fields, key: str) -> list[Any] | None:
    """The objects that each hold a text where `key` finds only the first one's, as in {"7": {"text": …}}."""
    while key not in fields:
        holders = (
            name for name, own in fields.items() if isinstance(own, dict) and key.startswith(f"{name}.")
        )
        if (name := max(holders, key=len, default=None)) is None:
            break
        key, items = key.removeprefix(f"{name}."), list(fields.values())
        if (
            all(isinstance(item, dict) for item in items)
            and sum(key in flattened(item) for item in items) > 1
        ):
            return items
        fields = fields[name]
    return None
