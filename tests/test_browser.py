import shutil
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import sync_playwright

from lexgraph import Workspace

WORD = "R&D #1 'n' 50% \\u0027;"
CHROMIUM = shutil.which("chromium")


@pytest.fixture
def private_workspace(private_server, write, monkeypatch):
    monkeypatch.setenv("LEXGRAPH_HOME", str(private_server.home))
    with Workspace() as workspace:
        workspace.query("MATCH (n:!Lexgraph) DETACH DELETE n", write=True)
        links = write("links.tsv", f"good\tSYN\t{WORD}\n{WORD}\tANT\tdull\ngood\tSYN\tfine\n")
        workspace.build("xx", sources=[links], seeds={"good": 1}, method="votes")
        yield workspace


@pytest.mark.skipif(CHROMIUM is None, reason="needs chromium on PATH")
def test_browser_draws_the_neighbourhood_in_our_style_and_calls_no_third_party(
    private_workspace, cli, monkeypatch
):
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"):
        monkeypatch.delenv(name, raising=False)
    printed = cli("browse", WORD)
    password = cli("db", "password").stdout.strip()
    assert "Sign in as neo4j" in printed.stderr and password not in printed.stdout + printed.stderr
    hosts = set()

    def note_host(route):
        hosts.add(host := urlsplit(route.request.url).hostname)
        route.continue_() if host == "127.0.0.1" else route.abort()

    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=CHROMIUM).new_page()
        page.set_default_timeout(60_000)
        page.route("**/*", note_host)
        page.goto(printed.stdout.strip())
        page.get_by_test_id("password").fill(password)
        page.get_by_test_id("connect").click()
        page.get_by_text("Blue words are positive").wait_for()
        page.get_by_test_id("editor-Run").click()
        page.locator("g.node").nth(2).wait_for()
        circles = page.locator("g.node circle.b-outline").all()
        drawn = sorted((circle.get_attribute("fill"), circle.get_attribute("stroke")) for circle in circles)
        captions = page.locator("g.node").all_text_contents()
    assert drawn == [("#0072B2", "#000000"), ("#0072B2", "#999999"), ("#E69F00", "#999999")]
    assert {"good", "dull"} <= {caption.strip() for caption in captions}
    assert hosts == {"127.0.0.1"}
