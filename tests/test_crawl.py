import signal
import subprocess
import sys
import threading
import time
from itertools import pairwise

import pytest
from sources_helpers import FakeSite, edges

from lexgraph.errors import DownloadError, LexgraphError
from lexgraph.files.languages import load_language
from lexgraph.sources.crawl import fetching
from lexgraph.sources.crawl.crawler import Crawler
from lexgraph.sources.crawl.site import load_site

ENTRIES = {
    "good": "Kind; fine; not bad.",
    "bad": "Cruel; not good.",
    "kind": "Gentle; full of mercies.",
    "cruel": "Without mercy; harsh.",
    "mercy": "Pity.",
    "pity": "Sorrow.",
    "sorrow": "Grief.",
}
SEEDS = {"good": 1, "bad": -1}


@pytest.fixture
def site(write, tmp_path, monkeypatch):
    monkeypatch.setenv("LEXGRAPH_CACHE", str(tmp_path / "pages"))
    site = FakeSite()
    site.pages = {f"/w/{word}": f"<main><p>{text}</p></main>" for word, text in ENTRIES.items()}
    text = f'address = "{site.address}/w/{{word}}"\ndelay = 0\n[select]\npage = "main"\ndefinitions = "p"\n'
    site.file = write("mine.toml", text)
    yield site
    site.close()


def walk(site, depth=1, seeds=SEEDS, **options):
    crawler = Crawler(load_site(site.file), load_language("en"), "me@example.org", **options)
    return edges(list(crawler.levels(seeds, depth))[-1].records)


def test_a_crawl_equals_the_same_dictionary_as_a_file(workspace, site, write):
    def state():
        query = "MATCH (a:Word)-[e]->(b:Word) WHERE a.distance < 3 RETURN a.form, type(e), b.form, e.phrase"
        return dict(workspace.lexicon("en", all=True)), {
            tuple(row.values()) for row in workspace.query(query)
        }

    done = workspace.crawl(site.file, "en", seeds=SEEDS, depth=3)
    crawled = state()
    assert (crawled[0]["mercy"].positive, crawled[0]["pity"].distance) == (2, 3)
    assert (done.entries, "/w/pity" in site.requests) == (5, False)
    assert len(site.requests) == len(set(site.requests))
    workspace.forget(site.file)
    workspace.ingest(
        write("d.csv", "word,definition\n" + "".join(f"{w},{t}\n" for w, t in ENTRIES.items())), lang="en"
    )
    workspace.propagate(seeds=SEEDS, method="votes", depth=3)
    assert state() == crawled


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGKILL])
def test_an_interrupted_crawl_resumes_without_fetching_again(workspace, site, write, cli, how):
    asked, released, page = threading.Event(), threading.Event(), site.pages["/w/kind"]
    site.pages["/w/kind"] = lambda request: (asked.set(), released.wait(30), page)[-1]
    arguments = ["crawl", "--lang", "en", "--site", site.file, "--seeds", write("s.csv", "good,1\nbad,-1\n")]
    with subprocess.Popen([sys.executable, "-m", "lexgraph", *arguments], stderr=subprocess.PIPE) as process:
        assert asked.wait(60)
        process.send_signal(how)
        assert b"Traceback" not in process.stderr.read()
    released.set()
    assert workspace.lexicon("en", all=True)["cruel"].distance == 1
    before = set(site.requests) - {"/w/kind", "/robots.txt"}
    site.requests.clear()
    assert "Crawled mine:en: 6 entries" in cli(*arguments).stdout
    assert before.isdisjoint(site.requests)


def test_the_crawler_names_itself_and_asks_again_only_when_told_to(site):
    assert (
        walk(site) == walk(site) == {"good = kind", "good = fine", "good ! bad", "bad = cruel", "bad ! good"}
    )
    assert site.requests.count("/w/good") == site.requests.count("/robots.txt") == 1
    assert all(agent.startswith("lexgraph/") and "(me@example.org)" in agent for agent in site.agents)
    site.pages["/w/good"] = "<main><p>Nice</p></main>"
    assert "good = nice" in walk(site, refresh=True)


def test_a_public_site_needs_a_contact():
    with pytest.raises(LexgraphError, match="contact="):
        Crawler(load_site("wiktionary"), load_language("en"), None)


def test_robots_txt_is_obeyed(site):
    site.pages["/robots.txt"] = "User-agent: lexgraph\nDisallow: /w/good\nCrawl-delay: 0.2\n"
    with pytest.raises(DownloadError, match="forbids it"):
        walk(site)
    assert "/w/good" not in site.requests
    assert min(later - earlier for earlier, later in pairwise(site.times)) >= 0.2


def test_a_failing_robots_txt_allows_nothing(site):
    site.pages["/robots.txt"] = (500, {}, "")
    with pytest.raises(DownloadError, match="answered 500"):
        walk(site)
    assert set(site.requests) == {"/robots.txt"}


def test_retry_after_is_waited_for(site):
    answers = [site.pages["/w/bad"], (429, {"Retry-After": "1"}, "")]
    site.pages["/w/bad"] = lambda request: answers.pop()
    assert "bad = cruel" in walk(site)
    first = site.requests.index("/w/bad")
    assert site.times[first + 1] - site.times[first] >= 1


@pytest.mark.parametrize(
    ("page", "message"),
    [
        ((403, {}, ""), "blocks the crawl: it answered 403"),
        ((503, {"Retry-After": "Fri, 01 Jan 2100 00:00:00 GMT"}, ""), "asks to be left alone"),
        ("<h1>Prove that you are human</h1>", "block or login page"),
        ("<main><div>Cruel</div></main>", "no definition or synonym"),
        ((302, {"Location": "/w/bad"}, ""), "redirects more than 5 times"),
        (" " * (fetching.PAGE_SIZE + 1), "larger than the limit"),
    ],
    ids=["block", "long wait", "captcha", "markup", "loop", "size"],
)
def test_a_block_or_changed_markup_is_reported_and_not_cached(site, page, message):
    true_page, site.pages["/w/bad"] = site.pages["/w/bad"], page
    with pytest.raises(DownloadError, match=message):
        walk(site)
    site.pages["/w/bad"] = true_page
    assert "bad = cruel" in walk(site)


def test_a_redirect_is_followed_only_on_the_site(site):
    site.pages["/w/bad"] = (301, {"Location": "/w/cruel"}, "")
    assert "bad = harsh" in walk(site)
    other = FakeSite()
    for location in (
        other.address,
        other.address.removeprefix("http:"),
        f"{site.address}@{other.address[7:]}",
    ):
        site.pages["/w/bad"] = (302, {"Location": f"{location}/w/bad"}, "")
        with pytest.raises(DownloadError, match="redirects off the site"):
            walk(site, refresh=True)
    other.close()
    assert other.requests == []


def test_a_page_that_drips_is_given_up(site, monkeypatch):
    def drip(request):
        request.wfile.write(b"HTTP/1.0 200 OK\r\n\r\n")
        for _ in range(60):
            request.wfile.write(b" ")
            time.sleep(0.05)

    monkeypatch.setattr(fetching, "PAGE_SECONDS", 0.3)
    site.pages["/w/bad"] = drip
    with pytest.raises(DownloadError, match=r"took over 0\.3 s"):
        walk(site)


def test_a_missing_page_is_normal_unless_every_seed_is_missing(site):
    assert walk(site, seeds=["pity", "zzz", ".."]) == {"pity = sorrow"}
    with pytest.raises(LexgraphError, match="no English entry for any seed"):
        walk(site, seeds=["zzz"])
