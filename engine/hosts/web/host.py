"""A game in a page: the page's events go to the shell, and its frames and sounds to the page."""

import gc
import json
import os
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

from engine.core.data import Record
from engine.core.keys import CHARACTERS, FUNCTION, LABELS
from engine.core.loop import Loop
from engine.core.pack import Pack
from engine.core.replay import Replay, Start
from engine.core.squeezed import unsqueeze
from engine.graphics.frame import Frame, Rect
from engine.hosts import headless
from engine.hosts.mixing import Mixing
from engine.hosts.web import controls
from engine.hosts.web.mixer import WebMixer
from engine.hosts.web.screen import Screen
from engine.hosts.web.storage import Storage
from engine.hosts.web.text import TextLayer
from engine.shell.profile import Profile
from engine.shell.shell import Shell
from engine.shell.wreck import SUFFIX, error_text, wreck_text
from engine.text.messages import default_language, nearest_language


def _languages(tags: str) -> list[tuple[str, str]]:
    """From tags such as "pt-BR" and "zh-Hant-TW", with commas between."""
    parts = [tag.split("-") for tag in tags.split(",")]
    return [(each[0], each[-1] if len(each) > 1 else "") for each in parts]


class Host:
    def __init__(self, page: Any, manifest: Record, pack: Pack) -> None:
        self.page, self.manifest, self.store = page, manifest, Storage(page.storage, pack.game)
        profile, fresh = Profile(self.store), Start(seed=int.from_bytes(os.urandom(4)))
        language = nearest_language(pack, _languages(page.languages))
        self.shell = Shell(Loop(pack, profile.start(pack, fresh, language)), profile)
        self.watchers: list[Callable[[Host, Frame], None]] = []
        """They hear of each frame once it is shown."""
        self.size = 1, 1
        """Of the surface, in device pixels."""
        self.rect: Rect = 0, 0, 1, 1
        """Where on it the last frame lies."""
        self._withheld = {"zoom", "vsync", *(() if page.canFullscreen else ["fullscreen"])}
        self.shell.options.withheld = self._withheld
        self._screen, self._mixing = Screen(page), Mixing(WebMixer(page.audio))
        self._pads, self._told = controls.Gamepads(), object()
        self._failure: Exception | None = None
        self._set_fullscreen(False)  # a page may not take the screen unasked
        page.touch.build(json.dumps(controls.on_screen(self.shell)))

    @property
    def loop(self) -> Loop:
        return self.shell.loop

    def frame(self, seconds: float, events: str) -> bool:
        """Take input, advance and draw. False once the player has quit."""
        try:
            return self._frame(seconds, events)
        except Exception as error:
            self._failure = error
            self.keep()
            raise

    def _frame(self, seconds: float, events: str) -> bool:
        if lobby := self.shell.lobby:
            lobby.advance()
            self.shell = lobby.shell
        shell = self.shell
        shell.options.withheld = self._withheld
        for event in json.loads(events):
            self._take(event)
        shell.options.has_gl, self.loop.game.context.surface = self._screen.has_gl, self.size
        shell.advance(seconds)
        if shell.done:
            (shell.lobby or shell).close()
            return False
        self._mixing.follow_shell(shell)
        self._tell_page()
        frame = shell.frame()
        self.rect = self._screen.show(frame, self.size, self.loop.video, self.loop.game.pack)
        for watcher in self.watchers:
            watcher(self, frame)
        return True

    def _take(self, event: list[Any]) -> None:
        shell = self.shell
        match event:
            case "key", name, down if name in LABELS or name in FUNCTION:
                shell.key(name, down)
            case "text", text:
                shell.type(text)
            case "point", x, y:
                shell.point(int(x), int(y), self.size)
            case "scroll", notches:
                shell.scroll(notches)
            case "pad", index, buttons, axes:
                self._pads.follow(index, buttons, axes, shell)
            case "unplug", index:
                self._pads.unplug(index, shell)
            case "action", name, down:
                controls.touch_action(shell, name, down)
            case "role", name, down:
                controls.touch_action(shell, self.loop.game.pack.game["roles"][name], down)
            case "shortcut", name:
                shell.perform(name)
            case "focus", has_it:
                shell.focus(has_it)
            case ("release",):
                shell.release_all()
            case "size", width, height:
                self.size = width, height
            case "fullscreen", is_on:
                self._set_fullscreen(is_on)
            case "gl", present:
                self._screen.set_gl(present)
            case ("blank",):
                self._screen.painter.invalidate()
            case "labels", typed:
                capitals = {
                    name: text.upper() if len(text.upper()) == 1 else text for name, text in typed.items()
                }
                self.loop.labels = LABELS | {
                    name: text for name, text in capitals.items() if name in CHARACTERS
                }

    def _set_fullscreen(self, is_on: bool) -> None:
        self._fullscreen, self.loop.video = is_on, replace(self.loop.video, fullscreen=is_on)

    def _tell_page(self) -> None:
        shell, game = self.shell, self.loop.game
        if self._fullscreen != self.loop.video.fullscreen:
            self._fullscreen = self.loop.video.fullscreen
            self.page.setFullscreen(self._fullscreen)
        if copied := shell.take_copied():
            self.page.copy(copied)
        language = game.context.language or default_language(game.pack)
        if self._told != (now := (shell.shows_cursor, shell.wants_text, shell.uses("Tab"), language)):
            self._told = now
            self.page.follow(*now)

    def keep(self) -> None:
        """The page may be about to go."""
        self.shell.close()

    def crash(self, reason: str) -> str:
        """As JSON: what to say of a failure, and the replay that leads to it. `reason` is for one of the page's own."""
        error = self._failure or RuntimeError(reason)
        replay = wreck_text(self.loop.game.pack, self.loop.replay, error)
        return json.dumps({"reason": error_text(error), "name": f"failure{SUFFIX}", "replay": replay})

    # For scripts and tests, as `window.playbench`

    def replay(self) -> str:
        return self.loop.replay.to_text()

    def state(self) -> str:
        return json.dumps(headless.report(self.loop.game))

    def run(self, options: str) -> str:
        """`playbench run --json`, on a game of its own."""
        given, replay = json.loads(options), Replay(Start())
        if "replay" in given:
            (file := Path("replay.json")).write_text(given["replay"], encoding="utf-8")
            replay = Replay.read(file)
        changes = {name: given[name] for name in ("scene", "seed", "language") if name in given}
        replay.start = replace(
            replay.start, variables=replay.start.variables | given.get("set", {}), **changes
        )
        return json.dumps(headless.report(headless.run(self.loop.game.pack, replay, given.get("ticks"))))


def start(page: Any, manifest: str, pack: Any) -> Host:
    host = Host(page, json.loads(manifest), unsqueeze(pack.to_bytes()))
    host.watchers.append(TextLayer())
    host.shell.no_lobby = "rooms.by_link"
    if host.manifest.get("room"):
        from engine.hosts.web.rooms import PageLobby  # a game played alone starts sooner without it

        page.rooms.attach(PageLobby(host, _languages(page.languages)))
    gc.freeze()  # so that no collection in the middle of play walks the modules and the pack
    return host
