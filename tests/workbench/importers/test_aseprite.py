import io
import json
import random
import struct
import subprocess
import sys
import zlib
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from engine.content.document import decode, encode, new_document
from engine.content.kinds import KINDS
from engine.content.schema import value_at
from engine.content.sprite_layers import shown_frame
from workbench import importers
from workbench.importers import ImportFailure
from workbench.importers.files import Reading
from workbench.model.edits import Put
from workbench.model.project import Project

CORPUS = Path(__file__).parents[4] / "shared" / "corpus"
CASES = json.loads((CORPUS / "cases.json").read_text("utf-8")) if CORPUS.is_dir() else []
RED, GREEN, BLUE, CLEAR = [255, 0, 0, 255], [0, 255, 0, 255], [0, 0, 255, 255], [0, 0, 0, 0]


def imported(path):
    """The sprite as it is after saving and opening, and the report."""
    reading = Reading()
    [draft] = importers.read(path, reading)
    document = new_document(KINDS["sprite"], "a", draft.first | draft.fields)
    document = decode(document.path, encode(document, np.zeros((256, 4), np.uint8)))
    assert not document.faults and not list(document.kind.check(document.data, lambda *_: None))
    return document.data, " ".join(reading.notes)


def text(name):
    return struct.pack("<H", len(name.encode())) + name.encode()


def layer(name, kind=0, level=0, mode=0, opacity=255, flags=1):
    return 0x2004, struct.pack("<3H4xHB3x", flags, kind, level, mode, opacity) + text(name) + bytes(4)


def cel(number, rows, x=0, z=0):
    head = struct.pack("<HhhBHh5xHH", number, x, 0, 255, 2, z, len(rows[0]), len(rows))
    return 0x2005, head + zlib.compress(np.uint8(rows).tobytes())


def tags(*each):
    return 0x2018, struct.pack("<H8x", len(each)) + b"".join(
        struct.pack("<HHBH10x", *numbers) + text(name) for name, *numbers in each
    )


def slice_of(name, *keys):
    flags = 2 * (len(keys[0]) == 7)
    body = b"".join(struct.pack(f"<{len(key)}i", *key) for key in keys)
    return 0x2022, struct.pack("<II4x", len(keys), flags) + text(name) + body


def aseprite(folder, *frames, size=(1, 1), flags=1):
    content = struct.pack("<4x5HI110x", 0xA5E0, len(frames), *size, 32, flags)
    for number, chunks in enumerate(frames):
        body = b"".join(struct.pack("<IH", len(data) + 6, kind) + data for kind, data in chunks)
        content += struct.pack("<I3H6x", len(body) + 16, 0xF1FA, len(chunks), 10 + number) + body
    (path := folder / "a.ASE").write_bytes(content)
    return path


@pytest.mark.parametrize("case", [c for c in CASES if c["format"] == "aseprite"], ids=lambda c: c["file"])
def test_a_public_file_has_the_frames_durations_and_tags_that_aseprite_shows(case):
    (sprite, _), expect = imported(CORPUS / case["file"]), case["expect"]
    assert (sprite["width"], sprite["height"]) == (expect["width"], expect["height"])
    assert [frame["ms"] for frame in sprite["frames"]] == expect["durations_ms"]
    assert [(each["name"], min(each["frames"]), max(each["frames"])) for each in sprite["animations"]] == [
        (tag["name"], tag["from"], tag["to"]) for tag in expect["tags"]
    ]
    for number, file in enumerate(expect.get("frames", ())):
        wanted = np.array(Image.open(CORPUS / file).convert("RGBA"))
        assert np.array_equal(shown_frame(sprite, number), wanted * (wanted[..., 3:] != 0))


def test_layers_stay_apart_and_those_of_a_hidden_group_stay_hidden(tmp_path):
    layers = [layer("back"), layer("group", 1, flags=0), layer("inner", level=1)]
    sprite, notes = imported(aseprite(tmp_path, [*layers, cel(0, [[RED]]), cel(2, [[BLUE]])]))
    assert sprite["layers"] == [{"name": "back", "visible": True}, {"name": "inner", "visible": False}]
    assert sprite["pixels"][:, 0].tolist() == [RED, BLUE] and "groups" in notes


def test_a_z_index_brings_a_cel_forward_and_the_report_says_that_layers_were_flattened(tmp_path):
    sprite, notes = imported(
        aseprite(tmp_path, [layer("a"), layer("b"), cel(0, [[RED]], z=1), cel(1, [[BLUE]])])
    )
    assert shown_frame(sprite, 0).tolist() == [[RED]] and "flattened" in notes


@pytest.mark.parametrize(("flags", "alpha"), [(1, 255), (3, 128)])
def test_a_group_has_an_opacity_only_where_the_file_says_so(tmp_path, flags, alpha):
    layers = [layer("group", 1, opacity=128), layer("a", level=1), layer("b", level=1)]
    sprite, _ = imported(aseprite(tmp_path, [*layers, cel(1, [[RED]]), cel(2, [[BLUE]])], flags=flags))
    assert shown_frame(sprite, 0).tolist() == [[[0, 0, 255, alpha]]]


