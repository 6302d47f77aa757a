"""Cards, rule sets, ranking and counting."""
