"""Making rooms, seating members in them, and moving them to newer releases."""

import secrets
from collections.abc import Collection
from typing import Annotated

from fastapi import APIRouter
from pydantic import Field, StringConstraints
from sqlalchemy import ColumnElement, Connection, delete, exists, insert, select, true, update

from engine.core.data import Record
from engine.rooms.protocol import MOST_MEMBERS
from engine.scenes.story.core import Story
from service.context import OWNER_ONLY, Body, Member, Served
from service.credentials import Caller
from service.errors import Refused, not_found
from service.members import LONGEST_NAME, PRESENT
from service.releases import core_of, release_of
from service.rooms.ledger import Ledger, load
from service.rooms.moving import carry_over
from service.rooms.pinning import playable, precedence, referee_of
from service.rooms.state import encode
from service.rooms.tables import presence, receipts, rooms, seats
from service.tables import members

router = APIRouter(tags=["rooms"])
_Word = Annotated[str, StringConstraints(max_length=200)]


class NewRoom(Body):
    release: _Word
    name: Annotated[
        str, StringConstraints(strip_whitespace=True, max_length=LONGEST_NAME, pattern=r"^[^\p{Cc}]*$")
    ] = ""
    story: _Word = ""
    members: list[_Word] = Field(default_factory=list)


class Destination(Body):
    release: _Word
    dry_run: bool = False


def _full() -> Refused:
    return Refused(409, "room_full", f"A room has at most {MOST_MEMBERS} members.")


def _summaries(connection: Connection, *conditions: ColumnElement[bool]) -> list[Record]:
    query = select(*rooms.c["id", "name", "release", "story"], *members.c["id", "name"])
    query = query.select_from(rooms.outerjoin(seats).outerjoin(members)).where(*conditions)
    found: dict[str, Record] = {}
    for id_, name, release, story, member, called in connection.execute(
        query.order_by(rooms.c.name, rooms.c.id, members.c.name, members.c.id)
    ).all():
        room = found.setdefault(
            id_, {"id": id_, "name": name, "release": release, "story": story, "members": []}
        )
        room["members"] += [{"id": member, "name": called}] if member else []
    return list(found.values())


def _summary(connection: Connection, room: str, *conditions: ColumnElement[bool]) -> Record:
    if found := _summaries(connection, rooms.c.id == room, *conditions):
        return found[0]
    raise not_found("room")


def _seating(member: str) -> ColumnElement[bool]:
    own = seats.alias()
    return rooms.c.id.in_(select(own.c.room).where(own.c.member == member))


def _known_to(caller: Caller) -> ColumnElement[bool]:
    return true() if caller.is_owner else _seating(caller.id)


def _hold_members(connection: Connection, ids: Collection[str]) -> None:
    """So that none is removed meanwhile. Members are locked before rooms."""
    query = select(members.c.id).where(members.c.id.in_(ids), PRESENT).with_for_update(read=True)
    if len(connection.scalars(query).all()) < len(ids):
        raise not_found("member")


def _change(connection: Connection, room: str) -> int:
    """Locks it, and gives its new version."""
    raised = update(rooms).where(rooms.c.id == room).values(version=rooms.c.version + 1)
    if version := connection.scalar(raised.returning(rooms.c.version)):
        return int(version)
    raise not_found("room")


def _unseat(connection: Connection, room: str, member: str) -> None:
    _change(connection, room)
    for table in (receipts, seats):
        connection.execute(delete(table).where(table.c.room == room, table.c.member == member))


def leave_all(connection: Connection, member: str) -> None:
    for room in connection.scalars(
        select(rooms.c.id).where(_seating(member)).order_by(rooms.c.id).with_for_update()
    ).all():
        _unseat(connection, room, member)


def plays(connection: Connection, member: str, release: str) -> bool:
    return bool(connection.scalar(select(exists().where(rooms.c.release == release, _seating(member)))))


