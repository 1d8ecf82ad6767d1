"""A screen as the engine draws it, over the start of a map that uses it."""

from contextlib import suppress

from PySide6.QtCore import QRect
from PySide6.QtGui import QImage

from engine.content.problems import ContentError
from engine.core.context import Context
from engine.core.data import GameError, Record
from engine.core.game import Game
from engine.core.pack import Pack
from engine.core.replay import Start
from engine.core.rules import all_hold
from engine.graphics.compositor import compose
from engine.graphics.frame import Draw, Fill, Frame
from engine.graphics.screens import draw_element
from workbench.model.project import Project
from workbench.widgets.pictures import image_of

_LEAST = 6  # an element that shows nothing can still be grabbed


def backdrop(project: Project, name: str) -> list[Draw]:
    """The first moment of a map that has this screen as its HUD, or else of the first map, without its HUD."""
    with suppress(ContentError, GameError):
        pack = project.pack()
        scene = next((key for key, level in pack["map"].items() if level["hud"] == name), "")
        bare = Pack(pack.content | {"screen": {key: {"elements": []} for key in pack["screen"]}})
        return Game(bare, Start(scene)).frame().draws
    return []


def preview(
    project: Project, elements: list[Record], behind: list[Draw], selected: list[int]
) -> tuple[QImage, list[QRect]]:
    """The picture, and each element's rectangle. One that its conditions hide is drawn only while selected."""
    draws, rects = list(behind), []
    game = _context(project)
    for number, element in enumerate(elements):
        own: list[Draw] = []
        with suppress(
            LookupError, ValueError
        ):  # it names something that is missing, and is listed as a problem
            own = draw_element(element, game) if game else []
            if game and (number in selected or all_hold(element["if"], game)):
                draws += own
        rect = QRect()
        for draw in own:
            rect |= _bounds(draw)
        rects.append(QRect(element["x"], element["y"], _LEAST, _LEAST) if rect.isEmpty() else rect)
    frame = Frame(project.game.get("width", 320), project.game.get("height", 200), project.palette, draws)
    return image_of(compose(frame), project.palette), rects


def _context(project: Project) -> Context | None:
    with suppress(LookupError, ValueError):
        return Context(project.builder.draft(), 0)
    return None


def _bounds(draw: Draw) -> QRect:
    if isinstance(draw, Fill):
        return QRect(*draw.rect)
    rect = QRect()
    for which, x, y in zip(draw.which.tolist(), draw.x.tolist(), draw.y.tolist(), strict=True):
        height, width = draw.images.pixels[which].shape[:2]
        rect |= QRect(x, y, width, height)
    return rect
