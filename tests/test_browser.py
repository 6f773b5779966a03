"""Neo4j Browser in Chromium, and the saved queries that it draws. The tests share a graph and a profile."""

import re
from urllib.parse import urlsplit

import pytest
from pages import PATIENCE, chromium
from playwright.sync_api import expect
from wordnets import write_wndb

from lexgraph import Workspace
from lexgraph.graph.queries import saved_queries
from lexgraph.graph.statements import statement
from lexgraph.server.browser import MOST_DRAWN, browser_url

WORD = "R&D #1 'n' 50% \\u0027;"
LONG = "uncharacteristically"
LINKS = [
    *(f"generous\tSYN\t{word}" for word in ("good", "big", LONG, "zeroed", "wasteful", WORD)),
    *(f"generous\tSYN\tgiving{letter}" for letter in "abcdefghijklmnopqrst"),
    *(
        "generous\tANT\tstingy",
        "big\tSYN\tgood",
        "big\tANT\tgood",
        f"{WORD}\tANT\tdull",
        "wasteful\tSYN\tbad",
    ),
    *(f"{LONG}\tSYN\tgood", "stingy\tSYN\tbig"),
]
CAPTIONS = """nodes => nodes.map((node) =>
  [...node.querySelectorAll("text.caption")].map((line) => line.textContent.trim()).join(" "))"""
SMALLEST = """all => Math.min(...all.map((each) => {
  const { a, b } = each.getScreenCTM();
  return parseFloat(getComputedStyle(each).fontSize) * Math.hypot(a, b);
}))"""


@pytest.fixture(scope="module")
def graph(private_server, tmp_path_factory):
    folder = tmp_path_factory.mktemp("sources")
    (links := folder / "links.tsv").write_text("\n".join(LINKS), encoding="utf-8")
    with pytest.MonkeyPatch.context() as patch:
        patch.delenv("LEXGRAPH_URI", raising=False)
        workspace = Workspace(home=private_server.home)
    with workspace:
        workspace.query("MATCH (n:!Lexgraph) DETACH DELETE n", write=True)
        seeds = {"good": 1, "generous": 1, "bad": -1, "wasteful": -1, "big": -1}
        workspace.build("en", sources=[write_wndb(folder / "dict"), links], seeds=seeds, method="votes")
        workspace.correct("generous", unlink="big")
        workspace.correct("zeroed", polarity=0)
        yield workspace


@pytest.fixture(scope="module")
def page(graph):
    """A fresh profile, signed in."""
    faults = []

    def keep_to_this_machine(route):
        faults.append(route.request.url)
        route.abort()

    with chromium() as browser:
        page = browser.new_page(viewport={"width": 1280, "height": 720})
        page.set_default_timeout(2 * PATIENCE)
        page.route(lambda url: urlsplit(url).hostname != "127.0.0.1", keep_to_this_machine)
        page.on(
            "pageerror",
            lambda error: re.search(r"(drawings|defaults)\.js", error.stack) and faults.append(error),
        )
        page.goto(graph.browser_url())
        page.get_by_test_id("password").fill(graph.server.password())
        page.get_by_test_id("connect").click()
        page.wait_for_function(
            "password => localStorage['neo4j.connections']?.includes(password)", arg=graph.server.password()
        )
        yield page
    assert not faults


def run_editor(page):
    """The frame of the answer, once it has come."""
    frames = page.get_by_test_id("frame")
    before = frames.count()
    page.get_by_test_id("editor-Run").click()
    expect(frames).to_have_count(before + 1)
    frames.first.get_by_test_id("frame-loaded-contents").or_(
        frames.first.get_by_text("ERROR", exact=True)
    ).first.wait_for()
    expect(frames.first.get_by_text("ERROR", exact=True)).to_have_count(0)
    return frames.first


def draw(page, url):
    page.goto(url)
    page.get_by_text("Blue words are positive").wait_for()
    frame = run_editor(page)
    frame.locator("g.node").first.wait_for()
    return frame


def captions(frame, selector="g.node"):
    return frame.locator(selector).evaluate_all(CAPTIONS)


def fitted(page, frame):
    """Waits until Browser has fitted the drawing into its frame."""
    page.wait_for_function(
        """svg => {
          const [frame, drawing] = [svg, svg.querySelector("g.nodes")]
            .map((each) => each.getBoundingClientRect());
          return Math.abs(drawing.height / frame.height - 0.95) < 0.03 && drawing.top >= frame.top;
        }""",
        arg=frame.locator("svg:has(g.nodes)").element_handle(),
    )


def contrast(*colours):
    """As WCAG defines it, of two colours that are written `rgb(r, g, b)`."""

    def luminance(colour):
        parts = [int(part) / 255 for part in re.findall(r"\d+", colour)[:3]]
        linear = [part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in parts]
        return sum(weight * part for weight, part in zip((0.2126, 0.7152, 0.0722), linear, strict=True))

    dark, light = sorted(map(luminance, colours))
    return (light + 0.05) / (dark + 0.05)


