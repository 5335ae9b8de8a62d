"""The processes of `umpire serve`: the master, the one-off preparation and the gunicorn workers."""
