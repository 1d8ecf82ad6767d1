"""A screen's canvas, with the commands that add and arrange its elements."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QAction, QPainter
from PySide6.QtWidgets import QFrame, QWidget

from engine.content.kinds import GAME, kind_of
from engine.content.kinds.screen import ELEMENT, SCHEMA
from engine.content.schema import default_of, filled
from engine.core.data import Record
from engine.graphics.frame import Draw
from engine.screens.layout import ANCHORS, anchor_point, corner, frame_of
from workbench.model.edits import Edit, Put, moved
from workbench.model.project import Change
from workbench.model.texts import spelled
from workbench.panels.screen.preview import Preview, backdrop, game_of, preview
from workbench.panels.screen.sidebar import ICONS, Sidebar
from workbench.panels.screen.starters import STARTERS
from workbench.panels.screen.supplies import Supplies
from workbench.panels.screen.tool import MARGIN, ArrangeElements
from workbench.panels.screen.usage import Usage
from workbench.widgets import marks, theme
from workbench.widgets.arrange import BoxPanel, around, span
from workbench.widgets.basics import action, column, label, push_button, row, tip, toolbar, with_text
from workbench.widgets.canvas import Canvas
from workbench.widgets.chooser import Choice, Chooser
from workbench.widgets.clipboard import copy_json, pasted_json
from workbench.widgets.languages import LanguageButton
from workbench.widgets.panel import EditCommand
from workbench.widgets.workspace import Workspace

_CLIPBOARD = "application/x-playbench-elements"
_ANCHOR_NAMES = {halves: name for name, halves in ANCHORS.items()}
_INSET = 8  # from a box to what is in it


class _ScreenCanvas(Canvas):
    """It draws the screen again only when it is looked at."""

    def __init__(self, render: Callable[[], Preview]) -> None:
        super().__init__()
        self.setAccessibleName("Screen")
        self._render = render
        self._made: Preview | None = None

    def invalidate(self) -> None:
        self._made = None
        self.update()

    @property
    def preview(self) -> Preview:
        self._made = self._made or self._render()
        return self._made

    def content_size(self) -> QSize:
        return self.preview.image.size()

    def paint_content(self, painter: QPainter, visible: QRectF) -> None:
        made = self.preview
        painter.drawImage(0, 0, made.image)
        marks.frames(painter, [self.content_rect()], theme.LINE)
        marks.frames(painter, [QRectF(made.boxes[number]) for number in made.unseen], theme.DIM, dashed=True)


class ScreenPanel(BoxPanel):
    key = "elements"
    canvas: _ScreenCanvas

    def __init__(self, workspace: Workspace, path: str) -> None:
        super().__init__(workspace, path)
        self._behind: list[Draw] = []
        self._behind_is_stale = True
        self.canvas = _ScreenCanvas(self._render)
        self.canvas.set_tool(ArrangeElements(self))
        self.canvas.hinted.connect(workspace.hinted)
        self.sidebar = Sidebar([self._adder(kind) for kind in ICONS])
        self.sidebar.list.itemSelectionChanged.connect(
            lambda: self.choose(index.row() for index in self.sidebar.list.selectedIndexes())
        )
        self.sidebar.anchors.chosen.connect(self._anchor)
        settings = action(self, "Screen settings", lambda: self.choose([]), "cog-outline", "M")
        start = action(self, "Add a ready-made…", lambda: self._offer(bar.widgetForAction(start)), "auto-fix")
        self._for_elements = [
            action(self, "Centre across", partial(self._centre, 0), "align-horizontal-center"),
            action(self, "Centre down", partial(self._centre, 1), "align-vertical-center"),
            action(self, "Send backward", partial(self._restack, -1), "arrange-send-backward", "PgDown"),
            action(self, "Bring forward", partial(self._restack, 1), "arrange-bring-forward", "PgUp"),
        ]
        bar = toolbar(settings, start, None, *self._for_elements, None, *self.canvas.view_actions(self))
        bar.addWidget(LanguageButton(workspace))
        workspace.language_changed.connect(self.canvas.invalidate)
        with_text(bar, settings, "Settings")
        with_text(bar, start, "Ready-made")
        self._empty = self._empty_card()
        self.canvas.setLayout(column(None, row(None, self._empty, None), None))
        self._usage = Usage(self)
        view = column(self.canvas, self._usage, gap=0, grow=self.canvas)
        body = row(self.sidebar, view, gap=0, grow=view)
        self.setLayout(column(bar, body, gap=0, grow=body))
        self.setFocusProxy(self.canvas)
        self.selection_changed.connect(self._show)
        self._show()
        self._usage.refresh()

    def _adder(self, kind: str) -> QAction:
        schema = ELEMENT["x-variants"][kind]
        made = action(self, f"Add {schema['title'].lower()}", partial(self._add, kind), ICONS[kind])
        made.setIconText(schema["title"])
        made.setToolTip(tip(schema["description"]))
        return made

    def _empty_card(self) -> QFrame:
        card, about = QFrame(), label("Add elements, or start from:", "dim")
        card.setProperty("role", "card")
        about.setAlignment(Qt.AlignmentFlag.AlignCenter)
        buttons = [
            push_button(name, partial(self._start, name), each.icon) for name, each in STARTERS.items()
        ]
        for button, each in zip(buttons, STARTERS.values(), strict=True):
            button.setToolTip(tip(each.about))
        card.setLayout(column(about, *buttons, margin=0.8))
        return card

    @property
    def elements(self) -> list[Record]:
        return self.records

    @property
    def boxes(self) -> list[QRect]:
        return self.canvas.preview.boxes

    def _render(self) -> Preview:
        """While the project has errors, the map behind stays as it last was."""
        if (
            self._behind_is_stale
            and not self.project.gesture
            and (new := backdrop(self.project, self.document.name))
        ):
            self._behind, self._behind_is_stale = new, False
        return preview(self.project, self.document.name, self._behind, self.chosen, self.workspace.language)

    def _show(self) -> None:
        self.canvas.invalidate()
        worded = [each | {"text": spelled(self.project, each.get("text", ""))} for each in self.elements]
        self.sidebar.show_elements(worded, self.chosen)
        self._empty.setVisible(not self.elements)
        for each in self._for_elements:
            each.setEnabled(bool(self.chosen))

    def refresh(self, change: Change) -> None:
        self._behind_is_stale |= change.documents != {self.path}
        self.canvas.invalidate()
        super().refresh(change)
        if not change.only_paint:
            self._usage.refresh()
        if change.touches(self.path) or any(kind_of(path).name == "locale" for path in change.documents):
            self._show()

    # Adding

    def _styling(self, supplies: Supplies) -> list[Edit]:
        """The first controls get colours from the game's own palette."""
        plain = self.data["style"] == default_of(SCHEMA["properties"]["style"])
        first = not any(each["type"] in ("button", "grid", "entry") for each in self.elements)
        return [
            Put(self.path, ("style", key), color)
            for key, color in supplies.style().items()
            if plain and first
        ]

    def _placed(self, element: Record, at: QPoint, anchor: str) -> Record:
        x, y = anchor_point(game_of(self.project), anchor)
        return element | {"anchor": anchor, "x": at.x() - x, "y": at.y() - y}

    def _free_place(self, size: QSize) -> QPoint:
        """Inside the selected or the last element if that is a box with room, or else under or beside it."""
        screen, boxes = QRect(QPoint(), self.canvas.content_size()), self.boxes
        for number in self.chosen[-1:] or range(len(boxes))[-1:]:
            box, inside = boxes[number], QRect(boxes[number].topLeft() + QPoint(_INSET, _INSET), size)
            if self.elements[number]["type"] == "box" and box.contains(inside):
                return inside.topLeft()
            for place in (
                QPoint(box.x(), span(box, 1)[1] + MARGIN),
                QPoint(span(box, 0)[1] + MARGIN, box.y()),
            ):
                if screen.contains(QRect(place, size)):
                    return place
        return QPoint(MARGIN, MARGIN)

    def _add(self, kind: str) -> None:
        """A box goes round and behind several selected elements."""
        supplies, at = Supplies(self.project), None
        new = filled(ELEMENT, supplies.element(kind))
        size = QSize(*frame_of(game_of(self.project), new)[2:]) if "width" in new else QSize(24, 12)
        place = self._free_place(size)
        if kind == "box" and len(self.chosen) > 1:
            box = around(self.boxes[n] for n in self.chosen).adjusted(-_INSET, -_INSET, _INSET, _INSET)
            new, place, at = (
                new | {"width": box.width(), "height": box.height()},
                box.topLeft(),
                self.chosen[0],
            )
        anchor = self.elements[self.chosen[-1]]["anchor"] if self.chosen else new["anchor"]
        styling = self._styling(supplies) if kind in ("button", "grid", "entry") else []
        title = ELEMENT["x-variants"][kind]["title"].lower()
        self.insert(f"Add {title}", [self._placed(new, place, anchor)], supplies.edits + styling, at)

    def _offer(self, anchor: QWidget) -> None:
        choices = [
            Choice(name, partial(self._start, name), each.about, partial(theme.icon, each.icon))
            for name, each in STARTERS.items()
        ]
        Chooser(anchor, choices)

    def _start(self, name: str) -> None:
        """A HUD becomes the game's, if that has none."""
        supplies = Supplies(self.project)
        elements = STARTERS[name].elements(supplies)
        edits = supplies.edits + self._styling(supplies)
        if name == "HUD" and self.project.game.get("hud") == "":
            edits.append(Put(GAME, ("hud",), self.document.name))
        was_empty = not self.elements
        self.insert(f"Add a ready-made {name if name.isupper() else name.lower()}", elements, edits)
        self.choose([] if was_empty else self.chosen)

    # Arranging

    def _moves(self, number: int, by: QPoint, anchor: tuple[int, int]) -> list[Edit]:
        at = QPoint(*corner(game_of(self.project), self.elements[number])) + by
        return self.changes(number, self._placed({}, at, _ANCHOR_NAMES[anchor]))

    def _anchor(self) -> None:
        if anchor := self.sidebar.anchors.anchor:
            self.workspace.edit(
                "Change anchor", [e for n in self.chosen for e in self._moves(n, QPoint(), anchor)]
            )

    def _centre(self, axis: int) -> None:
        """The selection as a whole, and anchored there. A lone text stays centred whatever it says."""
        screen, first = QRect(QPoint(), self.canvas.content_size()), self.elements[self.chosen[0]]
        start, end = span(around(self.boxes[number] for number in self.chosen), axis)
        edits: list[Edit] = []
        if (axis, len(self.chosen), first["type"]) == (0, 1, "text"):
            start = end = corner(game_of(self.project), first)[0]
            edits += self.changes(self.chosen[0], {"align": "center"})
        shift = span(screen, axis)[1] // 2 - (start + end) // 2
        for number in self.chosen:
            across, down = ANCHORS[self.elements[number]["anchor"]]
            edits += self._moves(
                number, *((QPoint(0, shift), (across, 1)) if axis else (QPoint(shift, 0), (1, down)))
            )
        self.workspace.edit("Centre elements", edits)

    def _restack(self, by: int) -> None:
        chosen = self.chosen
        if chosen[0] + by >= 0 and chosen[-1] + by < len(self.elements):
            edits = [edit for n in chosen[::-by] for edit in moved(self.document, ("elements", n), n + by)]
            self.workspace.edit("Reorder elements", edits)
            self.choose(number + by for number in chosen)

    def perform(self, command: EditCommand) -> None:
        chosen = [self.elements[number] for number in self.chosen]
        if command == "duplicate" and chosen:
            below = around(self.boxes[number] for number in self.chosen).height() + MARGIN
            fits = (
                around(self.boxes[n] for n in self.chosen).bottom() + below
                < self.canvas.content_size().height()
            )
            dx, dy = (0, below) if fits else (MARGIN, MARGIN)
            self.insert(
                "Duplicate elements", [each | {"x": each["x"] + dx, "y": each["y"] + dy} for each in chosen]
            )
        elif command == "paste" and (copied := pasted_json(_CLIPBOARD)):
            self.insert("Paste elements", copied)
        elif command in ("cut", "copy") and chosen:
            copy_json(_CLIPBOARD, chosen)
        super().perform("delete" if command == "cut" else command)
