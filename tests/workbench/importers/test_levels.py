"""Maps come in from Tiled and LDtk as those draw them, and go out to Tiled again."""

import base64
import gzip
import json
import random
import shutil
import subprocess
import zlib
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
import zstandard
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image
from PySide6.QtWidgets import QLineEdit

from engine.content.document import new_document
from engine.content.kinds import KINDS
from engine.core.projection import Projection, Stagger
from engine.core.tiles import parse_cell
from engine.graphics.compositor import compose
from engine.graphics.frame import Frame
from engine.graphics.layers import draw_layer
from engine.graphics.sheets import tile_pixels
from engine.graphics.stills import frame_of, map_tiles
from workbench.cli import main
from workbench.importers import ImportFailure, read
from workbench.importers.files import Outside, Reading
from workbench.importers.ldtk.atlases import image_of
from workbench.model.edits import Insert, Put, Replace
from workbench.model.project import Project

CORPUS = Path("/work/shared/corpus")
CASES = json.loads((CORPUS / "cases.json").read_text()) if CORPUS.exists() else []
GIDS = np.array([[1, 2, 0], [3 | 1 << 31, 5, 4 | 1 << 29]], "<u4")
CSV = f'<data encoding="csv">{",".join(map(str, GIDS.ravel()))}</data>'
BOMB = f'<data encoding="base64" compression="zlib">{base64.b64encode(zlib.compress(bytes(10**7))).decode()}</data>'


def cases(name):
    return pytest.mark.parametrize("case", [c for c in CASES if c["format"] == name], ids=lambda c: c["file"])


@pytest.fixture
def game(new_folder):
    return new_folder()


@pytest.fixture
def cli(capsys, game):
    def call(command, *arguments):
        code = main([command, str(game), *map(str, arguments), "--json"])
        value = json.loads(capsys.readouterr().out)
        assert code == 0, value
        return value

    return call


def imported(cli, file, kind="map"):
    return [each["path"] for each in cli("import", file)["documents"] if each["kind"] == kind]


def shown(picture):
    """With no colour where nothing shows."""
    pixels = np.array(Image.open(picture).convert("RGBA"), np.int16)
    return pixels * (pixels[..., 3:] > 0)


def rendered(cli, path, folder):
    cli("render", path, "--out", folder / "out.png")
    return shown(folder / "out.png")


def small_map(folder, data=CSV, header='orientation="orthogonal"', layer="", objects=""):
    """Its one layer uses two tile sets, and the second's tiles are twice as tall as a cell."""
    chance = np.random.default_rng(3)
    Image.fromarray(chance.integers(0, 256, (16, 16, 3), np.uint8)).save(folder / "a.png")
    Image.fromarray(chance.integers(0, 256, (16, 8, 3), np.uint8)).save(folder / "b.png")
    (folder / "room.tmx").write_text(
        f"""<map {header} width="3" height="2" tilewidth="8" tileheight="8">
        <tileset firstgid="1" name="a" tilewidth="8" tileheight="8"><image source="a.png"/></tileset>
        <tileset firstgid="5" name="b" tilewidth="8" tileheight="16"><image source="b.png"/></tileset>
        <layer name="Floor" width="3" height="2" {layer}>{data}</layer>
        <objectgroup name="Things">{objects}</objectgroup></map>"""
    )
    return folder / "room.tmx"


@cases("tiled")
def test_a_tiled_map_looks_as_it_does_in_tiled(cli, case, tmp_path):
    (path,), expect = imported(cli, CORPUS / case["file"]), case["expect"]
    assert cli("show", path) == {"kind": "map"} | {
        k: expect[k] for k in ("width", "height", "layers", "objects")
    }
    ours, theirs = rendered(cli, path, tmp_path), shown(CORPUS / expect["render"])
    assert ours.shape == theirs.shape
    misty = (theirs[..., 3:] > 0) & (theirs[..., 3:] < 255)  # Qt rounds these differently on each processor
    assert abs(ours - theirs).max() <= misty.any()
    assert not [each for each in cli("check")["problems"] if each["severity"] == "error"]


