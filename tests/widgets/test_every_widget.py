import pytest

import splitsix_widgets as sx
from splitsix_widgets.widgets.core.widget import Widget

EXPORTS = [getattr(sx, name) for name in sx.__all__]
WIDGETS = [kind for kind in EXPORTS if isinstance(kind, type) and issubclass(kind, Widget)]
pytestmark = pytest.mark.parametrize("kind", WIDGETS)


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
