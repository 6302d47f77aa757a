"""The games, as state machines that keep the secrets and hand out views."""
