"""The kit as static files, with Python running in the browser."""
