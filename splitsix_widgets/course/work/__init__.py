"""A learner's work: its events, and the file that is handed in."""
