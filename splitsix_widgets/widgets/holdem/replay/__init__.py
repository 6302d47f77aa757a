"""Stepping through hand histories."""
