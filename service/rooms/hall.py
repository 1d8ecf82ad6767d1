"""Group commit. Calls wait together while one thread serves the batch before them.

Rooms stay in memory between batches. Each batch asks for their versions, and reads again only those that
something else has changed.
"""

import asyncio
import logging
from concurrent.futures import ThreadPoolExecutor
from weakref import WeakValueDictionary

from sqlalchemy import Connection

from service.database import Database
from service.errors import Refused, refusal_of
from service.rooms.batch import Action, Batch, Call, Rejected, Sync, Unprepared
from service.rooms.ledger import Ledger, load
from service.rooms.pinning import referee_of
from service.rooms.referee import Referee
from service.rooms.state import LiveRoom, encode

_MOST_ROOMS = 2000  # in memory
_MOST_CALLS = 500  # in a batch
_MOST_WAITING = 10_000
_Reply = tuple[int, bytes] | Exception
_log = logging.getLogger("service")


class Hall:
    def __init__(self, database: Database) -> None:
        self._database, self._ledger = database, Ledger(database.is_sqlite)
        self._rooms: dict[str, LiveRoom] = {}  # the latest used last
        self._referees = WeakValueDictionary[tuple[str, str], Referee]()
        self._loading: dict[tuple[str, str], asyncio.Future[Referee]] = {}
        self._waiting: list[tuple[Call, asyncio.Future[_Reply]]] = []
        self._task: asyncio.Task[None] | None = None
        self._thread = ThreadPoolExecutor(1, "rooms")

    async def answer(self, call: Call) -> tuple[int, bytes]:
        """A status and JSON, or else it raises `Refused`."""
        while True:
            if len(self._waiting) >= _MOST_WAITING:
                raise Refused(503, "busy", "The service has too much to do. Try again.")
            future = asyncio.get_running_loop().create_future()
            self._waiting.append((call, future))
            self._task = self._task or asyncio.create_task(self._serve_all())
            if isinstance(reply := await future, tuple):
                return reply
            if not isinstance(reply, Unprepared):
                raise refusal_of(reply)
            call = call._replace(referee=await self._referee(*reply.args))

    async def _referee(self, release: str, story: str) -> Referee:
        if referee := self._referees.get(key := (release, story)):
            return referee
        if key not in self._loading:
            self._loading[key] = asyncio.create_task(asyncio.to_thread(referee_of, self._database, *key))
            self._loading[key].add_done_callback(lambda _: self._loading.pop(key))
        return self._referees.setdefault(key, await asyncio.shield(self._loading[key]))

    async def _serve_all(self) -> None:
        loop = asyncio.get_running_loop()
        while waiting := self._waiting[:_MOST_CALLS]:
            del self._waiting[:_MOST_CALLS]
            replies = await loop.run_in_executor(self._thread, self._serve, [call for call, _ in waiting])
            for (_, future), reply in zip(waiting, replies, strict=True):
                if not future.done():
                    future.set_result(reply)
        self._task = None

    # On the one thread

    def _serve(self, calls: list[Call]) -> list[_Reply]:
        """The rooms are out of the cache meanwhile, so what fails to commit is forgotten."""
        ids = {call.room for call in calls}
        changing = {call.room for call in calls if not isinstance(call.message, Sync)}
        known = {id_: self._rooms.pop(id_) for id_ in ids if id_ in self._rooms}
        try:
            with self._database.write() if changing else self._database.read() as connection:
                rooms = self._current(connection, known, changing, ids - changing)
                batch = Batch(connection, rooms)
                outcomes = [_outcome(batch, call) for call in calls]
                if batch.changed:
                    self._ledger.save(connection, batch.changed, batch.receipts.values())
                present = self._ledger.meet(connection, batch.callers)
            replies = [_reply(*each, rooms, present) for each in zip(calls, outcomes, strict=True)]
        except Exception as error:
            _log.error("A batch of room calls failed: %r", getattr(error, "orig", error))
            return [error] * len(calls)
        self._rooms |= rooms
        while len(self._rooms) > _MOST_ROOMS:
            del self._rooms[next(iter(self._rooms))]
        return replies

    def _current(
        self, connection: Connection, known: dict[str, LiveRoom], changing: set[str], others: set[str]
    ) -> dict[str, LiveRoom]:
        versions = self._ledger.versions(connection, changing, lock=True)
        versions |= self._ledger.versions(connection, others, lock=False)
        rooms = {id_: room for id_, room in known.items() if room.version == versions.get(id_)}
        if stale := versions.keys() - rooms.keys():
            for id_, room in load(connection, stale, known).items():
                room.referee = room.referee or self._referees.get((room.release, room.story))
                rooms[id_] = room
        return rooms


def _outcome(batch: Batch, call: Call) -> str | Exception:
    try:
        return batch.serve(call)
    except (Refused, Unprepared) as error:
        return error.with_traceback(None)


def _reply(
    call: Call, outcome: str | Exception, rooms: dict[str, LiveRoom], present: dict[str, set[str]]
) -> _Reply:
    if not isinstance(outcome, str | Rejected):
        return outcome
    room = rooms[call.room]
    view = room.view(room.seats[call.member], present[call.room])
    if isinstance(outcome, Rejected):
        return outcome.status, f'{{"error":{encode(outcome.error)[:-1]},"view":{view}}}}}'.encode()
    return 200, (
        f'{{"receipt":{outcome},"view":{view}}}' if isinstance(call.message, Action) else view
    ).encode()
