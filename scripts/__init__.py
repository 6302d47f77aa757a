"""Commands that remake committed files. Run one with `python -m scripts.NAME`."""
