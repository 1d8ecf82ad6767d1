"""Getting a capability, and keeping it alive."""

import time
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import replace
from functools import partial
from math import inf

from engine.core.data import Record
from engine.rooms.line import Job, Line, Trouble
from engine.rooms.passes import Pass, Wallet
from engine.rooms.transport import Reply

Browser = Callable[[str, str], Future[str]]
"""From a service's address and an attempt, an invite."""
_BROWSER_SECONDS = _RENEW_SECONDS = 600


class Membership:
    def __init__(self, line: Line, wallet: Wallet, held: Pass, invite: str, browser: Browser | None) -> None:
        self._line, self._wallet, self.held, self._invite, self._browser = line, wallet, held, invite, browser
        line.token, line.service = held.token, held.service
        self.in_browser = False
        self.unkept = False  # the pass could not be written
        self._renew_at = 0.0

    def keep(self) -> Job[None]:
        writing = self._line.transport.work(partial(self._wallet.keep, replace(self.held)))
        self.unkept = not (yield from self._line.wait(writing, inf))

    def put_away(self, client: str, resting: bool) -> None:
        if self.held.token:
            self.held.client, self.held.resting = client, resting
            self._wallet.keep(self.held)

    def forget(self) -> None:
        """So that the next sign-in is through the provider."""
        self.held.token = self._line.token = self._invite = ""

    def accepted(self, reply: Reply) -> Record:
        """What it says, if it is no refusal."""
        if reply.status == 401:
            offer = "sign_in" if self._browser and self._line.health.get("provider") else ""
            raise Trouble("expired" if time.time() >= self.held.expires else "removed", offer)
        if reply.status in (403, 404):
            raise Trouble("unseated", "retry")
        if reply.status != 200:
            raise Trouble("refused", "retry", reason=str(reply.error["message"])[:200])
        return reply.data

    def _by_browser(self) -> Job[str]:
        yield from self._line.call("GET", "/healthz")
        if not (self._browser and self._line.health.get("provider")):
            raise Trouble("needs_invite")
        self.in_browser, coming = True, self._browser(self.held.url, self.held.attempt)
        try:
            invite = yield from self._line.wait(coming, self._line.clock() + _BROWSER_SECONDS)
        finally:
            self.in_browser = False
            coming.cancel()
        if not invite:
            raise Trouble("not_signed_in", "sign_in")
        return invite

    def sign_in(self) -> Job[None]:
        line, held = self._line, self.held
        if not held.token:
            self._invite = self._invite or (yield from self._by_browser())
            yield from self.keep()
            reply = yield from line.call(
                "POST", "/sign-in", {"invite": self._invite, "attempt": held.attempt}
            )
            if reply.status == 401:
                raise Trouble("bad_invite")
            held.token = line.token = str(self.accepted(reply)["token"])
            held.service, held.expires = line.service, int(time.time() + reply.data["expires_in"])
        held.resting = False
        yield from self._renew()

    def _renew(self) -> Job[None]:
        left = self.accepted((yield from self._line.call("POST", "/session/renew")))["expires_in"]
        self.held.expires = int(time.time() + left)
        self._renew_at = self._line.clock() + min(left / 3, _RENEW_SECONDS)
        yield from self.keep()

    def renewing(self) -> Job[None]:
        while True:
            yield
            if self._line.clock() >= self._renew_at:
                yield from self._renew()
