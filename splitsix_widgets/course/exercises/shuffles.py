"""Lesson 14."""

TASKS = ()
