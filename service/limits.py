"""How much a caller may send, and how often."""

import asyncio
import re
import time
from itertools import accumulate

from starlette.requests import ClientDisconnect
from starlette.types import Receive, Scope

from service.errors import Refused

_STRING = re.compile(rb'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)
_NUL = re.compile(rb"\0|(?<!\\)(?:\\\\)*+\\u0000")
_NOT_BRACKETS = bytes(set(range(256)) - set(b"[]{}"))
_MOST_BUCKETS = 50_000


class Buckets:
    """For each key, `rate` a second on average, of which `seconds` of them may come at once."""

    def __init__(self, rate: int, seconds: int) -> None:
        self._step, self._seconds = 1 / rate, seconds
        self._full_at: dict[str, float] = {}

    def require(self, key: str) -> None:
        if self._full_at.get(key, 0) - time.monotonic() > self._seconds - self._step:
            raise Refused(429, "too_fast", "Too many requests. Wait a moment, and try again.")

    def spend(self, key: str) -> None:
        self._full_at[key] = max(self._full_at.pop(key, 0), time.monotonic()) + self._step
        if len(self._full_at) > _MOST_BUCKETS:
            del self._full_at[next(iter(self._full_at))]


def _too_large(most: int) -> Refused:
    return Refused(413, "too_large", f"The request is larger than the limit of {most:,} bytes.")


async def read_body(scope: Scope, receive: Receive, most: int, patience: float) -> bytes:
    """`patience` is the seconds allowed for each megabyte or part of one."""
    if any(name == b"content-length" and int(value) > most for name, value in scope["headers"]):
        raise _too_large(most)
    body, more, start = bytearray(), True, asyncio.get_running_loop().time()
    try:
        async with asyncio.timeout_at(start + patience) as deadline:
            while more:
                message = await receive()
                if message["type"] == "http.disconnect":
                    raise ClientDisconnect
                body += message.get("body", b"")
                if len(body) > most:
                    raise _too_large(most)
                if more := message.get("more_body", False):
                    deadline.reschedule(start + patience * (1 + (len(body) >> 20)))
    except TimeoutError:
        raise Refused(408, "too_slow", "The request took too long to arrive.") from None
    return bytes(body)


def require_tame_json(body: bytes, depth: int) -> None:
    """Before any parser sees it. PostgreSQL's text cannot hold NUL, so neither database is given one."""
    if (b"\0" in body or b"\\u0000" in body) and _NUL.search(body):
        raise Refused(422, "invalid", "The request must be UTF-8 JSON with no NUL character.")
    if body.count(b"[") + body.count(b"{") > depth:
        brackets = _STRING.sub(b"", body).translate(None, _NOT_BRACKETS)
        if max(accumulate(1 if each in b"[{" else -1 for each in brackets), default=0) > depth:
            raise Refused(422, "too_deep", f"The JSON is nested deeper than the limit of {depth}.")
