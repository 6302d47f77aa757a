"""Each widget declares its screen and its saved state, so that mypy can check them."""

from importlib import import_module
from pkgutil import walk_packages
from typing import Any, get_args, get_type_hints, is_typeddict

from splitsix_widgets import app, widgets
from splitsix_widgets.widgets.core.widget import Widget


def descendants(kind):
    return {kind}.union(*map(descendants, kind.__subclasses__()))


def loose_parts(declared):
    if declared in (Any, object, dict, list):
        return [declared]
    inner = get_type_hints(declared).values() if is_typeddict(declared) else get_args(declared)
    return [loose for part in inner for loose in loose_parts(part)]


def test_screens_and_snapshots_are_typed_all_the_way_down():
    for package in (app, widgets):
        for module in walk_packages(package.__path__, f"{package.__name__}."):
            import_module(module.name)
    methods = [
        vars(kind)[name]
        for kind in descendants(Widget) - {Widget}
        for name in ("_draw", "snapshot")
        if name in vars(kind) and kind.__module__.startswith("splitsix_widgets")
    ]
    assert len(methods) >= 18
    for method in methods:
        declared = get_type_hints(method)["return"]
        assert all(map(is_typeddict, get_args(declared) or [declared])), method.__qualname__
        assert loose_parts(declared) == [], method.__qualname__
