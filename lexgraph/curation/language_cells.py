"""The language that a row of corrections or ratings names."""

from collections.abc import Collection, Iterable

from lexgraph.errors import LexgraphError, quoted
from lexgraph.files.languages import CODE, base_code
from lexgraph.files.tables import Row


def language_code(row: Row) -> str:
    """Empty where it names none. Any other name would make a language of its own, which nothing reads."""
    code = row.text("lang").lower().replace("_", "-")
    if code and not CODE.fullmatch(code):
        raise row.error(f"{quoted(row.text('lang'))} is no language code. Write one such as en or pt-br.")
    return code


def check_held_codes(stated: Iterable[str], held: Collection[str]) -> None:
    """A file may come before its language's sources. But `eng` or `en-us` beside `en` would be lost."""
    for code in stated:
        if code not in held and (kin := [each for each in held if base_code(each) == base_code(code)]):
            cause = f"The file names the language {code}, and the graph holds {kin[0]}."
            raise LexgraphError(cause, f"Write {kin[0]}, or build {code} first.")