def test_a_large_neighbourhood_is_readable_in_both_themes_and_says_what_it_leaves_out(graph, page):
    frame = draw(page, graph.browser_url("GENEROUS"))
    expect(frame.locator(".lexgraph-note")).to_contain_text(
        f"{MOST_DRAWN} of 26 neighbours, the corrected and the disagreeing first. "
        "Left out: 12 positive, 0 negative, 0 neutral or unscored. Raise 'most' in the query to see more. "
        "Unlinked by a correction, and left out: big."
    )
    drawn = captions(frame)
    assert len(drawn) == MOST_DRAWN + 1 and "big" not in drawn
    assert {"zeroed", "wasteful", "stingy"} <= set(drawn)
    assert captions(frame, "[data-centre]") == ["generous"]
    fitted(page, frame)
    assert frame.locator("g.node text.caption, g.relationship text").evaluate_all(SMALLEST) >= 10
    antonym = frame.locator("g.relationship", has_text="ANTONYM")
    parts = [(antonym.locator("path.b-outline"), "fill"), (antonym.locator("text"), "fill")]
    parts.append((frame.locator("[data-centre] .b-outline"), "stroke"))
    for theme, is_dark in (("dark", True), ("light", False)):
        page.emulate_media(color_scheme=theme)
        page.wait_for_function(
            "([frame, isDark]) => getComputedStyle(frame).backgroundColor.match(/\\d+/)[0] < 128 === isDark",
            arg=[frame.element_handle(), is_dark],
        )
        ground = frame.evaluate("frame => getComputedStyle(frame).backgroundColor")
        for part, paint in parts:
            assert contrast(part.evaluate(f"part => getComputedStyle(part).{paint}"), ground) >= 3, (
                theme,
                part,
            )


def test_the_seeds_are_drawn_without_their_cut_link(graph, page):
    frame = draw(page, graph.browser_url())
    expect(frame.locator(".lexgraph-note")).to_contain_text("All 5 seeds")
    fitted(page, frame)
    assert frame.locator("g.node text.caption").evaluate_all(SMALLEST) >= 10
    ends = """all => all.map(({ __data__: edge }) =>
      [edge.source, edge.target].map((end) => end.propertyMap.form).sort())"""
    linked = frame.locator("g.relationship").evaluate_all(ends)
    assert ["bad", "good"] in linked and ["big", "generous"] not in linked


def test_every_example_of_the_guide_fills_the_editor_and_runs(graph, page):
    frame = draw(page, graph.browser_url("well"))
    assert captions(frame, "[data-centre]") == ["well"]
    assert {"good", "in a good way"} < set(captions(frame))  # it has no neighbours, but a linked sense
    guide, named, notes = page.get_by_test_id("frame").filter(has_text="guide.html"), [], {}
    for heading in ("lexgraph", "Saved queries"):
        if named:
            guide.get_by_test_id("nextSlide").click()
        guide.get_by_role("heading", name=heading).wait_for()
        for example in guide.locator("pre.runnable").all():
            named.append(name := example.inner_text().split()[1].removesuffix(":"))
            example.click()
            expect(page.locator("#monaco-main-editor")).to_contain_text(name)
            assert "'good' AS word" not in example.text_content()
            frame = run_editor(page)
            notes[name] = frame.locator(".lexgraph-note").all_text_contents()
            frame.get_by_title("Close").click()  # Browser keeps only fifteen
    assert set(saved_queries()) < set(named)
    assert notes["translations"] == [saved_queries()["translations"].why_empty]


def test_our_style_comes_back_after_a_reset_and_any_word_stays_text(graph, page, cli, monkeypatch):
    draw(page, graph.browser_url("zeroed"))
    page.locator("#monaco-main-editor").click()
    page.keyboard.type(":style reset")
    page.get_by_test_id("editor-Run").click()
    page.wait_for_function("() => JSON.parse(localStorage['neo4j.grass'])?.node.color === '#A5ABB6'")
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("LEXGRAPH_HOME", str(graph.server.home))
    printed = cli("browse", WORD)
    assert (
        "Sign in as neo4j" in printed.stderr
        and graph.server.password() not in printed.stdout + printed.stderr
    )
    frame = draw(page, printed.stdout.strip())
    fills = [circle.get_attribute("fill") for circle in frame.locator("g.node .b-outline").all()]
    assert dict(zip(captions(frame), fills, strict=True)) == {
        WORD: "#0072B2",
        "generous": "#0072B2",
        "dull": "#E69F00",
    }
    assert LONG in captions(draw(page, graph.browser_url(LONG)))


