"""The hold'em table."""
