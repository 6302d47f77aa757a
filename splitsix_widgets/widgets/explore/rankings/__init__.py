"""Comparing rankings, and designing one."""
