from playwright.sync_api import expect

import splitsix_widgets as sx
from tests.browser.gestures import button, drag, expect_accessible, split_by, tray_cards


def test_the_tutor_the_coach_and_the_review(visit):
    page = visit("#play/LEARN296")
    advice = sx.advise(sx.SplitSix(seed="LEARN296").view(0))
    button(page, "queen of diamonds").wait_for()
    page.get_by_role("checkbox", name="Tutor").click()
    tray_cards(page).first.focus()
    page.keyboard.type("abcabc")
    page.keyboard.press("Enter")
    button(page, "Get a hint").click()
    expect(page.get_by_text(advice.hint)).to_be_visible()

    button(page, "Ask the coach").click()
    options = page.get_by_role("region", name="The coach").get_by_role("button")
    expect(options).to_have_count(15)
    options.last.click()
    expect(page.get_by_text(advice.options[-1].reason)).to_be_visible()
    button(page, "Confirm split").click()
    button(page, "Play on").click()
    button(page, "Play hand A").wait_for()
    page.get_by_role("checkbox", name="Tutor").click()
    for name in ["Play hand A", "next board", "Play hand B", "next board", "Play hand C", "Review"]:
        button(page, name).click()

    expect(button(page, "The split")).to_contain_text(advice.options[-1].grade)
    expect(page.locator(".sx-opponent [data-card]")).to_have_count(6)
    figures = page.get_by_role("list", name="Luck and skill").locator("strong").all_inner_texts()
    *parts, result = (round(100 * float(text.replace("−", "-"))) for text in figures)
    assert sum(parts) == result
    expect_accessible(page)
    button(page, "Try again").click()
    split_by(drag, page)
    button(page, "Confirm split").click()
    expect(page.get_by_text(advice.on(["QdAc", "8c8h", "9dTd"]).reason)).to_be_visible()
    button(page, "Round 3").click()
    button(page, "Back to the table").click()
    expect(button(page, "Rematch")).to_be_visible()


def test_a_puzzle_of_each_kind(visit):
    page = visit("#puzzles")
    record = page.get_by_role("group", name="Your record")
    expect(record).to_be_visible()
    split_by(drag, page)
    button(page, "Confirm split").click()
    expect(page.get_by_role("region", name="The coach").get_by_role("button")).to_have_count(15)
    button(page, "Next puzzle").click()
    button(page, "Play hand").first.click()
    button(page, "Next puzzle").click()
    button(page, "A tie").click()
    expect(page.locator(".sx-puzzles .sx-card.is-up")).to_have_count(5)
    expect(record).to_contain_text("/3")


def test_the_arena_runs_and_pauses(visit):
    page = visit("#arena")
    button(page, "Run").click()
    page.wait_for_function("document.querySelector('progress').value >= 10")
    button(page, "Pause").click()
    expect(page.get_by_role("row", name="Medium over Easy")).to_contain_text("±")
    button(page, "Start again").click()
    expect(page.get_by_text("0 of 1,000 deals")).to_be_visible()
