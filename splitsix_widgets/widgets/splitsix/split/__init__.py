"""Putting six cards into three hands."""
