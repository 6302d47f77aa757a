import pytest
from playwright.sync_api import expect

from tests.browser.gestures import button, expect_accessible
from tests.games.holdem.hands import history, several

# What is outside its felt or panel, or on top of another seat or the board.
MISPLACED = """() => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const box = (element) => element.getBoundingClientRect();
  const parts = all(`.sx-plate, .sx-seat > .sx-cards, .sx-chips, .sx-stock > *, .sx-clock,
    .sx-board > .sx-cards, .sx-prompt, .sx-actions, .sx-data, .sx-holdem-layout select`);
  const spills = (part) => {
    const [inner, outer] = [box(part), box(part.closest(".sx-felt, .sx-panel"))];
    return inner.left < outer.left || inner.right > outer.right;
  };
  const owner = (part) => part.closest(".sx-seat") ?? part;
  const collide = (one, other) => {
    const [a, b] = [box(one), box(other)];
    return owner(one) !== owner(other)
      && Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
      && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  };
  return parts
    .filter((part) => spills(part) || parts.some((other) => collide(part, other)))
    .map((part) => `${part.className}: ${part.textContent}`);
}"""


def everyone_all_in(seats):
    """With long names, big stacks, and a side pot for each."""
    stacks = [123_456_789 + 11_111_111 * seat for seat in range(seats)]
    raisers = range(3, seats) or [seats]
    callers = [n for n in (seats, *range(1, seats)) if n not in raisers]
    bets = [f"p{n} cbr {stacks[n - 1]}" for n in raisers] + [f"p{n} cc" for n in callers]
    return history(
        stacks,
        [500_000, 1_000_000],
        ", ".join([*bets, "d db 2c3d9c", "d db Jd", "d db 4c"]),
        [f"{rank}s{rank}h" for rank in "AKQJT98765"[:seats]],
        players=[f"Maximiliana{seat}Featherstonehaugh" for seat in range(seats)],
    )


def test_a_replay_of_any_number_of_seats_fits_any_screen(visit):
    page = visit("#replay", reduced_motion="reduce")
    text = several(*map(everyone_all_in, range(2, 11)), "variant = 'PO'")
    page.get_by_label("Open a hand history").set_input_files(
        {"name": "night.phhs", "mimeType": "text/plain", "buffer": text.encode()}
    )
    expect(page.get_by_text("In hand 10: The variant is 'PO'")).to_be_visible()
    misplaced = []
    for seats in range(2, 11):
        expect(page.locator(".sx-seat")).to_have_count(seats)
        # The bets are out; and then they are in the pots, with the whole board dealt.
        for step, shown in [(2 + seats, "all in"), (None, "river")]:
            slider = page.get_by_role("slider", name="Step")
            slider.fill(str(step or int(slider.get_attribute("max")) - (seats - 1)))
            expect(page.locator(".sx-said" if step else ".sx-middle").first).to_contain_text(shown)
            for width in (360, 900, 1280):
                page.set_viewport_size({"width": width, "height": 800})
                misplaced += [(seats, shown, width, part) for part in page.evaluate(MISPLACED)]
        if seats < 10:
            button(page, "Next hand").click()
    assert misplaced == []
    expect_accessible(page)


def test_the_starting_hands_styles_leave_a_replays_buttons_alone(visit):
    page = visit("#hands")
    expect(page.locator(".sx-heat-map").first).to_be_visible()
    page.get_by_role("link", name="Replay").click()
    text = several(everyone_all_in(2), everyone_all_in(3))
    page.get_by_label("Open a hand history").set_input_files(
        {"name": "night.phhs", "mimeType": "text/plain", "buffer": text.encode()}
    )
    expect(button(page, "Next hand")).to_have_css("text-align", "center")


@pytest.mark.parametrize("seats", ["6", "9"])
def test_a_phone_shows_the_clock_and_the_choices(visit, seats):
    page = visit("#holdem/short-deck", viewport={"width": 390, "height": 664})
    page.emulate_media(reduced_motion="reduce")
    page.get_by_role("combobox", name="Players").select_option(seats)
    button(page, "Deal").click()
    expect(page.get_by_role("timer")).to_be_visible()
    page.evaluate("scrollTo(0, 0)")
    for part in (page.get_by_role("timer"), button(page, "Time bank"), button(page, "All in")):
        expect(part).to_be_in_viewport(ratio=1)
    assert page.evaluate(MISPLACED) == []
