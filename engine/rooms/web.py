"""The desktop's transport: HTTP and HTTPS, each call on a thread of its own."""

import json
import ssl
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from functools import cached_property, partial
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from threading import Thread
from urllib.parse import urlsplit

from engine.rooms.line import CALL_SECONDS
from engine.rooms.transport import SILENT, UNTRUSTED, Reply, Request, T

_MOST_JSON = 16 * 1024 * 1024
_FILE_SECONDS = 600
"""A file that the game has stopped waiting for may still arrive, for the next try to find in the cache."""


class Web:
    def __init__(self) -> None:
        self._idle: dict[str, deque[HTTPConnection]] = {}

    def work(self, task: Callable[[], T]) -> Future[T]:
        """On a daemon thread, so that quitting never waits for the network."""
        future = Future[T]()

        def run() -> None:
            try:
                future.set_result(task())
            except Exception as error:
                future.set_exception(error)

        Thread(target=run, daemon=True).start()
        return future

    def send(self, request: Request) -> Future[Reply]:
        return self.work(partial(self.exchange, request))

    @cached_property
    def _trust(self) -> ssl.SSLContext:
        return ssl.create_default_context()

    def _connection(self, service: str) -> HTTPConnection:
        try:
            return self._idle.setdefault(service, deque()).pop()
        except IndexError:
            address = urlsplit(service)
        if address.scheme == "https":
            return HTTPSConnection(address.netloc, timeout=CALL_SECONDS, context=self._trust)
        return HTTPConnection(address.netloc, timeout=CALL_SECONDS)

    def exchange(self, request: Request) -> Reply:
        """It blocks."""
        until = time.monotonic() + (_FILE_SECONDS if request.size else CALL_SECONDS)
        headers = {"Content-Type": "application/json"}
        headers |= {"Authorization": f"Bearer {request.token}"} if request.token else {}
        body = None if request.body is None else json.dumps(request.body).encode()
        connection, content = self._connection(request.service), bytearray()
        try:
            connection.request(request.method, urlsplit(request.service).path + request.path, body, headers)
            with connection.getresponse() as response:
                while piece := response.read1(1 << 18):
                    content += piece
                    if len(content) > max(request.size, _MOST_JSON) or time.monotonic() > until:
                        raise TimeoutError
        except (OSError, HTTPException, ValueError) as error:
            connection.close()
            return Reply(UNTRUSTED if isinstance(error, ssl.SSLCertVerificationError) else SILENT)
        if connection.sock:
            self._idle.setdefault(request.service, deque()).append(connection)
        else:
            connection.close()
        return Reply(response.status, bytes(content))

    def close(self) -> None:
        for idle in list(self._idle.values()):
            while idle:
                idle.pop().close()
