"""A picture of each scene, as the engine draws it. They are made one at a time, between other events."""

from collections.abc import Callable
from contextlib import suppress

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QImage

from engine.core.context import Context
from engine.core.data import GameError, Record
from engine.core.game import Game
from engine.core.input import Input
from engine.core.pack import Pack
from engine.core.replay import Start
from engine.flow.links import set_start_values
from engine.graphics.compositor import compose
from engine.graphics.frame import Frame
from engine.scenes.story.acting import FADE_TICKS
from engine.scenes.timeline.picture import frame_at_time
from workbench.widgets.basics import delayed
from workbench.widgets.graph.shapes import PICTURE, WIDTH
from workbench.widgets.panel import DocumentPanel
from workbench.widgets.pictures import image_of

_FIRST_MS = 40  # so that the panel and its inspector come first
_LONGEST_OPENING = 300  # ticks before a dialogue's first line


def key_of(node: Record) -> str:
    """Nodes look alike if they have the same scene and start values."""
    return repr((node["scene"], node["values"]))


class Thumbnails:
    def __init__(self, panel: DocumentPanel, on_made: Callable[[], None]) -> None:
        self.pictures: dict[str, QImage | None] = {}
        """By `key_of` a node. One that is out of date stays until the next is ready."""
        self._panel, self._on_made = panel, on_made
        self._fresh: set[str] = set()
        self._wanted: list[Record] = []
        self._timer = delayed(panel, 0, self._make_one)

    def outdate(self) -> None:
        self._fresh = set()

    def want(self, nodes: list[Record]) -> None:
        self._wanted = [node for node in nodes if key_of(node) not in self._fresh]
        if self._wanted:
            self._timer.start(0 if self.pictures else _FIRST_MS)

    def _make_one(self) -> None:
        if not (self._wanted and self._panel.isVisible()):
            return
        node, picture = self._wanted[0], None
        with suppress(GameError, LookupError, ValueError):  # what it names may be missing, which is a problem
            frame = _frame(self._panel.project.builder.draft(), node)
            picture = image_of(compose(frame), frame.palette).scaled(
                QSize(WIDTH, PICTURE) * 2,
                Qt.AspectRatioMode.KeepAspectRatio,
                Qt.TransformationMode.SmoothTransformation,
            )
        self.pictures[key_of(node)] = picture if node["scene"] else None
        self._fresh.add(key_of(node))
        self._on_made()


def _frame(pack: Pack, node: Record) -> Frame:
    """A map's or screen's start, a story once faded in, a dialogue's first line, a timeline's fullest moment."""
    kind, _, name = node["scene"].partition(":")
    set_start_values(game := Context(pack, 0), node)
    if kind == "timeline":
        frames = (
            frame_at_time(pack, name, pack[kind][name]["length"] * part // 4, game=game) for part in (2, 3, 1)
        )
        return max(frames, key=lambda frame: compose(frame)[..., :3].std(axis=(0, 1)).sum())
    played = Game(pack, Start(node["scene"], game.variables))
    for _ in range(_LONGEST_OPENING if kind == "dialogue" else 0):
        if played.context.prompt or played.context.scene != node["scene"]:
            break
        played.tick(Input())
    for _ in range(FADE_TICKS + 1 if kind == "story" else 0):
        played.tick(Input())
    return played.frame()
