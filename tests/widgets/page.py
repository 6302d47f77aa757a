"""Standing in for the browser."""

from splitsix_widgets.widgets.dashboard import dashboard


def send(widget, intent, **details):
    """Send an intent as the page would, and return the screen that comes back."""
    content = {"intent": intent, **details}
    widget._handle_msg(
        {"content": {"data": {"method": "custom", "content": content}}, "buffers": []}
    )
    return widget._screen


def split_in_order(widget):
    for card, label in zip(widget._screen["split"]["tray"], "AABBCC", strict=True):
        send(widget, "place", card=card, target=label)
    return send(widget, "confirm")


def play_game(table):
    split_in_order(table)
    for label in "ABC":
        send(table, "next")
        screen = send(table, "play", label=label)
    return screen


def visit(key="k" * 32, address=""):
    """A new dashboard page, as a browser with this key opens it. Returns its navigation."""
    navigation = dashboard().children[0]
    send(navigation, "hello", key=key, address=address)
    return navigation


def section(navigation, name):
    assert not send(navigation, "open", address=name)["notice"]
    return navigation._built[name]
