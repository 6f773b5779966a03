"""How an argument or a call is typed in a shell: for the command line's messages, and a bundle's script."""

import shlex

from lexgraph.errors import Arg, Call

# Where the command line has another name than Python.
_FLAGS = {"sources": "source", "raters": "rater", "target": "to", "parameters": "param", "folder": "bundle"}
_COMMANDS = {
    "annotate.import_": "annotate import",
    "apply_corrections": "correct --apply",
    "browser_url": "browse",
    "check_language": "language --check",
    "corrections": "correct --list",
    "drop_run": "runs --drop",
    "drop_scale": "scales --drop",
    "keep_run": "runs --keep",
    "language_file": "language",
    "restore": "db restore",
    "server.stop": "db stop",
    "undo": "correct --undo",
}


def flag(argument: Arg) -> list[str]:
    name, value = _FLAGS.get(argument.name, argument.name).replace("_", "-"), argument.value
    if value is None or isinstance(value, bool):
        return [f"--no-{name}" if value is False else f"--{name}"]
    return [
        part for each in (value if isinstance(value, list) else [value]) for part in (f"--{name}", str(each))
    ]


def command(call: Call) -> list[str]:
    name = _COMMANDS.get(call.name, call.name.replace(".", " "))
    return [
        "lexgraph",
        *name.split(),
        *map(str, call.values),
        *(part for each in call.named for part in flag(each)),
    ]


def as_typed(advice: Arg | Call) -> str:
    return shlex.join(flag(advice)) if isinstance(advice, Arg) else f"`{shlex.join(command(advice))}`"
