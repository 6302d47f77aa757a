"""SplitSix's computer players, coach, reviews and puzzles."""
