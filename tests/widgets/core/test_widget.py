import re

import pytest

import splitsix_widgets as sx
from splitsix_widgets.engine.errors import PokerError
from tests.widgets.page import send, split_in_order
from tests.widgets.test_every_widget import WIDGETS


@pytest.mark.parametrize(
    ("stop", "notice"), [(KeyboardInterrupt, "interrupted"), (SystemExit, "SystemExit")]
)
def test_a_widget_goes_on_drawing_after_a_handler_is_stopped(stop, notice):
    def observer(change):
        if change.new:
            raise stop

    splitter = sx.Splitter()
    splitter.observe(observer, "hands")
    assert notice in split_in_order(splitter)["notice"]
    splitter.cards = "As Ks Qs Js Ts 9s"
    assert splitter._screen["split"]["tray"][0] == "As"


def test_a_receipt_comes_back_with_the_answer_even_to_a_refusal_and_stays():
    splitter = sx.Splitter()
    screen = send(splitter, "confirm", receipt="first")
    assert (screen["receipt"], screen["notice"][:19]) == ("first", "Place all six cards")
    assert send(splitter, "undo")["receipt"] == "first"


def test_a_converted_trait_converts_none_too():
    with pytest.raises(PokerError):
        sx.Splitter().cards = None


@pytest.mark.parametrize("kind", WIDGETS)
def test_safari_is_told_what_cannot_be_selected(kind):
    styles = kind()._css
    assert len(re.findall(r"\suser-select", styles)) == styles.count("-webkit-user-select") > 0
