"""Dealing boards, one at a time or in thousands."""
