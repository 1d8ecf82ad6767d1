import json
import pickle

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.content.build import check_folder
from engine.content.models import compiling, meshes, space
from engine.content.models.starters import starters, with_needs
from engine.core import serial
from engine.core.pack import Pack
from engine.models.light import side_colors
from engine.models.model import DETAILS, HIGH, LOW, MIDDLE, Model
from engine.models.pose import phase_of, pose, posed_joints, skin
from engine.models.render import Camera, render
from tests.engine.games import Project, level, w
from workbench.cli import main


def project(**models):
    made = Project(level(), model=models)
    made.documents.update({d.path: d for name, d in starters().items() if name not in models})
    return made


def built(fields, **others):
    return Model(project(it=fields, **others).builder.compiled("model", "it"))


def problems(**models):
    return [(p.file, p.field, p.message) for p in Project(level(), model=models).builder.problems()]


def joint(model, bone, animation="", phase=0, **more):
    return posed_joints(model, pose(model, animation, phase, **more))[model.bones.index(bone)]


def points(model, animation="", phase=0, part=None):
    mesh = model.meshes[HIGH]
    positions = skin(mesh, pose(model, animation, phase))[0]
    return positions if part is None else positions[mesh.parts == model.parts.index(part)]


def test_the_starters_have_no_problems_and_every_animation():
    builder = project().builder
    assert builder.problems() == []
    pack = Pack.from_bytes(builder.pack().to_bytes())
    for name, record in pack["model"].items():
        model = Model(record)
        assert model.animations.keys() >= {"idle", "walk", "fight", "stun", "die"}
        assert 0 < len(model.meshes[LOW].triangles) <= 900, name
    assert len(pack["model"]["knight"]["bones"]) == 16
    assert "fly" in pack["model"]["drake"]["animations"]


@pytest.mark.parametrize("name", ["knight", "brute", "horseman", "wolf_rider"])
def test_the_lowest_detail_keeps_every_leg(name):
    model = built({"extends": name})
    drawn = {model.bones[bone] for bone in model.meshes[LOW].bones[:, 0]}
    assert drawn >= {"thigh_l", "shin_l", "shin_r", "foot_l", "foot_r", "head"}


SHARE = st.integers(50, 200)
BUILDS = st.fixed_dictionaries(dict.fromkeys(("size", "height", "bulk", "head", "arms", "legs"), SHARE))


@settings(max_examples=12, deadline=None)
@given(BUILDS, st.sampled_from([("person", "feet", 0.5), ("horse", "hind feet", 0.375)]))
def test_feet_stay_on_the_ground_and_do_not_slide_whatever_the_build(build, case):
    base, feet, down = case
    model = built({"extends": base, "build": build})
    for animation in ("idle", "fight", "stun"):
        for phase in (0, 0.3, 0.5):
            assert points(model, animation, phase, feet)[:, 1].min() == pytest.approx(0, abs=0.15)
    walk = model.animations["walk"]
    distances = np.linspace(0, down, 7) * walk.stride
    places = [
        joint(model, "foot_l", "walk", phase_of(walk, 0, far)) + np.array([0, 0, far]) for far in distances
    ]
    assert np.ptp(places, axis=0).max() < 0.01 * walk.stride
    assert joint(model, "foot_l", "walk", (1 + down) / 2)[1] > places[0][1] + 0.2


def test_wheels_roll_with_the_ground():
    model = built({"extends": "catapult", "build": {"size": 150}})
    wheel = model.bones.index("wheels_front")
    touching = model.joints[wheel] * (1, 0, 1)
    moved = pose(model, "walk", 1 / 24)[wheel] @ [*touching, 1]
    assert moved[2] - touching[2] == pytest.approx(-model.animations["walk"].stride / 24, rel=0.03)


@pytest.mark.parametrize("name", ["knight", "archer", "mage", "raider", "horseman", "drake", "catapult"])
def test_loops_close_and_the_dead_lie_low(name):
    model = built({"extends": name})
    for animation in model.animations.values():
        assert not animation.loops or np.abs(animation.matrices[0] - animation.matrices[-1]).max() < 0.05
    assert points(model, "die", 1)[:, 1].mean() < 0.8 * points(model, "idle")[:, 1].mean()


