"""The store, rooms and classes, on SQLite or PostgreSQL. Nothing else imports SQLAlchemy."""