def stacked(tiles, atlas, side, shape):
    """LDtk's tiles, each drawn over the last by Pillow."""
    canvas = Image.new("RGBA", shape[1::-1])
    for each in tiles:
        tile = np.array(Image.fromarray(atlas).crop((*each["src"], *(at + side for at in each["src"]))))
        tile = np.flip(tile, [axis for axis, bit in ((1, 1), (0, 2)) if each["f"] & bit])
        tile[..., 3] = (tile[..., 3] * float(each.get("a", 1))).round()
        canvas.alpha_composite(Image.fromarray(tile), tuple(each["px"]))
    return np.array(canvas)


@cases("ldtk")
def test_every_ldtk_level_is_a_map_with_its_layers_tiles_values_and_entities(cli, case, game):
    paths = imported(cli, file := CORPUS / case["file"])
    project, whole, sources = Project(game), json.loads(file.read_bytes()), {}
    sides = {each["uid"]: each["tileGridSize"] for each in whole["defs"]["tilesets"]}
    for each in (level for world in whole.get("worlds") or [whole] for level in world["levels"]):
        apart = each.get("externalRelPath")
        sources[each["identifier"]] = json.loads((file.parent / apart).read_bytes()) if apart else each
    for path, level in zip(paths, case["expect"]["levels"], strict=True):
        data, facts = project.documents[path].data, cli("show", path)
        assert Path(path).stem == level["name"]
        assert (facts["layers"], facts["objects"]) == (level["layer_count"], level["entity_count"])
        assert 0 <= facts["width"] * data["tile_width"] - level["width_px"] < data["tile_width"]
        theirs = sources[level["name"]]
        ours = [layer for layer in data["layers"] if not layer.get("backdrop")]
        tiles = values = 0
        for layer, instance in zip(ours, reversed(theirs["layerInstances"]), strict=True):
            if layer["type"] != "tiles":
                continue
            tileset = project.data("tileset", layer["tileset"])
            valued = [
                parse_cell(name)
                for name, own in tileset["tile_properties"].items()
                if own["properties"][0]["name"] == "value"
            ]
            step = instance["__gridSize"] // data["tile_width"]
            values += np.isin(layer["tiles"][::step, ::step], valued).sum()
            if placed := instance["autoLayerTiles"] + instance["gridTiles"]:
                picture = tile_pixels(tileset, layer["tiles"]).astype(np.int16)
                atlas = image_of(Outside(file, Reading()), instance["__tilesetRelPath"])
                expected = stacked(placed, atlas, sides[instance["__tilesetDefUid"]], picture.shape)
                assert abs(picture - expected * (expected[..., 3:] > 0)).max() <= 1
                tiles += len(placed)
        assert (tiles, values) == (level["tile_count"], level["intgrid_cells"])
    assert not [each for each in cli("check")["problems"] if each["severity"] == "error"]


def test_a_background_colour_plays_exactly_and_goes_back_to_tiled(cli, game, tmp_path):
    (path,) = imported(cli, small_map(tmp_path, header='orientation="orthogonal" backgroundcolor="#123457"'))
    cli("run", "--scene", "room", "--shot", tmp_path / "played.png")
    assert (shown(tmp_path / "played.png") == (0x12, 0x34, 0x57, 255)).all(
        axis=2
    ).sum() == 8 * 8  # the empty cell
    assert cli("show", path)["layers"] == 2 and not rendered(cli, path, tmp_path)[..., 3].all()
    cli("export-map", path, "--out", tmp_path / "again.tmx")
    again = ElementTree.parse(tmp_path / "again.tmx").getroot()
    assert (again.get("backgroundcolor"), again.find("imagelayer")) == ("#ff123457", None)


def test_every_encoding_and_way_of_saving_gives_the_same_tiles(tmp_path):
    def tiles(file):
        return read(file)[-1].fields["layers"][0]["tiles"].tolist()

    expected = tiles(small_map(tmp_path))
    packers = {"": bytes, "zlib": zlib.compress, "gzip": gzip.compress, "zstd": zstandard.compress}
    for name, pack in packers.items():
        text = base64.b64encode(pack(GIDS.tobytes())).decode()
        assert (
            tiles(small_map(tmp_path, f'<data encoding="base64" compression="{name}">{text}</data>'))
            == expected
        )
    plain = small_map(tmp_path, "<data>{}</data>".format("".join(f'<tile gid="{n}"/>' for n in GIDS.ravel())))
    (tmp_path / "ROOM2.TMX").write_bytes(b"\xef\xbb\xbf" + plain.read_bytes().replace(b"\n", b"\r\n"))
    assert tiles(plain) == tiles(tmp_path / "ROOM2.TMX") == expected
    assert np.count_nonzero(expected) == 5


