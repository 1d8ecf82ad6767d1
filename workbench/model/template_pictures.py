"""The picture of a template, for the welcome page."""

from functools import partial
from pathlib import Path

from engine.content.build import build_folder
from engine.content.pictures.order import Order, key_of
from engine.core.data import Pixels
from engine.core.game import Game
from engine.core.pack import Pack
from engine.core.replay import Start
from engine.graphics.compositor import compose
from engine.graphics.rendered import card_name, rendered
from engine.graphics.sheets import to_rgba
from engine.graphics.stills import palette_of


def _first_map(pack: Pack) -> Start:
    """A game with a flow may open on a dark logo, which says little about it."""
    scenes = [node["scene"] for flow in pack["flow"].values() for node in flow["nodes"]]
    scenes += [f"battle:{stage['battle']}" for each in pack["campaign"].values() for stage in each["stages"]]
    if any(scene.startswith("story:") for scene in scenes):  # its title says more than its battles do
        return Start()
    return Start(next((scene for scene in scenes if scene.startswith(("map:", "battle:"))), ""))


def _draw(folder: Path) -> Pixels:
    pack = build_folder(folder)
    start = _first_map(pack)
    if card := rendered(pack, card_name(start.scene.removeprefix("battle:"))):
        return to_rgba(card.pixels[0], palette_of(pack))
    return compose(Game(pack, start).frame())


def picture_order(folder: Path) -> Order:
    """A story's title, a first battle's land, or else a first map. The key follows the files' dates."""
    newest = max(file.stat().st_mtime_ns for file in folder.rglob("*"))
    return Order(key_of(str(folder), str(newest)), partial(_draw, folder))
