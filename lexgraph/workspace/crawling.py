"""A crawl in a workspace: each level is stored as one source, and then voted on."""

import hashlib
import os
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from lexgraph import progress
from lexgraph.errors import LexgraphError
from lexgraph.files.reading import File
from lexgraph.graph.runs import last_run
from lexgraph.graph.sources import Source
from lexgraph.languages import Language, LanguageName
from lexgraph.propagation import runner
from lexgraph.sources.contents import Contents
from lexgraph.sources.crawl.crawler import Crawler, Level
from lexgraph.sources.crawl.site import load_site, shipped_sites
from lexgraph.workspace.ingestion import store
from lexgraph.workspace.summary import Summary

if TYPE_CHECKING:
    from lexgraph.workspace.building import Building


@dataclass(frozen=True)
class Crawled:
    source: Source
    summary: Summary
    entries: int  # pages that had an entry
    missing: int  # words that the site does not have
    unreadable: dict[str, str]  # words whose page was left out, and why
    rules_fired: Counter[str]
    unmatched_shapes: Counter[str]


def crawl(
    workspace: "Building",
    site: File,
    lang: LanguageName | None = None,
    *,
    seeds: File | Mapping[str, float] | None = None,
    depth: int = 4,
    contact: str | None = None,
    refresh: bool = False,
    encoding: str | None = None,
) -> Crawled:
    """Look up the seeds in an online dictionary, then the words that define them, to `depth` steps."""
    if depth < 1:
        raise LexgraphError("A crawl needs a --depth of at least 1.")
    description, language = load_site(site), workspace.language(lang)
    crawler = Crawler(description, language, contact or os.environ.get("LEXGRAPH_CONTACT"), refresh)
    if seeds is None:
        chosen = runner.choose_seeds(workspace.graph, language, last_run(workspace.graph, language.code))
    else:
        chosen = runner.read_seeds(seeds, encoding)
    if not chosen.values:
        raise LexgraphError(f"There are no seeds for {language.code}. Give --seeds a file of word,polarity.")
    settings = runner.choose_settings({"method": "votes"}, None)
    for level in crawler.levels(chosen.values, depth):
        progress.note(
            f"Level {level.number}: fetched {level.fetched:,} pages, met {level.new_words:,} new words."
        )
        is_last = level.number == depth or not level.new_words
        if not level.fetched and not is_last:  # an earlier crawl came this far, and may have stored more
            continue
        contents = Contents(language.code, level.records)
        with workspace.writing() as graph:
            source = store(graph, contents, _source(crawler, site, language, level)).source
            summary = workspace._run(language, replace(settings, depth=level.number), chosen)
    entries = sum(map(bool, crawler.pages.values()))
    missing = len(crawler.pages) - entries - len(crawler.unreadable)
    counts = crawler.extractor.rules_fired, crawler.extractor.unmatched_shapes
    return Crawled(source, summary, entries, missing, crawler.unreadable, *counts)


def _source(crawler: Crawler, site: File, language: Language, level: Level) -> Source:
    given = str(site) if str(site) in shipped_sites() else str(Path(site).resolve())
    content = hashlib.sha256(repr(sorted(item for item in crawler.pages.items() if item[1])).encode())
    name = f"{crawler.site.name}:{language.code}"  # one site can serve several languages of a workspace
    options = ["--depth", str(level.number)]
    return Source(
        name, language.code, [given], [language.code], content.hexdigest(), "crawl", options=options
    )
