"""The few statements that serve a whole batch of calls. Each takes its rows as one JSON value."""

import json
import logging
import time
from collections.abc import Collection, Sequence
from typing import Any

from sqlalchemy import Connection, Integer, Table, bindparam, select

from engine.rooms.protocol import RECEIPTS_KEPT, SEEN_SECONDS
from service.rooms.state import LiveRoom, Seat, encode
from service.rooms.tables import receipts, rooms, seats
from service.tables import members

_WHOLE = (
    select(rooms, seats.c.member, members.c.name, seats.c.version, seats.c.state)
    .select_from(rooms.outerjoin(seats).outerjoin(members))
    .where(rooms.c.id.in_(bindparam("ids", expanding=True)))
    .order_by(rooms.c.id, seats.c.member)
)
_GIVEN = "FROM rooms WHERE id = ANY(ARRAY(SELECT json_array_elements_text(%s::json)))"
_VERSIONS = f"SELECT id, version {_GIVEN}"
_LOCK = f"""
    SELECT id, version, (SELECT set_config('idle_in_transaction_session_timeout', '4s', true))
    {_GIVEN} ORDER BY id FOR NO KEY UPDATE
"""  # so that a process which hangs, or whose machine is lost, lets go of its rooms
_SEEN = """
    INSERT INTO presence SELECT key, value FROM json_each_text(%s::json) ORDER BY key
    ON CONFLICT (room) DO UPDATE SET seen = presence.seen::jsonb || excluded.seen::jsonb RETURNING room, seen
"""
_log = logging.getLogger("service")


def load(connection: Connection, ids: Collection[str], known: dict[str, LiveRoom]) -> dict[str, LiveRoom]:
    """In one statement, so each room is whole. What has not changed is taken over from those `known`."""
    found: dict[str, list[Sequence[Any]]] = {}
    for row in connection.execute(_WHOLE, {"ids": list(ids)}).all():
        found.setdefault(row[0], []).append(row)
    loaded = {}
    for id_, rows in found.items():
        try:
            loaded[id_] = _room(rows, known.get(id_))
        except (ValueError, TypeError, LookupError):
            _log.error("The room %s is damaged in the database.", id_)
    return loaded


def _room(rows: list[Sequence[Any]], old: LiveRoom | None) -> LiveRoom:
    id_, name, release, story, shared, version = rows[0][:6]
    room = LiveRoom(id_, name, release, story, json.loads(shared), version)
    if old and old.release == release:
        room.referee, room.rests_until = old.referee, old.rests_until
    for member, name, version, state in (row[6:] for row in rows if row[6]):
        seat = old.seats.get(member) if old else None
        room.seats[member] = (
            seat if seat and seat.version == version else Seat.read(member, name, version, state)
        )
    return room


def receipt_of(connection: Connection, room: str, member: str, seq: int) -> Sequence[object] | None:
    """A row of `receipts`."""
    place = receipts.c.room == room, receipts.c.member == member, receipts.c.slot == seq % RECEIPTS_KEPT
    return connection.execute(select(receipts).where(*place, receipts.c.seq == seq)).first()


def _upsert(table: Table, changing: str, is_sqlite: bool) -> str:
    if is_sqlite:
        values = [f"json_extract(value, '$[{number}]')" for number in range(len(table.c))]
    else:
        kinds = ["bigint" if isinstance(each.type, Integer) else "text" for each in table.c]
        values = [f"(value->>{number})::{kind}" for number, kind in enumerate(kinds)]
    source = "json_each(?) WHERE true" if is_sqlite else "jsonb_array_elements(%s::jsonb)"
    return (
        f"INSERT INTO {table.name} SELECT {', '.join(values)} FROM {source} "
        f"ON CONFLICT ({', '.join(table.primary_key.columns.keys())}) "
        f"DO UPDATE SET {', '.join(f'{name} = excluded.{name}' for name in changing.split())}"
    )


class Ledger:
    def __init__(self, is_sqlite: bool) -> None:
        self._is_sqlite = is_sqlite
        self._upserts = [
            _upsert(rooms, "release story shared version", is_sqlite),
            _upsert(seats, "version state", is_sqlite),
            _upsert(receipts, "seq action intent receipt", is_sqlite),
        ]
        self._seen: dict[str, dict[str, float]] = {}  # by room, the latest last. SQLite has one process.

    def versions(self, connection: Connection, ids: Collection[str], lock: bool) -> dict[str, int]:
        """Every process locks rooms in the same order, so none waits for one that waits for it."""
        if not ids:
            return {}
        if self._is_sqlite:
            sql = (
                "SELECT json_group_object(rooms.id, version) FROM json_each(?) JOIN rooms ON rooms.id = value"
            )
            return dict(json.loads(connection.exec_driver_sql(sql, (encode(list(ids)),)).scalar_one()))
        rows = connection.exec_driver_sql(_LOCK if lock else _VERSIONS, (encode(list(ids)),)).all()
        return {row[0]: row[1] for row in rows}

    def save(
        self,
        connection: Connection,
        changed: dict[LiveRoom, set[Seat]],
        given: Collection[Sequence[object]] = (),
    ) -> None:
        """Raises the versions of rooms that are locked, and writes them, these seats and the receipts `given`."""
        room_rows, seat_rows = [], []
        for room, its_seats in changed.items():
            room.version += 1
            room_rows.append(
                (room.id, room.name, room.release, room.story, encode(room.shared), room.version)
            )
            for seat in its_seats:
                seat.version = room.version
                seat_rows.append((room.id, seat.member, seat.version, seat.stored()))
        values = encode(room_rows), encode(seat_rows), encode(list(given))
        if self._is_sqlite:
            for sql, rows in zip(self._upserts, values, strict=True):
                connection.exec_driver_sql(sql, (rows,))
        else:
            connection.exec_driver_sql("WITH a AS ({}), b AS ({}) {}".format(*self._upserts), values)

    def meet(self, connection: Connection, callers: dict[str, set[str]]) -> dict[str, set[str]]:
        """Notes that these members have called these rooms, and gives who is present in each. It is not durable."""
        now = time.time()
        since, seen = now - SEEN_SECONDS, {id_: dict.fromkeys(each, now) for id_, each in callers.items()}
        if self._is_sqlite:
            for id_, each in seen.items():
                self._seen[id_] = seen[id_] = self._seen.pop(id_, {}) | each
            while self._seen and max(self._seen[oldest := next(iter(self._seen))].values()) < since:
                del self._seen[oldest]
        elif seen:
            rows = connection.exec_driver_sql(_SEEN, (encode(seen),)).all()
            seen = {id_: json.loads(each) for id_, each in rows}
        return {id_: {member for member, at in each.items() if at > since} for id_, each in seen.items()}
