"""What was written down? The tables, the log, migrations and backups.

Each function takes a connection from `database.reading()` or `database.writing()`.
"""
