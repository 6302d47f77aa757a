"""SplitSix: the game, its scoring, and what a seat may see."""
