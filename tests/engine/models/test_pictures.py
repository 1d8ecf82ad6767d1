import shutil
import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from engine.content.build import Builder, build_folder
from engine.content.document import new_document
from engine.content.folder import read_folder
from engine.content.kinds import KINDS
from engine.content.models.space import angles_of, rotation
from engine.content.pictures import figures, portraits
from engine.content.pictures.darkroom import Darkroom
from engine.core.game import Game, Start
from engine.dialogue import characters
from engine.graphics.compositor import compose
from engine.graphics.rendered import FOE, face_of, figure_of, portrait_of
from engine.scenes.battle.flat import stand_ins
from engine.scenes.battle.flat.figures import Figures
from tests.engine.battles import battle_project
from tests.projects.command import playbench
from workbench.model.edits import Put, Replace
from workbench.model.models import from_starter
from workbench.model.project import Project
from workbench.model.templates import templates

ARMY, PORTRAIT = "armies/goblins.yaml", "portraits/ann.yaml"


def made(kind, name, **fields):
    document = new_document(KINDS[kind], name, fields)
    return Replace(document.path, document)


@pytest.fixture
def project(new_folder):
    """The model "ann" has a portrait with an expression, and is the first enemy's only look."""
    project = Project(new_folder("defense"))
    cross = {"name": "cross", "colors": {"skin": "#ff0000"}}
    edits = [
        *from_starter(project, "ann", "person", True),
        made("portrait", "ann", model="ann", expressions=[cross]),
    ]
    edits += [Put(ARMY, ("enemies", 0, "model"), "ann"), Put(ARMY, ("enemies", 0, "sprite"), "")]
    project.edit("Set up", edits)
    return project


def stored(project):
    return {file.name: file.read_bytes() for file in project.root.glob("rendered/*")}


def test_a_saved_project_compiles_to_the_same_pack_without_rendering_and_so_does_an_unsaved_one(
    project, monkeypatch
):
    unsaved = project.pack().to_bytes()
    project.save()
    assert len(stored(project)) == 4 and not project.follow_disk() and not project.problems()
    with monkeypatch.context() as patch:
        for module in (portraits, figures):
            patch.setattr(module, "render", lambda *_, **__: pytest.fail("It rendered again."))
        assert build_folder(project.root).to_bytes() == unsaved
    before = stored(project)
    shutil.rmtree(project.root / "rendered")
    assert build_folder(project.root).to_bytes() == unsaved and not stored(project)
    assert playbench("pictures", project.root) == {"pictures": 4, "rendered": 4}
    assert stored(project) == before


def test_saving_replaces_only_stale_pictures_and_never_a_designers_file(project):
    project.save()
    before, folder = stored(project), project.root / "rendered"
    project.edit("Turn", [Put(PORTRAIT, ("expressions", 0, "yaw"), 30)])
    project.save()
    assert len(stored(project)) == 4 and len(stored(project).keys() - before.keys()) == 1
    first = min(stored(project))
    shutil.copy(folder / first, folder / "kept copy.png")
    shutil.copy(folder / first, folder / f"{'0' * 20}.png")
    Image.new("RGBA", (3, 3)).save(folder / first)
    own = {name: stored(project)[name] for name in ("kept copy.png", f"{'0' * 20}.png", first)}
    assert build_folder(project.root).to_bytes() == project.pack().to_bytes()
    project.edit("Recolour", [Put("models/person.yaml", ("colors", "hair"), "#ffffff")])
    project.save()
    assert own.items() < stored(project).items() and len(stored(project)) == 7


def test_a_damaged_picture_is_rendered_and_stored_again(project):
    project.save()
    whole = stored(project)
    (project.root / "rendered" / min(whole)).write_bytes(whole[min(whole)][:99])
    Project(project.root).save()
    assert stored(project) == whole


def test_a_hurried_pack_keeps_the_old_picture_and_an_unrelated_edit_keeps_every_one(project):
    before = project.pack()["rendered"]
    project.edit("Balance", [Put(ARMY, ("enemies", 0, "health"), 7)])
    assert all(record is before[name] for name, record in project.pack()["rendered"].items())
    project.edit("Zoom", [Put(PORTRAIT, ("camera", "zoom"), 150)])
    name = "portrait/ann/"
    assert project.pack(hurried=True)["rendered"][name] is before[name]
    assert not np.array_equal(project.pack()["rendered"][name]["pixels"], before[name]["pixels"])


