"""Exercises, the path through the lessons, and who is answering."""
