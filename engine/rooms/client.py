"""One player's side of a room: a state machine over a transport and a clock. No method waits."""

import secrets
import time
from collections import deque
from typing import NamedTuple, cast
from urllib.parse import quote

from engine.core.data import Record
from engine.core.pack import Pack
from engine.rooms.answers import check_receipt, check_rooms, check_view
from engine.rooms.line import Clock, Job, Line, Trouble
from engine.rooms.loading import ART_SECONDS, MUSIC_SECONDS, load_part
from engine.rooms.membership import Browser, Membership
from engine.rooms.passes import Wallet
from engine.rooms.protocol import ADOPT, ASK, View, remedy
from engine.rooms.release import ENGINE_MAJOR, join
from engine.rooms.transport import Reply, Transport

SYNC_SECONDS, SYNC_ALONE_SECONDS = 0.25, 1
_SLOW_SECONDS = 2.5


class Verdict(NamedTuple):
    """What became of an action. With neither receipt nor failure, it was given up with control."""

    view: View
    receipt: Record | None = None
    failure: Record | None = None


class Client:
    """`given` is an invite link or a service's address. Raises GameError if it is neither."""

    def __init__(
        self,
        given: str,
        wallet: Wallet,
        transport: Transport,
        clock: Clock = time.monotonic,
        browser: Browser | None = None,
    ) -> None:
        held, invite = wallet.pass_for(given)
        self.url, self._wallet, self._line = held.url, wallet, Line(transport, clock, held.url)
        self.membership = Membership(self._line, wallet, held, invite, browser)
        self.phase = "connecting"
        """Then "loading", and "playing"."""
        self.trouble: Trouble | None = None
        """While there is one, no call is made."""
        self.news: deque[tuple[str, Record]] = deque()
        """For the player to be told: words of `shell.rooms`, with their values."""
        self.rooms: list[Record] = []
        self.release: Record = {}
        self.pack: Pack | None = None
        self.view: View | None = None
        """The latest that `pack` can be used with."""
        self.music = "loading"
        """Then "loaded" or "failed"."""
        self._id, held.client, self._taking = held.client or secrets.token_hex(12), "", False
        self._action: Record | None = None
        self._verdict: Verdict | None = None
        self._moved_to = ""
        self._jobs: list[Job[None]] = [self._run()]

    # For the game

    @property
    def waiting(self) -> bool:
        return self._action is not None

    @property
    def acting(self) -> bool:
        """Until the verdict has been taken."""
        return bool(self._action or self._verdict)

    @property
    def slow(self) -> bool:
        return self.phase == "playing" and self._line.clock() - self._line.heard > _SLOW_SECONDS

    def act(self, intent: str) -> None:
        """Unless it is `acting`."""
        assert self.view and not self.acting
        self._action = {"client": self._id, "id": secrets.token_hex(12), "intent": intent}
        self._action |= {"seq": self.view["seq"] + 1, "release": self.view["release"]}

    def take_verdict(self) -> Verdict | None:
        verdict, self._verdict = self._verdict, None
        return verdict

    # For the shell

    def update(self) -> None:
        try:
            for job in list(self._jobs):
                if job in self._jobs and next(job, True):
                    self._jobs.remove(job)
        except Trouble as trouble:
            self._stop(trouble)
        except (LookupError, TypeError, ValueError, OverflowError):  # an answer has not the protocol's shape
            self._stop(Trouble("no_service", "retry"))

    def _stop(self, trouble: Trouble) -> None:
        self._halt()
        self.trouble = trouble

    def _halt(self) -> None:
        while self._jobs:
            self._jobs.pop().close()

    def close(self, resting: bool = False) -> None:
        """The next game need not take control. If `resting`, it does not rejoin by itself."""
        self._halt()
        self.membership.put_away(self._id, resting)

    def mend(self) -> None:
        """Do what the trouble offers. After a lost connection, an action that was under way is sent as it was."""
        offer = self.trouble.offer if self.trouble else ""
        if offer == "sign_in":
            self.membership.forget()
        if offer in ("take", "take_back"):
            self._id, self._taking = secrets.token_hex(12), True
        self._halt()
        self.trouble, self.phase, self._jobs = None, "connecting", [self._run()]

    def enter(self, room: str) -> None:
        """One of `rooms`."""
        self.membership.held.room = room
        self.view = self._action = self._verdict = self.trouble = None
        self.mend()

    def retry_music(self) -> None:
        if self.music == "failed" and self.phase == "playing" and not self.trouble:
            self._jobs.append(self._load_music())

    # Jobs

    def _run(self) -> Job[None]:
        membership = self.membership
        yield from membership.sign_in()
        if self._line.health.get("engine", ENGINE_MAJOR) != ENGINE_MAJOR:
            raise Trouble("incompatible")
        yield from self._find_room()
        if membership.unkept:
            self.news.append(("unkept", {}))
        while True:
            yield from self._load()
            self._see((yield from self._control()), anyway=True)
            if not self._moved_to:
                yield from self._play()

    def _find_room(self) -> Job[None]:
        held = self.membership.held
        check_rooms(rooms := self.membership.accepted((yield from self._line.call("GET", "/rooms")))["rooms"])
        self.rooms = rooms
        releases = {each["id"]: each["release"] for each in self.rooms}
        if held.room not in releases:
            if len(releases) != 1:
                raise Trouble("which") if releases else Trouble("unseated", "retry")
            held.room, self.view, self._action, self._verdict = next(iter(releases)), None, None, None
        self._moved_to = releases[held.room] if releases[held.room] != self.release.get("sha256") else ""
        yield from self.membership.keep()

    def _load(self) -> Job[None]:
        """The rules and the art, if the room's release is not the one that is loaded."""
        if not self._moved_to:
            return
        line, parts = self._line, []
        self.phase, self.view, self._action, self._verdict = "loading", None, None, None
        until = line.clock() + ART_SECONDS
        try:
            reply = yield from line.call("GET", f"/releases/{quote(self._moved_to, '')}", until=until)
        except Trouble as trouble:
            raise Trouble("no_art", "retry") if trouble.name == "unreachable" else trouble from None
        if (release := self.membership.accepted(reply))["engine"] != ENGINE_MAJOR:
            raise Trouble("incompatible")
        for name in ("core", "art"):
            if not (part := (yield from load_part(line, self._wallet, release, name, until))):
                raise Trouble("no_art", "retry")
            parts.append(part)
        if self.pack:
            self.news.append(("moved", {"version": release["version"]}))
        self.release, self.pack, self.music, self._moved_to = (
            release,
            join(parts[0], parts[1:]),
            "loading",
            "",
        )

    def _load_music(self) -> Job[None]:
        self.music, until = "loading", self._line.clock() + MUSIC_SECONDS
        part = yield from load_part(self._line, self._wallet, self.release, "music", until)
        if part and self.pack:
            self.pack, self.music = join(self.pack, [part]), "loaded"
        else:
            self.music = "failed"
            self.news.append(("no_music", {}))

    def _post(self, verb: str, body: Record) -> Job[Reply]:
        path = f"/rooms/{quote(self.membership.held.room, '')}/{verb}"
        return (yield from self._line.call("POST", path, body))

    def _accepted(self, reply: Reply) -> Record:
        if reply.status != 200 and remedy(reply.status, code := reply.error["code"]) == ASK:
            raise Trouble(code, "take" if code == "controlled" else "take_back")
        return self.membership.accepted(reply)

    def _control(self) -> Job[Record]:
        reply = yield from self._post("control", {"client": self._id})
        if self._taking and reply.status != 200 and reply.error["code"] == "controlled":
            reply = yield from self._post("control", {"client": self._id, "take": reply.error["control"]})
        self._taking = False
        return self._accepted(reply)

    def _see(self, plain: Record, anyway: bool = False) -> View:
        """`anyway` takes an earlier version too, as a service has once it is restored from a backup."""
        view = cast(View, plain)
        assert self.pack
        check_view(plain, self.release["sha256"], self.pack)
        if anyway or not self.view or view["version"] >= self.view["version"]:
            if view["release"] == self.release["sha256"]:
                self.view = view
            else:
                self._moved_to = view["release"]
        return view

    def _play(self) -> Job[None]:
        """Until the room is moved."""
        self.phase = "playing"
        helpers = [self._syncing(), self.membership.renewing()]
        self._jobs += [*helpers, self._load_music()] if self.music != "loaded" else helpers
        while not self._moved_to:
            if self._action:
                verdict = yield from self._judge(self._action)
                self._action, self._verdict = None, None if self._moved_to else verdict
            else:
                yield
        del self._jobs[1:]

    def _judge(self, action: Record) -> Job[Verdict]:
        assert self.view
        if action["client"] != self._id:
            return Verdict(self.view)
        reply = yield from self._post("actions", action)
        if reply.status != 200 and remedy(reply.status, reply.error["code"]) == ADOPT:
            return Verdict(self._see(reply.error["view"], anyway=True), failure=reply.error)
        answer = self._accepted(reply)
        view = self._see(answer["view"])
        if self.pack and view["release"] == self.release["sha256"]:
            check_receipt(answer["receipt"], self.pack)
        return Verdict(view, answer["receipt"])

    def _syncing(self) -> Job[None]:
        while True:
            yield from self._line.rest(
                SYNC_SECONDS if self.view and self.view["peers"] else SYNC_ALONE_SECONDS
            )
            while self._action:
                yield
            self._see(self._accepted((yield from self._post("sync", {"client": self._id}))))
