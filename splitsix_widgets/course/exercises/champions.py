"""Lesson 15."""

TASKS = ()
