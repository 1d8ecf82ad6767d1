"""The pictures that the interface shows of towers, enemies, heroes, sides and maps."""

import numpy as np

from engine.core.data import Pixels, Record
from engine.core.pack import Pack
from engine.graphics.art import Memo
from engine.graphics.compositor import compose, paste
from engine.graphics.frame import Frame, Images
from engine.graphics.rendered import FOE, card_name, face_of, figure_of, rendered
from engine.graphics.stills import palette_of
from engine.interface.pictures import resized
from engine.interface.widgets import Ring
from engine.scenes.battle.flat import stand_ins
from engine.scenes.battle.flat.figures import cut_of, painted
from engine.scenes.battle.flat.land import Land
from engine.scenes.battle.flat.stand_ins import StandIn

_CARD_WIDTH, _SCALE = 384, 2
_pictures = Memo(256)
_ISLAND = StandIn(
    tuple(
        Ring(box, color, 1, 1)
        for box, color in (
            ((-40, 0, 80, 50), (84, 62, 44)),
            ((-58, -18, 116, 58), (124, 90, 56)),
            ((-60, -24, 120, 54), (76, 128, 52)),
            ((-58, -25, 116, 50), (116, 172, 70)),
        )
    )
)
_SPOTS = (-30, -4), (2, -10), (32, -3)  # of towers on the island


def _portrait(pack: Pack, sprite: str, stand_in: StandIn) -> Images:
    """In the middle of a square, with room for a round frame."""

    def make() -> Images:
        pixels = cut_of(pack, sprite, stand_in, _SCALE).pixels
        side = max(pixels.shape[:2]) * 9 // 8
        canvas = np.zeros((side, side, 4), np.uint8)
        paste(canvas, pixels, (side - pixels.shape[1]) // 2, (side - pixels.shape[0]) // 2)
        return Images([canvas])

    return _pictures.get(pack, sprite or stand_in, make)


def tower_picture(pack: Pack, level: Record, side: Record, depth: int = 0) -> Images:
    return face_of(pack, level, side) or _portrait(pack, level["sprite"], stand_ins.tower(level, side, depth))


def enemy_picture(pack: Pack, enemy: Record) -> Images:
    return face_of(pack, enemy, FOE) or _portrait(pack, enemy["sprite"], stand_ins.enemy(enemy))


def hero_picture(pack: Pack, side: Record) -> Images:
    return face_of(pack, side["hero"], side) or _portrait(
        pack, side["hero"]["sprite"], stand_ins.guard("hero", side)
    )


def power_picture(pack: Pack, side: Record) -> Images:
    return _portrait(pack, side["power"]["sprite"], stand_ins.power(side["power"]))


def towers_of(pack: Pack, side: Record) -> list[Record]:
    towers = {each["name"]: each for table in pack["towers"].values() for each in table["towers"]}
    return [towers[each["tower"]] for each in side["towers"] if each["tower"] in towers]


def diorama(pack: Pack, side: Record) -> Images:
    """An island with some of a side's towers, its hero and a foe."""

    def figure(role: str, thing: Record, colors: Record) -> str:
        return figure_of(pack, role, thing["sprite"], thing["model"], colors)

    def make() -> Images:
        canvas = np.zeros((124 * _SCALE, 132 * _SCALE, 4), np.uint8)
        things = [
            (figure("building", each, side), stand_ins.tower(each, side, 0), at)
            for each, at in zip(towers_of(pack, side), _SPOTS, strict=False)
        ]
        things += [(figure("creature", side["hero"], side), stand_ins.guard("hero", side), (-16, 18))] * side[
            "has_hero"
        ]
        foes = pack["army"].get(side["against"], {"enemies": []})["enemies"]
        things += [(figure("creature", each, FOE), stand_ins.enemy(each), (20, 18)) for each in foes[:1]]
        cuts = [
            (cut_of(pack, sprite, stand_in, _SCALE), at)
            for sprite, stand_in, at in sorted(things, key=lambda each: each[2][1])
        ]
        for cut, (x, y) in [(painted(pack, _ISLAND, _SCALE), (0, 0)), *cuts]:
            paste(canvas, cut.pixels, (66 + x) * _SCALE + cut.left, (68 + y) * _SCALE + cut.top)
        return Images([canvas])

    return _pictures.get(pack, ("side", side["name"]), make)


def map_card(pack: Pack, battle: str) -> Images:
    """Its land, if that has been rendered, or else the flat view."""

    def make() -> Images:
        data = pack["battle"][battle]
        level = pack["map"][data["map"]]
        across, down = level["width"] * level["tile_width"], level["height"] * level["tile_height"]
        size = _CARD_WIDTH, max(16, min(_CARD_WIDTH * down // across, _CARD_WIDTH))
        land = Land(pack, data, size)
        canvas = compose(Frame(*size, palette_of(pack), land.draw(0)))
        land.stand(canvas, data["slot_sprite"], stand_ins.SLOT, list(land.ground.slots.values()))
        for sprite, x, y in land.scenery():
            land.stand(canvas, sprite, stand_ins.SHADOW, [(x, y)])
        for side in pack["combat"][data["combat"]]["sides"][:1] if land.ground.base else ():
            land.stand(canvas, data["base_sprite"], stand_ins.base(side), [land.ground.base or (0, 0)])
        return Images([canvas])

    return rendered(pack, card_name(battle)) or _pictures.get(pack, ("battle", battle), make)


def backdrop(pack: Pack, battle: str) -> Images:
    """A map's card, blurred and dimmed towards its edges."""

    def make() -> Images:
        pixels: Pixels = map_card(pack, battle).pixels[0]
        for width in (72, 112, 176):
            pixels = resized(pixels, width, width * 9 // 16)
        down, across = (np.abs(np.arange(side) * 2 - side) * 100 // side for side in pixels.shape[:2])
        light = 165 - (across * across + (down * down)[:, None]) // 220
        pixels = pixels.copy()
        pixels[..., :3] = pixels[..., :3] * light[..., None] // 256
        return Images([pixels])

    return _pictures.get(pack, ("backdrop", battle), make)
