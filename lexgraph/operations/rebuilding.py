"""The script with which a bundle rebuilds its lexicon."""

import shlex
from collections.abc import Container, Mapping, Sequence
from pathlib import Path

from lexgraph.curation.hand_edges import PREFIX
from lexgraph.errors import Call
from lexgraph.model import Run, Source
from lexgraph.model.scale import ScaleRun
from lexgraph.model.source import USAGE
from lexgraph.operations.shell import command
from lexgraph.propagation.methods import in_force
from lexgraph.sources.catalogue import CATALOGUE

SUPPLIED = "sources/"  # where the reader puts what a bundle does not hold
_SCRIPT = """#!/bin/sh
# Rebuilds the lexicon in a workspace of its own, and compares it with the bundle's.
set -eu
cd "$(dirname "$0")"
if [ "$({ask_version})" != "lexgraph {version}" ]; then
  echo "lexgraph {version} made this bundle. Install that version to rebuild it." >&2
  exit 1
fi
unset LEXGRAPH_URI
LEXGRAPH_HOME="$(mktemp -d)"
export LEXGRAPH_HOME
trap '{stop}; rm -rf "$LEXGRAPH_HOME"' EXIT
{commands}
{exports}
if {same}; then
  echo "The rebuilt lexicon is the same, byte for byte."
else
  echo "The rebuilt lexicon differs, as follows. Small moves come from another processor or other libraries."
  {diff} {last} "$LEXGRAPH_HOME/{last}"
  exit 1
fi
"""


def argument_for(source: Source) -> str:
    """How the rebuild names a source: by the catalogue, or by a file that its reader supplies."""
    if source.same_as or source.name in CATALOGUE or source.name == PREFIX + source.lang:
        return source.same_as or source.name
    given = Path(source.given[0])
    if not given.is_absolute():
        return given.name
    # The second source of one file name is NAME~2, and gets the folder 2, so that its suffix stays.
    folder = (
        source.name.removeprefix(f"{given.name}~") + "/" if source.name.startswith(f"{given.name}~") else ""
    )
    return f"{SUPPLIED}{folder}{given.name}"


def public_settings(run: Run | ScaleRun) -> dict[str, object]:
    """An encoder's folder is a path of this machine, and one more thing for the reader to supply."""
    encoder = run.settings.get("encoder")
    return (
        run.settings | {"encoder": f"{SUPPLIED}encoder"}
        if encoder and Path(encoder).is_absolute()
        else run.settings
    )


def language_argument(lang: str, files: Container[str]) -> str:
    return "language.toml" if "language.toml" in files else lang


def reading_calls(code: str, sources: Sequence[Source], files: Container[str]) -> list[Call]:
    """A run adds its companions, such as the words in use, by itself."""
    lang, seeds = language_argument(code, files), {"seeds": "seeds.csv"} if "seeds.csv" in files else {}

    def reading(source: Source) -> Call:
        if source.format == "crawl":
            return Call("crawl", *source.options, site=argument_for(source), lang=lang, **seeds)
        format = {} if source.format == USAGE else {"format": source.format}
        return Call("ingest", argument_for(source), *source.options, lang=lang, **format)

    return [reading(each) for each in sources if code in each.given_for and not each.is_companion]


def rebuild_script(run: Run, sources: Sequence[Source], files: Container[str]) -> str:
    lang, seeds = language_argument(run.lang, files), {"seeds": "seeds.csv"} if "seeds.csv" in files else {}
    calls = [*reading_calls(run.lang, sources, files), Call("apply_corrections", "corrections.csv")]
    calls += [Call("annotate.import_", "ratings.csv", lang=lang)] * ("ratings.csv" in files)
    settings = in_force(public_settings(run) | ({} if run.encoder else {"usage": False}))
    calls.append(Call("propagate", lang=lang, defaults=True, **seeds, **settings))
    if run.left_out:
        calls += [*(Call("forget", name) for name in run.left_out), Call("propagate", lang=lang)]
    exports = {
        "lexicon.tsv": Call("export", lang=lang),
        "lexicon-all.tsv": Call("export", lang=lang, all=True),
    }
    return script(run.version, calls, exports, Call("diff"))


def script(version: str, calls: Sequence[Call], exports: Mapping[str, Call], diff: Call | None = None) -> str:
    """`exports` are the files to compare, each with the command that writes it."""

    def typed(call: Call) -> str:
        return shlex.join(command(call))

    return _SCRIPT.format(
        version=version,
        ask_version=typed(Call("", version=True)),
        stop=typed(Call("server.stop")),
        commands="\n".join(map(typed, calls)),
        exports="\n".join(f'{typed(call)} > "$LEXGRAPH_HOME/{file}"' for file, call in exports.items()),
        same=" &&\n  ".join(f'cmp -s {file} "$LEXGRAPH_HOME/{file}"' for file in exports),
        diff=typed(diff) if diff else "diff",
        last=list(exports)[-1],
    )
