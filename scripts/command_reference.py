"""Print docs/commands.md from the commands' own help.

python scripts/command_reference.py > docs/commands.md
"""

from collections.abc import Iterator
from typing import Any

import typer

from lexgraph.cli.main import add_commands, app

OPENING = """# Commands

Generated from `--help` by `scripts/command_reference.py`. Data goes to standard output; progress and
messages go to standard error."""


def commands(group: Any, path: str) -> Iterator[tuple[str, Any]]:
    for name, command in group.commands.items():
        if hasattr(command, "commands"):
            yield from commands(command, f"{path} {name}")
        else:
            yield f"{path} {name}", command


def row(name: str, help: str) -> str:
    cells = (f"`{name}`", " ".join(help.split()).replace("<", "\\<"))
    return "| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |"


def main() -> None:
    add_commands()
    print(OPENING)
    for name, command in commands(typer.main.get_command(app), "lexgraph"):
        print(f"\n## {name}\n\n{command.help}")
        if command.params:
            records = (parameter.get_help_record(typer.Context(command)) for parameter in command.params)
            print("\n| | |\n|---|---|", *(row(*record) for record in records), sep="\n")


if __name__ == "__main__":
    main()
