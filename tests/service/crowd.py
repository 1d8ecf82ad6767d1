"""Many players at little cost, for fault runs and benchmarks."""

import asyncio
import json
import secrets

from sqlalchemy import insert

from service.credentials import digest_of
from service.members import add_member
from service.tables import credentials
from tests.service.hosting import ok


def seated(host, release, rooms, size=8):
    """A (room, token) for each player. Members are put straight into the database, and rooms made by the API."""
    tokens = {}
    with host.sql() as connection:
        for number in range(rooms * size):
            tokens[add_member(connection, f"Player {number}", None)] = secrets.token_urlsafe(32)
        rows = [{"digest": digest_of(token), "member": member} for member, token in tokens.items()]
        connection.execute(insert(credentials), rows)
    ids, players = list(tokens), []
    for start in range(0, len(ids), size):
        room = ok(host.owner.post("/rooms", json={"release": release, "members": ids[start : start + size]}))
        players += [(room["id"], tokens[each]) for each in ids[start : start + size]]
    return players


class Wire(asyncio.Protocol):
    """One HTTP connection, with one request under way at a time."""

    _answer, _received = None, b""

    @classmethod
    async def to(cls, port):
        return (await asyncio.get_running_loop().create_connection(cls, "127.0.0.1", port))[1]

    def connection_made(self, transport):
        self.transport = transport

    def post(self, path, token, message):
        """A future of the status and the body."""
        body = json.dumps(message)
        self._answer = asyncio.get_running_loop().create_future()
        if self.transport.is_closing():
            raise ConnectionResetError
        self.transport.write(
            f"POST {path} HTTP/1.1\r\nHost: rooms\r\nAuthorization: Bearer {token}\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode()
        )
        return self._answer

    def data_received(self, data):
        self._received += data
        head, gap, body = self._received.partition(b"\r\n\r\n")
        if gap and len(body) >= int(head.partition(b"content-length:")[2].partition(b"\r")[0]):
            self._received = b""
            if not self._answer.done():
                self._answer.set_result((int(head[9:12]), body))

    def connection_lost(self, error):
        if self._answer and not self._answer.done():
            self._answer.set_exception(ConnectionResetError())
