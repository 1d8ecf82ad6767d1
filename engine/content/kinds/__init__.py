"""Every kind of document. A new kind is one module here and a line in `KINDS`."""

from engine.content.kind import Kind
from engine.content.kinds import (
    actor,
    army,
    battle,
    campaign,
    character,
    combat,
    dialogue,
    flow,
    font,
    game,
    group,
    imports,
    land,
    locale,
    map,
    model,
    music,
    palette,
    playtest,
    portrait,
    provenance,
    screen,
    shader,
    sound,
    sprite,
    story,
    table,
    theme,
    tileset,
    timeline,
    towers,
    world,
)

KINDS: dict[str, Kind] = {
    module.KIND.name: module.KIND
    for module in (
        game,
        flow,
        map,
        story,
        timeline,
        dialogue,
        character,
        actor,
        sprite,
        tileset,
        screen,
        table,
        group,
        sound,
        music,
        world,
        campaign,
        battle,
        towers,
        army,
        combat,
        model,
        portrait,
        land,
        locale,
        font,
        theme,
        palette,
        shader,
        playtest,
        provenance,
        imports,
    )
}
GAME = game.KIND.path("game")
_BY_FOLDER = {kind.folder: kind for kind in KINDS.values()}


def kind_of(path: str) -> Kind:
    """The kind of the document at a path such as "sprites/hero.yaml"."""
    return _BY_FOLDER[path.rpartition("/")[0]]


def name_of(path: str) -> str:
    return path.rpartition("/")[2].rpartition(".")[0]
