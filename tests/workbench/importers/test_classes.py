"""Classes in Tiled choose the project's own actors, and kinds of collision. Pictures are shared."""

import json

import pytest
from PIL import Image

from engine.content.folder import read_folder
from tests.workbench.importers.commands import run


@pytest.fixture
def level(tmp_path):
    Image.new("RGBA", (32, 16), "red").save(tmp_path / "sheet.png")
    sheet = {"firstgid": 1, "name": "sheet", "image": "sheet.png", "tilewidth": 16, "tileheight": 16}
    sheet["tiles"] = [{"id": 0, "type": "Platform"}, {"id": 1, "class": "ladder"}]
    things = [
        {"id": 1, "type": "Beetle", "name": "first", "point": True, "x": 40, "y": 48},
        {"id": 2, "class": "coin", "gid": 1, "x": 16, "y": 32, "width": 16, "height": 16},
        {"id": 3, "class": "dragon", "point": True, "x": 5, "y": 6},
    ]
    layers = [
        {"type": "tilelayer", "name": "ground", "width": 4, "height": 4, "data": [1, 2] * 8},
        {"type": "objectgroup", "name": "things", "objects": things},
    ]
    size = {"width": 4, "height": 4, "tilewidth": 16, "tileheight": 16, "orientation": "orthogonal"}
    (file := tmp_path / "cave.tmj").write_text(json.dumps(size | {"tilesets": [sheet], "layers": layers}))
    return file


def placed(folder):
    objects = read_folder(folder)[0]["maps/cave.yaml"].data["layers"][1]["objects"]
    return [(each.get("actor", each["type"]), each["x"], each["y"]) for each in objects]


def test_objects_place_the_actors_that_their_classes_name(new_folder, level):
    report = run("import", folder := new_folder("arcade"), level)
    assert placed(folder) == [("beetle", 40, 48), ("coin", 24, 32), ("entrance", 5, 6)]
    assert {each["kind"] for each in report["documents"]} == {"map", "tileset"}
    assert run("check", folder) == {"problems": []}
    tiles = read_folder(folder)[0]["tilesets/sheet.yaml"].data["tiles"]
    assert tiles == {"A1": {"collision": "one_way"}, "B1": {"collision": "ladder"}}


def test_an_actor_that_is_made_later_is_placed_by_importing_again(new_folder, level):
    run("import", folder := new_folder("arcade"), level)
    (folder / "actors/dragon.yaml").write_text("format: 1\n")
    run("import", folder, level)
    assert placed(folder)[2] == ("dragon", 5, 6)
    assert run("check", folder) == {"problems": []}


def test_maps_share_the_sprite_of_a_picture_that_they_both_show(new_folder, level):
    Image.new("RGBA", (8, 8), "blue").save(level.with_name("night.png"))
    data = json.loads(level.read_text())
    data["layers"] = [{"type": "imagelayer", "name": "Sky", "image": "night.png"}]
    for file in (files := [level, level.with_name("pit.tmj")]):
        file.write_text(json.dumps(data))
    run("import", folder := new_folder(), *files)
    documents = read_folder(folder)[0]
    assert [path for path in documents if path.startswith("sprites/")] == ["sprites/night.yaml"]
    assert documents["maps/pit.yaml"].data["layers"][0]["sprite"] == "night"


def test_a_sprite_that_a_class_names_gets_an_actor_which_keeps_its_edits(new_folder, level):
    Image.new("RGBA", (8, 8), "green").save(picture := level.with_name("dragon.png"))
    run("import", folder := new_folder(), picture, level)
    assert placed(folder)[2] == ("dragon", 5, 6)
    (file := folder / "actors/dragon.yaml").write_text(edited := file.read_text() + "tags: [boss]\n")
    run("import", folder, level)
    assert "sprite: dragon" in edited and file.read_text() == edited
    assert placed(folder)[2] == ("dragon", 5, 6)
