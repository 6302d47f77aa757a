"""Cards, felt and card entry, for any widget to use."""
