"""The SplitSix table, alone or in a room."""