def test_saved_queries_take_any_case_and_leave_out_cut_links(graph):
    queries = saved_queries()
    for name in ("neighbourhood", "path-to-seeds"):
        rows = graph.query(name, {"word": "stingy"})
        assert rows and rows == graph.query(name, {"word": "STINGY"})
        assert rows == graph.query(queries[name].with_values({"word": "Stingy"}))
    rows = graph.query("neighbourhood", {"word": "generous"})
    assert len(rows) == 26 and rows[0]["note"].endswith("Unlinked by a correction, and left out: big.")
    pairs = {(row["positive_word"], row["negative_word"]) for row in graph.query("opposite-synonyms")}
    assert ("generous", "wasteful") in pairs and ("generous", "big") not in pairs


def test_an_empty_answer_says_why(graph, cli, monkeypatch):
    assert all(saved.why_empty.startswith("No rows: ") for saved in saved_queries().values())
    monkeypatch.setenv("LEXGRAPH_HOME", str(graph.server.home))
    assert "Did you mean generous" in cli("query", "neighbourhood", "-p", "word=generus").stderr
    assert "not after `votes`" in cli("query", "disagreeing-senses").stderr


def test_words_without_a_path_have_a_named_row(graph):
    graph.query("MATCH (word:Word {form: 'dull'}) REMOVE word.distance", write=True)
    assert [row["distance"] for row in graph.query("by-distance")][-1] == "no path"


def test_votes_pasted_into_browser_spread_a_level_at_a_time(graph, page):
    def paste(name):
        page.locator("#monaco-main-editor").click()
        page.keyboard.press("ControlOrMeta+a")
        page.keyboard.insert_text(statement(f"propagate/{name}"))
        return run_editor(page)

    def lexicon():
        return {row["w.form"]: row["w.polarity"] for row in graph.query(scored)}

    scored = "MATCH (w:Word) WHERE w.polarity IS NOT NULL RETURN w.form, w.polarity"
    entries = graph.propagate().entries
    by_command = lexicon()
    [[furthest]] = (row.values() for row in graph.query("MATCH (w:Word) RETURN max(w.distance)"))
    page.goto(graph.browser_url())
    page.get_by_text("Blue words are positive").wait_for()
    paste("by_hand")
    paste("votes/start")
    assert "stingy" in {entry.word for entry in entries} - lexicon().keys()

    first = paste("votes/next_level")
    first.locator("g.node").first.wait_for()
    assert {"stingy", "generous"} <= set(captions(first)) and first.locator("g.relationship").count()
    for _ in range(furthest + 1):
        paste("votes/next_level")
    assert lexicon() == by_command
    graph.propagate()


def test_a_scale_colours_the_words_by_their_value(graph, page):
    graph.propagate(scale="giving", seeds={"generous": 1}, method="votes")
    frame = draw(page, graph.browser_url("stingy", scale="giving"))
    fills = """nodes => nodes.map((node) => getComputedStyle(node.querySelector(".b-outline")).fill)"""
    expect(frame.locator("g.node", has_text="stingy").locator(".b-outline")).to_have_css(
        "fill", "rgb(255, 255, 255)"
    )
    by_word = dict(zip(captions(frame), frame.locator("g.node").evaluate_all(fills), strict=True))
    assert by_word["generous"] == "rgb(0, 114, 178)"
    graph.drop_scale("giving")


def test_a_stale_score_is_said_to_be_and_a_cut_gloss_ends_in_a_mark(graph, page):
    graph.correct("fickle", polarity=-0.2)
    frame = draw(page, graph.browser_url("erratic"))
    expect(frame.locator(".lexgraph-note")).to_contain_text("The scores are stale, since a correction")
    gloss = "in an uncharacteristically good way that goes on and on for long"
    graph.query(
        "MATCH (s:Synset {gloss: 'in a good way'}) SET s.gloss = $gloss", {"gloss": gloss}, write=True
    )
    frame = draw(page, graph.browser_url("well"))
    assert "in an uncharacteristically good way that goes on and…" in captions(frame)


def test_a_count_by_hand_draws_the_graph_as_it_fills(graph, page):
    graph.query(
        "CREATE (:Word:Seed {form: 'bom', lang: 'pt', polarity: 1})"
        "-[:SYNONYM]->(:Word {form: 'belo', lang: 'pt'})"
        "-[:ANTONYM]->(:Word {form: 'feio', lang: 'pt'})",
        write=True,
    )
    graph.query(statement("propagate/by_hand").replace("'en'", "'pt'"), write=True)
    graph.query(statement("propagate/votes/start"), write=True)
    frame = draw(page, browser_url(graph.server.start(), statement("propagate/votes/next_level")))
    assert sorted(captions(frame)) == ["belo", "bom", "feio"] and frame.locator("g.relationship").count() == 2
