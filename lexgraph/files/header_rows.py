"""What exports put around a table's header: further rows of it, and the fences of Markdown."""

import re
from collections.abc import Iterator, Sequence

from lexgraph.errors import InputError
from lexgraph.files.inputs import File, NumberedLine

_FENCE = "```"
_OPENING, _CLOSING = re.compile(r'"?`{3,}[^`]*$'), re.compile(r'"?`{3,}"?[ ]*([,;\t]|$)')
_RULE = re.compile(r":?-{3,}:?|")


def is_markup(cells: Sequence[str]) -> bool:
    """Qualtrics's row of ids, or the rule under the header of a Markdown table."""
    is_rule = all(_RULE.fullmatch(cell.strip()) for cell in cells) and sum(map(bool, cells)) > 1
    return is_rule or any(cell.startswith('{"ImportId"') for cell in cells)


def is_wording(header: Sequence[str], cells: Sequence[str], next_cells: Sequence[str]) -> bool:
    """Whether the row under a survey's header holds its questions, and no answers."""
    if any(cell.startswith('{"ImportId"') for cell in next_cells) or "Open-Ended Response" in cells:
        return True
    if header[0].replace("_", " ").lower() == "respondent id" and not "".join(cells[:1]).strip():
        return True  # SurveyMonkey's, in which every answer has an id
    repeated = [
        1 + (name.count(" ") != cell.count(" "))  # "Start Date" under "StartDate" is no chance
        for name, cell in zip(header, cells, strict=False)
        if name.strip() and name.replace(" ", "").lower() == cell.replace(" ", "").lower()
    ]
    return sum(repeated) > 1 and list(header) != list(cells)


def opens_fence(line: str) -> bool:
    return _OPENING.match(line) is not None


def up_to_fence(lines: Iterator[NumberedLine], file: File) -> Iterator[NumberedLine]:
    """The rest of a table that was copied from a chat or a notebook."""
    for line in lines:
        if _CLOSING.match(line[1]):
            break
        yield line
    for number, text in lines:
        if text.strip(" \t\n,;`"):
            cause = f"goes on after the {_FENCE} that closes its table."
            raise InputError(file, number, cause, "Delete these lines, or the marks.")
