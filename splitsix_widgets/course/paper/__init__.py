"""Worksheets to print, and their keys."""
