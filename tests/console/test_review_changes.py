"""The review page loses no change, puts each where it was meant, and says so when it ignores a key."""

import pytest
from playwright.sync_api import expect

from tests.browser import LOOKING_MS, TOKEN, Card
from tests.reviewed import Reviewer, misread_order
from tests.sketch import Sketch
from tests.stored import rows
from tests.typescript import bill, typed_page

pytestmark = pytest.mark.slow


def dismiss(page):
    page.get_by_role("button", name="Dismiss").click()
    expect(page.locator("#lost")).to_be_empty()


@pytest.mark.parametrize("action", ["correct", "approve"])
def test_a_step_that_is_refused_after_the_reviewer_has_left_is_reported(site, action):
    card, page = Card(site, f"left-{action}", f"Left {action}"), site.page
    release = site.hold_next(action)
    if action == "correct":
        card.retype("12.5O", "12.50\n")
    else:
        card.press("j", "Y")
    page.locator(".brand").click()
    expect(page.locator(".queue")).to_be_visible()
    Reviewer(site.database, "Alan").correct(card.source_id, "remove", "Library card")
    release()
    lost = page.locator("#lost")
    expect(lost).to_contain_text('Alan removed "Library card"')
    expect(lost).to_contain_text("You had typed: 12.50" if action == "correct" else "approval was not saved")
    lost.get_by_role("link", name=card.name).click()
    expect(card.chip("12.5O")).to_be_visible()
    dismiss(page)


def test_typed_text_outlasts_a_click_elsewhere(site):
    card, page = Card(site, "clicked", "harbour", [typed_page(bill(vendor="harbour"))]), site.page
    card.retype("12 Quay Street", "13 Quay Street")
    for elsewhere in (card.box("Bill to:"), card.slot("total")):
        elsewhere.click()
        site.expect_notice("Save or cancel")
        expect(page.get_by_label("Text")).to_have_value("13 Quay Street")
    card.press("Enter", corrections=1)
    card.slot("po_number").click()
    page.keyboard.type("PO-1")
    card.box("Bill to:").click()
    expect(page.get_by_label("Value")).to_have_value("PO-1")
    page.locator(".brand").click()
    expect(page.locator("#lost")).to_contain_text("You had typed: PO-1")
    dismiss(page)


def test_keys_that_are_pressed_during_a_save_are_not_typed_into_the_value(site):
    card, page = Card(site, "busy", "harbour", [typed_page(bill(vendor="harbour", number="K-2"))]), site.page
    card.slot("due_date").click()
    release = site.hold_next("correct")
    page.keyboard.type("soon\nnj")
    release()
    site.expect_notice("is not a date")
    site.expect_notice("meanwhile was ignored")
    expect(page.get_by_label("Value")).to_have_value("soon")
    expect(page.get_by_label("Value")).to_be_focused()
    card.press("Escape")


def test_a_name_is_asked_for_and_a_held_key_does_not_type_it(site):
    page = site.page
    page.evaluate("localStorage.clear()")
    page.reload()
    card = Card(site, "nameless", "Ida Noddack")
    expect(page.get_by_label("Reviewer")).to_have_value("")
    card.press("j")
    for _ in range(4):
        page.keyboard.down("Y")
    page.keyboard.up("Y")
    expect(page.get_by_label("Your name")).to_be_focused()
    expect(page.get_by_label("Your name")).to_have_value("")
    page.keyboard.type("Grace\n")
    site.expect_notice("Approved nameless.pdf")
    assert card.rows("SELECT approved_by FROM documents WHERE TRUE") == [("Grace",)]


def test_a_second_press_approves_nothing_unseen_at_a_search_hit_and_says_so(site):
    page = site.page
    for number in range(2):
        site.store(f"hit-{number}.pdf", misread_order(f"Sought {number}"))
    site.search("sought")
    expect(page.locator(".entry")).to_have_count(2)
    page.locator(".entry").first.click()
    expect(page.locator(".chip.selected")).to_have_text("Sought 0")
    page.wait_for_timeout(LOOKING_MS)
    with site.stopped_clock():
        page.keyboard.press("Y")
        expect(page.locator(".chip.selected")).to_have_text("Sought 1")
        page.keyboard.press("Y")
        site.expect_notice("only just been shown")
    approved = "SELECT uri FROM documents WHERE uri LIKE '%hit-_.pdf' AND approved_by IS NOT NULL"
    assert rows(site.database, approved) == [(site.uri("hit-0.pdf"),)]

    page.keyboard.press("g")
    expect(page.locator(".entry")).to_have_count(1)
    page.get_by_role("button", name="Approved").click()
    expect(page.locator(".entry")).to_contain_text("hit-0.pdf")
    page.reload()
    expect(page.get_by_label("Search")).to_have_value("sought")
    expect(page.locator(".entry")).to_contain_text("hit-0.pdf")
    page.get_by_label("Search").fill("")
    page.get_by_role("button", name="To review").click()


