"""Drawing the map of a story, and finding what is under the pointer. Nothing here changes the game."""

from collections.abc import Iterator
from functools import cached_property
from itertools import groupby
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.core.data import TICKS_PER_SECOND, Pixels
from engine.core.projection import Cell
from engine.graphics import sights
from engine.graphics.art import Memo, sprite_of
from engine.graphics.depth import depth_order
from engine.graphics.frame import Blits, Draw, Fill, Images, Rect, blit
from engine.graphics.layers import draw_layer, tiles_in_view
from engine.graphics.sheets import opaque
from engine.graphics.stills import palette_of
from engine.scenes.story.acting import LIFT_TICKS, Acting
from engine.scenes.story.looks import Look, faded, head_of, look_of, marker
from engine.scenes.story.play import Play
from engine.scenes.story.site import Thing
from engine.scenes.story.state import PLAYER, Pose

_HIDDEN = 0.3  # the share of the player that must be covered before what covers it fades
_TILE, _PEER = -1, -2
_GOLD, _WHITE, _RED = (255, 210, 77), (255, 255, 255), (234, 81, 64)
_extents = Memo(4)


class Piece(NamedTuple):
    """Something that stands, with its corner on the screen."""

    who: int  # a figure's id, PLAYER, _TILE or _PEER
    images: Images
    which: int
    x: int
    y: int
    footprint: tuple[float, float, int, int]

    @property
    def pixels(self) -> Pixels:
        return self.images.pixels[self.which]

    @property
    def rect(self) -> Rect:
        return self.x, self.y, self.pixels.shape[1], self.pixels.shape[0]

    def within(self, rect: Rect) -> NDArray[np.bool_]:
        """Where in a rectangle of the screen it shows."""
        left, top, width, height = rect
        x, y, shows = self.x - left, self.y - top, np.zeros((height, width), bool)
        part = self.pixels[max(0, -y) : max(0, height - y), max(0, -x) : max(0, width - x)]
        shows[max(0, y) :, max(0, x) :][: part.shape[0], : part.shape[1]] = _body(part)
        return shows


def _body(pixels: Pixels) -> NDArray[np.bool_]:
    """Without its faint parts, so that a painted shadow neither takes a click nor hides the player."""
    return opaque(pixels) if pixels.ndim == 2 else pixels[..., 3] >= 128


def _meeting(rects: NDArray[Any], rect: Rect) -> list[int]:
    x, y, width, height = rects.T
    across, down = (
        (x < rect[0] + rect[2]) & (x + width > rect[0]),
        (y < rect[1] + rect[3]) & (y + height > rect[1]),
    )
    return list(np.flatnonzero(across & down).tolist())


