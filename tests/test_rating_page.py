"""The rating and picking pages in Chromium, by mouse, keyboard and touch. All answers are model-labelled."""

import csv
import math
import random
from pathlib import Path

import pytest
from pages import AWKWARD, PATIENCE, TRIANGLE_BOX, address_of, chromium, on_triangle, picking_sheet, sheet_on
from playwright.sync_api import expect
from wordnets import write_wndb

from lexgraph.curation.ratings.table import read_ratings

PHONE = {"viewport": {"width": 360, "height": 560}, "has_touch": True, "is_mobile": True}
LONG_GLOSS = "a definition that runs over several lines of a small screen, " * 3
LETTERS = "abcdefghijklmnopqrst"


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def computer(browser):
    """Each call gives a fresh profile, as a function that opens a sheet in a new tab."""
    faults, contexts = [], []

    def computer(**device):
        contexts.append(context := browser.new_context(offline=True, **device))
        context.set_default_timeout(PATIENCE)

        def open_page(sheet, rater="anna"):
            page = context.new_page()
            page.on("pageerror", lambda error: faults.append(error))
            page.on("console", lambda message: faults.append(message.text))
            page.on("request", lambda request: request.url.startswith("file:") or faults.append(request.url))
            page.goto(address_of(sheet, rater))
            return page

        return open_page

    yield computer
    for context in contexts:
        context.close()
    assert not faults


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def spot(page, polarity, subjectivity):
    return on_triangle(page.evaluate(TRIANGLE_BOX), polarity, subjectivity)


def middle(page, selector):
    box = page.locator(selector).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drag(page, start, end, button="left"):
    page.mouse.move(*start)
    page.mouse.down(button=button)
    page.mouse.move(*end, steps=3)
    page.mouse.up(button=button)


def click(page, at, button="left"):
    """A hand moves by a pixel while it clicks."""
    drag(page, at, (at[0] + 1, at[1] + 1), button)


def swipe_up(page, start):
    """Returns once the page has scrolled and come to rest."""
    finger, (x, y) = page.context.new_cdp_session(page), start
    page.evaluate("() => { window.rests = false; onscrollend = () => (window.rests = true) }")
    for step in range(6):
        kind = "touchMove" if step else "touchStart"
        finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y - step * 25}]})
    finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    page.wait_for_function("() => window.rests")


def save(page):
    with page.expect_download() as download:
        press(page, "s")
    download.value.save_as(download.value.suggested_filename)
    return Path(download.value.suggested_filename)


def saved(page):
    return {each.form: each for each in read_ratings([save(page)])}


def saved_picks(page):
    return {(each.parent, each.form): each.kind for each in read_ratings([save(page)])}


def load(page, file, told, button="#load"):
    with page.expect_file_chooser() as chooser:
        page.click(button)
    chooser.value.set_files(file)
    expect(page.locator("#notice")).to_contain_text(told)


def says(page, **texts):
    assert {id: page.text_content(f"#{id}") for id in texts} == texts


def test_the_page_works_by_mouse_and_keyboard_and_survives_a_reload(computer):
    page, shown = computer()(sheet_on(AWKWARD, "sample"), None), []
    page.keyboard.type("=Anna Su\n")
    click(page, spot(page, -0.5, 0.8))
    for keys in (["+", "+"], ["5", "ArrowDown", "ArrowLeft"], ["a"], ["4", "u"], []):
        shown.append(page.text_content("#word"))
        press(page, *keys, "Enter")
    press(page, "Backspace")
    page.reload()
    says(page, word=shown[-1], count="4 of 6 answered")
    answers = saved(page)
    assert "2 questions are still open" in page.text_content("#notice")
    assert [
        (each.polarity, each.subjectivity, each.intensity, each.mark) for each in map(answers.get, shown[:4])
    ] == [
        (-0.5, 0.8, 1.5, None),
        (0.8, 0.9, 1, None),
        (None, None, None, "ambiguous"),
        (None, None, None, "unknown"),
    ]
    assert {(each.rater, each.held_out) for each in answers.values()} == {("=Anna Su", True)}
    press(page, "3", "Enter", "3", "Enter", "f")
    assert page.locator("img").count() == 0
    press(page, "Escape")
    assert sorted(saved(page)) == sorted(AWKWARD)


