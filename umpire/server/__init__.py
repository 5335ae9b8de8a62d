"""`umpire serve`: under gunicorn (`master`, `workers`), or in one process on any system (`single_process`)."""
