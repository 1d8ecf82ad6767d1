"""Fetching the HTTPS address that the designer gives. It may hold a secret, so only its host is ever named.

`urlopen` would follow a redirect away from HTTPS, and cannot be cancelled while it waits for an answer.
"""

import base64
import socket
import ssl
import threading
import time
from contextlib import closing, suppress
from http.client import HTTPException, HTTPResponse, HTTPSConnection
from urllib.parse import SplitResult, quote, unquote_to_bytes, urljoin, urlsplit

from engine.content.problems import ReadError
from workbench.importers.files import Watcher

SECONDS = 30.0
_MOST_REDIRECTS = 5
_REDIRECTS = 301, 302, 303, 307, 308


def is_address(given: str) -> bool:
    return "://" in given


def _parts(address: str) -> SplitResult | None:
    with suppress(ValueError):
        url = urlsplit(address.strip())
        if url.scheme == "https" and url.hostname and url.hostname.encode("idna") and url.port != 0:
            return url
    return None


def host_of(address: str) -> str:
    """Empty unless it is an HTTPS address."""
    return (url.hostname or "") if (url := _parts(address)) else ""


def fetch(address: str, most_bytes: int, watcher: Watcher) -> bytes:
    """Raises ReadError. The work is on a thread of its own, so that no server or resolver can outlast the limit."""
    if not (url := _parts(address)):
        raise ReadError("It must be a whole address that starts with https://.")
    job, deadline = _Fetch(url, most_bytes), time.monotonic() + SECONDS
    job.start()
    try:
        while job.is_alive():
            watcher(job.fraction)
            if time.monotonic() > deadline:
                raise ReadError(f"It did not arrive within {SECONDS:g} seconds.")
            job.join(0.05)
    finally:
        job.abandon()
    if isinstance(job.result, str):
        raise ReadError(job.result)
    return job.result


class _Fetch(threading.Thread):
    def __init__(self, url: SplitResult, most_bytes: int) -> None:
        super().__init__(daemon=True)
        self._url, self._most, self._abandoned = url, most_bytes, False
        self._socket: socket.socket | None = None
        self.fraction = 0.0
        self.result: bytes | str = "Nothing arrived."
        """The content, or why there is none."""

    def abandon(self) -> None:
        self._abandoned = True
        if self._socket:
            with suppress(OSError):
                self._socket.shutdown(socket.SHUT_RDWR)

    def run(self) -> None:
        try:
            self.result = self._follow()
        except ssl.SSLCertVerificationError as error:
            self.result = (
                f"The certificate of {self._url.hostname} cannot be verified: {error.verify_message}."
            )
        except OSError as error:
            self.result = f"The connection to {self._url.hostname} failed: {error.strerror or 'no answer'}."
        except (HTTPException, ValueError):  # their messages may quote the address
            self.result = f"{self._url.hostname} gave no answer that can be read."

    def _follow(self) -> bytes | str:
        context, first = ssl.create_default_context(), self._url
        for _ in range(_MOST_REDIRECTS + 1):
            url, headers = self._url, {"Accept": "application/json", "User-Agent": "Playbench"}
            if first.username and (url.hostname, url.port) == (first.hostname, first.port):
                login = unquote_to_bytes(f"{first.username}:{first.password or ''}")
                headers["Authorization"] = f"Basic {base64.b64encode(login).decode()}"
            target = quote((url.path or "/") + f"?{url.query}" * bool(url.query), safe="%/:=&?~+!$,;'@()*[]")
            connection = HTTPSConnection(
                url.hostname or "", url.port or 443, timeout=SECONDS, context=context
            )
            with closing(connection):
                connection.connect()
                self._socket = connection.sock
                if self._abandoned:
                    return ""
                connection.request("GET", target, headers=headers)
                with connection.getresponse() as response:
                    if response.status not in _REDIRECTS:
                        return self._body(response)
                    if not (onward := _parts(urljoin(url.geturl(), response.getheader("Location", "")))):
                        return f"{url.hostname} redirects to an address that is not HTTPS."
                    self._url = onward
        return f"It is redirected more than {_MOST_REDIRECTS} times."

    def _body(self, response: HTTPResponse) -> bytes | str:
        if response.status != 200:
            return f"{self._url.hostname} answered with the status {response.status}."
        content, size = bytearray(), response.length or 0
        while max(size, len(content)) <= self._most:
            if not (piece := response.read1(1 << 16)):
                return bytes(content) if len(content) >= size else "The connection was cut before its end."
            content += piece
            self.fraction = len(content) / (size or self._most)
        return f"It is larger than the limit of {self._most >> 20} MB."
