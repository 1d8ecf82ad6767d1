import base64
import copy
import io
import json
import random
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from engine.content.document import decode, encode, new_document
from engine.content.kinds import KINDS
from engine.content.kinds.model import model_facts
from engine.content.models.compiling import compile_model
from engine.models.model import HIGH, LOW, Model
from engine.models.pose import pose, skin
from engine.models.render import Camera, render
from workbench import importers
from workbench.importers import ImportFailure

CORPUS = Path(__file__).parents[4] / "shared" / "corpus"
CASES = json.loads((CORPUS / "cases.json").read_text("utf-8")) if CORPUS.is_dir() else []
KIND = KINDS["model"]
needs_corpus = pytest.mark.skipif(not CASES, reason="There is no corpus.")


def imported(path):
    """The model's data, as it is after saving and opening."""
    [draft] = importers.read(path)
    document = new_document(KIND, "a", draft.first | draft.fields)
    data = decode(document.path, encode(document, None)).data
    assert not list(KIND.check(data, lambda *_: None))
    return data


def built(data, **others):
    return Model(compile_model(data, lambda kind, name: others.get(name)))


def points(model, animation, phase=0):
    return skin(model.meshes[HIGH], pose(model, animation, phase))[0]


def tree_of(*arrays):
    tree = {"asset": {"version": "2.0"}, "buffers": [], "bufferViews": [], "accessors": []}
    for number, rows in enumerate(map(np.float32, arrays)):
        uri = "data:application/octet-stream;base64," + base64.b64encode(rows.tobytes()).decode()
        tree["buffers"].append({"uri": uri, "byteLength": rows.nbytes})
        tree["bufferViews"].append({"buffer": number, "byteLength": rows.nbytes})
        shape = {"count": len(rows), "type": ["SCALAR", "VEC2", "VEC3", "VEC4"][rows.shape[1] - 1]}
        tree["accessors"].append({"bufferView": number, "componentType": 5126} | shape)
    return tree


@pytest.fixture
def signs(tmp_path):
    return two_signs(tmp_path)


def two_signs(tmp_path):
    """Two squares, a metre a side. The left one has stripes twice over, and the right one rises."""
    for name, row in (("two stripes.png", [[255, 0, 0], [0, 0, 255]]), ("green.png", [[0, 255, 0]])):
        Image.fromarray(np.uint8([row])).save(file := io.BytesIO(), "PNG")
        (tmp_path / name).write_bytes(file.getvalue())
    square, uvs = [[0, 0, 0], [1, 0, 0], [0, 1, 0], [1, 1, 0]], [[0, 1], [2, 1], [0, 0], [2, 0]]
    strip = {"attributes": {"POSITION": 0, "TEXCOORD_0": 1}, "mode": 5}
    rising = {"sampler": 0, "target": {"node": 1, "path": "translation"}}
    return tree_of(square, uvs, [[0], [2]], [[0, 0, 0], [0, 1, 0]]) | {
        "images": [{"uri": "two%20stripes.png"}, {"uri": "green.png"}],
        "textures": [{"source": 0}, {"source": 1}],
        "materials": [{"pbrMetallicRoughness": {"baseColorTexture": {"index": n}}} for n in range(2)],
        "meshes": [{"primitives": [strip | {"material": n}]} for n in range(2)],
        "nodes": [{"mesh": 0, "translation": [-1, 0, 0]}, {"mesh": 1}],
        "scenes": [{"nodes": [0, 1]}],
        "animations": [
            {"name": "Rig|BigAttack", "samplers": [{"input": 2, "output": 3}], "channels": [rising]}
        ],
    }


def saved(folder, tree):
    (path := folder / "a.GLTF").write_text(json.dumps(tree, indent=1), "utf-8-sig", newline="\r\n")
    return path


@pytest.mark.parametrize("case", [c for c in CASES if c["format"] == "gltf"], ids=lambda case: case["file"])
def test_a_public_model_has_its_counts_and_stands_on_the_ground_at_a_usable_size(case):
    model = built(imported(CORPUS / case["file"]))
    assert model_facts(model.record) == case["expect"]
    rest = points(model, "")
    assert abs(rest[:, 1].min()) < 0.1 and 29 < np.ptp(rest, axis=0).max() < 161
    assert (render(model, 32, 32, samples=1).pixels[..., 3] == 255).sum() > 30


