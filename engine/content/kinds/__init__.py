"""Every kind of document. A new kind is one module here and a line in `KINDS`."""

from engine.content.kind import Kind
from engine.content.kinds import actor, game, map, palette, screen, sprite, tileset

KINDS: dict[str, Kind] = {
    kind.name: kind
    for kind in (game.KIND, map.KIND, actor.KIND, sprite.KIND, tileset.KIND, screen.KIND, palette.KIND)
}
GAME = game.KIND.path("game")
_BY_FOLDER = {kind.folder: kind for kind in KINDS.values()}


def kind_of(path: str) -> Kind:
    """The kind of the document at a path such as "sprites/hero.yaml"."""
    return _BY_FOLDER[path.rpartition("/")[0]]


def name_of(path: str) -> str:
    return path.rpartition("/")[2].removesuffix(".yaml")
