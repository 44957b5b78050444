import shutil
import threading

import pytest

from affect_rules.playground.server import listen

playwright = pytest.importorskip("playwright.sync_api")
expect = playwright.expect
expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def address(bench):
    server = listen(bench, 0)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    yield f"http://127.0.0.1:{server.port}/"
    server.shutdown()


@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium")):
        pytest.skip("chromium is not on the path")
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=chromium)


@pytest.fixture
def page(browser, address):
    page = browser.new_page(permissions=["clipboard-read", "clipboard-write"])
    faults = []
    page.on("pageerror", lambda error: faults.append(error))
    page.on("request", lambda request: address[:-1] in request.url or faults.append(request.url))
    page.goto(address)
    expect(page.locator("#tally")).to_contain_text("3 cases")
    yield page
    page.close()
    assert faults == []


def press_by_keyboard(page, label):
    for _ in range(30):
        page.keyboard.press("Tab")
        if page.evaluate("document.activeElement.textContent") == label:
            return page.keyboard.press("Enter")
    pytest.fail(f"Tab never reaches {label}")


def test_a_step_is_chosen_and_edited_from_the_keyboard(page):
    page.keyboard.press("ControlOrMeta+A")
    page.keyboard.type("She is not happy")
    expect(page.locator(".ar-text")).to_have_text("She is not happysadness")
    press_by_keyboard(page, "negation")
    expect(page.locator("#source-text")).to_contain_text("remap(head, negated)")
    assert "".join(page.locator(".ar-text .lit").all_text_contents()) == "not happy"
    assert page.locator(".ar-tree .lit .ar-form").all_text_contents() == ["not", "happy"]
    press_by_keyboard(page, "Edit")
    expect(page.locator("#code")).to_be_focused()
    for key in ("ArrowDown", "End", "Enter"):
        page.keyboard.press(key)
    page.keyboard.type("unless: {always: head}")
    expect(page.locator(".ar-verdict")).to_contain_text("joy 0.60")
    expect(page.locator("#tally")).to_contain_text("break 1 of 3")
    expect(page.locator("#cases li").first).to_contain_text("I am not happy.")


def test_a_mistake_is_marked_at_its_line_and_the_page_goes_on(page):
    page.fill("#code", "clause:\n- id: x\n  match: head -advmdo-> dep\n  result: head\n")
    expect(page.locator("#problems")).to_contain_text("did you mean `advmod`?")
    expect(page.locator("#marks div")).to_have_css("--line", "3")
    page.fill("#text", "I am happy")
    expect(page.locator(".ar-verdict")).to_contain_text("joy")
    page.on("dialog", lambda dialog: dialog.accept())
    page.click("#revert")
    expect(page.locator("#problems li")).to_have_count(0)


def test_a_case_is_added_and_leaves_by_download_or_copy(page, folder):
    before = {file: file.read_bytes() for file in folder.iterdir()}
    page.fill("#text", "We are happy")
    page.click("#add-case")
    expect(page.locator("#tally")).to_contain_text("none of 4")
    with page.expect_download() as download:
        page.click("#download")
    assert download.value.suggested_filename == "playground.suite.yaml"
    assert download.value.path().read_text().endswith("- text: We are happy\n  emotion: joy\n")
    page.click("#copy")
    assert "We are happy" in page.evaluate("navigator.clipboard.readText()")
    assert {file: file.read_bytes() for file in folder.iterdir()} == before


def test_profiles_stand_side_by_side(page):
    page.get_by_label("default").check()
    expect(page.locator("#results .card")).to_have_count(2)
    first, second = (card.bounding_box() for card in page.locator("#results .card").all())
    assert first["y"] == second["y"]
    page.locator("#results .card").last.locator("button").first.click()
    expect(page.locator("#source-text")).to_contain_text("happy")


def test_text_stays_text_and_fits_a_narrow_window(page):
    page.set_viewport_size({"width": 360, "height": 700})
    page.fill("#text", f"<img src=x> happy {'w' * 200}")
    expect(page.locator(".ar-text")).to_contain_text("<img src=x>")
    page.fill("#code", "<img src=x>: 1")
    expect(page.locator("#problems")).to_contain_text("<img src=x>")
    assert page.locator("img").count() == 0
    assert page.evaluate("document.documentElement.scrollWidth") == 360
