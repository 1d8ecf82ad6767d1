"""A service, as its owner uses it. Every call blocks, so a window makes them in a thread."""

import hashlib
import json
import os
import time
from collections.abc import Callable, Mapping
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from pathlib import Path
from typing import Self
from urllib.parse import urlsplit

from engine.content.problems import ContentError, Problem
from engine.core.data import GameError, Record
from engine.core.pack import Pack
from engine.rooms.addresses import safe_url, service_of
from engine.rooms.release import PARTS, join, verified
from workbench.publish.local import find_local

CREDENTIAL_VARIABLE = "PLAYBENCH_CREDENTIAL"
_CALL_SECONDS, _CHECK_SECONDS, _TRIES = 30, 900, 4


class ServiceError(GameError):
    """`code` is the service's, or empty if it gave no answer."""

    def __init__(self, message: str, code: str = "") -> None:
        super().__init__(message)
        self.code = code


def problems_of(report: Record) -> list[Problem]:
    return [
        Problem(each["file"], each["line"], each["severity"], each["message"]) for each in report["problems"]
    ]


class Owner:
    def __init__(self, url: str, credential: str) -> None:
        self.url, self._credential = safe_url(url), credential
        if not service_of(credential):
            raise ServiceError("That is not an owner's credential. Use the service's file owner.credential.")
        address = urlsplit(self.url)
        # This client follows no redirect and uses no proxy, so the credential goes nowhere else.
        self._connection = (HTTPSConnection if address.scheme == "https" else HTTPConnection)(address.netloc)
        self._prefix = address.path

    @classmethod
    def of(cls, url: str, file: Path | None = None) -> Self:
        """The credential is the file's, or that of a service which this user runs there, or the environment's."""
        url = safe_url(url)
        if not file and (local := find_local(url)):
            url, file = local
        if file:
            try:
                return cls(url, file.read_text(encoding="utf-8", errors="replace").strip())
            except OSError as error:
                raise ServiceError(f"{file} cannot be read: {error.strerror}.") from None
        if credential := os.environ.get(CREDENTIAL_VARIABLE, "").strip():
            return cls(url, credential)
        raise ServiceError(
            f"You are running no service at {url}. For one that runs elsewhere, "
            f"give its owner's credential as a file, or in {CREDENTIAL_VARIABLE}.",
            "no_credential",
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._connection.close()

    def _exchange(
        self, method: str, path: str, body: bytes | None, headers: dict[str, str]
    ) -> tuple[int, bytes]:
        connection = self._connection
        connection.timeout = _CALL_SECONDS
        try:
            connection.request(method, self._prefix + path, body, headers)
            connection.sock.settimeout(_CHECK_SECONDS if path == "/drafts" else _CALL_SECONDS)
            response = connection.getresponse()
            return response.status, response.read()
        except (OSError, HTTPException) as error:
            connection.close()
            reason = getattr(error, "strerror", None) or error
            raise ServiceError(f"The service at {self.url} does not answer: {reason}.") from None

    def _parsed(self, status: int, content: bytes) -> Record:
        try:
            answer = json.loads(content)
            if status < 300:
                return dict(answer)
            raise ServiceError(answer["error"]["message"], answer["error"]["code"])
        except (ValueError, KeyError, TypeError, RecursionError):
            why = "a redirect, which is never followed" if 300 <= status < 400 else f"status {status}"
            raise ServiceError(f"{self.url} is not a Playbench service: it answers with {why}.") from None

    def _recognise(self) -> None:
        self._connection.close()  # it may have been idle for long, and another service may have the port by now
        if self._parsed(*self._exchange("GET", "/healthz", None, {})).get("service") != service_of(
            self._credential
        ):
            raise ServiceError(f"The credential is not for the service at {self.url}, so it was not sent.")

    def fetch(self, method: str, path: str, body: Record | bytes | None = None, again: bool = False) -> bytes:
        """`again` says that the last call has only just ended, so its connection will do."""
        if not again or self._connection.sock is None:
            self._recognise()
        kind = "application/json" if isinstance(body, dict) else "application/octet-stream"
        headers = {"Authorization": f"Bearer {self._credential}", "Content-Type": kind}
        sent = json.dumps(body).encode() if isinstance(body, dict) else body
        for wait in range(_TRIES):
            time.sleep(wait)
            status, content = self._exchange(method, path, sent, headers)
            if status != 429:
                break
        if status >= 300:
            self._parsed(status, content)
        return content

    def call(self, method: str, path: str, body: Record | None = None) -> Record:
        """Any route that answers JSON. Raises ServiceError."""
        return self._parsed(200, self.fetch(method, path, body))

    def draft(
        self,
        files: Mapping[str, bytes],
        progress: Callable[[str, float], None] = lambda message, fraction: None,
    ) -> Record:
        """Uploads what the service lacks. Gives `draft`, `problems`, `release` (None after errors) and `uploaded`.

        To cancel, raise in `progress`.
        """
        hashes = {path: hashlib.sha256(content).hexdigest() for path, content in files.items()}
        paths = {sha256: path for path, sha256 in hashes.items()}
        missing = self.call("POST", "/assets/missing", {"assets": list(paths)})["missing"]
        for number, sha256 in enumerate(missing):
            progress(f"Uploading {paths[sha256]}", 0.7 * number / len(missing))
            try:
                self.fetch("PUT", f"/assets/{sha256}", files[paths[sha256]], again=True)
            except ServiceError as error:
                raise ServiceError(f"{paths[sha256]} was not uploaded. {error}", error.code) from None
        progress("The service is checking the project", 0.7)
        return self.call("POST", "/drafts", {"files": hashes}) | {"uploaded": len(missing)}

    def preview(self, draft: Record) -> bytes:
        """A PNG."""
        return self.fetch("GET", f"/drafts/{draft['draft']}/preview")

    def pack(self, draft: Record) -> Pack:
        """What players would get, to be played before it is published."""
        path, listed = f"/drafts/{draft['draft']}/parts", draft["release"]["parts"]
        core, *others = (
            verified(self.fetch("GET", f"{path}/{part}"), listed[part]["sha256"]) for part in PARTS
        )
        return join(core, others)

    def publish(self, draft: Record) -> Record:
        """Gives the release. Raises ContentError if the draft has errors."""
        if not draft["release"]:
            raise ContentError([each for each in problems_of(draft) if each.severity == "error"])
        return self.call("POST", "/releases", {"draft": draft["draft"]})

    def invite(self, room: str, name: str) -> Record:
        """A new member with a seat in the room, and their `link`. If it is full, none is added."""
        member = self.call("POST", "/members", {"name": name})
        try:
            self.call("PUT", f"/rooms/{room}/members/{member['id']}")
        except ServiceError as error:
            if error.code:
                self.call("DELETE", f"/members/{member['id']}")
            raise
        return member