@needs_corpus
def test_the_fox_walks_with_its_own_clip_and_falls_without_one():
    fox = imported(CORPUS / "gltf/fox/Fox.glb")
    assert (fox["imported"]["idle"], fox["imported"]["walk"]) == ("Survey", "Walk")
    model = built(fox)
    assert model.animations["walk"].length == 708 and "Run" in model.animations
    assert 2 < np.abs(points(model, "walk") - points(model, "walk", 0.5)).max() < 20
    assert np.abs(points(model, "die", 1) - points(model, "idle")).max() > 5


def test_textures_repeat_and_each_part_has_its_own(tmp_path, signs):
    camera = Camera(0, 0, (0, 10, 0), 20, 0)
    picture = render(built(imported(saved(tmp_path, signs))), 32, 16, camera=camera, samples=1).pixels
    assert picture[8, 2::4, :3].argmax(1).tolist() == [0, 2, 0, 2, 1, 1, 1, 1]


def test_a_clip_plays_for_what_its_name_says_also_in_a_larger_model_that_extends_it(tmp_path, signs):
    data = imported(saved(tmp_path, signs))
    larger = new_document(
        KIND, "b", {"extends": "a", "build": {"size": 200}, "parts": [{"type": "ball"}]}
    ).data
    for model, height in ((built(data), 30), (built(larger, a=data), 60)):
        assert model.animations["fight"].length == 2000
        assert points(model, "fight", 0.5)[:, 1].max() == pytest.approx(height, abs=0.1)


def test_a_dense_model_is_lighter_from_afar_and_keeps_its_outline(tmp_path):
    cells = np.stack([*np.mgrid[:60, :60], np.zeros((60, 60))], -1).reshape(-1, 1, 3)
    corners = cells + np.array([[0, 0, 0], [1, 0, 0], [1, 1, 0], [0, 0, 0], [1, 1, 0], [0, 1, 0]])
    tree = tree_of(corners.reshape(-1, 3))
    tree |= {"meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}], "nodes": [{"mesh": 0}]}
    model = built(imported(saved(tmp_path, tree)))
    assert len(model.meshes[HIGH].triangles) == 7200 and len(model.meshes[LOW].triangles) <= 2000
    near, far = (render(model, 40, 40, detail=each).pixels[..., 3].sum() for each in (HIGH, LOW))
    assert far == pytest.approx(near, rel=0.1)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"images": [{"uri": "gone.png"}]}, "gone.png”, which is missing"),
        ({"buffers": [{"uri": "notes.txt"}]}, "only a .bin"),
        ({"extensionsRequired": ["KHR_draco_mesh_compression"]}, "needs the extension KHR_draco"),
        ({"nodes": [{"children": [1]}, {"children": [0]}]}, "inside itself"),
        ({"accessors": [{"count": 2**40, "type": "VEC3", "componentType": 5126}] * 4}, "limit"),
    ],
)
def test_a_faulty_file_is_refused_with_the_cause(tmp_path, signs, change, cause):
    with pytest.raises(ImportFailure, match=cause):
        importers.read(saved(tmp_path, signs | change))


def test_a_glb_file_that_is_cut_short_is_refused_and_in_a_project_is_a_problem(tmp_path, signs):
    data = imported(saved(tmp_path, signs))
    for length in range(0, len(data["file"]), 37):
        (tmp_path / "short.glb").write_bytes(data["file"][:length].tobytes())
        with pytest.raises(ImportFailure, match=r"short\.glb"):
            importers.read(tmp_path / "short.glb")
    [finding] = KIND.check(short := data | {"file": data["file"][:-9]}, lambda *_: None)
    assert "ends too soon" in finding.message and not len(built(short).meshes[HIGH].triangles)


def test_a_damaged_file_gives_a_model_or_a_message(tmp_path, signs):
    def places(value):
        for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
            yield value, key
            yield from places(value[key])

    chance, refused = random.Random(1), 0
    for _ in range(300):
        holder, key = chance.choice(list(places(tree := copy.deepcopy(signs))))
        holder[key] = chance.choice([None, -1, 0, 1, 3, 0.5, 2**40, "x", [], {}, [0], float("nan")])
        try:
            assert len(built(imported(saved(tmp_path, tree))).meshes[HIGH].triangles)
        except ImportFailure:
            refused += 1
    assert 0 < refused < 300
