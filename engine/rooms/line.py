"""Calling one service, with time limits and retries. A job is a generator, which yields whenever it would wait."""

from collections.abc import Callable, Generator
from concurrent.futures import Future

from engine.core.data import Record, Value
from engine.rooms.protocol import RETRY, remedy
from engine.rooms.transport import SILENT, UNTRUSTED, Reply, Request, T, Transport

CALL_SECONDS, RETRY_SECONDS = 5, 30
_FIRST_REST, _LONGEST_REST = 0.1, 2

Job = Generator[None, None, T]
Clock = Callable[[], float]


class Trouble(Exception):
    """Why play cannot go on, and what the player is offered, if anything. Both are words of `shell.rooms`."""

    def __init__(self, name: str, offer: str = "", /, **values: Value) -> None:
        super().__init__(name)
        self.name, self.offer, self.values = name, offer, values


class Line:
    def __init__(self, transport: Transport, clock: Clock, url: str) -> None:
        self.transport, self.clock, self.url = transport, clock, url
        self.token = self.service = ""
        """The capability, and the id of the service that gave it."""
        self.health: Record = {}
        """Empty until whoever answers at the address has been recognised, and again once a connection fails."""
        self.heard = clock()

    def rest(self, seconds: float) -> Job[None]:
        until = self.clock() + seconds
        while self.clock() < until:
            yield

    def wait(self, future: Future[T], until: float) -> Job[T | None]:
        while not future.done():
            if self.clock() >= until:
                return None
            yield
        return future.result()

    def _once(self, future: Future[Reply], until: float) -> Job[Reply | None]:
        """None if it is worth trying again."""
        if (reply := (yield from self.wait(future, until))) is None:
            return None
        if reply.status == UNTRUSTED:
            raise Trouble("untrusted", "reconnect")
        if reply.status == SILENT:
            self.health = {}
            return None
        if reply.status >= 300 and remedy(reply.status, str(reply.error["code"])) == RETRY:
            return None
        return reply

    def _recognise(self, until: float) -> Job[bool]:
        """Another service may have taken the address over, and must not be given the capability."""
        if not self.health:
            asked = self.transport.send(Request(self.url, "GET", "/healthz"))
            if not (reply := (yield from self._once(asked, min(until, self.clock() + CALL_SECONDS)))):
                return False
            if not isinstance(service := reply.data.get("service"), str):
                raise Trouble("no_service", "retry")
            if self.token and service != self.service:
                raise Trouble("other_service", "retry")
            self.health, self.service = reply.data, service
        return True

    def persist(self, send: Callable[[], Future[Reply]], until: float, each: float) -> Job[Reply | None]:
        """None if there is no answer by `until`. One try lasts `each` seconds at most."""
        rest = _FIRST_REST
        while self.clock() < until:
            if (yield from self._recognise(until)) and (
                reply := (yield from self._once(send(), min(until, self.clock() + each)))
            ):
                self.heard = self.clock()
                return reply
            yield from self.rest(min(rest, until - self.clock()))
            rest = min(2 * rest, _LONGEST_REST)
        return None

    def call(self, method: str, path: str, body: Record | None = None, until: float = 0) -> Job[Reply]:
        """Every try is the very same message."""
        request = Request(self.url, method, path, body, self.token)

        def send() -> Future[Reply]:
            return self.transport.send(request)

        reply = yield from self.persist(send, until or self.clock() + RETRY_SECONDS, CALL_SECONDS)
        if not reply:
            raise Trouble("unreachable", "reconnect")
        return reply
