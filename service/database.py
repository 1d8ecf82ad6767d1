"""SQLite or PostgreSQL, behind SQLAlchemy Core. Every call blocks, so keep them off the event loop."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from sqlalchemy import URL, Connection, Table, create_engine, event, func, make_url, select
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import ArgumentError

from engine.core.data import GameError

SQLITE_FILE = "service.sqlite3"
_WAIT_SECONDS = 4  # a client gives up on a call after 5
_ALONE = 0x706C6179  # the key of PostgreSQL's advisory lock


def now() -> int:
    return int(time.time())


def _url(given: str, data: Path) -> URL:
    if not given:
        return URL.create("sqlite", database=str(data / SQLITE_FILE))
    try:
        url = make_url(given)
    except (ArgumentError, ValueError):
        url = None
    if url is None or url.get_backend_name() not in ("postgresql", "postgres"):
        raise GameError("The database's address must look like postgresql://USER@HOST/NAME.")
    return url.set(drivername="postgresql+psycopg")


def _prepare_sqlite(connection: Any, _: object) -> None:
    for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
        connection.execute(f"PRAGMA {pragma}")


class Database:
    def __init__(self, url: str, data: Path) -> None:
        address = _url(url, data)
        self.is_sqlite = not url
        self.engine = create_engine(
            address,
            isolation_level="AUTOCOMMIT",  # `write` begins transactions itself, and a read costs no round trip
            hide_parameters=True,
            pool_size=8,
            max_overflow=8,
            pool_timeout=_WAIT_SECONDS,
            connect_args={"timeout" if self.is_sqlite else "connect_timeout": _WAIT_SECONDS},
        )
        self._turn = threading.Lock() if self.is_sqlite else nullcontext()  # SQLite's own wait is by polling
        if self.is_sqlite:
            event.listen(self.engine, "connect", _prepare_sqlite)

    def read(self) -> Connection:
        """For `with`. Each statement sees all that was committed before it."""
        return self.engine.connect()

    @contextmanager
    def write(self) -> Iterator[Connection]:
        """One transaction: durable once the block has ended, and undone if it raises.

        SQLite has one writer at a time. On PostgreSQL, lock the rows that matter with `with_for_update()`.
        """
        with self._turn, self.engine.connect() as connection:
            connection.exec_driver_sql("BEGIN IMMEDIATE" if self.is_sqlite else "BEGIN")
            yield connection  # the pool rolls back what is given back unfinished
            connection.exec_driver_sql("COMMIT")

    @contextmanager
    def alone(self) -> Iterator[Connection]:
        """A transaction that no other such one overlaps, in any process."""
        with self.write() as connection:
            if not self.is_sqlite:
                connection.execute(select(func.pg_advisory_xact_lock(_ALONE)))
            yield connection

    def insert(self, table: Table) -> sqlite.Insert | postgresql.Insert:
        """An insert that has `on_conflict_do_nothing` and `on_conflict_do_update`."""
        return sqlite.insert(table) if self.is_sqlite else postgresql.insert(table)

    def migrate(self) -> None:
        config = Config()
        config.set_main_option("script_location", "service:migrations")
        with self.alone() as connection:
            config.attributes["connection"] = connection
            command.upgrade(config, "head")
