"""A bare FastAPI endpoint that commits one row for each request. Arguments: a data folder, and a database's URL.

It has the service's server, drivers and durability, and uses a driver's connection directly, one for each thread.
"""

import socket
import sqlite3
import sys
import threading
from contextlib import nullcontext
from pathlib import Path

import psycopg
import uvicorn
from fastapi import FastAPI
from pydantic import BaseModel

from service.database import SQLITE_FILE

folder, url = Path(sys.argv[1]), sys.argv[2]
app, own = FastAPI(), threading.local()
turn = nullcontext() if url else threading.Lock()  # far faster than SQLite's own wait, which polls
INSERT = "INSERT INTO bare VALUES (%s, %s)" if url else "INSERT INTO bare VALUES (?, ?)"


class Action(BaseModel):
    id: str
    intent: str


def connect():
    if url:
        return psycopg.connect(url, autocommit=True)
    connection = sqlite3.connect(folder / SQLITE_FILE, isolation_level=None)
    connection.execute("PRAGMA synchronous=FULL")
    return connection


@app.post("/rooms/{room}/actions")
def commit(room: str, action: Action):
    if not hasattr(own, "connection"):
        own.connection = connect()
    with turn:
        own.connection.execute(INSERT, (action.id, action.intent))
    return {"ok": True}


if __name__ == "__main__":
    connect().execute("CREATE TABLE IF NOT EXISTS bare (id text, intent text)")
    listener = socket.create_server(("127.0.0.1", 0), backlog=2048)
    print(listener.getsockname()[1], flush=True)
    uvicorn.Server(uvicorn.Config(app, log_level="warning", timeout_keep_alive=75)).run([listener])