def test_a_notice_that_comes_or_goes_moves_nothing(computer):
    page = computer()(sheet_on("a"))
    box = page.evaluate(TRIANGLE_BOX)
    click(page, spot(page, 0.3, 0.5))
    says(
        page,
        values="polarity +0.3 · subjectivity 0.5",
        notice="All answered. Save your answers, and send that file back.",
    )
    press(page, "x", "s")
    x, y = spot(page, 0.35, 0.5)
    click(page, (math.ceil(x) - 1, y))  # the pixel of movement crosses the line to +0.4
    says(page, values="polarity +0.3 · subjectivity 0.5")
    assert page.evaluate(TRIANGLE_BOX) == box
    page = computer()(picking_sheet(["superb"], "abc"))
    places = [middle(page, each) for each in ("[value=b]", "#next")]
    click(page, places[0])
    assert [middle(page, each) for each in ("[value=b]", "#next")] == places
    assert saved_picks(page) == {
        ("superb", "a"): "rejected",
        ("superb", "b"): "pick",
        ("superb", "c"): "rejected",
    }


def test_only_a_left_click_on_the_triangle_answers(computer):
    page = computer()(sheet_on("ab"))
    for beside in ((-0.9, 0.2), (0.9, 0.2), (0.6, 0.4), (0, 1.08)):
        click(page, spot(page, *beside))
    for button in ("right", "middle"):
        click(page, spot(page, 0.2, 0.6), button)
    drag(page, middle(page, "#task"), spot(page, 0.2, 0.6))
    says(page, values="no answer yet")
    click(page, spot(page, -1, 1))
    says(page, values="polarity −1.0 · subjectivity 1.0")
    drag(page, spot(page, 0, 0.8), spot(page, 1.2, 0.4))
    says(page, values="polarity +0.4 · subjectivity 0.4")
    press(page, "Enter", "z")
    says(page, position="1 of 2", values="polarity −1.0 · subjectivity 1.0")