class View:
    def __init__(self, play: Play, between: float = 1) -> None:
        self._play, self._pack, self._site = play, play.game.pack, play.site
        self._ahead, self._now = (
            between % 1 * play.story.data["speed"],
            play.game.age * 1000 // TICKS_PER_SECOND,
        )
        self.projection = self._site.projection
        self.rect = self._camera(sights.shake(play.game, between))

    def _camera(self, shake: tuple[int, int]) -> Rect:
        """It keeps the player in the middle, or above the dialogue box. An isometric map has room round it."""
        game, sprite, projection = self._pack.game, self._sprite(PLAYER), self.projection
        x, y = projection.middle(*self._play.acting.place(PLAYER, self._ahead))
        y += sprite["height"] // 2 - sprite["pivot"]["y"]
        cell = projection.cell_height * projection.isometric
        corner = []
        for at, side, screen, before, after in (
            (x, projection.size[0], game["width"], cell, cell),
            (y, projection.size[1], game["height"], 4 * cell, 2 * cell),
        ):
            spare = side + after - screen
            corner.append(
                (spare - before) // 2 if spare < -before else max(-before, min(at - screen // 2, spare))
            )
        lift, whole = self._play.acting.lift, LIFT_TICKS
        too_low = max(0, y - corner[1] - game["height"] * 2 // 5)
        corner[1] += too_low * lift * lift * (3 * whole - 2 * lift) // whole**3
        return corner[0] + shake[0], corner[1] + shake[1], game["width"], game["height"]

    def _sprite(self, who: int) -> dict[str, Any]:
        return sprite_of(
            self._pack, (self._site.figures[who].data if who else self._play.story.data)["sprite"]
        )

    def _stance(self, who: int, peer: Acting | None = None) -> tuple[tuple[float, float, int, int], Look]:
        acting, figure = peer or self._play.acting, self._site.figures.get(who)
        pose = acting.poses.get(who) or Pose(*self._usual(who))
        column, row = acting.place(who, self._ahead) if who in acting.poses else pose.cell
        walks = acting.walk is not None and acting.walk.who == who
        moment = acting.stride * 1000 // TICKS_PER_SECOND if walks else self._now + who * 137
        look = look_of(self._sprite(who), pose.facing, moment, "walk" if walks else "idle")
        columns, rows = figure.footprint[2:] if figure else (1, 1)
        return (column, row, columns, rows), look

    def _usual(self, who: int) -> tuple[Cell, str]:
        figure = self._site.figures[who]
        return figure.footprint[:2], figure.data["facing"]

    def _piece(self, who: int, peer: Acting | None = None) -> Piece:
        footprint, look = self._stance(who, peer)
        x, y = self.projection.middle(*footprint)
        return Piece(who, look.images, 0, x + look.x - self.rect[0], y + look.y - self.rect[1], footprint)

    def _is_seen(self, figure: Thing) -> bool:
        return not figure.data["if"] or (self._site.name, figure.id) in self._play.seen

    def _extents(self) -> tuple[list[int], NDArray[Any]]:
        """The figures that are drawn, and a rectangle round each, whichever way it faces."""
        layers, ids, rects = self._site.level["layers"], [], []
        for each in self._site.figures.values():
            if each.data["sprite"] and layers[each.place[3]]["visible"]:
                sprite, (x, y) = self._sprite(each.id), self.projection.middle(*each.footprint)
                half = max(abs(sprite["pivot"]["x"]), abs(sprite["width"] - sprite["pivot"]["x"]))
                ids.append(each.id)
                rects.append((x - half, y - sprite["pivot"]["y"], 2 * half, sprite["height"]))
        return ids, np.array(rects, np.int64).reshape(-1, 4)

    def _figures(self) -> Iterator[Piece]:
        ids, rects = _extents.get(self._site, None, self._extents)
        moved = [who for who in self._play.acting.poses if who != PLAYER and who in ids]
        for who in dict.fromkeys([*(ids[number] for number in _meeting(rects, self.rect)), *moved]):
            if self._is_seen(self._site.figures[who]):
                yield self._piece(who)

    @cached_property
    def layers(self) -> tuple[list[Draw], list[Piece], list[Draw]]:
        """What lies under the figures, what stands from the back to the front, and what is over them."""
        level, under, standing, over = self._site.level, list[Draw](), list[Piece](), list[Draw]()
        pictures = under
        for layer in (each for each in level["layers"] if each["visible"]):
            depth = layer.get("depth")
            if depth == "auto" and not self.projection.isometric:
                depth = "ground"
            if layer["type"] == "objects":
                pictures = over
            elif depth in ("auto", "standing") and layer["tileset"]:
                tiles = tiles_in_view(self._pack, level, layer, self.rect, self._now)
                stands = tiles.tall | (depth == "standing")
                under.append(tiles.blits(~stands))
                for which, x, y, column, row in zip(
                    *(each[stands].tolist() for each in tiles[1:6]), strict=True
                ):
                    standing.append(Piece(_TILE, tiles.cut.images, which, x, y, (column, row, 1, 1)))
            else:
                draws = draw_layer(self._pack, level, layer, self.rect, self._now)
                (over if depth == "above" else under if depth else pictures).extend(draws)
        for each in self._figures():
            if self._site.figures[each.who].data["flat"]:
                under.append(blit(each.images, each.x, each.y))
            else:
                standing.append(each)
        standing += [
            self._piece(PLAYER, each.acting)._replace(who=_PEER) for each in self._play.peers.values()
        ]
        standing.append(self._piece(PLAYER))
        footprints, rects = np.array([each.footprint for each in standing]), _rects(standing)
        return under, [standing[n] for n in depth_order(footprints, rects, self.projection.isometric)], over

    def _hiding(self, standing: list[Piece]) -> set[int]:
        """What to fade. A figure of about the player's own size is no prop, and stays as it is."""
        own = next(number for number, each in enumerate(standing) if each.who == PLAYER)
        player = standing[own]
        shown = _body(player.pixels)
        covered, found = np.zeros_like(shown), set()
        for number in _meeting(_rects(standing), player.rect):
            each = standing[number]
            is_prop = each.who == _TILE or each.pixels.shape[0] * each.pixels.shape[1] > 1.5 * shown.size
            if number > own and is_prop and (covers := each.within(player.rect) & shown).any():
                covered |= covers
                found.add(number)
        return found if covered.sum() > _HIDDEN * shown.sum() else set()

    def _mark(self, cell: Cell, color: tuple[int, int, int], fill: int) -> Draw:
        width, height = self.projection.cell_width, self.projection.cell_height
        (x, y), image = (
            self.projection.middle(*cell),
            marker(width, height, self.projection.isometric, color, fill),
        )
        return blit(image, x - width // 2 - self.rect[0], y - height // 2 - self.rect[1])

    def _marks(self, pointed: list[Cell], overlays: bool) -> list[Draw]:
        play = self._play
        marks = [self._mark(cell, _WHITE, 30) for cell in pointed]
        if overlays:
            left, top, width, height = self.rect
            rows, columns = self.projection.span(left, top, left + width, top + height)
            walls = play.story.ground(play.player, play.room).solid[rows, columns]
            found = np.argwhere(walls).tolist() if play.player.map == self._site.name else []
            marks += [self._mark((columns.start + c, rows.start + r), _RED, 70) for r, c in found]
        elif play.errand and (walk := play.acting.walk) and walk.route[1:]:
            marks.append(self._mark(walk.route[-1], _GOLD, 90))
        return marks

    def draws(self, pointed: list[Cell], overlays: bool) -> list[Draw]:
        under, standing, over = self.layers
        if self._play.story.data["fades"] and (hiding := self._hiding(standing)):
            palette = palette_of(self._pack)
            standing = [
                each._replace(images=faded(each.images, each.which, palette), which=0)
                if number in hiding
                else each
                for number, each in enumerate(standing)
            ]
        pieces: list[Draw] = [
            Blits(images, *np.array([each[2:5] for each in run], np.int32).T)
            for images, run in groupby(standing, lambda each: each.images)
        ]
        marks, back = (
            self._marks(pointed, overlays),
            Fill((0, 0, *self.rect[2:]), self._site.level["background"]),
        )
        return [back, *under, *pieces, *over, *marks] if overlays else [back, *under, *marks, *pieces, *over]

    def cell_at(self, x: int, y: int) -> Cell:
        return self.projection.cell_at(x + self.rect[0] + 0.5, y + self.rect[1] + 0.5)

    def things_at(self, x: int, y: int) -> Iterator[Thing]:
        """The figures whose pictures are there, the nearest first, and then whatever is on that cell."""
        site, cell, standing = self._site, self.cell_at(x, y), self.layers[1]
        for number in reversed(_meeting(_rects(standing), (x - 1, y - 1, 3, 3))):
            if (each := standing[number]).who != PLAYER and each.within((x - 1, y - 1, 3, 3)).any():
                yield from [site.figures[each.who]] if each.who not in (_TILE, _PEER) else ()
                yield from self._on((int(each.footprint[0]), int(each.footprint[1])))
        yield from self._on(cell)

    def _on(self, cell: Cell) -> Iterator[Thing]:
        poses = self._play.acting.poses
        for each in (*self._site.active, *self._site.exits.values()):
            if each.at(poses.get(each.id)).nearest(cell) == cell:
                yield each

    def heads(self) -> Iterator[tuple[str, tuple[int, int]]]:
        """Each peer's name, and where on the screen their head is."""
        for name, acting in self._play.peers.values():
            footprint, look = self._stance(PLAYER, acting)
            x, y = self.projection.middle(*footprint)
            yield name, (x - self.rect[0], y + head_of(look) - self.rect[1])

    def player_across(self) -> int:
        """In hundredths of the screen."""
        return int(self.projection.middle(*self._stance(PLAYER)[0])[0] - self.rect[0]) * 100 // self.rect[2]

    def top_of(self, thing: Thing) -> tuple[int, int]:
        """On the screen, for a label."""
        footprint, lift = tuple[Any, ...](thing.footprint), self.projection.cell_height
        if thing.data.get("sprite"):
            footprint, look = self._stance(thing.id)
            lift = -head_of(look)
        x, y = self.projection.middle(*footprint)
        return x - self.rect[0], y - lift - self.rect[1]


def _rects(pieces: list[Piece]) -> NDArray[Any]:
    return np.array([each.rect for each in pieces])
