"""The parts of `scripts.train_holdem`."""
