"""The SQLite record and its migrations."""
