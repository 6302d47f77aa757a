"""The hot loops that the engine and the computer players call."""
