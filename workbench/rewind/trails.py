"""Ghost trails: where things went on the old content, and where they go on the new."""

from collections import defaultdict
from collections.abc import Generator
from dataclasses import replace
from functools import cache
from math import inf
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.core.data import GameError
from engine.core.game import Game
from engine.graphics.frame import Blits, Frame, Images
from engine.scenes.arcade.scene import ArcadeScene
from engine.scenes.arcade.units import PIXEL
from engine.scenes.battle.picture import view_of
from engine.scenes.battle.scene import BattleScene
from engine.scenes.story.scene import StoryScene
from engine.scenes.story.state import PLAYER
from engine.scenes.story.view import View
from workbench.rewind.history import History

OLD, NEW = (255, 255, 255), (255, 70, 200)  # few games are pink, and yellow dots pass for coins
_EDGE = 16, 16, 24, 255
_EVERY = 3  # ticks between two dots
_EVERY_IN_BATTLE = 12
_MOST_FOLLOWED = 64
Point = tuple[int, int]
Trail = dict[tuple[str, int], list[tuple[int, int, int]]]
"""By ground and by who, of whom players are 0 and below: x and y in the map's pixels, and the tick."""


def ground_of(game: Game) -> str:
    return f"map:{game.scene.play.site.name}" if isinstance(game.scene, StoryScene) else game.context.scene


def places(game: Game) -> dict[int, Point]:
    """Of the players, and of some others that may be moving."""
    scene = game.scene
    if isinstance(scene, ArcadeScene):
        world, actors = scene.world, scene.world.actors
        rows = world.crowd.active()
        moving = rows[(actors.x[rows] != actors.last_x[rows]) | (actors.y[rows] != actors.last_y[rows])]
        return {
            -world.type_of(row)["player"] or actors.id.item(row): (
                actors.x.item(row) // PIXEL,
                actors.y.item(row) // PIXEL,
            )
            for row in (*moving[:_MOST_FOLLOWED].tolist(), *world.crowd.living("player").tolist())
        }
    if isinstance(scene, StoryScene):
        return {0: scene.play.site.projection.middle(*scene.play.acting.place(PLAYER, 0))}
    if isinstance(scene, BattleScene):
        field = scene.match.battle.field()
        return {each.id: (int(each.x), int(each.y)) for each in (*field.enemies, *field.guards)}
    return {}


def whereabouts(game: Game) -> object:
    """Two runs that agree on it have brought the players to the same place."""
    return ground_of(game), {who: at for who, at in places(game).items() if who <= 0}


def following(history: History, first: int, last: int) -> Generator[None, None, tuple[Trail, str]]:
    """Play a stretch, yielding after each tick. It gives the trail, and the error that cut it short."""
    trail: Trail = defaultdict(list)
    try:
        yield from history.seeking(first)
        for tick in range(first + 1, last + 1):
            yield from history.seeking(tick)
            game = history.game
            if not tick % (_EVERY_IN_BATTLE if isinstance(game.scene, BattleScene) else _EVERY):
                ground = ground_of(game)
                for who, at in places(game).items():
                    if not (points := trail[ground, who]) or points[-1][:2] != at:
                        points.append((*at, tick))
    except GameError as error:
        return dict(trail), str(error)
    return dict(trail), ""


@cache
def _marks(color: tuple[int, int, int], outline: bool, scale: int) -> Images:
    """A dot, and the cross at the end of a path. Outlines are drawn first, so that close dots make a line."""
    dot = " ## ", "#oo#", "#oo#", " ## "
    cross = "##   ##", "#o# #o#", " #o#o# ", "  #o#  ", " #o#o# ", "#o# #o#", "##   ##"
    inks = {"#": _EDGE} if outline else {"o": (*color, 255)}
    drawn = ([[inks.get(each, (0, 0, 0, 0)) for each in row] for row in rows] for rows in (dot, cross))
    return Images([np.array(each, np.uint8).repeat(scale, 0).repeat(scale, 1) for each in drawn])


class Ghosts(NamedTuple):
    """Only of those whom the edit has sent another way, and not of others who merely answer a player that it has."""

    old: Trail
    new: Trail

    @classmethod
    def between(cls, old: Trail, new: Trail) -> "Ghosts":
        parting = {
            key: min(tick for *_, tick in apart)
            for key in old.keys() | new.keys()
            if (apart := set(old.get(key, ())) ^ set(new.get(key, ())))
        }
        players = min((tick for (_, who), tick in parting.items() if who <= 0), default=inf)
        wanted = (key for key, tick in parting.items() if key[1] <= 0 or tick < players)
        keys = sorted(wanted, key=lambda key: (key[1], key[0]))[:_MOST_FOLLOWED]
        return cls(*({key: trail[key] for key in keys if key in trail} for trail in (old, new)))

    def over(self, frame: Frame, game: Game) -> Frame:
        ground, scale, draws = ground_of(game), 1 + frame.height // 480, list[Blits]()
        aside = 0 if isinstance(game.scene, ArcadeScene) else 4 * scale  # where both keep to one road
        for trail, color, lift in ((self.old, OLD, aside), (self.new, NEW, 0)):
            if paths := [points for key, points in trail.items() if key[0] == ground]:
                which = np.concatenate([[0] * (len(each) - 1) + [1] for each in paths]).astype(np.int32)
                x, y = _on_screen(game, *np.concatenate(paths).T[:2])
                half = (2 + which) * scale
                x, y = x.astype(np.int32) - half, y.astype(np.int32) - half - lift
                draws += [Blits(_marks(color, outline, scale), which, x, y) for outline in (True, False)]
        return replace(frame, draws=[*frame.draws, *draws]) if draws else frame


def _on_screen(game: Game, x: NDArray[Any], y: NDArray[Any]) -> tuple[NDArray[Any], NDArray[Any]]:
    scene = game.scene
    if isinstance(scene, BattleScene):
        return view_of(scene.match).project(x.astype(float), y.astype(float))
    if isinstance(scene, StoryScene):
        left, top, *_ = View(scene.play).rect
    else:
        assert isinstance(scene, ArcadeScene)
        left, top = ((scene.world.camera.corner[1] + PIXEL // 2) // PIXEL).tolist()
    return x - left, y - top
