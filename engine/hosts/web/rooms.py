"""Rooms in a browser: the engine's own client, over the page's `fetch` (rooms.js) and its local storage."""

import json
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import suppress
from itertools import count
from typing import TYPE_CHECKING, Any

from engine.core.data import GameError
from engine.hosts.web.storage import Storage
from engine.rooms.client import Client
from engine.rooms.line import CALL_SECONDS
from engine.rooms.passes import Forgetful
from engine.rooms.release import PARTS
from engine.rooms.transport import Reply, Request, T
from engine.shell.lobby import Lobby
from engine.shell.store import Store
from engine.text.messages import nearest_language

if TYPE_CHECKING:
    from engine.hosts.web.host import Host

_FILE_SECONDS = 600


class Fetch:
    """A transport. Answers come in when `collect` is called."""

    def __init__(self, rooms: Any) -> None:
        self._rooms, self._numbers = rooms, count()
        self._waiting: dict[int, Future[Reply]] = {}

    def send(self, request: Request) -> Future[Reply]:
        number, seconds = next(self._numbers), _FILE_SECONDS if request.size else CALL_SECONDS
        future = self._waiting[number] = Future()
        self._rooms.send(number, json.dumps(request._asdict()), seconds)
        return future

    def work(self, task: Callable[[], T]) -> Future[T]:
        """At once, since a page has one thread."""
        future = Future[T]()
        try:
            future.set_result(task())
        except GameError as error:
            future.set_exception(error)
        return future

    def collect(self) -> None:
        while self._waiting and (answer := self._rooms.take()):
            self._waiting.pop(answer.number).set_result(Reply(answer.status, answer.content.to_bytes()))


class StoredWallet(Forgetful):
    """Its passes are shared by a browser's tabs. Parts are too large for a store, so the last few stay in memory."""

    def __init__(self, store: Store) -> None:
        super().__init__()
        self._store = store
        self._parts: dict[str, bytes] = {}

    def _write(self, name: str, content: bytes) -> None:
        if name.endswith(".json"):
            self._store.write(name, content)
        else:
            self._parts = dict([*self._parts.items(), (name, content)][-len(PARTS) :])

    def _pass_files(self) -> Iterator[tuple[str, bytes]]:
        with suppress(OSError):
            changed = self._store.listing()
            for name in sorted(changed, key=changed.__getitem__, reverse=True):
                yield name, self._store.read(name) or b""

    def part(self, sha256: str) -> bytes | None:
        return self._parts.get(f"{sha256}.part")


class PageLobby(Lobby):
    """The page is the room's alone, so there is no game to go back to."""

    def __init__(self, host: "Host", languages: list[tuple[str, str]]) -> None:
        self._rooms = rooms = host.page.rooms
        self._fetch, self._title, self._languages = Fetch(rooms), "", languages
        wallet = StoredWallet(Storage(host.page.storage, host.loop.game.pack.game, "rooms/"))
        super().__init__(host.shell, wallet, self._fetch, browser=self._sign_in)
        self.may_leave = False
        self.join(rooms.link)

    def _sign_in(self, url: str, attempt: str) -> Future[str]:
        """The page is left for the provider's, which leads back to it with an invite."""
        self._rooms.signIn()
        return Future()

    def _follow(self, client: Client) -> None:
        if self.shell is self.home and client.pack:  # the room's game starts in the language of this one
            self.home.loop.game.context.language = nearest_language(client.pack, self._languages)
        super()._follow(client)

    def advance(self) -> None:
        self._fetch.collect()
        super().advance()
        if self.client and (title := self.client.release.get("name", "")) != self._title:
            self._title = title
            self._rooms.name(title)
