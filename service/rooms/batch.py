"""What each call does to a room. Many calls share one transaction, and none is answered before its commit."""

import hashlib
import logging
import secrets
import time
from collections.abc import Sequence
from typing import Annotated, Any, NamedTuple

from pydantic import Field, StringConstraints
from sqlalchemy import Connection

from engine.core.data import GameError
from engine.rooms.protocol import ARRIVE, ID, NOTICE, RECEIPTS_KEPT, plain_player, plain_receipt
from engine.scenes.story.state import Room
from service.context import Body
from service.errors import Refused, not_found
from service.rooms.ledger import receipt_of
from service.rooms.referee import Referee
from service.rooms.state import LiveRoom, Seat, encode

_Id = Annotated[str, StringConstraints(pattern=ID)]
_MARK = 9  # characters for each id in `Seat.recent`
_MOST_BYTES = 1 << 20  # of a player's state, of a receipt, and of the shared variables
_LONG_SECONDS, _REST = 0.005, 30  # so that one room's long actions take a thirtieth of the time at most
_GRACE_SECONDS = 3  # of rest that a room may owe, so that one long action costs it none
_log = logging.getLogger("service")


class Sync(Body):
    client: _Id


class Control(Body):
    client: _Id
    take: int = 0


class Action(Body):
    client: _Id
    id: _Id
    seq: Annotated[int, Field(ge=0, lt=2**53)]
    release: Annotated[str, StringConstraints(max_length=64)]
    intent: Annotated[str, StringConstraints(max_length=64)]


class Call(NamedTuple):
    room: str
    member: str
    message: Sync | Control | Action
    referee: Referee | None = None
    """After `Unprepared`."""


class Unprepared(Exception):
    """The room's release has yet to be loaded, which is too slow for a batch. Its arguments are a referee's key."""


class Rejected(Refused):
    """Its answer has the player's view too."""

    def __init__(self, code: str, message: str, **more: Any) -> None:
        super().__init__(409, code, message, **more)


class Batch:
    """The rooms must be as the database has them, and those that may change must be locked."""

    def __init__(self, connection: Connection, rooms: dict[str, LiveRoom]) -> None:
        self._connection, self._rooms = connection, rooms
        self.changed: dict[LiveRoom, set[Seat]] = {}
        self.receipts: dict[tuple[str, str, int], Sequence[Any]] = {}
        self.callers: dict[str, set[str]] = {}

    def serve(self, call: Call) -> str:
        """Gives an action's receipt as JSON. A call that raises has changed nothing."""
        room, message = self._rooms.get(call.room), call.message
        if not room or not (seat := room.seats.get(call.member)):
            raise not_found("room")
        if call.referee and call.referee.key == (room.release, room.story):
            room.referee = call.referee
        if seat.client != message.client:
            if not isinstance(message, Control):
                raise Refused(409, "retired", "This player is being played somewhere else.")
            self._hand_over(room, seat, message)
        self.callers.setdefault(room.id, set()).add(seat.member)
        return self._act(room, seat, message) if isinstance(message, Action) else ""

    def _hand_over(self, room: LiveRoom, seat: Seat, message: Control) -> None:
        if seat.client and message.take != seat.control:
            raise Refused(409, "controlled", "This player is open somewhere else.", control=seat.control)
        if not seat.player:
            seat.put(_referee(room).story.fresh(secrets.randbits(32))[0])
        seat.client, seat.control = message.client, seat.control + 1
        self.changed.setdefault(room, set()).add(seat)

    def _act(self, room: LiveRoom, seat: Seat, action: Action) -> str:
        if action.seq <= seat.seq and (receipt := self._first_receipt(room, seat, action)):
            return receipt
        if (mark := hashlib.blake2s(action.id.encode(), digest_size=4).hexdigest() + " ") in seat.recent:
            raise Rejected("reused", "Another action has had this id.")
        if action.seq != seat.seq + 1:
            raise Rejected("stale", f"This player's next action is number {seat.seq + 1}.")
        if action.release != room.release:
            raise Rejected("moved", "The room has been moved to another release.")
        assert seat.player
        if seat.player.ended and action.intent in (ARRIVE, NOTICE):
            raise Rejected("ended", "The story has ended.")
        if seat.away != (action.intent == ARRIVE):
            raise Rejected("due", f"The player has {'yet to arrive' if seat.away else 'arrived already'}.")
        if room.rests_until and room.rests_until > time.monotonic():
            raise Refused(503, "busy", "This room's rules have taken long, so it waits a moment. Try again.")
        receipt = _play(room, seat, action.intent)
        seat.seq, seat.recent = action.seq, (mark + seat.recent)[: _MARK * RECEIPTS_KEPT]
        key = room.id, seat.member, seat.seq % RECEIPTS_KEPT
        self.receipts[key] = (*key, seat.seq, action.id, action.intent, receipt)
        self.changed.setdefault(room, set()).add(seat)
        return receipt

    def _first_receipt(self, room: LiveRoom, seat: Seat, action: Action) -> str:
        """Of the very same action, if it has been applied."""
        row = self.receipts.get((room.id, seat.member, action.seq % RECEIPTS_KEPT))
        row = row or receipt_of(self._connection, room.id, seat.member, action.seq)
        return str(row[6]) if row and tuple(row[3:6]) == (action.seq, action.id, action.intent) else ""


def _referee(room: LiveRoom) -> Referee:
    if not room.referee:
        raise Unprepared(room.release, room.story)
    return room.referee


def _play(room: LiveRoom, seat: Seat, intent: str) -> str:
    referee, before, began = _referee(room), seat.player, time.thread_time()
    assert before
    try:
        heard, new = (seat.heard, False) if seat.arrivals else (room.shared, True)
        player, common, receipt = referee.play(before, Room(room.shared), heard, intent, new)
        if refusal := receipt.refusal:
            raise Rejected(refusal.cause, refusal.message, said=refusal.said)
        revealed, shown, given = seat.revealed, encode(plain_player(player)), encode(plain_receipt(receipt))
        shared = encode(common.variables) if common.variables != room.shared else ""
        if max(len(shown), len(given), len(shared)) > _MOST_BYTES:
            raise GameError("The story's state has grown too large for a room.")
        only_walked = player._replace(cell=before.cell, facing=before.facing) == before
        if new or not only_walked or common.variables != heard:
            revealed = referee.reveal(player, common, revealed)
    except Rejected:
        raise
    except GameError as error:
        raise Rejected("fault", str(error)) from None
    except Exception:
        _log.exception("The story of the room %s failed.", room.id)
        raise Rejected("fault", "The story cannot go on this way. The service's log says why.") from None
    finally:
        if (spent := time.thread_time() - began) > _LONG_SECONDS:
            room.rests_until = max(room.rests_until, time.monotonic() - _GRACE_SECONDS) + spent * _REST
    seat.put(player, shown)
    seat.arrivals, seat.away = seat.arrivals + seat.away, bool(receipt.outcome and not player.ended)
    seat.heard = room.shared = common.variables
    seat.revealed = revealed
    return given
