"""Joining a room from the command line: in a window, or headless, following a list of intents."""

import time
from argparse import Namespace
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from engine.core.data import TICKS_PER_SECOND, GameError, Record
from engine.core.game import Game
from engine.core.input import NOTHING, Input
from engine.core.pack import Pack
from engine.core.variables import like
from engine.hosts.storage import UserFolder
from engine.rooms.browser import invite_by_browser
from engine.rooms.client import Client
from engine.rooms.line import RETRY_SECONDS
from engine.rooms.passes import Wallet
from engine.rooms.web import Web
from engine.scenes.story.scene import StoryScene
from engine.scenes.story.state import Intent
from engine.scenes.story.together import RoomPlay
from engine.shell.lobby import Lobby, loop_in
from engine.shell.shell import Shell
from engine.shell.words import PREFIX, STRINGS

_WAIT_SECONDS = 2 * RETRY_SECONDS
_MOST_TICKS = 600 * TICKS_PER_SECOND  # for what one intent sets off
_NAP = 0.003


def wallet_of(pack: Pack) -> Wallet:
    return Wallet(UserFolder(pack.game).path / "rooms")


def _given(wallet: Wallet, join: str) -> str:
    if not (last := join or ((held := wallet.last()) and held.url)):
        raise GameError("This game has joined no room yet. Give an invite link.")
    return last


def lobby_for(shell: Shell, options: Namespace, clipboard: Callable[[], str]) -> Lobby:
    wallet = wallet_of(shell.options.pack)
    lobby = Lobby(shell, wallet, Web(), clipboard, invite_by_browser)
    if options.join is not None:
        lobby.join(_given(wallet, options.join))
    elif not (options.alone or options.scene or options.set or options.record):
        lobby.rejoin()
    return lobby


def read_steps(file: Path) -> list[tuple[str, str]]:
    """Each with its place: an intent, `wait NAME=VALUE` or `meet NAME`."""
    try:
        lines = file.read_text(encoding="utf-8-sig").splitlines()
    except (OSError, UnicodeError) as error:
        raise GameError(f"{file} cannot be read: {getattr(error, 'strerror', 'it is not UTF-8')}.") from None
    steps = [(f"{file}:{number}", line.strip()) for number, line in enumerate(lines, 1)]
    steps = [(place, step) for place, step in steps if step and not step.startswith("#")]
    for place, step in steps:
        try:
            if not (step.startswith("meet ") or (step.startswith("wait ") and "=" in step)):
                Intent.parse(step)
        except ValueError as error:
            raise GameError(f"{place}: {error}.") from None
    return steps


class Follower:
    """Plays the same scene as a window does, as fast as the service answers."""

    def __init__(self, client: Client, take_control: bool, language: str) -> None:
        self.client, self._take_control, self._language = client, take_control, language
        self._release = ""
        self._connect()

    def _connect(self) -> None:
        client = self.client
        client.update()
        while client.trouble or client.phase != "playing":
            if (trouble := client.trouble) and trouble.name == "controlled" and self._take_control:
                self._take_control = False
                client.mend()
            elif trouble:
                advice = {"controlled": " Give --take-control.", "which": " Give --room with one of: "}
                rooms = ", ".join(each["id"] for each in client.rooms) * (trouble.name == "which")
                said = STRINGS[f"{PREFIX}rooms.{trouble.name}"].format(**trouble.values)
                raise GameError(said + advice.get(trouble.name, "") + rooms)
            time.sleep(_NAP)
            client.update()
        if self._release != client.release["sha256"]:
            self._release, self.game = client.release["sha256"], loop_in(client, self._language).game

    @property
    def _play(self) -> RoomPlay | None:
        scene = self.game.scene
        return scene.play if isinstance(scene, StoryScene) and isinstance(scene.play, RoomPlay) else None

    def _at_rest(self) -> bool:
        game, scene = self.game, self.game.scene
        is_held = game.transition or game.context.cutscenes
        return not is_held and (
            not isinstance(scene, StoryScene) or scene.ready or bool(game.context.screens)
        )

    def _tick(self, now: Input = NOTHING) -> None:
        self._connect()
        self.game.tick(now)

    def settle(self, now: Input = NOTHING) -> None:
        self._tick(now)
        for _ in range(_MOST_TICKS):
            if self._at_rest():
                return
            if self.client.acting:
                time.sleep(_NAP)
            self._tick()
        raise GameError("The game does not come to rest.")

    def _holds(self, step: str) -> bool:
        kind, _, rest = step.partition(" ")
        if kind == "meet":
            return bool(self.client.view and any(each["name"] == rest for each in self.client.view["peers"]))
        name, _, value = rest.partition("=")
        if name not in self.game.variables:
            raise GameError(f"The game has no variable “{name}”.")
        try:
            return bool(self.game.variables[name] == like(self.game.variables[name], value))
        except ValueError as error:
            raise GameError(str(error)) from None

    def do(self, step: str) -> None:
        if step.startswith(("wait ", "meet ")):
            until = time.monotonic() + _WAIT_SECONDS
            while not self._holds(step):
                if time.monotonic() > until:
                    raise GameError(f"That has not come about in {_WAIT_SECONDS} seconds.")
                time.sleep(1 / TICKS_PER_SECOND)
                self.settle()
            return
        while True:
            self.settle()
            if not (play := self._play) or play.player.ended:
                raise GameError("The player is no longer in the story.")
            if self.game.context.screens:
                raise GameError("A screen is open, which no intent can answer.")
            play.refused = None
            self.settle(NOTHING._replace(intent=step))
            if self._play is play or not self._play:  # or else the room was moved first
                break
        if play.refused:
            raise GameError(f"The service refused “{step}”: {play.refused['message']}")

    def facts(self) -> Record:
        view = self.client.view
        assert view
        player, peers = view["player"], [each["name"] for each in view["peers"]]
        facts = {"id": self.client.membership.held.room, "release": view["release"], "actions": view["seq"]}
        return (
            facts | {name: player[name] for name in ("map", "cell", "inventory", "ended")} | {"peers": peers}
        )


def follow(pack: Pack, options: Namespace) -> tuple[Game, Record]:
    """The game after the last intent, and the player's place in the room."""
    steps, wallet = read_steps(options.intents) if options.intents else [], wallet_of(pack)
    client = Client(_given(wallet, options.join), wallet, Web(), browser=invite_by_browser)
    if options.room:
        client.enter(options.room)
    with closing(client):
        follower = Follower(client, options.take_control, options.language or "")
        if options.room and options.room != client.membership.held.room:
            raise GameError(f"You have no seat in the room “{options.room}”.")
        follower.settle()
        for place, step in steps:
            try:
                follower.do(step)
            except GameError as error:
                raise GameError(f"{place}: {error}") from None
        return follower.game, follower.facts()
