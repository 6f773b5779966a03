"""The walk of Santos et al.: look up the seeds, then the words that define them, level by level."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

from lexgraph import progress
from lexgraph.errors import Arg, DownloadError, LexgraphError, quoted
from lexgraph.files.languages import Language
from lexgraph.model.records import About, Link, Record
from lexgraph.sources.crawl.cache import cached_page, keep_page
from lexgraph.sources.crawl.fetching import RESUME, Fetcher
from lexgraph.sources.crawl.pages import Page, UnreadablePage, read_page
from lexgraph.sources.crawl.site import Site
from lexgraph.sources.dictionary import bridges
from lexgraph.sources.extraction import Article, Extractor

_UNREADABLE_IN_A_ROW = 5
_UNREADABLE_SHARE = 0.05
_ENTRIES_WITHOUT_A_LIST = 50


class Level(NamedTuple):
    number: int  # from 1; the words reached are this many steps from a seed at most
    records: list[Record]  # of this level and all before it
    new_words: int
    fetched: int  # pages that were not in the cache


class Crawler:
    def __init__(self, site: Site, language: Language, contact: str | None, refresh: bool = False) -> None:
        site.check_serves(language)
        self.site, self._section, self._refresh = site, site.section_for(language), refresh
        self._fetcher = Fetcher(site, contact)
        self.extractor = Extractor(language, self._has_entry, site.definition_lang or None, site.historical)
        self.pages: dict[str, list[Article]] = {}  # by the spelling that was looked up
        self.unreadable: dict[str, str] = {}
        self._fetched = self._failures_in_a_row = 0

    def levels(self, seeds: Iterable[str], depth: int) -> Iterator[Level]:
        seeds = sorted(seeds)
        try:
            for number in range(1, depth + 1):
                fetched, known = self._fetched, -1
                # A later page may show another old spelling of an earlier word, which has its own entry.
                while known != len(self.pages):
                    known = len(self.pages)
                    records, frontier = self._walk(seeds, number)
                self._check(seeds)
                yield Level(number, records, len(frontier), self._fetched - fetched)
                if not frontier:
                    break
            self._warn()
        finally:
            self._fetcher.close()

    def _walk(self, seeds: list[str], depth: int) -> tuple[list[Record], list[str]]:
        """The records of every word within `depth` - 1 steps, and the words one step further."""
        extractor, site = self.extractor, self.site
        extractor.rules_fired.clear()
        extractor.unmatched_shapes.clear()
        records = [About(site.title, site.licence, site.citation), *bridges(extractor)]
        neighbours: defaultdict[str, set[str]] = defaultdict(set)
        frontier, reached, read = seeds, set(seeds), set[str]()
        for number in range(1, depth + 1):
            with progress.step(f"Looking up level {number}", len(frontier)) as advance:
                for word in frontier:
                    for head in (each for each in self._heads(word) if each not in read):
                        read.add(head)
                        found = [
                            record for each in self._articles(head) for record in extractor.records(each)
                        ]
                        _connect(found, neighbours)
                        records += found
                    advance(1)
            frontier = sorted({each for word in frontier for each in neighbours[word]} - reached)
            reached.update(frontier)
        return records, frontier

    def _heads(self, word: str) -> list[str]:
        """The headwords whose entries hold this word's edges."""
        headwords = self.extractor.headwords
        head = headwords.spelling.modern(word)
        if head != head.lower() and not self._has_entry(head):  # a seed that was typed with a capital
            head = headwords.spelling.modern(head.lower())
        return [head, *filter(None, [headwords.base_of(head)])]

    def _has_entry(self, form: str) -> bool:
        return bool(self._articles(form))

    def _articles(self, head: str) -> list[Article]:
        older = self.extractor.headwords.spelling.older(head) if self.site.historical else []
        return [article for spelling in (head, *older) for article in self._look_up(spelling)]

    def _look_up(self, word: str) -> list[Article]:
        if word not in self.pages:
            try:
                self.pages[word] = self._page(word) if word.strip(".") else []  # `..` would be another path
            except UnreadablePage as error:
                self.pages[word], self.unreadable[word] = [], str(error)
                self._failures_in_a_row += 1
                if self._failures_in_a_row >= _UNREADABLE_IN_A_ROW:
                    raise self._failure() from None
        return self.pages[word]

    def _page(self, word: str) -> list[Article]:
        url = self.site.url(word)
        if not self._refresh:
            with suppress(KeyError):
                return self._read(cached_page(url), word)
        page = self._fetcher.get(url)
        self._fetched += 1
        articles = self._read(page, word)
        keep_page(url, page)  # only now, so that a block page is never taken for the word's
        return articles

    def _read(self, page: Page | None, word: str) -> list[Article]:
        if page is None:
            return []
        articles = read_page(self.site, page, word, self._section)
        self._failures_in_a_row = 0
        return articles

    def _check(self, seeds: list[str]) -> None:
        entries = sum(map(bool, self.pages.values()))
        if len(self.unreadable) > _UNREADABLE_SHARE * (entries + len(self.unreadable)):
            raise self._failure()
        if not entries:
            example = self.site.url(seeds[0])
            cause = f"{self.site.name} has no {self._section} entry for any seed, such as {example}."
            cure = "Check the seeds, {}, and the site's address and selectors; {} asks the site again."
            raise LexgraphError(cause, cure, Arg("lang"), Arg("refresh", True))

    def _failure(self) -> DownloadError:
        word, cause = list(self.unreadable.items())[-1]
        count = f"{len(self.unreadable)} of {len(self.pages):,} pages could not be used"
        cure = "The site may block the crawl, or its description may be out of date."
        return DownloadError(f"{count}, last {self.site.url(word)}: {cause}.", f"{cure} {RESUME}")

    def _warn(self) -> None:
        for word, cause in list(self.unreadable.items())[:10]:
            progress.warn(f"The page of {quoted(word)} was left out: {cause}.")
        if len(self.unreadable) > 10:
            progress.warn(f"So were {len(self.unreadable) - 10:,} more pages.")
        entries = [articles for articles in self.pages.values() if articles]
        lists_words = self.site.select.keys() & {"synonyms", "antonyms", "listed"}
        found = any(article.listed for articles in entries for article in articles)
        if lists_words and entries and not found:
            message = (
                f"None of {len(entries):,} entries lists a synonym or antonym. Check the site's selectors."
            )
            if len(entries) >= _ENTRIES_WITHOUT_A_LIST:
                raise DownloadError(message)
            progress.warn(message)


def _connect(records: list[Record], neighbours: defaultdict[str, set[str]]) -> None:
    for link in records:
        if isinstance(link, Link) and not link.target_lang:
            neighbours[link.head].add(link.target)
            if link.symmetric:
                neighbours[link.target].add(link.head)
