"""The floor: bare Flask and sqlite3, under Umpire's gunicorn settings and with its durability."""

import json
import sqlite3
import sys
from functools import cache
from pathlib import Path

from flask import Flask, request

from umpire.server.connections import listen
from umpire.server.workers import Server

app = Flask("floor")
options = dict(zip(sys.argv[2::2], sys.argv[3::2], strict=True))


def connect():
    connection = sqlite3.connect(Path(options["--data"], "floor.sqlite3"), timeout=60)
    connection.execute("PRAGMA synchronous=FULL")
    return connection


own_connection = cache(connect)


@app.post("/actions")
def insert():
    actions = request.get_json()["actions"]
    with own_connection() as connection:
        connection.executemany("INSERT INTO log (id, body) VALUES (?, ?)", [(a["id"], json.dumps(a)) for a in actions])
    return {"stored": len(actions)}


@app.get("/actions")
def select():
    found = own_connection().execute("SELECT body FROM log WHERE position > ?", (int(request.args["after"]),))
    return {"actions": found.fetchall()}


Path(options["--data"]).mkdir()
with connect() as first:
    first.execute("PRAGMA journal_mode=WAL")
    first.execute("CREATE TABLE log (position INTEGER PRIMARY KEY, id TEXT UNIQUE, body TEXT)")
first.close()
listener = listen(options["--host"], int(options["--port"]))
Server(lambda: app, listener, int(options["--workers"]), None, "Umpire is serving").run()