@pytest.mark.parametrize(
    ("mode", "grey"),
    [
        *enumerate([200, 78, 222, 157, 100, 200, 255, 57, 188, 134, 100, 144]),
        (14, 100),
        (15, 200),
        (16, 255),
        (17, 0),
        (18, 128),
    ],
)
def test_each_blend_mode_follows_its_formula(tmp_path, mode, grey):
    cels = cel(0, [[[100, 100, 100, 255]]]), cel(1, [[[200, 200, 200, 255]]])
    sprite, _ = imported(aseprite(tmp_path, [layer("a"), layer("b", mode=mode), *cels]))
    assert shown_frame(sprite, 0)[0, 0].tolist() == pytest.approx([grey] * 3 + [255], abs=12 <= mode < 16)


def test_the_hue_mode_takes_only_the_hue(tmp_path):
    cels = cel(0, [[[150, 100, 50, 255]]]), cel(1, [[[0, 100, 200, 255]]])
    sprite, _ = imported(aseprite(tmp_path, [layer("a"), layer("b", mode=12), *cels]))
    assert shown_frame(sprite, 0)[0, 0].tolist() == pytest.approx([69, 119, 169, 255], abs=1)


def test_tiles_are_flipped_each_way(tmp_path):
    tiles = zlib.compress(np.uint8([[CLEAR] * 2] * 2 + [[RED, GREEN], [BLUE, CLEAR]]).tobytes())
    tileset = struct.pack("<3I2H16x", 0, 6, 2, 2, 2) + text("t") + struct.pack("<I", len(tiles)) + tiles
    flips = 1 << 31, 1 << 30, 1 << 29
    cells = struct.pack("<7xH7x3H4I10x", 3, 3, 1, 32, (1 << 29) - 1, *flips)
    cells = cells[:6] + b"\xff" + cells[7:] + zlib.compress(struct.pack("<3I", *(1 | each for each in flips)))
    sprite, _ = imported(
        aseprite(tmp_path, [(0x2023, tileset), layer("map", 2), (0x2005, cells)], size=(6, 2))
    )
    assert shown_frame(sprite, 0)[0].tolist() == [GREEN, RED, BLUE, CLEAR, RED, BLUE]


def test_tags_play_in_their_directions_and_slices_give_the_pivot_and_boxes(tmp_path):
    marks = [
        tags(("back", 0, 2, 1, 0), ("sway", 0, 2, 2, 0), ("yaws", 0, 2, 3, 3), ("a:b", 1, 2, 0, 2)),
        slice_of("Hit Box", (0, 1, 2, 3, 4, 2, 4)),
        slice_of("attack", (1, 5, 5, 2, 2), (2, 0, 0, 0, 0)),
        slice_of("hat", (0, 0, 0, 1, 1)),
    ]
    sprite, notes = imported(aseprite(tmp_path, [layer("a"), *marks], [], [], size=(8, 8)))
    assert [tuple(each.values()) for each in sprite["animations"]] == [
        ("back", [2, 1, 0], True),
        ("sway", [0, 1, 2, 1], True),
        ("yaws", [2, 1, 0, 1, 2, 1, 0], False),
        ("a_b", [1, 2, 1, 2], False),
    ]
    assert (sprite["hitbox"], sprite["pivot"]) == (
        {"x": 1, "y": 2, "width": 3, "height": 4},
        {"x": 3, "y": 6},
    )
    assert [frame["attack"]["width"] for frame in sprite["frames"]] == [0, 2, 0]
    assert "“hat” is left out" in notes and "“a:b”" in notes


def test_importing_again_takes_the_new_art_and_keeps_what_was_added_here(tmp_path):
    def run(*words):
        subprocess.run([sys.executable, "-m", "workbench", *words], check=True, capture_output=True)

    run("new", root := tmp_path / "game")
    run("import", root, aseprite(tmp_path, [layer("a"), layer("b"), cel(0, [[RED]])]))
    project, path = Project(root), "sprites/a.yaml"
    added = {("hitbox", "width"): 5, ("pivot", "y"): 7, ("frames", 0, "attack", "width"): 3}
    project.edit("Add", [Put(path, field, value) for field, value in added.items()])
    project.save()
    project.close()
    run("import", root, aseprite(tmp_path, [layer("a"), cel(0, [[BLUE]])], [], size=(2, 1)))
    sprite = Project(root).data("sprite", "a")
    assert shown_frame(sprite, 0).tolist() == [[BLUE, CLEAR]] and len(sprite["frames"]) == 2
    assert {field: value_at(sprite, field) for field in added} == added


