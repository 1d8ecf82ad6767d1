"""Finding the pictures that were rendered for a pack. `engine.content.pictures` makes them."""

from engine.core.data import Record
from engine.core.pack import Pack
from engine.graphics.art import Memo
from engine.graphics.frame import Images

FOE = {"color": "#b8402e", "trim": "#e8dcc0"}
"""The colours that enemies wear."""
_images = Memo(512)


def portrait_name(portrait: str, expression: str = "") -> str:
    return f"portrait/{portrait}/{expression}"


def portrait_in(name: str) -> str:
    """The portrait that one of `portrait_name`'s names is of. For any other name it is empty."""
    return name.split("/")[1] if name.startswith("portrait/") else ""


def likeness_name(role: str, model: str, side: Record) -> str:
    """Of a model in a side's colours: its "face", or for the flat view a "creature", "building" or "shot"."""
    return f"{role}/{model}/{side['color']}{side['trim']}"


def card_name(battle: str) -> str:
    return f"card/{battle}"


def rendered(pack: Pack, name: str) -> Images | None:
    record = pack["rendered"].get(name)
    return _images.get(record, None, lambda: Images([record["pixels"]])) if record else None


def portrait_of(pack: Pack, portrait: str, expression: str = "") -> Images | None:
    """RGBA. An expression that it lacks gives the plain one, and a portrait that is not there gives None."""
    return rendered(pack, portrait_name(portrait, expression)) or rendered(pack, portrait_name(portrait))


def face_of(pack: Pack, thing: Record, side: Record) -> Images | None:
    """The portrait that a tower level, enemy or hero names, or else the one made from its model."""
    return portrait_of(pack, thing["portrait"]) or rendered(pack, likeness_name("face", thing["model"], side))


def figure_of(pack: Pack, role: str, sprite: str, model: str, side: Record) -> str:
    """The name of what the flat view draws: the sprite, or else the pictures of the model, if there are any."""
    return sprite or (name if (name := likeness_name(role, model, side)) in pack["rendered"] else "")
