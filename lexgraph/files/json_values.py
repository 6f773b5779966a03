"""JSON Lines or one JSON array as a stream of values, and those values written again with every digit."""

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from lexgraph import limits
from lexgraph.errors import InputError
from lexgraph.files.inputs import File, NumberedLine

_SPACE = re.compile(r"\s*")
_LINES_CURE = 'Write one a line, such as {"text": "Good."}, or an array of them.'


@dataclass(frozen=True, slots=True)
class WrittenNumber:
    """A number that a float would round or spell otherwise."""

    digits: str

    def __str__(self) -> str:
        return self.digits


def _number(digits: str) -> float | WrittenNumber:
    return value if repr(value := float(digits)) == digits else WrittenNumber(digits)


# Python writes these three, which are no JSON.
_CONSTANTS = {"NaN": None, "Infinity": WrittenNumber("1e999"), "-Infinity": WrittenNumber("-1e999")}
_DECODER = json.JSONDecoder(parse_float=_number, parse_constant=_CONSTANTS.__getitem__)
_ENCODER = json.JSONEncoder(ensure_ascii=False)


def json_text(value: Any) -> str:
    try:
        return _ENCODER.encode(value)
    except TypeError:  # something inside is no plain value
        if isinstance(value, Mapping):
            return (
                "{"
                + ", ".join(f"{json_text(str(key))}: {json_text(own)}" for key, own in value.items())
                + "}"
            )
        if isinstance(value, list | tuple):
            return "[" + ", ".join(map(json_text, value)) + "]"
        return value.digits if isinstance(value, WrittenNumber) else json_text(str(value))


def joined(fields: dict[str, Any], results: dict[str, Any]) -> dict[str, Any]:
    """The user's columns, then the results. One with a result's name becomes `input_label` and so on."""
    if fields.keys().isdisjoint(results):
        return fields | results

    def free(name: str) -> str:
        return name if name not in fields else free(f"input_{name}")

    return {free(name) if name in results else name: value for name, value in fields.items()} | results


def as_cell(value: object) -> object:
    if isinstance(value, list | dict):
        value = json_text(value)
    return value.encode(errors="replace").decode() if isinstance(value, str) else value


def flattened(fields: Mapping[str, Any]) -> dict[str, Any]:
    """With the fields of inner objects too, under names such as `user.name`. The outer ones come first."""
    found, level = dict(fields), list(fields.items())
    while level := [
        (f"{name}.{key}", own)
        for name, value in level
        if isinstance(value, dict)
        for key, own in value.items()
    ]:
        found |= {name: value for name, value in level if name not in found}
    return found


def line_objects(lines: Iterator[NumberedLine], file: File) -> Iterator[tuple[int, Any]]:
    for number, line in lines:
        if not line.strip():
            continue
        if len(line) > limits.LINE_LENGTH:
            raise _too_long(file, number)
        try:
            value = _DECODER.decode(line)
        except RecursionError:
            raise _too_deep(file, number) from None
        except ValueError:
            value = None
        if not isinstance(value, dict):
            raise InputError(file, number, "is not a JSON object.", _LINES_CURE)
        _check_depth(value, line, file, number)
        yield number, value


class TopItems:
    """The items of an array with their lines, or objects that span lines. Only the one at hand is held."""

    def __init__(self, pieces: Iterator[NumberedLine], file: File) -> None:
        self._pieces, self._file = pieces, file
        self._text, self._at, self._line = "", 0, 1

    def __iter__(self) -> Iterator[tuple[int, Any]]:
        while sign := self._next_sign():  # a shell's `cat` puts one array after another
            if sign == "{":
                yield self._line, self._item()
                continue
            self._take("[")
            goes_on = self._next_sign() != "]" or self._take("]") != "]"
            while goes_on:
                self._next_sign()
                yield self._line, self._item()
                goes_on = self._take(",]") == ","

    def _item(self) -> Any:
        while True:
            try:
                value, end = _DECODER.raw_decode(self._text, self._at)
            except RecursionError:
                raise _too_deep(self._file, self._line) from None
            except ValueError as error:
                # Cut short by the end of what is held, or wrong. More text tells which.
                if len(self._text) - self._at > limits.LINE_LENGTH:
                    raise self._invalid("an item is broken, or over the limit of a line") from None
                if not self._read_on():
                    self._move(getattr(error, "pos", self._at))
                    raise self._invalid(getattr(error, "msg", "a number is too long").lower()) from None
            else:
                _check_depth(value, self._text[self._at : end], self._file, self._line)
                self._move(end)
                return value

    def _take(self, signs: str) -> str:
        if not (sign := self._next_sign()) or sign not in signs:
            raise self._invalid(f"expecting {' or '.join(signs)}")
        self._at += 1
        return sign

    def _next_sign(self) -> str:
        while True:
            if space := _SPACE.match(self._text, self._at):
                self._move(space.end())
            if self._at < len(self._text) or not self._read_on():
                return self._text[self._at : self._at + 1]

    def _move(self, to: int) -> None:
        self._line += self._text.count("\n", self._at, to)
        self._at = to

    def _read_on(self) -> bool:
        """At least double what is left, so that a long item is parsed only a few times."""
        parts = [self._text[self._at :]]
        wanted = max(len(parts[0]), 1 << 16)
        while wanted > 0 and (piece := next(self._pieces, None)):
            parts.append(piece[1])
            wanted -= len(piece[1])
        if len(parts) > 1:
            self._text, self._at = "".join(parts), 0
        return len(parts) > 1

    def _invalid(self, why: str) -> InputError:
        return InputError(self._file, self._line, f"is no valid JSON ({why}).", "Check that it is whole.")


def _check_depth(value: object, text: str, file: File, number: int) -> None:
    if text.count("[") + text.count("{") <= limits.NESTING:
        return
    depth, level = 0, [value]
    while level := [item for item in level if isinstance(item, list | dict)]:
        depth += 1
        level = [inner for item in level for inner in (item.values() if isinstance(item, Mapping) else item)]
    if depth > limits.NESTING:
        raise _too_deep(file, number)


def _too_deep(file: File, number: int) -> InputError:
    return InputError(file, number, f"nests deeper than the limit of {limits.NESTING}.")


def _too_long(file: File, number: int) -> InputError:
    return InputError(file, number, f"is longer than the limit of {limits.LINE_LENGTH:,} characters.")
