"""Chances of winning: ranges, exact counting and sampling."""
