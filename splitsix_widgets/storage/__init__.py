"""The database: rooms, and what the dashboard remembers for each browser."""
