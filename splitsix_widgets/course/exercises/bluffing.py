"""Lesson 16."""

TASKS = ()
