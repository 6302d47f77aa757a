"""The `splitsix` commands."""
