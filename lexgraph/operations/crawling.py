"""A crawl in a workspace: each level is stored as one source, and then voted on."""

import hashlib
import os
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, TypeVar

from lexgraph import progress
from lexgraph.errors import Arg, LexgraphError, Message
from lexgraph.files.inputs import File
from lexgraph.files.languages import Language
from lexgraph.graph.runs import last_run
from lexgraph.model import Source
from lexgraph.operations import building
from lexgraph.operations.ingestion import store
from lexgraph.operations.seeds import SeedsGiven, choose_seeds, read_seeds
from lexgraph.operations.session import Session
from lexgraph.operations.shell import flag
from lexgraph.propagation.methods import choose_settings
from lexgraph.sources.contents import Contents
from lexgraph.sources.crawl.crawler import Crawler, Level
from lexgraph.sources.crawl.site import load_site, shipped_sites

Reported = TypeVar("Reported")


@dataclass(frozen=True)
class Crawled(Generic[Reported]):
    source: Source
    summary: Reported  # of the last level's votes
    entries: int  # pages that had an entry
    missing: int  # words that the site does not have
    unreadable: dict[str, str]  # words whose page was left out, and why
    rules_fired: Counter[str]
    unmatched_shapes: Counter[str]


def crawl(
    session: Session,
    site: File,
    language: Language,
    seeds: SeedsGiven,
    depth: int,
    contact: str | None,
    refresh: bool,
    encoding: str | None,
) -> Crawled[building.Built]:
    if depth < 1:
        raise LexgraphError(Message("A crawl needs a {} of at least 1.", Arg("depth")))
    crawler = Crawler(load_site(site), language, contact or os.environ.get("LEXGRAPH_CONTACT"), refresh)
    if seeds is None:
        chosen = choose_seeds(session.graph, language, last_run(session.graph, language.code))
    else:
        chosen = read_seeds(seeds, encoding)
    if not chosen.values:
        raise LexgraphError(
            f"There are no seeds for {language.code}.", "Give {} a file of word,polarity.", Arg("seeds")
        )
    for level in crawler.levels(chosen.values, depth):
        progress.note(
            f"Level {level.number}: fetched {level.fetched:,} pages, met {level.new_words:,} new words."
        )
        is_last = level.number == depth or not level.new_words
        if not level.fetched and not is_last:  # an earlier crawl came this far, and may have stored more
            continue
        contents = Contents(language.code, level.records)
        with session.writing() as graph:
            source = store(graph, contents, _source(crawler, site, language, level)).source
            settings = choose_settings({"method": "votes", "depth": level.number})
            built = building.run(session, language, settings, chosen)
    entries = sum(map(bool, crawler.pages.values()))
    missing = len(crawler.pages) - entries - len(crawler.unreadable)
    counts = crawler.extractor.rules_fired, crawler.extractor.unmatched_shapes
    return Crawled(source, built, entries, missing, crawler.unreadable, *counts)


def _source(crawler: Crawler, site: File, language: Language, level: Level) -> Source:
    given = str(site) if str(site) in shipped_sites() else str(Path(site).resolve())
    content = hashlib.sha256(repr(sorted(item for item in crawler.pages.items() if item[1])).encode())
    name = f"{crawler.site.name}:{language.code}"  # one site can serve several languages of a workspace
    options = flag(Arg("depth", level.number))
    return Source(
        name, language.code, [given], [language.code], content.hexdigest(), "crawl", options=options
    )
