"""Measuring players against one another."""