def test_an_enemy_with_only_a_model_gets_a_face_and_walks_in_the_flat_view(project):
    pack = project.pack()
    enemy = pack["army"]["goblins"]["enemies"][0]
    assert face_of(pack, enemy, FOE).pixels[0][..., 3].mean() > 100
    drawn, sprite = Figures(pack, 1), figure_of(pack, "creature", "", "ann", FOE)
    clips = [
        drawn.clip(sprite, stand_ins.enemy(enemy), "walk", way) for way in ("left", "right", "up", "down")
    ]
    which = np.array([image for clip in clips for image in clip.images])
    blits = drawn.blits(which, which * 0, which * 0)
    frames = [blits.images.pixels[each] for each in which]
    assert len({each.tobytes() for each in frames}) == 16 and np.array_equal(frames[0], frames[4][:, ::-1])
    assert all(
        28 < len(each) < 45 and -2 <= top + len(each) < 8 for each, top in zip(frames, blits.y, strict=True)
    )
    assert face_of(pack, enemy | {"portrait": "ann"}, FOE) is portrait_of(pack, "ann")


def test_the_flat_view_draws_the_castle_that_a_land_names():
    def reds(castle):
        project = battle_project(land="hills")
        project.put(
            "model", "keep", {"parts": [{"type": "box", "size": [200, 200, 200], "color": "#ff0000"}]}
        )
        project.put("land", "hills", {"castle": castle})
        pixels = compose(Game(project.builder.pack(), Start("battle:fight")).frame())
        return ((pixels[..., 0] > 150) & (pixels[..., 1:3].max(-1) < 40)).sum()

    assert reds("keep") > reds("") + 100


def test_a_character_speaks_with_a_portrait_and_its_expressions(project):
    project.edit("Cast", [made("character", "Ann", face="ann")])
    pack = project.pack()
    picture = pack["character"]["Ann"]["portrait"]
    assert characters.expressions_of(pack, picture) == ["cross"]
    plain, cross, unknown = (characters.picture_of(pack, picture, each) for each in ("", "cross", "odd"))
    assert unknown is plain and cross[..., 1].sum() < plain[..., 1].sum() * 0.8


def test_mistakes_in_a_portrait_are_named(project):
    fields = {
        "animation": "wlak",
        "hide": ["nse"],
        "pose": [{"bone": "hed"}],
        "file": np.frombuffer(b"no", np.uint8),
    }
    project.edit("Spoil", [made("portrait", "bad", model="ann", **fields)])
    said = " ".join(each.message for each in project.problems())
    assert all(words in said for words in ("“walk”", "“nose”", "“head”", "PNG file beside it cannot be used"))


def test_render_draws_a_portrait_an_expression_and_a_model(project, tmp_path):
    project.save()
    out, pack = tmp_path / "out.png", project.pack()

    def drawn(*arguments):
        playbench("render", project.root, *arguments, "--out", out)
        return np.array(Image.open(out))

    assert np.array_equal(drawn(PORTRAIT), portrait_of(pack, "ann").pixels[0])
    assert np.array_equal(
        drawn(PORTRAIT, "--expression", "cross"), portrait_of(pack, "ann", "cross").pixels[0]
    )
    assert not np.array_equal(
        drawn("models/ann.yaml"), drawn("models/ann.yaml", "--animation", "fight", "--time", 450)
    )
    command = [
        sys.executable,
        "-m",
        "workbench",
        "render",
        project.root,
        PORTRAIT,
        "--expression",
        "cros",
        "--out",
        out,
    ]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 2 and "“cross”" in done.stderr


@settings(max_examples=25)
@given(st.integers(0, 999), st.integers(1, 40), st.sampled_from([1, 2, 4, 256]))
def test_any_picture_comes_back_from_the_store_exactly(tmp_path_factory, seed, side, levels):
    folder, key = tmp_path_factory.mktemp("store"), "a" * 20
    pixels = (
        np.random.default_rng(seed).integers(0, levels, (side, 30, 4)) * (255 // max(levels - 1, 1))
    ).astype(np.uint8)
    darkroom = Darkroom(folder)
    darkroom.put(key, pixels)
    darkroom.write([key])
    assert np.array_equal(Darkroom(folder).find(key), pixels)


@given(st.lists(st.sampled_from([-90, 90]) | st.integers(-360, 360), min_size=3, max_size=3))
def test_any_turn_can_be_written_as_angles(turn):
    assert np.allclose(rotation(angles_of(rotation(turn))), rotation(turn))


@pytest.mark.parametrize("folder", [each.folder for each in templates().values()], ids=list(templates()))
def test_a_shipped_game_has_just_the_pictures_that_it_needs(folder):
    wanted = Builder(read_folder(folder)[0], folder).gallery.orders().keys()
    assert {file.stem for file in folder.glob("rendered/*")} == wanted, f"Run: playbench pictures {folder}"
