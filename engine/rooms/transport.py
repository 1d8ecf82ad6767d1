"""What the client needs of its host: to send a request, and to do slow work, each without waiting."""

import json
from collections.abc import Callable
from concurrent.futures import Future
from typing import NamedTuple, Protocol, TypeVar

from engine.core.data import Record

T = TypeVar("T")
SILENT, UNTRUSTED = 0, -1
"""In place of a status: there was no answer, or the certificate could not be verified."""


class Request(NamedTuple):
    service: str  # its address
    method: str
    path: str
    body: Record | None = None
    token: str = ""
    size: int = 0
    """Of the file that is asked for. With 0 the answer is JSON."""


class Reply(NamedTuple):
    status: int
    content: bytes = b""

    @property
    def data(self) -> Record:
        """Empty unless it is a JSON object."""
        try:
            data = json.loads(self.content)
        except (ValueError, RecursionError):
            return {}
        return data if isinstance(data, dict) else {}

    @property
    def error(self) -> Record:
        error = self.data.get("error")
        return {"code": "", "message": f"Status {self.status}."} | (error if isinstance(error, dict) else {})


class Transport(Protocol):
    def send(self, request: Request) -> Future[Reply]:
        """It follows no redirect. The future never fails, but may never be done."""

    def work(self, task: Callable[[], T]) -> Future[T]: ...
