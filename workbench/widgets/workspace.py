"""What every panel is handed: the project, and ways to ask things of the window around it."""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from functools import cached_property

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QBitmap, QIcon, QImage, QRegion
from PySide6.QtWidgets import QWidget

from engine.content.kinds import KINDS
from engine.content.problems import Field, Problem
from engine.content.sprite_layers import is_flat, shown_frame
from engine.content.value_checks import Holds
from engine.core.data import Record
from engine.core.replay import Replay
from engine.graphics.art import frame_at
from engine.graphics.sheets import PLACEHOLDER_SPRITE
from engine.scenes.battle.take import Take
from engine.text.pseudo import PSEUDO
from workbench.model.edits import Edit, EditError
from workbench.model.project import Change, Project
from workbench.rewind.breakpoints import Breakpoint, Breakpoints
from workbench.widgets import theme
from workbench.widgets.basics import delayed
from workbench.widgets.pictures import image_of, thumbnail
from workbench.widgets.rendering import Rendering

_CHECK_DELAY_MS = 120


@dataclass(frozen=True)
class Selection:
    """What the inspector shows: records of one document, or with the empty field, the document itself."""

    document: str
    fields: tuple[Field, ...] = ((),)
    skip: frozenset[str] = frozenset()  # fields that the document's own panel shows


class Workspace(QObject):
    changed = Signal(Change)
    shown = Signal(Change)
    """The same, once every panel has followed it."""
    problems_changed = Signal()
    color_changed = Signal()
    language_changed = Signal()
    open_requested = Signal(str, object)
    """A document's path, and the field to reveal."""
    hinted = Signal(str)
    """What the mouse and keys do right now, for the status bar."""
    refused = Signal(str)
    playing_changed = Signal()
    play_requested = Signal(str, object)
    """A scene, and the details of its start."""
    replay_requested = Signal(Replay, int)
    """A replay to open in play mode, and the tick at which it stands paused."""
    battle_played = Signal()
    breakpoints_changed = Signal()

    def __init__(self, project: Project, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.project = project
        self.problems: list[Problem] = project.problems()
        self.proved: list[Problem] = []
        """Those that the story's proof has found since the last edit. They keep nobody from playing."""
        self.playing = "", ""
        """The flow and the node that the game in play is at."""
        self.last_battle: tuple[Take, int] | None = None
        """The one that was last fought in play mode, and for how many ticks."""
        self.panel_parent: QWidget | None = None
        """A panel starts in it, since moving one there would style all of its widgets again."""
        self.breakpoints = Breakpoints(project)
        self._color = 1
        self.language = ""
        """What previews and play show: a locale's name, the pseudo-locale, or empty for the default."""
        self._icons: dict[str, tuple[object, object, QIcon]] = {}
        self.rendering = Rendering(project, self)
        self._checker = delayed(self, _CHECK_DELAY_MS, self.check)
        project.listeners.append(self._on_change)

    @cached_property
    def holds(self) -> Holds:
        return self.project.builder.holds()

    @cached_property
    def own_variables(self) -> set[str]:
        return self.project.builder.own_variables()

    def _on_change(self, change: Change) -> None:
        for name in () if change.only_paint else ("holds", "own_variables"):
            vars(self).pop(name, None)
        if self.language != PSEUDO and KINDS["locale"].path(self.language) not in self.project.documents:
            self.set_language("")
        moved = self.breakpoints.follow(change)
        self.changed.emit(change)
        self.shown.emit(change)
        if moved:
            self.breakpoints_changed.emit()
        self._checker.start()

    def check(self) -> None:
        """Bring `problems` up to date. It happens by itself soon after an edit, but never in mid-drag."""
        if self.project.gesture:
            return
        problems = sorted(self.project.problems() + self.proved, key=lambda each: each.severity != "error")
        if problems != self.problems:
            self.problems = problems
            self.problems_changed.emit()

    def edit(self, label: str, edits: Iterable[Edit], merge: Hashable = None) -> bool:
        """Make one undo step. If it is refused, nothing changes, the designer is told why, and this is False."""
        try:
            self.project.edit(label, edits, merge)
        except EditError as error:
            self.refused.emit(str(error))
            return False
        return True

    def open(self, path: str, field: Field = ()) -> None:
        self.open_requested.emit(path, field)

    def toggle_breakpoint(self, point: Breakpoint) -> None:
        self.breakpoints.toggle(point)
        self.breakpoints_changed.emit()

    def set_playing(self, flow: str, node: str) -> None:
        if (flow, node) != self.playing:
            self.playing = flow, node
            self.playing_changed.emit()

    def recolors(self, change: Change) -> bool:
        """Whether indexed art may look different after this change."""
        return change.touches(self.project.palette_path) or change.touches("game.yaml", ("palette",))

    @property
    def color(self) -> int:
        """The palette index to draw with, shared by all panels."""
        return self._color

    def set_color(self, index: int) -> None:
        if index != self._color:
            self._color = index
            self.color_changed.emit()

    def set_language(self, code: str) -> None:
        if code != self.language:
            self.language = code
            self.language_changed.emit()

    def sprite_of(self, kind: str, name: str) -> Record:
        """A sprite by its name or by an actor's, with its layers flattened, or else the placeholder."""
        if kind == "actor":
            name = (self.project.data("actor", name) or {}).get("sprite", "")
        sprite = self.project.data("sprite", name)
        if sprite and not is_flat(sprite):
            sprite = self.project.builder.compiled("sprite", name)
        return sprite or PLACEHOLDER_SPRITE

    def still(self, sprite: Record) -> QImage:
        """The frame that a sprite shows when it is standing."""
        return image_of(shown_frame(sprite, frame_at(sprite, 0)), self.project.palette)

    def likeness(self, thing: Record) -> QIcon | None:
        """That of a tower level, enemy or hero, if it names a portrait, a model or a sprite."""
        named = (
            kind for kind in ("portrait", "model", "sprite") if self.project.data(kind, thing.get(kind, ""))
        )
        if (kind := next(named, "")) == "model" and not (
            face := self.rendering.face_icon(thing[kind])
        ).isNull():
            return face
        return self.icon(kind, thing[kind]) if kind else None

    def icon(self, kind: str, name: str) -> QIcon:
        """A document's own art if it has any, else its kind's icon."""
        if kind in ("model", "portrait"):
            icon = self.rendering.model_icon(name) if kind == "model" else self.rendering.portrait_icon(name)
            if not icon.isNull():
                return icon
        if kind not in ("sprite", "actor") or not (data := self.project.data(kind, name)):
            return theme.icon(theme.KIND_ICONS.get(kind, "tag-outline"), theme.DIM)
        sprite_path = KINDS["sprite"].path(data["sprite"] if kind == "actor" else name)
        document, palette = self.project.documents.get(sprite_path), self.project.palette
        made = self._icons.get(sprite_path)
        if made is None or made[0] is not document or made[1] is not palette:
            sprite = self.sprite_of(kind, name)
            still = self.still(sprite)
            drawn = QRegion(QBitmap.fromImage(still.createAlphaMask())).boundingRect()
            icon = QIcon(thumbnail(still.copy(drawn), theme.icon_size()))
            icon.addPixmap(icon.pixmap(theme.icon_size()), QIcon.Mode.Selected)  # or Qt would tint it
            if not sprite["pixels"].any():
                icon = theme.icon(theme.KIND_ICONS["sprite"], theme.DIM)
            made = self._icons[sprite_path] = document, palette, icon
        return made[2]
