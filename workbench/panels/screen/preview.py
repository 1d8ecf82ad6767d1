"""A screen as the engine draws it, over the start of a map that uses it."""

from contextlib import suppress
from dataclasses import dataclass

from PySide6.QtCore import QRect
from PySide6.QtGui import QImage

from engine.content.problems import ContentError
from engine.core.context import Context
from engine.core.data import GameError, Record
from engine.core.game import Game
from engine.core.pack import Pack
from engine.core.replay import Start
from engine.flow import route
from engine.graphics.compositor import compose
from engine.graphics.frame import Blits, Draw, Frame, Windowed
from engine.rules.runner import Runner
from engine.rules.script import Stage
from engine.rules.words import SHARED
from engine.screens.draw import Painter
from engine.screens.layout import corner, frame_of
from engine.screens.themed import painter_for
from engine.screens.use import as_hud
from workbench.model.project import Project
from workbench.widgets.arrange import around
from workbench.widgets.pictures import image_of

_LEAST = 8  # an element that shows nothing can still be grabbed


@dataclass(frozen=True)
class Preview:
    image: QImage
    boxes: list[QRect]
    unseen: list[int]  # the elements that their conditions hide, or that have nothing to show


def game_of(project: Project) -> Record:
    """With a size, even while the game cannot be read."""
    return {"width": 320, "height": 200} | project.game


def is_hud(project: Project, name: str) -> bool:
    return any(use.field == ("hud",) for _, use in project.builder.uses("screen", name))


def backdrop(project: Project, name: str) -> list[Draw] | None:
    """The first moment of a map that has this screen as its HUD, or else of the first map, with no screens.

    A screen that is a scene of its own has only its background.
    """
    with suppress(ContentError, GameError):
        pack = project.pack(hurried=True)
        scene = next(
            (key for key, level in pack["map"].items() if level["hud"] == name), route.first_map(pack)
        )
        alone = route.home_of(pack, f"screen:{name}") or not scene
        return Game(pack, Start(f"screen:{name}" if alone else f"map:{scene}")).scene.draw(1, False)
    return None


def preview(
    project: Project, name: str, behind: list[Draw], selected: list[int], language: str = ""
) -> Preview:
    """An element that its conditions hide at the start of the game is drawn only while it is selected."""
    screen, game = project.data("screen", name) or {"elements": []}, game_of(project)
    draws, boxes, unseen = list(behind), [], []
    pack, hud = project.builder.draft(), is_hud(project, name)
    plain, stocked = (_painter(pack, name, hud, stock, language) for stock in (False, True))
    for number, element in enumerate(screen["elements"]):
        own: list[Draw] = []
        shown = True
        with suppress(
            LookupError, ValueError
        ):  # it names something that is missing, which is a listed problem
            own = stocked.element(number) if stocked else []
            shown = not plain or plain.is_shown(number)
        draws += own if shown or number in selected else []
        unseen += [number] * (not (own and shown))
        box = QRect(*frame_of(game, element)) if "width" in element else around(map(_bounds, own))
        boxes.append(QRect(*corner(game, element), _LEAST, _LEAST) if box.isEmpty() else box)
    frame = Frame(game["width"], game["height"], project.palette, draws)
    return Preview(image_of(compose(frame), project.palette), boxes, unseen)


def _painter(pack: Pack, name: str, hud: bool, stocked: bool, language: str) -> Painter | None:
    """If `stocked`, the player owns every item and has each slot filled, so that there is something to lay out."""
    with suppress(LookupError, ValueError):
        game, opened = Context(pack, 0), as_hud(name)
        game.screens, game.language = [] if hud else [opened], language
        for item in game.items.values() if stocked else ():
            game.inventory.setdefault(item["name"], 1)
            game.equipment |= (
                {item["slot"]: item["name"]} if item["slot"] not in ("", *game.equipment) else {}
            )
        runner = Runner(game, Stage(), SHARED)
        with suppress(LookupError, ValueError):
            return painter_for(pack["screen"][name], opened, runner.script, runner.call())
        # Finding the focus failed on a condition, so it draws without any.
        elements = [
            each | {k: [] for k in ("if", "enabled", "only")} for each in pack["screen"][name]["elements"]
        ]
        return painter_for(
            pack["screen"][name] | {"elements": elements}, opened, runner.script, runner.call()
        )
    return None


def _bounds(draw: Draw) -> QRect:
    if isinstance(draw, Windowed):
        return QRect(0, 0, *draw.size)
    if not isinstance(draw, Blits):
        return QRect(*draw.rect)
    places = zip(draw.which.tolist(), draw.x.tolist(), draw.y.tolist(), strict=True)
    return around(QRect(x, y, *draw.images.pixels[which].shape[1::-1]) for which, x, y in places)