def test_a_rider_stays_in_the_saddle_and_fights():
    model = built({"extends": "horseman"})
    for phase in np.linspace(0, 1, 5):
        seat = joint(model, "1.hips", "walk", phase) - joint(model, "body", "walk", phase)
        assert np.linalg.norm(seat) == pytest.approx(10.1, abs=0.4)
    assert joint(model, "1.hand_r", "fight", 0.32)[1] > joint(model, "1.hand_r", "idle")[1] + 5


def test_a_guard_turns_to_the_target_and_its_tower_stays():
    model = built({"extends": "archer_tower"})
    x, y, z = joint(model, "1.hand_l", "fight", 0.5)
    assert joint(model, "1.hand_l", "fight", 0.5, aim=90) == pytest.approx([z, y, -x], abs=0.05)
    assert pose(model, "fight", 0.5, aim=90)[0] == pytest.approx(np.eye(3, 4))


def test_extending_replaces_removes_adds_and_recolours():
    base = {"colors": {"coat": "#ff0000"}, "parts": [w("box", name=n, color="coat") for n in "abc"]}
    parts = [w("ball", name="b", color="coat", at=[100, 0, 0]), w("box", name="d", color="side")]
    model = built(
        {"extends": "base", "colors": {"coat": "#00ff00"}, "remove": ["c"], "parts": parts}, base=base
    )
    mesh = model.meshes[HIGH]
    assert model.parts == ["a", "b", "d"]
    colors = mesh.albedo(side_colors("#0000ff"))
    assert (colors[mesh.parts < 2] == (0, 1, 0)).all() and (colors[mesh.parts == 2] == (0, 0, 1)).all()
    assert points(model, part="b").mean(0) == pytest.approx([20, 0, 0], abs=0.1)


def test_mirrors_rings_and_rows_place_copies():
    model = built({"parts": [w("box", size=[10] * 3, at=[0, 0, 50], around=4, copies=2, step=[0, 100, 0])]})
    assert model.bounds == pytest.approx(np.array([[-11, -1, -11], [11, 21, 11]]))
    model = built({"rig": "person", "parts": [w("ball", bone="hand_l", mirror=True)]})
    assert {model.bones[bone] for bone in model.meshes[HIGH].bones[:, 0]} == {"hand_l", "hand_r"}


def test_keys_add_to_replace_and_make_animations():
    keys = [{"at": 0, "ease": "linear"}, {"at": 50, "move": [0, 50, 0], "ease": "step"}]
    animations = [
        {"name": "idle", "keys": [key | {"bone": "head"} for key in keys]},
        {"name": "walk", "replace": True, "stride": 100},
        {"name": "jump", "once": True, "length": 640, "keys": keys},
    ]
    plain, model = built({"extends": "person"}), built({"extends": "person", "animations": animations})

    def rise(bone, name, phase):
        return joint(model, bone, name, phase)[1] - joint(plain, bone, "idle", phase)[1]

    assert [rise("head", "idle", at) for at in (0, 0.25, 0.5, 0.9, 1)] == pytest.approx(
        [0, 5, 10, 10, 0], abs=0.2
    )
    assert rise("foot_l", "idle", 0.5) == pytest.approx(0, abs=0.05)
    assert rise("foot_l", "jump", 1) == pytest.approx(10, abs=0.1)
    assert (model.animations["jump"].length, model.animations["jump"].loops) == (640, False)
    assert model.animations["walk"].stride == 20
    assert joint(model, "foot_l", "walk", 0.3) == pytest.approx(joint(model, "foot_l"))


@pytest.mark.parametrize("kind", ["box", "ball", "cylinder", "lathe", "limb", "plate", "sheet"])
def test_every_shape_faces_outwards_also_when_mirrored(kind):
    model = built({"parts": [w(kind, at=[90, 0, 0], turn=[20, 30, 40], mirror=True)]})
    for mesh in model.meshes:
        a, b, c = mesh.positions[mesh.triangles].swapaxes(0, 1)
        faces = np.cross(b - a, c - a)
        assert ((faces * mesh.normals[mesh.triangles].sum(1)).sum(1) >= 0).all()
        assert kind == "sheet" or (faces * a).sum() > 0


