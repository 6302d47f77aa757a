"""The store and the rooms, on SQLite or PostgreSQL. Nothing else imports SQLAlchemy."""
