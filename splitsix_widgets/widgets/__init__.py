"""The widgets: one Python file each, with its JS and CSS beside it."""
