"""Advice, reviews and puzzles."""
