"""Widgets for exploring odds and rankings."""