def test_on_a_phone_a_swipe_scrolls_and_a_tap_answers(computer):
    page = computer(**PHONE)(sheet_on("abc"))
    page.touchscreen.tap(*spot(page, -0.5, 0.8))
    expect(page.locator("#values")).to_have_text("polarity −0.5 · subjectivity 0.8")
    for start in ((0.6, 0.8), (0.9, 0.4)):
        page.evaluate("scrollTo(0, 0)")
        swipe_up(page, spot(page, *start))
        assert page.evaluate("scrollY") > 50
    page.evaluate(
        "scrollTo(0, 0); scrollBy(0, document.getElementById('intensity').getBoundingClientRect().y - 460)"
    )
    x, y = middle(page, "#intensity")
    swipe_up(page, (x + 60, y))
    says(page, values="polarity −0.5 · subjectivity 0.8")
    assert page.text_content("#intensity [aria-pressed=true]") == "1"
    page.tap("#next")
    expect(page.locator("#position")).to_have_text("2 of 3")
    assert page.evaluate("scrollY") == 0
    expect(page.locator("#glosses")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_on_a_phone_the_controls_are_large_and_the_word_stays_in_view(computer, scheme):
    open_page = computer(**PHONE, color_scheme=scheme)
    for sheet in (sheet_on("ab", gloss=LONG_GLOSS), picking_sheet(["superb", "fine"], LETTERS, LONG_GLOSS)):
        page = open_page(sheet)
        sizes = page.locator("button:visible, #options label").evaluate_all(
            "all => all.map((each) => Math.min(each.offsetWidth, each.offsetHeight))"
        )
        assert len(sizes) > 6 and min(sizes) >= 44
        assert page.evaluate("document.documentElement.scrollWidth") == 360
        swipe_up(page, (180, 400))
        expect(page.locator("#word")).to_be_in_viewport(ratio=1)
        colours = "each => [getComputedStyle(each).color, getComputedStyle(each).backgroundColor]"
        assert (page.locator("#heading").evaluate(colours)[0] == "rgb(0, 0, 0)") == (scheme == "light")
    assert page.locator("#options .quiet").evaluate_all(
        "all => all.every((each) => each.scrollWidth <= each.clientWidth)"
    )


def test_a_second_person_is_asked_for_their_name(computer):
    open_page, sheet = computer(), sheet_on("abcdefgh")
    anna = open_page(sheet, None)
    anna.keyboard.type("Anna\n1")
    ben = open_page(sheet, None)
    assert ben.is_visible("#name") and not ben.is_visible("#triangle")
    ben.keyboard.type("Ben\n")
    says(ben, count="0 of 8 answered")
    press(ben, "5", "Enter", "5")
    anna.reload()
    says(anna, rater="Anna", count="1 of 8 answered", values="polarity −1.0 · subjectivity 1.0")
    orders = []
    for page in (anna, ben):
        press(page, "f")
        orders.append(page.locator("#entries bdi").all_text_contents())
        press(page, "Escape")
    assert orders[0] != orders[1] and sorted(orders[0]) == sorted(orders[1]) == list("abcdefgh")
    ben.click("#not-me")
    expect(ben.locator("#name")).to_be_focused()
    ben.keyboard.type("ANNA\n")
    press(ben, "Enter", "3")
    expect(anna.locator("#count")).to_have_text("2 of 8 answered")  # her other tab keeps up, and stays put
    says(anna, position="1 of 8")


def test_a_saved_file_is_loaded_at_another_computer(computer):
    sheet = sheet_on(AWKWARD)
    office = computer()(sheet, None)
    office.keyboard.type("=Anna Su\n2+\na\n5")
    before, file = saved(office), save(office)
    home = computer()(sheet, None)
    load(home, file, "Loaded 3 answers", "#resume")
    says(home, rater="=Anna Su", count="3 of 6 answered", position="4 of 6")
    assert saved(home) == before
    press(home, "3", "Backspace", "1")
    file = save(home).rename("home.csv")
    for choice, changed in (("dismiss", 1), ("accept", -1)):
        office.once("dialog", lambda dialog, choice=choice: getattr(dialog, choice)())
        load(office, file, "Loaded")
        assert {each.polarity for each in saved(office).values()} == {changed, 0, -0.5, None}


def test_a_file_that_a_spreadsheet_saved_again_loads_and_a_wrong_one_is_refused(computer, write):
    sheet = sheet_on(["naïve", "b"])
    page = computer()(sheet)
    press(page, "2", "+", "Enter", "u")
    before, text = saved(page), save(page).read_text(encoding="utf-8-sig")
    rows = [";".join(cell.replace(".", ",") for cell in row) for row in csv.reader(text.splitlines())]
    page = computer()(sheet)
    for content, told in (
        ("word,polarity\nb,1\n", "not a file that"),
        (text.replace("anna", "ben"), "answers of ben"),
        (text.replace('"en"', '"nl"'), "another language"),
        (text.replace("-0.5", "-7"), "does not offer"),
        (text.encode("cp1252"), "CSV UTF-8"),
        (text[:-5], "broken off"),
    ):
        load(page, write("wrong.csv", content), told)
        says(page, count="0 of 2 answered")
    load(page, write("excel.csv", "My answers\r\n" + "\r\n;;\r\n".join(rows)), "Loaded 2 answers")
    assert saved(page) == before


def test_a_sheet_that_is_made_again_keeps_its_answers(computer):
    open_page = computer()
    press(open_page(sheet_on(LETTERS[:15])), *["4", "Enter"] * 15)
    says(open_page(sheet_on(LETTERS[:16])), count="15 of 16 answered", word=LETTERS[15])
    says(open_page(sheet_on(LETTERS[:16], "sample")), count="0 of 16 answered")
    press(open_page(picking_sheet(["superb"], "ab")), "Space")
    page = open_page(picking_sheet(["superb"], "abc"))
    says(page, count="0 of 1 answered")
    assert saved_picks(page) == {("superb", "a"): "pick", ("superb", "b"): "rejected"}


@pytest.mark.parametrize(
    ("sheet", "key", "each"),
    [(sheet_on(LETTERS[:3]), "4", 1), (picking_sheet(["fine", "nice", "fair"], "ab"), "Space", 2)],
)
def test_a_cleared_answer_is_withdrawn_and_one_that_a_file_lacks_is_kept(
    computer, workspace, cli, sheet, key, each
):
    workspace.ingest(write_wndb(Path("dict")), lang="en")
    workspace.query(
        "UNWIND ['a', 'b'] AS form CREATE (:Word {form: form, lang: 'en', sources: [], pos: []})", write=True
    )
    page = computer()(sheet)
    press(page, key, "Enter", key)
    workspace.annotate.import_(save(page))
    assert len(workspace.annotate.ratings("en")) == 2 * each
    page.click("#undo")
    said = cli("annotate", "import", file := save(page)).stderr
    assert f"{each} had been cleared" in said and "Kept" not in said
    assert len(workspace.annotate.ratings("en")) == each

    load(elsewhere := computer()(sheet), file, "Loaded 1 answer")
    says(elsewhere, count="1 of 3 answered")
    press(afresh := computer()(sheet), *["ArrowRight" if each == 2 else "Enter"] * 2, key)
    assert f"Kept {each} earlier" in cli("annotate", "import", save(afresh)).stderr
    assert len(workspace.annotate.ratings("en")) == 2 * each


def test_none_fits_is_an_answer_and_a_skip_is_not(computer):
    sheet = picking_sheet(["superb", "fine", "nice", "fair"], AWKWARD)
    page, parents = computer()(sheet), []
    says(page, **{"next-label": "None fits, next"})
    for keys in (["Enter"], ["Space", "Space", "ArrowRight"], ["ArrowRight"], ["ArrowDown", "Space"]):
        parents.append(page.text_content("#word"))
        press(page, *keys)
    page.reload()
    says(page, count="2 of 4 answered", values="1 picked", **{"next-label": "Next"})
    expected = {
        (parent, word): "rejected" for parent in parents if parent not in parents[1:3] for word in AWKWARD
    }
    expected[parents[3], AWKWARD[1]] = "pick"
    assert saved_picks(page) == expected
    other = computer()(sheet)
    load(other, save(page), "Loaded 2 answers")
    assert saved_picks(other) == expected


@pytest.mark.parametrize(
    "sheet", [sheet_on("abcdef"), picking_sheet("abcdef", "xy")], ids=["rating", "picking"]
)
def test_a_double_click_or_a_held_key_is_one_step(computer, sheet):
    page, picks = computer()(sheet), sheet.task == "neighbours"
    first = page.text_content("#word")
    page.dblclick("#next")
    says(page, position="2 of 6", notice="" if picks else f"You skipped “{first}”. It stays open.")
    for _ in range(4):
        page.keyboard.down("Enter")
    page.keyboard.up("Enter")
    says(page, position="3 of 6", count=f"{2 * picks} of 6 answered")
    page.click("#find")
    page.locator("#entries button").nth(3).dblclick(position={"x": 600, "y": 30})  # over the answer's place
    says(page, position="4 of 6", values="no answer yet")


def test_the_list_finds_a_word_and_shows_what_is_open(computer):
    page = computer()(sheet_on(["naïve", "naively", *(f"word{number}" for number in range(2000))]))
    page.click("#find")
    page.keyboard.type("NAIVE")
    assert page.locator("#entries bdi").all_text_contents() == ["naïve", "naively"]
    press(page, "Enter", "2", "f")
    says(page, word="naïve", count="1 of 2002 answered", found="2002 found, 2001 open")
    expect(page.locator("[aria-current]")).to_contain_text("polarity −0.5")
    page.keyboard.type("naiv")
    page.check("#only-open")
    page.locator("#entries button").click()
    says(page, word="naively", values="no answer yet")


def test_an_intensity_that_would_not_be_saved_cannot_be_set(computer):
    page = computer()(sheet_on("a"))
    press(page, "4", "+", "a", "+")
    click(page, middle(page, "#intensity"))
    says(page, values="ambiguous")
    assert page.locator("#intensity [aria-pressed=true]").count() == 0
    assert "Place that first" in page.text_content("#notice")
    press(page, "4")
    assert saved(page)["a"].intensity == 1
    click(page, middle(page, "#intensity [value='1.5']"))
    assert saved(page)["a"].intensity == 1.5


def test_enter_goes_on_and_never_downloads(computer):
    page, downloads = computer()(sheet_on("ab")), []
    page.on("download", lambda download: downloads.append(download))
    press(page, "1", "Enter", "1", "Enter", "Enter", "Backspace", "Enter")
    page.focus("#save")  # as Tab does
    press(page, "Backspace", "2", "Enter")
    says(page, position="2 of 2")
    save(page)
    assert len(downloads) == 1


def test_any_cell_that_the_page_writes_is_read_back(computer):
    chance, letters = random.Random(0), "a'\"=+-@,;\t\r\n ë😀"
    rows = [
        [f"{''.join(chance.choices(letters, k=chance.randrange(6)))}z".lstrip() for _ in "ab"]
        for _ in range(500)
    ]
    there_and_back = (
        """rows => rowsIn([["rater", "b"], ...rows].map((row) => row.map(cell).join(",")).join("\\n"))"""
    )
    assert computer()(sheet_on("a")).evaluate(there_and_back, rows) == [{"rater": a, "b": b} for a, b in rows]


def saved_file(page):
    with page.expect_download() as download:
        page.click("#save")
    return download.value.path()


def test_next_passes_over_the_answers_of_a_file_or_an_earlier_sheet(computer):
    page = computer()(sheet := sheet_on(LETTERS[:5]))
    press(page, "Enter", "5", "Enter", "5", "Enter")
    fourth, file = page.inner_text("#word"), saved_file(page)
    (other := computer()(sheet)).set_input_files("#file", file)
    expect(other.locator("#notice")).to_contain_text("Loaded 2")
    press(other, "1", "Enter")
    assert other.inner_text("#word") == fourth
    press(other, "Backspace", "Enter")  # what one goes back to is not passed over
    assert other.inner_text("#word") == fourth


def test_a_conflict_names_words_and_values_and_can_be_undone(computer):
    page, asked = computer()(sheet_on(["mild"])), []
    press(page, "5")
    file = saved_file(page)
    press(page, "1")
    page.on("dialog", lambda dialog: (asked.append(dialog.message), dialog.accept()))
    page.set_input_files("#file", file)
    expect(page.locator("#values")).to_contain_text("+1.0")
    assert "“mild”: polarity −1.0 · subjectivity 1.0 here, polarity +1.0" in asked[0]
    page.click("#undo")
    expect(page.locator("#values")).to_contain_text("−1.0")


def test_only_the_button_says_that_none_fits(computer):
    page = computer()(picking_sheet(["good", "fine"], ["nice", "tall"]))
    row = page.locator("#options label").first
    row.locator("input").check()
    press(page, "Space")
    page.click("#skip")
    expect(page.locator("#count")).to_have_text("0 of 2 answered")
    row.dblclick()
    expect(page.locator("#values")).to_have_text("1 picked")


@pytest.mark.parametrize(
    ("key", "code", "shown"),
    [("ф", "KeyA", "ambiguous"), ("(", "Digit5", "+1.0"), ("a", "KeyQ", "ambiguous")],
)
def test_keys_work_on_russian_and_french_keyboards(computer, key, code, shown):
    page = computer()(sheet_on(["mild"]))
    page.context.new_cdp_session(page).send(
        "Input.dispatchKeyEvent", {"type": "keyDown", "key": key, "code": code}
    )
    expect(page.locator("#values")).to_contain_text(shown)


@pytest.mark.parametrize("size", ["100%", "200%"])
@pytest.mark.parametrize(
    "sheet", [sheet_on(["mild"]), picking_sheet(["good"], ["nice"])], ids=["rating", "picking"]
)
def test_no_button_is_cut_off_on_a_narrow_screen(computer, sheet, size):
    page = computer(**PHONE | {"viewport": {"width": 320, "height": 640}})(sheet)
    page.evaluate("size => document.documentElement.style.fontSize = size", size)
    page.evaluate("document.body.style.fontSize = '1rem'")
    is_cut = "each => each.getBoundingClientRect().right > 320 || each.scrollWidth > each.clientWidth + 1"
    assert [each.inner_text() for each in page.locator("button:visible").all() if each.evaluate(is_cut)] == []
