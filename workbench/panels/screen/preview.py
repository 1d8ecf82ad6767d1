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
from engine.graphics.compositor import compose
from engine.graphics.frame import Draw, Fill, Frame
from engine.rules.runner import Runner
from engine.rules.script import Stage
from engine.rules.words import SHARED
from engine.screens.draw import Painter
from engine.screens.layout import corner
from engine.screens.use import as_hud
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
    project: Project, name: str, behind: list[Draw], selected: list[int]
) -> tuple[QImage, list[QRect]]:
    """The picture, and each element's rectangle. One that its conditions hide is drawn only while selected."""
    screen, draws, rects = project.data("screen", name) or {"elements": []}, list(behind), []
    game = {"width": 320, "height": 200} | project.game
    painter = _painter(project, name, screen)
    for number, element in enumerate(screen["elements"]):
        own: list[Draw] = []
        with suppress(
            LookupError, ValueError
        ):  # it names something that is missing, which is a listed problem
            own = painter.element(number) if painter else []
            if painter and (number in selected or painter.is_shown(number)):
                draws += own
        rect = QRect()
        for draw in own:
            rect |= _bounds(draw)
        rects.append(QRect(*corner(game, element), _LEAST, _LEAST) if rect.isEmpty() else rect)
    return image_of(
        compose(Frame(game["width"], game["height"], project.palette, draws)), project.palette
    ), rects


def _painter(project: Project, name: str, screen: Record) -> Painter | None:
    with suppress(LookupError, ValueError):
        runner = Runner(Context(project.builder.draft(), 0), Stage(), SHARED)
        return Painter(screen, as_hud(name) | {"hud": False}, runner.script, runner.call())
    return None


def _bounds(draw: Draw) -> QRect:
    if isinstance(draw, Fill):
        return QRect(*draw.rect)
    rect = QRect()
    for which, x, y in zip(draw.which.tolist(), draw.x.tolist(), draw.y.tolist(), strict=True):
        height, width = draw.images.pixels[which].shape[:2]
        rect |= QRect(x, y, width, height)
    return rect