GRIDS = [
    'orientation="orthogonal" renderorder="left-up"',
    'orientation="isometric"',
    'orientation="staggered" staggeraxis="x" staggerindex="even"',
    'orientation="hexagonal" staggeraxis="y" staggerindex="even" hexsidelength="4"',
]


@pytest.mark.parametrize("header", GRIDS)
def test_a_map_plays_and_exports_as_it_renders(cli, game, tmp_path, header):
    things = """<object id="3" name="door" x="4" y="2" width="8" height="4">
        <properties><property name="to" type="int" value="7"/></properties></object>
        <object id="4" gid="2" x="8" y="8"/>"""
    style = 'offsetx="3" offsety="-2" tintcolor="#80ff40"'
    (path,) = imported(cli, small_map(tmp_path, header=header, layer=style, objects=things))
    picture, project = rendered(cli, path, tmp_path), Project(game)
    pack, level = project.pack(), project.documents[path].data
    draws = draw_layer(pack, level, level["layers"][0], frame_of(level), 0)
    played = compose(Frame(*frame_of(level)[2:], project.palette, draws), clear=True)
    assert (
        picture.any()
        and (played == picture).all()
        and (map_tiles(pack, level, project.palette) == picture).all()
    )
    cli("export-map", path, "--out", tmp_path / "again.tmx")
    (again,) = imported(cli, tmp_path / "again.tmx")
    assert (rendered(cli, again, tmp_path) == picture).all()
    door, figure = Project(game).documents[again].data["layers"][1]["objects"]
    assert (door["name"], figure["type"]) == ("door", "actor")
    assert {"name": "to", "holds": "int", "value": "7"} in door["properties"]


def test_importing_again_keeps_what_was_placed_here(cli, game, tmp_path):
    (path,) = imported(cli, small_map(tmp_path, objects='<object id="1" name="a" x="1" y="1"/>'))
    project = Project(game)
    mine = {
        "type": "entrance",
        "name": "mine",
        "id": project.documents[path].data["layers"][1]["objects"][0]["id"] + 1,
    }
    project.edit("Place", [Insert(path, ("layers", 1, "objects", 1), mine)])
    project.save()
    both = '<object id="1" name="a" x="5" y="1"/><object id="2" name="b" x="2" y="2"/>'
    assert imported(cli, small_map(tmp_path, objects=both)) == [path]
    objects = Project(game).documents[path].data["layers"][1]["objects"]
    assert {each["name"]: each["x"] for each in objects} == {"a": 5, "b": 2, "mine": 0}


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("a.png", "gone.png", "Line 2: It needs “gone.png”, which is missing"),
        ("a.png", "room.tmx", "where only a .png"),
        ('width="3"', 'width="2000000000"', "width in tiles is 2,000,000,000"),
        ("</map>", "", "not whole XML"),
        (">1,2,", ">1,", "should have 3×2 tiles, but has only 5"),
        (
            CSV,
            BOMB,
            "has more",
        ),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_map_is_refused_with_its_cause(tmp_path, old, new, cause):
    file = small_map(tmp_path)
    file.write_text(file.read_text().replace(old, new, 1))
    with pytest.raises(ImportFailure, match=cause):
        read(file)


@pytest.mark.skipif(not CASES, reason="The corpus is not here")
@pytest.mark.parametrize(
    "name",
    [
        "tiled/rs-tiled/tiled_object_template.tmx",
        "tiled/pytiled-parser/layer_tests/all_layer_types/map.json",
        "ldtk/v0.9.3/AutoLayers_2_stamps.ldtk",
    ],
)
def test_a_damaged_file_is_imported_or_refused_and_nothing_else(tmp_path, name):
    top = Path(*Path(name).parts[:2])
    shutil.copytree(CORPUS / top, tmp_path / top, copy_function=shutil.copyfile)
    chance, parts, refused = random.Random(5), (CORPUS / name).read_text().split('"'), 0
    for _ in range(60):
        damaged = list(parts)
        damaged[chance.randrange(len(parts))] = chance.choice(
            ["", "-1", "1e99", "nan", "x", ": -7, ", ": null, ", ": [], "]
        )
        (tmp_path / name).write_text('"'.join(damaged))
        try:
            assert read(tmp_path / name)[-1].kind in ("map", "tileset")
        except ImportFailure:
            refused += 1
    assert 0 < refused < 60


