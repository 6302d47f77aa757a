"""Each lesson's generators. A stored answer holds a seed, so a seed must keep its numbers."""
