"""Speed and strength, measured. Run one with `python -m benchmarks.NAME`."""
