"""The tables of rooms. Whatever changes a room or one of its seats locks the room's row, and raises its version."""

from sqlalchemy import BigInteger, Column, ForeignKey, Integer, String, Table, Text

from service.tables import metadata

rooms = Table(
    "rooms",
    metadata,
    Column("id", String, primary_key=True),
    Column("name", String, nullable=False),
    Column("release", String, ForeignKey("releases.sha256"), nullable=False),
    Column("story", String, nullable=False),
    Column("shared", Text, nullable=False),  # as JSON text, which keeps its order on both databases
    Column("version", BigInteger, nullable=False),
)
seats = Table(
    "seats",
    metadata,
    Column("room", String, ForeignKey("rooms.id"), primary_key=True),
    Column("member", String, ForeignKey("members.id"), primary_key=True, index=True),
    Column("version", BigInteger, nullable=False),  # the room's, when this last changed
    Column("state", Text),  # see `Seat.stored`. There is none until a client has had control.
)
receipts = Table(
    "receipts",
    metadata,
    Column("room", String, primary_key=True),
    Column("member", String, primary_key=True),
    Column("slot", Integer, primary_key=True, autoincrement=False),  # `seq` modulo RECEIPTS_KEPT
    Column("seq", BigInteger, nullable=False),
    Column("action", String, nullable=False),
    Column("intent", String, nullable=False),
    Column("receipt", Text, nullable=False),
)
presence = Table(  # only PostgreSQL uses it, unlogged
    "presence",
    metadata,
    Column("room", String, primary_key=True),
    Column("seen", Text, nullable=False),  # as JSON, when each member last called
)