NUMBER = st.sampled_from([0, 1, -1, 7, -40, 300, 5000])
SIZE = st.sampled_from([1, 2, 40, 5000])
VECTOR = st.lists(NUMBER, min_size=3, max_size=3)
POINTS = st.lists(st.lists(NUMBER, min_size=2, max_size=2), min_size=3, max_size=7)
SOLID = {"size": st.lists(SIZE, min_size=3, max_size=3), "taper": st.sampled_from([0, 100, 1000])}
SHAPES = {
    "box": SOLID | {"round": NUMBER.map(abs)},
    "ball": SOLID,
    "cylinder": SOLID | {"round": NUMBER.map(abs), "sides": st.integers(0, 6)},
    "lathe": {"profile": POINTS, "smooth": st.booleans(), "sides": st.integers(0, 4)},
    "limb": {"to": VECTOR, "bend": VECTOR, "radii": st.lists(NUMBER.map(abs), min_size=1, max_size=4)},
    "plate": {"outline": POINTS, "smooth": st.booleans(), "bevel": NUMBER.map(abs), "thickness": SIZE},
    "sheet": {"size": st.lists(SIZE, min_size=2, max_size=2), "notch": NUMBER, "flare": st.integers(0, 2)},
}
PARTS = st.one_of(
    st.fixed_dictionaries({"type": st.just(kind), "at": VECTOR} | fields) for kind, fields in SHAPES.items()
)
BONES = st.fixed_dictionaries({"name": st.sampled_from(["shin_l", "foot_l", "arm_r", "own"]), "at": VECTOR})


@pytest.mark.filterwarnings("error")
@settings(max_examples=120, deadline=None)
@given(st.lists(PARTS, max_size=2), st.sampled_from(["none", "person", "mount"]), st.lists(BONES, max_size=2))
def test_any_valid_document_builds_and_draws(parts, rig, bones):
    model = built({"rig": rig, "parts": parts, "bones": bones})
    assert np.isfinite(model.bounds).all()
    for detail in DETAILS:
        mesh = model.meshes[detail]
        assert (mesh.triangles < len(mesh.positions)).all()
    picture = render(model, 12, 9, pose(model, "walk", 0.3))
    assert ((picture.parts >= 0) == (picture.pixels[..., 3] > 0)).all()


@pytest.mark.parametrize(
    ("fields", "field", "words"),
    [
        ({"extends": "a"}, ("extends",), "extends itself: a → a"),
        ({"parts": [w("model", model="a")]}, ("parts", 0), "inside itself"),
        ({"rig": "person", "parts": [w("box", bone="haed")]}, ("parts", 0, "bone"), "“head”?"),
        ({"parts": [w("box", fade="sid")]}, ("parts", 0, "fade"), "“side”?"),
        ({"parts": [w("box"), w("ball", around=64, copies=64)]}, ("parts", 1), "the limit is 4,000"),
        ({"parts": [w("ball", around=64, copies=30)]}, ("parts", 0), "triangles"),
        ({"bones": [{"name": "x", "parent": "y"}, {"name": "y"}]}, ("bones", 0, "parent"), "come before"),
        ({"remove": ["hat"]}, ("remove", 0), "no part “hat”"),
        ({"animations": [{"keys": [{"bone": "x"}]}]}, ("animations", 0, "keys", 0, "bone"), "no bone"),
    ],
)
def test_a_fault_is_reported_at_its_field_and_the_model_can_still_be_seen(fields, field, words):
    [(file, where, message)] = problems(a=fields)
    assert (file, where) == ("models/a.yaml", field) and words in message
    assert Model(project(a=fields).builder.compiled("model", "a")).animations["idle"].loops


def test_models_that_multiply_each_other_are_refused():
    models = {f"m{n}": {"parts": [w("model", model=f"m{n + 1}")] * 6} for n in range(12)}
    builder = project(**models, m12={"parts": [w("box")]}).builder
    assert len(builder.compiled("model", "m0")["meshes"][HIGH]["triangles"]) <= 100_000
    assert "limit" in problems(a={"parts": [w("model", model="b", around=64, copies=64)]}, b={})[0][2]