@router.get("/rooms")
def list_rooms(service: Served, caller: Member) -> Record:
    """A member's own. The owner sees all."""
    with service.database.read() as connection:
        return {"rooms": _summaries(connection, _known_to(caller))}


@router.get("/rooms/{room}")
def read_room(service: Served, caller: Member, room: str) -> Record:
    with service.database.read() as connection:
        return _summary(connection, room, _known_to(caller))


@router.post("/rooms", status_code=201, dependencies=OWNER_ONLY)
def make_room(service: Served, given: NewRoom) -> Record:
    """`story` is needed only if the release has several."""
    if len(invited := set(given.members)) > MOST_MEMBERS:
        raise _full()
    story, room = referee_of(service.database, given.release, given.story).story, secrets.token_hex(8)
    fields = {"release": given.release, "story": story.name, "shared": encode(story.fresh()[1].variables)}
    with service.database.write() as connection:
        _hold_members(connection, invited)
        name = given.name or release_of(connection, given.release)["name"]
        connection.execute(insert(rooms).values(id=room, name=name, version=1, **fields))
        if invited:
            connection.execute(
                insert(seats), [{"room": room, "member": each, "version": 1} for each in invited]
            )
        return _summary(connection, room)


@router.delete("/rooms/{room}", dependencies=OWNER_ONLY)
def delete_room(service: Served, room: str) -> Record:
    """With all that its players have done."""
    with service.database.write() as connection:
        _change(connection, room)
        summary = _summary(connection, room)
        for table in (receipts, seats, presence):
            connection.execute(delete(table).where(table.c.room == room))
        connection.execute(delete(rooms).where(rooms.c.id == room))
    return summary


@router.put("/rooms/{room}/members/{member}", dependencies=OWNER_ONLY)
def seat_member(service: Served, room: str, member: str) -> Record:
    with service.database.write() as connection:
        _hold_members(connection, [member])
        version = _change(connection, room)
        seated = connection.scalars(select(seats.c.member).where(seats.c.room == room)).all()
        if member not in seated:
            if len(seated) >= MOST_MEMBERS:
                raise _full()
            connection.execute(insert(seats).values(room=room, member=member, version=version))
        return _summary(connection, room)


@router.delete("/rooms/{room}/members/{member}", dependencies=OWNER_ONLY)
def unseat_member(service: Served, room: str, member: str) -> Record:
    """With all that is that player's own."""
    with service.database.write() as connection:
        _unseat(connection, room, member)
        return _summary(connection, room)


@router.post("/rooms/{room}/move", dependencies=OWNER_ONLY)
def move_room(service: Served, room: str, given: Destination) -> Record:
    """Every player or none. A dry run changes nothing, and gives the same report with 200 whatever it finds."""
    database = service.database
    with database.read() as connection:
        was = _summary(connection, room)
        old = release_of(connection, was["release"])
    new = playable(database, given.release)
    if new["id"] != old["id"]:
        raise Refused(409, "other_game", "A room can only move to a release of the same game.")
    if precedence(new["version"]) <= precedence(old["version"]):
        raise Refused(409, "not_newer", f"The room has version {old['version']}, so it needs a higher one.")
    story, pack = Story(core_of(database, old["sha256"]), was["story"]), core_of(database, given.release)
    with database.read() if given.dry_run else database.write() as connection:
        if not given.dry_run:
            _change(connection, room)
        if not (live := load(connection, [room], {}).get(room)):
            raise not_found("room")
        if live.release != old["sha256"]:
            raise Refused(409, "moved", "The room has just been moved by another call.")
        report = carry_over(live, story, pack) | {"from": old["sha256"], "to": given.release}
        if not given.dry_run:
            if not report["possible"]:
                raise Refused(409, "cannot_move", "Nothing was moved. The report says why.", report=report)
            live.release = given.release
            Ledger(database.is_sqlite).save(
                connection, {live: {each for each in live.seats.values() if each.player}}
            )
    return report | {"moved": not given.dry_run}
