"""Effects on tiles, and those that take the players somewhere."""

from engine.core.data import Record
from engine.core.tiles import parse_cell
from engine.rules.script import Script, Step
from engine.scenes.arcade import travel
from engine.scenes.arcade.cast import Role
from engine.scenes.arcade.units import RIGHT
from engine.scenes.arcade.words.base import Call, cell_ahead, for_each, words
from engine.scenes.arcade.world import World


@words.effect("tile")
def _tile(clause: Record, script: Script) -> Step:
    def step(call: Call) -> None:
        world, level = call.stage, call.stage.level
        cells = (
            []
            if clause["area"]
            else [cell_ahead(world, row, clause["ahead"]) for row in world.rows(call, clause["who"])]
        )
        for area in (each for each in world.objects["area"] if each["name"] == clause["area"]):
            columns, rows = (
                range(
                    max(area[axis], 0) // level[tile],
                    min(-(-(area[axis] + area[side]) // level[tile]), level[side]),
                )
                for axis, side, tile in (("x", "width", "tile_width"), ("y", "height", "tile_height"))
            )
            cells += [(x, y) for x in columns for y in rows]
        world.change_tiles({(clause["layer"], x, y): parse_cell(clause["tile"]) for x, y in cells})

    return step


@words.effect("teleport")
def _teleport(clause: Record, script: Script) -> Step:
    def act(call: Call, world: World, row: int) -> None:
        actors, entrance = world.actors, world.entrance(clause["entrance"])
        if entrance or not clause["entrance"]:  # a rule shared by many maps does nothing on one without it
            world.put(row, *(entrance or (int(actors.home_x[row]), int(actors.home_y[row]))))
            world.arrived.add(world.id_of(row))
            actors.vy[row] *= not world.cast.gravity[actors.type[row]]

    return for_each(clause["who"], act)


@words.effect("spawn_at")
def _spawn_at(clause: Record, script: Script) -> Step:
    def step(call: Call) -> None:
        world = call.stage
        if place := world.entrance(clause["entrance"]):
            world.spawn([Role(clause["actor"])], [place[0]], [place[1]], [RIGHT], [world.top_layer])

    return step


@words.effect("go")
def _go(clause: Record, script: Script) -> Step:
    return lambda call: travel.go(call.stage, clause["map"], clause["entrance"])


@words.effect("save")
def _save(clause: Record, script: Script) -> Step:
    return lambda call: travel.save(call.stage)


@words.effect("checkpoint")
def _checkpoint(clause: Record, script: Script) -> Step:
    return lambda call: travel.set_checkpoint(call.stage)


@words.effect("respawn")
@words.effect("restart_map")
def _again(clause: Record, script: Script) -> Step:
    return lambda call: (travel.respawn if clause["type"] == "respawn" else travel.restart)(
        call.stage, clause["rewind"]
    )