@given(st.booleans(), st.booleans(), st.sampled_from([0, 6, 12]), st.integers(0, 9), st.integers(0, 9))
def test_a_click_inside_a_staggered_cell_finds_that_cell(columns, even, side, column, row):
    projection = Projection(10, 10, 32, 24, False, Stagger(columns, even, side))
    x, y = projection.middle(column, row)
    for corner in projection.outline(column, row):
        assert projection.cell_at(x + (corner[0] - x) * 0.9, y + (corner[1] - y) * 0.9) == (column, row)


def test_a_hexagonal_map_is_painted_with_the_mouse_and_exported_from_the_menu(
    cli, game, open_bench, tmp_path
):
    (path,) = imported(cli, small_map(tmp_path, header=GRIDS[3]))
    driver = open_bench(game)
    panel = driver.open(path)
    driver.keys("B")
    driver.click(panel.canvas, panel.canvas.center_of(2, 0))
    assert panel.data["layers"][0]["tiles"][0, 2]
    driver.keys("Ctrl+Z")
    assert not panel.data["layers"][0]["tiles"][0, 2]

    def choose(dialog):
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(tmp_path / "out.tmx"))
        dialog.accept()

    with driver.answering(choose, "OK"):
        driver.keys("Ctrl+Shift+P")
        driver.pick("Export the map for Tiled…", "for Tiled")
    assert read(tmp_path / "out.tmx")[-1].fields["stagger"] == panel.data["stagger"]


@pytest.mark.skipif(not CASES, reason="The corpus is not here")
def test_an_aseprite_sprite_walks_over_a_tiled_map_in_the_exported_game(cli, game, tmp_path):
    (path,) = imported(cli, CORPUS / "tiled/tiled-examples/desert.tmx")
    sprite = Path(
        imported(cli, CORPUS / next(c["file"] for c in CASES if c["format"] == "aseprite"), "sprite")[0]
    )
    project = Project(game)
    hero = new_document(KINDS["actor"], "hero", {"sprite": sprite.stem, "parts": [{"type": "top_down"}]})
    layer = {"type": "objects", "objects": [{"type": "actor", "id": 1, "actor": "hero", "x": 64, "y": 64}]}
    edits = [
        Replace(hero.path, hero),
        Insert(path, ("layers", 1), layer),
        Put("game.yaml", ("start",), "desert"),
    ]
    project.edit("Add a hero", edits)
    project.save()
    replay = tmp_path / "walk.json"
    replay.write_text(json.dumps({"format": 1, "start": {}, "inputs": [[30, ["right"]], [20, ["down"]]]}))
    still = cli("run", "--ticks", 50, "--shot", tmp_path / "still.png")
    walked = cli("run", "--replay", replay, "--shot", tmp_path / "walked.png")
    before, after = shown(tmp_path / "still.png"), shown(tmp_path / "walked.png")
    ground = rendered(cli, path, tmp_path)[: before.shape[0], : before.shape[1]]
    (y0, x0), (y1, x1) = (np.argwhere((each != ground).any(axis=2)).mean(axis=0) for each in (before, after))
    assert x1 > x0 + 10 and y1 > y0 + 10 and still["scene"] == walked["scene"]
    executable = cli("export", "--out", tmp_path / "out")["path"]
    told = subprocess.run([executable, "--headless", "--replay", replay], capture_output=True, check=True)
    assert json.loads(told.stdout) == walked


def test_a_layer_of_an_unknown_type_is_refused_and_not_left_empty(tmp_path):
    sizes = {"width": 1, "height": 1, "tilewidth": 8, "tileheight": 8}
    layer = sizes | {"name": "Ground", "type": "TileLayer", "data": [0]}
    (file := tmp_path / "map.tmj").write_text(
        json.dumps(sizes | {"orientation": "orthogonal", "layers": [layer]})
    )
    with pytest.raises(ImportFailure, match="“Ground” is of the type “TileLayer”"):
        read(file)