def test_a_file_that_is_cut_short_or_absurdly_large_is_refused(tmp_path):
    content = (path := aseprite(tmp_path, [layer("a"), cel(0, [[RED]])], [cel(0, [[BLUE]])])).read_bytes()
    for length in range(len(content)):
        path.write_bytes(content[:length])
        with pytest.raises(ImportFailure, match=r"a\.ASE"):
            importers.read(path)
    huge = 0x2005, struct.pack("<7xH7xHH", 2, 65535, 65535)
    for chunks, size in (([], (60000, 60000)), ([layer("a"), huge], (1, 1))):
        with pytest.raises(ImportFailure, match="limit"):
            importers.read(aseprite(tmp_path, chunks, size=size))
    with pytest.raises(ImportFailure, match="layers times its frames"):
        importers.read(aseprite(tmp_path, [layer("a")] * 1000, *[[]] * 1000))


@pytest.mark.skipif(not CASES, reason="There is no corpus.")
@pytest.mark.parametrize("name", ["tilemap_indexed", "slice_advanced", "layers_and_tags"])
def test_a_damaged_file_gives_a_sprite_or_a_message(tmp_path, name):
    content, chance, refused = (
        (CORPUS / f"aseprite/asefile/{name}.aseprite").read_bytes(),
        random.Random(1),
        0,
    )
    for _ in range(150):
        changed = bytearray(content)
        for place in chance.sample(range(12, len(content)), 3):
            changed[place] = chance.choice([0, 1, 3, 128, 255])
        (tmp_path / "a.ase").write_bytes(changed)
        try:
            imported(tmp_path / "a.ase")
        except ImportFailure:
            refused += 1
    assert 0 < refused < 150


def sheet(folder, as_hash=False, **meta):
    Image.fromarray(np.uint8([[RED, GREEN, RED], [CLEAR, CLEAR, BLUE]])).save(file := io.BytesIO(), "PNG")
    (folder / "sheet.png").write_bytes(file.getvalue())
    frames = [
        {
            "frame": {"x": x, "y": 0, "w": 2, "h": 1},
            "rotated": bool(x),
            "spriteSourceSize": {"x": 1, "y": y, "w": 2, "h": 1},
            "sourceSize": {"w": 3, "h": 2},
            "duration": ms,
        }
        for x, y, ms in ((0, 0, 30), (2, 1, 70))
    ]
    data = {"frames": dict(zip("ba", frames, strict=True)) if as_hash else frames}
    (path := folder / "a.JSON").write_text(
        json.dumps(data | {"meta": {"image": "sheet.png"} | meta}), "utf-8-sig"
    )
    return path


@pytest.mark.parametrize("as_hash", [False, True])
def test_a_sheet_has_its_trimmed_and_rotated_frames_put_back(tmp_path, as_hash):
    tag = {"name": "walk", "from": 0, "to": 1, "direction": "reverse", "repeat": "1"}
    box = {"name": "hitbox", "keys": [{"frame": 0, "bounds": {"x": 1, "y": 0, "w": 2, "h": 2}}]}
    sprite, _ = imported(sheet(tmp_path, as_hash, frameTags=[tag], slices=[box]))
    assert shown_frame(sprite, 0).tolist() == [[CLEAR, RED, GREEN], [CLEAR] * 3]
    assert shown_frame(sprite, 1).tolist() == [[CLEAR] * 3, [CLEAR, RED, BLUE]]
    assert [frame["ms"] for frame in sprite["frames"]] == [30, 70] and sprite["hitbox"]["width"] == 2
    assert sprite["animations"] == [{"name": "walk", "frames": [1, 0], "loop": False}]


@pytest.mark.parametrize(
    ("meta", "cause"),
    [
        ({"image": "gone.png"}, "gone.png”, which is missing"),
        ({"image": "notes.txt"}, "only a .png"),
        ({"frameTags": [{"name": "a"}]}, "“from” is missing"),
        ({"slices": 4}, "wrong kind"),
    ],
)
def test_a_faulty_sheet_is_refused_with_the_cause(tmp_path, meta, cause):
    with pytest.raises(ImportFailure, match=cause):
        importers.read(sheet(tmp_path, **meta))


def test_a_sheet_that_another_tool_saved_with_sorted_keys_and_decimal_points_keeps_its_order(tmp_path):
    path, box = sheet(tmp_path), {"x": 0.0, "y": 0.0, "w": 1.0, "h": 1.0}
    frames = {f"hero {number}.ase": {"frame": box, "duration": number + 1.0} for number in range(12)}
    path.write_text(json.dumps({"frames": frames, "meta": {"image": "sheet.png"}}, sort_keys=True))
    assert [frame["ms"] for frame in imported(path)[0]["frames"]] == list(range(1, 13))


def test_a_tag_with_its_accent_stored_apart_is_not_reported_as_renamed(tmp_path):
    sprite, notes = imported(sheet(tmp_path, frameTags=[{"name": "co\u0301rrer", "from": 0, "to": 1}]))
    assert sprite["animations"][0]["name"] == "c\u00f3rrer" and not notes
