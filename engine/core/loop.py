"""The tick loop of every host that plays in real time: elapsed seconds and keys in, frames out."""

import json
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING

from engine.core.data import TICKS_PER_SECOND, Record
from engine.core.game import Game
from engine.core.input import CLICK, Controls, Input
from engine.core.keys import LABELS
from engine.core.listening import wants_text
from engine.core.pack import Pack
from engine.core.replay import Replay, Start
from engine.core.scene import HasInterface
from engine.core.trace import Trace
from engine.flow.cheats import Speller
from engine.flow.route import flow_of
from engine.graphics.frame import Frame
from engine.graphics.presenter import game_pixel
from engine.graphics.video import Video
from engine.graphics.windowed import FILLING

if TYPE_CHECKING:
    from engine.rooms.client import Client

MAX_CATCH_UP = 0.1
"""Seconds. After a longer stall the game slows down, so that the player is not killed by a hiccup."""
MAX_FILM_CATCH_UP = 2.0
"""The same while a timeline plays as a scene, which skips frames to keep time with its music."""


class Loop:
    def __init__(
        self, pack: Pack, start: Start | None = None, room: "Client | None" = None, trace: Trace | None = None
    ) -> None:
        self.game = Game(pack, start, room, trace)
        self.game.reader.live = True
        self.controls = Controls(pack.game)
        self.cues = list(self.game.context.cues)  # the first map's start rules have run
        """Sounds to play. The host takes them."""
        self.labels: Mapping[str, str] = LABELS
        """What the player's keyboard calls each key. Only drawing sees it, so it cannot change the state."""
        self.first_keys: dict[str, str] = {}
        """By `action_label`, the keys that the player has rebound. These too are only drawn."""
        self.replay = Replay(start or Start())
        self.scripted: Iterator[Input] = iter(())
        """Inputs that are played in place of the player's, for as long as they last."""
        self.video = Video.of(pack)
        """How the host shows the game, which decides what the mouse is over."""
        self._windowed = False  # the last frame
        self._speller = Speller()
        self._in_window, self._moved = (0.0, 0.0), False
        self._next_point: tuple[float, float, tuple[int, int]] | None = None
        self._resolved: tuple[str, tuple[int, int] | None] = "", None
        self.offering: tuple[str, bool] | None = None  # for the next input
        self.failed = False  # the last tick ended in an error, so the state is not worth saving
        self.paused = False
        self.speed = 1.0
        self._owed = 0.0  # the part of a tick that has passed since the last one

    def advance(self, seconds: float) -> None:
        if self.paused:
            return
        rate, filming = self.speed * TICKS_PER_SECOND, self._filming
        self._owed += min(seconds, MAX_FILM_CATCH_UP if filming else MAX_CATCH_UP) * rate
        while self._owed >= 1 - 1e-9:
            self._owed -= 1
            self.step()
            if self.paused:  # at a breakpoint
                self._owed = 0.0
            if filming and not self._filming:
                filming, self._owed = False, min(self._owed, MAX_CATCH_UP * rate)

    @property
    def _filming(self) -> bool:
        return self.game.context.scene.startswith("timeline:")

    def step(self) -> None:
        code = self._speller.code(self.controls.take_strokes(), self.labels, self.game.pack)
        now = self.controls.next_input()._replace(cheat=code)
        game = self.game
        now = game.reader.resolve(now, self._in_window)
        if game.reader.active:
            self._moved, self._resolved = False, ("", None)
        elif now.pointer and isinstance(game.scene, HasInterface):
            if self._moved or CLICK in now.held:  # so a mouse at rest never takes the focus from the keys
                self._moved, self._resolved = False, game.scene.resolve(now.pointer, self._in_window)
            over, ground = self._resolved
            pointer = now.pointer if game.context.screens or game.hud else None  # only they have a use for it
            now = now._replace(pointer=pointer, over=over, ground=ground)
        if self.offering:
            now, self.offering = now._replace(saved=self.offering[0], load=self.offering[1]), None
        self.failed = True
        self._play(next(self.scripted, now))
        self.failed = False
        if self._next_point:
            self.point(*self._next_point)
        self.cues = list(dict.fromkeys(self.cues + game.context.cues + game.reader.cues))

    def _play(self, now: Input) -> None:
        self.replay.add(now)
        self.game.tick(now)

    @property
    def autosaves(self) -> bool:
        """Whether what the game saves, erases and earns by itself reaches the player's files."""
        return True

    def offer(self, saved: Record, load: bool = False) -> None:
        """Make this the game that “Continue” takes, and perhaps go on in it. It goes by the input, for replays."""
        self.offering = json.dumps(saved), load

    def point(self, x: float, y: float, surface: tuple[int, int]) -> None:
        """The mouse is at this place on the surface that shows the game, or beyond its edge."""
        if self.controls.click_waits:  # a click counts where it was made, however slow the frames are
            self._next_point = x, y, surface
            return
        pack, self._next_point = self.game.pack, None
        self._in_window, self._moved, self.game.context.surface = (x, y), True, surface
        canvas = pack.game["width"], pack.game["height"]
        self.controls.point(*game_pixel(x, y, canvas, surface, self.shown, self.shown.look(pack)))

    @property
    def shown(self) -> Video:
        """The settings that the last frame was shown with."""
        return FILLING if self._windowed else self.video

    @property
    def wants_text(self) -> bool:
        return wants_text(self.game.context)

    def type(self, text: str) -> None:
        """Text is input only where it can be entered, which keeps it out of most of a replay."""
        if self.wants_text:
            self.controls.type(text)
        else:
            self.controls.spell(text)

    @property
    def has_cheats(self) -> bool:
        return bool(flow_of(self.game.pack)["cheats"])

    def take_cues(self) -> list[str]:
        cues, self.cues = self.cues, []
        return cues

    def swap(self, pack: Pack) -> None:
        self.controls.bind(pack.game)
        if pack.game["video"] != self.game.pack.game["video"]:
            self.video = Video.of(pack)
        self._adopt(pack)

    def _adopt(self, pack: Pack) -> None:
        self.game.swap(pack)

    def frame(self, overlays: bool = False) -> Frame:
        """Drawn between the last two ticks, so that motion is even at any refresh rate."""
        context = self.game.context
        rebound = {action: self.labels.get(key, key) for action, key in self.first_keys.items()}
        context.labels = {**self.labels, **rebound} if rebound else self.labels
        try:
            frame = self.game.frame(1.0 if self.paused else max(0.0, self._owed), overlays)
            self._windowed = frame.windowed
            return frame
        finally:
            context.labels = LABELS