def test_changing_a_model_rebuilds_only_it_and_those_that_use_it():
    made = project()
    before = made.builder.pack()["model"]
    made.put("model", "sword", {"parts": [w("box")]})
    after = made.builder.pack()["model"]
    assert {name for name in after if after[name] is not before[name]} == {"sword", "knight", "horseman"}


def test_a_model_is_built_when_first_drawn_and_as_it_stood_when_packed(monkeypatch):
    made, asked = project(), []
    expected = made.builder.pack().to_bytes()
    monkeypatch.setattr(compiling, "mesh_of", lambda *what: asked.append(what[-1]) or meshes.mesh_of(*what))
    made = project()
    pack = made.builder.pack()
    assert not asked
    made.put("model", "sword", {"parts": [w("box")]})
    assert len(Model(pack["model"]["knight"]).meshes[MIDDLE].triangles) and asked == [MIDDLE]
    assert pickle.loads(pickle.dumps(pack)).to_bytes() == expected


def test_the_last_bits_of_the_arithmetic_do_not_reach_the_pack(monkeypatch):
    def packed():
        return serial.to_bytes([built({"extends": name}).record for name in ("horseman", "archer_tower")])

    before = packed()
    monkeypatch.setattr(meshes, "cross", lambda a, b: space.cross(a, b) * (1 + 4e-16))
    monkeypatch.setattr(np, "radians", lambda degrees: degrees * (np.pi / 180 * (1 + 4e-16)))
    assert packed() == before


def test_a_picture_has_smooth_straight_alpha_edges_and_says_what_is_where():
    parts = [w("ball", size=[100] * 3, color="#cc0000", glow=100), w("box", size=[20] * 3, at=[0, 0, 60])]
    model = built({"parts": parts})
    picture = render(model, 64, 64, camera=Camera(0, 0, (0, 0, 0), 32, 0))
    alpha = picture.pixels[..., 3]
    assert alpha.sum() / 255 == pytest.approx(np.pi * 20**2, rel=0.02)
    edge = picture.pixels[(alpha > 0) & (alpha < 255)]
    assert len(edge) > 60 and (edge[:, :3] == (245, 0, 0)).all()
    assert picture.parts[32, [0, 20, 32]].tolist() == [-1, 0, 1]
    assert render(model, 64, 64, camera=Camera(180, 0, (0, 0, 0), 32)).parts[32, 32] == 0


def test_a_texture_multiplies_the_colour():
    record = built({"parts": [w("box", color="#ffffff", glow=100)]}).record
    uvs = record["meshes"][HIGH]["positions"][:, :2] * record["meshes"][HIGH]["step"] / 8.5 + 0.5
    texture = np.array([[(100, 0, 0, 255), (0, 100, 0, 255)]], np.uint8)
    model = Model(record | {"meshes": [record["meshes"][HIGH] | {"uvs": uvs}], "texture": texture})
    pixels = render(model, 16, 16, camera=Camera(0, 0, (0, 0, 0), 8, 0)).pixels
    assert pixels[8, [4, 12]].tolist() == [[120, 0, 0, 255], [0, 120, 0, 255]]


def test_show_counts_what_a_model_inherits_and_a_circle_has_a_line(tmp_path, capsys):
    root = tmp_path / "game"
    assert main(["new", str(root)]) == 0
    (root / "models").mkdir(exist_ok=True)
    for document in with_needs("knight"):
        (root / document.path).write_bytes(document.source.yaml)
    capsys.readouterr()
    assert main(["show", str(root), "models/knight.yaml", "--json"]) == 0
    triangles = len(built({"extends": "knight"}).meshes[HIGH].triangles)
    facts = {"kind": "model", "triangles": triangles, "joints": 16, "animations": 5}
    assert json.loads(capsys.readouterr().out) == facts
    (root / "models/person.yaml").write_text("format: 1\nrig: person\nextends: knight\n")
    assert [(p.file, p.line) for p in check_folder(root)] == [
        ("models/knight.yaml", 2),
        ("models/person.yaml", 3),
    ]
