import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

import splitsix_widgets as sx
from splitsix_widgets.widgets.core.widget import Widget
from tests.widgets.page import send

EXPORTS = [getattr(sx, name) for name in sx.__all__]
WIDGETS = [kind for kind in EXPORTS if isinstance(kind, type) and issubclass(kind, Widget)]
pytestmark = pytest.mark.parametrize("kind", WIDGETS)

TEXTS = st.sampled_from(
    [*"ABC", "tray", "As", "Kh 9d", "9r", "Hand 1", "Board", "six-suit", "hard", "high-stakes", ""]
)
VALUES = {str: TEXTS | st.text(max_size=8), int: st.integers(-1, 10), bool: st.booleans()}


def intents_of(kind):
    return st.one_of(
        st.fixed_dictionaries(
            {"intent": st.just(name.removeprefix("_on_"))}
            | {argument: VALUES[type_] for argument, type_ in handler.intent_types.items()}
        )
        for name in dir(kind)
        if name.startswith("_on_") and hasattr(handler := getattr(kind, name), "intent_types")
    )


def test_it_has_a_picture_beside_its_live_view(kind):
    data, _ = kind()._repr_mimebundle_()
    assert "application/vnd.jupyter.widget-view+json" in data
    assert "<img alt=" in data["text/html"]
    assert data["text/plain"] == f"<{kind.__name__} widget>"


def test_the_browser_cannot_write_traits(kind):
    widget = kind()
    before = widget.get_state()
    state = {"_screen": {}, "_esm": "alert(1)"}
    widget._handle_msg({"content": {"data": {"method": "update", "state": state}}})
    assert widget.get_state() == before


@pytest.mark.parametrize(
    "message",
    [None, [], "undo", {}, {"intent": "displayed"}, {"intent": "place", "card": 7, "target": "A"}],
)
def test_a_malformed_message_gets_a_notice_and_changes_nothing(kind, message):
    widget = kind()
    before = widget._draw()
    widget._handle_custom_msg(message, [])
    assert "doesn't understand" in widget._screen["notice"]
    assert widget._draw() == before


@given(data=st.data())
def test_no_run_of_intents_breaks_it(kind, data):
    widget = kind()
    for message in data.draw(st.lists(intents_of(kind), max_size=12)):
        screen = send(widget, **message)
        assert "went wrong" not in screen["notice"]
        json.dumps(screen, allow_nan=False)
    assert widget._picture()
    widget.close()
