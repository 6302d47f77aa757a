"""The `splitsix` command and the servers that it starts."""
