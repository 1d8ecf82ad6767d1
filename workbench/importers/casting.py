"""A level's objects whose class names one of the project's actors, or sprites, place that actor."""

from collections.abc import Collection
from dataclasses import replace

from engine.content.names import fold
from engine.core.data import Record
from workbench.importers.importer import Draft


def _objects(drafts: list[Draft]) -> list[Record]:
    layers = [layer for each in drafts if each.kind == "map" for layer in each.fields["layers"]]
    return [each for layer in layers for each in layer.get("objects", ())]


def cast(drafts: list[Draft], actors: Collection[str], sprites: Collection[str]) -> list[Draft]:
    """A sprite with no actor of its name gets one. What was made only to show such objects is left out."""
    known = {fold(name): name for name in (*sprites, *actors)}
    tiles = {each.name: each.fields for each in drafts if each.kind == "sprite"}

    def placed(thing: Record) -> Record:
        said = next((each["value"] for each in thing.get("properties", ()) if each["name"] == "class"), "")
        if thing["type"] not in ("actor", "entrance") or fold(said) not in known:
            return thing
        x, y = thing["x"], thing["y"]
        if tile := tiles.get(thing.get("actor", "")):  # it stands at the middle of its tile's foot
            x, y = x - tile["pivot"]["x"] + tile["width"] // 2, y - tile["pivot"]["y"] + tile["height"]
        kept = {key: value for key, value in thing.items() if key != "name"}
        return kept | {"type": "actor", "actor": known[fold(said)], "x": x, "y": y}

    def recast(level: Draft) -> Draft:
        layers = [
            layer | {"objects": [placed(each) for each in layer["objects"]]} if "objects" in layer else layer
            for layer in level.fields["layers"]
        ]
        return replace(level, fields=level.fields | {"layers": layers})

    done = [recast(each) if each.kind == "map" else each for each in drafts]
    before, after = ({each.get("actor", "") for each in _objects(these)} for these in (drafts, done))
    uncast = sorted((after - before) & set(sprites) - set(actors))
    return [
        *(Draft("actor", name, {}, first={"sprite": name}) for name in uncast),
        *(each for each in done if each.kind not in ("actor", "sprite") or each.name not in before - after),
    ]
