"""The database: tables, queries, migrations and backups.

Each function takes a connection from `database.reading()` or `database.writing()`.
"""
