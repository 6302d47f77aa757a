"""Lesson 13."""

TASKS = ()