def test_the_second_of_two_equal_lines_is_the_one_that_is_corrected(site):
    sketch = Sketch()
    sketch.header("Invoice", size=0.03)
    sketch.field("Invoice number:", "E-7")
    sketch.table([("Rope", "1", "4.00", "4.00")] * 2)
    sketch.field("Total:", "9.00 EUR")
    card, page = Card(site, "equal", "E-7", [sketch.page()]), site.page
    expect(page.locator(".lines caption")).to_have_text("2 lines · sum 8.00")
    for column in (2, 3):
        page.locator(".lines tr").last.locator(".cell").nth(column).click()
        card.press("e")
        page.keyboard.type("5.00")
        card.press("Enter", corrections=1)
    assert card.rows("SELECT unit_price, amount FROM item_rows WHERE TRUE ORDER BY row_no") == [
        (4, 4),
        (5, 5),
    ]
    expect(page.locator(".lines caption")).to_have_text("2 lines · sum 9.00")


def test_the_tail_of_a_split_row_goes_into_its_row_and_not_into_the_headings(site):
    sketch = Sketch()
    sketch.line("other", "Stock list")
    sketch.table([("Atlas", "2", "1.50", "3.00"), ("Almanac 4", "", "0.25", "1.00")])
    card = Card(site, "tail", "Stock list", [sketch.page()])
    card.chip("Almanac 4").click()
    card.press("s", "Enter", corrections=1)
    card.chip("4").click()
    card.press("t", "Enter", corrections=1)
    assert card.made()[-1][1] == "cell"
    assert card.rows("SELECT row_no FROM item_cells WHERE text = '4'") == [(2,)]


def test_a_second_link_is_in_the_tree(site):
    card, page = Card(site, "second", "Emilie Chatelet"), site.page
    card.chip("10 December 2015").click()
    card.press("P")
    card.box("Joined:").click()
    card.press(corrections=1)
    assert card.answers("Joined:") == ["10 December 2015"]
    expect(page.locator(".pair", has_text="Joined:")).to_contain_text("10 December 2015")
    card.press("j", "j")
    expect(page.locator(".chip.selected")).to_have_text("Fee:")


def test_a_file_is_joined_split_and_given_another_type(site):
    pages = [typed_page(bill("P-1")), typed_page(bill("P-2", total="75.00"), 2)]
    card, page = Card(site, "parts", "P-1", pages), site.page
    parts = "SELECT last_page, type_name FROM parts WHERE TRUE ORDER BY part_no"
    page.keyboard.type("G2\n")
    card.press("J", corrections=1)
    assert card.rows(parts) == [(2, "invoices")]
    page.get_by_role("button", name="Start a new document here").click()
    card.press(corrections=1)
    card.press("C")
    page.locator(".type:focus").select_option("no type")
    card.press(corrections=1)
    page.locator('.type[data-part="1"]').select_option("receipts")
    card.press(corrections=1)
    assert card.rows(parts) == [(1, "receipts"), (2, None)]


def test_a_search_opens_at_a_typed_value(site):
    source_id = site.store("typed.pdf", pages=[typed_page(bill("T-1"))])
    Reviewer(site.database).set_column(source_id, "invoices.po_number", "ZX-991")
    site.search("zx-991")
    expect(site.page.locator(".entry")).to_have_count(1)
    site.page.locator(".entry").click()
    expect(site.page.locator(".slot.open")).to_contain_text("ZX-991")
    site.search("")


def test_a_search_that_is_typed_just_before_a_reload_outlasts_it(site):
    site.search("")
    search = site.page.get_by_label("Search")
    with site.page.expect_navigation():
        search.evaluate(
            "box => { box.value = 'quay'; box.dispatchEvent(new Event('input')); location.reload(); }"
        )
    expect(search).to_have_value("quay")
    search.fill("")


def test_in_a_narrow_window_a_long_name_shows_whole_and_reopen_is_free(site):
    page, name = site.page, "scan_from_the_copier_on_the_second_floor_" * 3 + "0042"
    page.set_viewport_size({"width": 1100, "height": 800})
    card, is_whole = Card(site, name, "Hertha Ayrton"), "name => name.scrollWidth <= name.clientWidth"
    Reviewer(site.database, "Alan Mathison Turing").approve(card.source_id)
    page.reload()
    page.get_by_role("button", name="Reopen").click(trial=True)
    assert page.locator("#title b").evaluate(is_whole)
    card.press("j", "R")
    expect(page.locator("#title")).not_to_contain_text("Approved")
    card.press("g")
    assert page.locator(".entry b", has_text="0042").evaluate(is_whole)
    page.set_viewport_size({"width": 1440, "height": 900})


def test_a_token_that_no_header_can_hold_does_not_lock_the_tab(site):
    page, token = site.page, site.page.get_by_label("Token")
    page.goto(f"{site.url}#")
    page.evaluate("sessionStorage.clear()")
    page.reload()
    token.fill("пароль")
    page.keyboard.press("Enter")
    expect(token).to_have_value("пароль")
    page.keyboard.press("Escape")
    expect(token).to_have_value("")
    token.fill(TOKEN)
    page.keyboard.press("Enter")
    expect(page.locator(".tabs")).to_be_visible()
