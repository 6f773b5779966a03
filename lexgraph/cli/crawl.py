"""`crawl`."""

from typing import Annotated

from typer import Option

from lexgraph.cli import options
from lexgraph.cli.app import BUILD, app
from lexgraph.cli.options import open_workspace
from lexgraph.cli.output import out, plain, say
from lexgraph.cli.run_summary import print_summary
from lexgraph.cli.sources import print_counts
from lexgraph.sources.crawl.fetching import RESUME


@app.command(rich_help_panel=BUILD)
def crawl(
    site: Annotated[
        str, Option(metavar="NAME|FILE", help="wiktionary, dicionario-aberto, or your own site description.")
    ],
    lang: options.Lang = None,
    seeds: options.Seeds = None,
    depth: Annotated[int, Option(min=1, help="How many steps to go from the seeds.")] = 4,
    contact: Annotated[
        str | None, Option(help="Your email or web address, sent to the site. Default: LEXGRAPH_CONTACT.")
    ] = None,
    refresh: Annotated[bool, Option("--refresh", help="Fetch pages again, even if they are cached.")] = False,
    unmatched: options.Unmatched = 0,
    encoding: options.Encoding = None,
    uri: options.Uri = None,
) -> None:
    """Build from an online dictionary: look up the seeds, vote, and go on with the words that define them."""
    with open_workspace(uri) as workspace:
        try:
            done = workspace.crawl(
                site, lang, seeds=seeds, depth=depth, contact=contact, refresh=refresh, encoding=encoding
            )
        except KeyboardInterrupt:
            say(f"Stopped. {RESUME}")
            raise
        pages = f"{done.entries:,} entries and {done.source.links:,} edges"
        out.print(plain(f"Crawled {done.source.name}: {pages}. It has no entry for {done.missing:,} words."))
        print_counts("rule", ">fired", done.rules_fired)
        print_counts("wording that no rule matched", ">phrases", done.unmatched_shapes, unmatched)
        print_summary(done.summary, name_language=len(workspace.languages()) > 1)
