"""Playing together, as the player sees it: joining, waiting, what has gone wrong, and leaving."""

import textwrap
import unicodedata
from collections.abc import Callable
from copy import copy
from dataclasses import replace
from functools import partial
from urllib.parse import urlsplit

from engine.core.data import GameError, Value
from engine.core.loop import Loop
from engine.core.replay import Start
from engine.rooms.client import Client
from engine.rooms.membership import Browser
from engine.rooms.passes import Wallet
from engine.rooms.transport import Transport
from engine.shell.menu import Item, Page
from engine.shell.shelf import Shelf
from engine.shell.shell import Shell
from engine.shell.store import Files, InMemory

_LINE = 48  # letters


def loop_in(client: Client, language: str = "") -> Loop:
    """The game of a client that is playing."""
    assert client.pack and client.view
    language = language if language in client.pack["locale"] else ""
    return Loop(client.pack, Start(f"story:{client.view['story']}", language=language), client)


class Lobby:
    """A host drives `shell`, which is the player's own game's, or while they are in a room, that room's."""

    def __init__(
        self,
        home: Shell,
        wallet: Wallet,
        transport: Transport,
        clipboard: Callable[[], str] = str,
        browser: Browser | None = None,
    ) -> None:
        self.shell = self.home = home
        home.lobby, self._wallet, self._clipboard = self, wallet, clipboard
        self.connect = partial(Client, wallet=wallet, transport=transport, browser=browser)
        self.client: Client | None = None
        self.may_leave = True
        self._shown: object = None  # the client, room and release that `shell` is for
        self._last = wallet.last()

    def join(self, given: str) -> None:
        """By an invite link or a service's address. Raises GameError if it is neither."""
        client = self.connect(given)
        if self.client:
            self.client.close()
        self.client = client

    def rejoin(self) -> None:
        """Unless the player has left the room that they were last in."""
        if self._last and not self._last.resting:
            self.join(self._last.url)

    def paste(self) -> None:
        if not self.client:
            try:
                self.join(self._clipboard())
            except GameError:
                self.shell.notices.add(self._say("bad_link"), alarming=True)

    def _leave(self) -> None:
        if self.client:
            self.client.close(resting=True)
        self.client, self._shown, self._last = None, None, self._wallet.last()
        self._show(self.home)

    def _show(self, shell: Shell) -> None:
        self.shell.release_all()
        self.shell.menu.close()
        shell.loop.labels, shell.loop.video = self.shell.loop.labels, self.shell.loop.video
        self.shell, shell.lobby = shell, self

    def close(self) -> None:
        if self.client:
            self.client.close()
        if self.shell is not self.home:
            self.shell.close()
        self.home.close()

    def advance(self) -> None:
        """Once a frame, also while the game stands still."""
        if not (client := self.client):
            return
        client.update()
        playing, menu = client.phase == "playing" and not client.trouble, self.shell.menu
        if playing != (not menu.is_open or menu.level.page != self._status):
            menu.close() if playing else self.shell.open(self._status)
        if playing:
            self._follow(client)
        while playing and client.news:
            name, values = client.news.popleft()
            self.shell.notices.add(self._say(name, **values), alarming=name != "moved")

    def _follow(self, client: Client) -> None:
        context = self.shell.loop.game.context
        if self._shown != (shown := (client, client.membership.held.room, client.release["sha256"])):
            profile = copy(
                self.home.profile
            )  # the room keeps the player's place, and leaves their saves alone
            profile.shelf, self._shown = Shelf(Files(InMemory())), shown
            self._show(Shell(loop_in(client, context.language), profile))
        elif client.pack and client.pack is not context.pack:
            self.shell.options.swap(client.pack)
            context.music = replace(context.music)  # so that it is asked for again
        if client.slow:
            self.shell.notices.add(self._say("slow"))

    # Pages

    def _say(self, name: str, /, **values: Value) -> str:
        return self.shell.options.words(f"rooms.{name}", **values)

    def _button(self, name: str, run: Callable[[], object], /, **values: Value) -> Item:
        return Item("button", self._say(name, **values), lambda _: run())

    def _page(self, text: str, items: list[Item]) -> Page:
        is_wide = any(unicodedata.east_asian_width(letter) == "W" for letter in text)
        lines = textwrap.wrap(text, _LINE // 2 if is_wide else _LINE, max_lines=6, placeholder="…")
        return Page(self._say("title"), [*(Item("text", line, lambda _: None) for line in lines), *items])

    def _doors(self, client: Client) -> list[Item]:
        others = (each for each in client.rooms if each["id"] != client.membership.held.room)
        return [
            self._button("enter", partial(client.enter, each["id"]), room=each["name"]) for each in others
        ]

    def _way_out(self) -> list[Item]:
        return [self._button("alone", self._leave)] * self.may_leave

    def _status(self) -> Page:
        """It cannot be closed, for as long as play cannot go on."""
        client, quit_ = (
            self.client,
            Item("button", self.shell.options.words("quit"), lambda _: self.shell.quit()),
        )
        if not client:
            return self.page()
        if not (trouble := client.trouble):
            phase = "in_browser" if client.membership.in_browser else client.phase
            waiting = Item(
                "button", self._say("wait"), lambda _: None
            )  # so that a second press leaves nothing
            text = self._say("connecting" if phase == "playing" else phase)
            return self._page(text, [waiting, *self._way_out(), quit_])
        offers = self._doors(client) if trouble.name == "which" else []
        offers += [self._button(trouble.offer, client.mend)] if trouble.offer else []
        return self._page(self._say(trouble.name, **trouble.values), [*offers, *self._way_out(), quit_])

    def page(self) -> Page:
        """That of the options menu."""
        back = Item("button", self.shell.options.words("back"), lambda _: self.shell.menu.back())
        if not (client := self.client):
            items = [self._button("paste", self.paste)]
            if last := self._last:
                items.append(
                    self._button("rejoin", partial(self.join, last.url), host=urlsplit(last.url).netloc)
                )
            return self._page(self._say("how"), [*items, back])
        name = next((each["name"] for each in client.rooms if each["id"] == client.membership.held.room), "")
        items = [self._button("retry_music", client.retry_music)] if client.music == "failed" else []
        text = self._say("in_room", room=name, version=client.release.get("version", ""))
        return self._page(text, [*items, *self._doors(client), *self._way_out(), back])
