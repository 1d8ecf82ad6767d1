import tempfile
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.content.document import new_document
from engine.content.kinds import KINDS
from engine.content.sprite_layers import flattened
from engine.graphics.indexing import to_indexed
from engine.graphics.sheets import frame_pixels, to_rgba
from workbench.model import colors, palettes, sprites
from workbench.model.edits import EditError, Put, Replace, apply
from workbench.model.project import Project
from workbench.model.templates import create_project, templates

quick = settings(max_examples=25)


@contextmanager
def arcade():
    with tempfile.TemporaryDirectory() as folder:
        create_project(Path(folder), templates()["arcade"])
        project = Project(Path(folder))
        yield project
        project.close()


def numbered(count, **fields):
    """Frame n is all colour n + 1, and lasts n + 1 ms."""
    frames = [np.full((3, 700), number + 1, np.uint8) for number in range(count)]
    return new_document(KINDS["sprite"], "a", sprites.sprite_fields(frames, range(1, count + 1)) | fields)


def after(document, edits):
    documents = {document.path: document}
    for edit in edits:
        apply(documents, edit)
    return documents[document.path].data


@quick
@given(st.sets(st.integers(0, 5), min_size=1, max_size=5), st.integers(0, 5), st.sampled_from("mdcb"))
def test_animations_show_the_same_art_whatever_is_done_to_the_frames(chosen, to, deed):
    sprite, chosen = numbered(6, animations=[{"name": "walk", "frames": [4, 1, 1, 5]}]), sorted(chosen)
    edits = {
        "m": sprites.moving(sprite, chosen, to),
        "d": sprites.deleting(sprite, chosen),
        "c": sprites.adding(sprite, chosen, blank=False),
        "b": sprites.adding(sprite, chosen, blank=True),
    }
    data = after(sprite, edits[deed])
    shown = [
        (frame_pixels(data, n).max(), data["frames"][n]["ms"])
        for a in data["animations"]
        for n in a["frames"]
    ]
    assert shown == [(n + 1, n + 1) for n in (4, 1, 1, 5) if deed != "d" or n not in chosen]


def test_art_on_the_sheet_beyond_the_last_frame_survives_a_new_frame():
    sprite = numbered(2, frames=[{}])
    data = after(sprite, sprites.adding(sprite, [0], blank=True))
    assert [frame_pixels(data, number).max() for number in range(3)] == [1, 0, 2]


def test_a_size_that_no_sheet_could_hold_is_refused():
    with pytest.raises(EditError, match="do not fit on one sheet"):
        sprites.resizing(numbered(6), 16000, 16000, (0, 0), stretch=False)


@quick
@given(st.integers(0, 2**32 - 1))
def test_the_nearest_colour_is_chosen_and_exact_colours_come_back_exactly(seed):
    random = np.random.default_rng(seed)
    palette, pixels = (
        random.integers(0, 256, (256, 4), np.uint8),
        random.integers(0, 256, (6, 6, 4), np.uint8),
    )
    palette[:, 3] = pixels[..., 3] = 255
    distances = ((pixels[:, :, None].astype(int) - palette[1:]) ** 2).sum(axis=3)
    indexes = to_indexed(pixels, palette)
    assert np.array_equal(indexes, distances.argmin(axis=2) + 1)
    assert colors.fits(exact := to_rgba(indexes, palette), palette) and not colors.fits(pixels, palette)
    assert colors.changed_by(exact, to_indexed(exact, palette), palette) == 0


def looks(project):
    art = [
        to_rgba(d.data["pixels"], project.palette) for d in project.documents.values() if d.kind.has_picture
    ]
    return [
        each.tobytes()
        for each in art + [project.palette[use.value] for _, use in project.builder.uses("color")]
    ]


@quick
@given(st.permutations(range(1, 256)))
def test_no_order_of_the_palette_changes_how_anything_looks(order):
    with arcade() as project:
        project.edit("Plain", [Put(project.palette_path, ("cycles",), [])])
        before, palette = looks(project), project.palette
        project.edit("Move", palettes.reordering(project, project.palette_path, [0, *order]))
        assert np.array_equal(project.palette, palette[[0, *order]])
        assert looks(project) == before


def test_a_short_palette_grows_to_hold_a_colour_beyond_its_end():
    palette = new_document(KINDS["palette"], "a", {"colors": ["#FFFFFF"]})
    edits = palettes.recoloring(palette, {0: np.array([255] * 3, np.uint8), 2: np.array([1, 2, 3], np.uint8)})
    assert after(palette, edits)["colors"] == ["#FFFFFF", "000000", "010203"]


def test_reordering_a_palette_that_is_not_the_games_touches_nothing_else():
    with arcade() as project:
        other = new_document(KINDS["palette"], "night")
        project.edit("New", [Replace(other.path, other)])
        edits = palettes.reordering(project, other.path, palettes.order_after(range(1, 3), 9))
        assert {edit.document for edit in edits} == {other.path}


@quick
@given(
    st.sets(st.integers(0, 4), min_size=1, max_size=4), st.sampled_from("mdcbrf"), st.integers(0, 2**32 - 1)
)
def test_frames_are_edited_alike_whether_or_not_layers_are_flattened_first(chosen, deed, seed):
    pixels = np.random.default_rng(seed).integers(0, 3, (3, 5, 3, 700), np.uint8)
    layered = numbered(5, layers=[{}, {"visible": False}, {}], pixels=sprites.packed(pixels))
    flat, chosen = numbered(5, pixels=flattened(layered.data)["pixels"]), sorted(chosen)
    edit = {
        "m": lambda sprite: sprites.moving(sprite, chosen, 1),
        "d": lambda sprite: sprites.deleting(sprite, chosen),
        "c": lambda sprite: sprites.adding(sprite, chosen, blank=False),
        "b": lambda sprite: sprites.adding(sprite, chosen, blank=True),
        "r": lambda sprite: sprites.resizing(sprite, 300, 5, (1, 2), stretch=bool(seed % 2)),
        "f": lambda sprite: sprites.flipping(sprite, chosen, bool(seed % 2)),
    }[deed]
    results = [flattened(after(each, edit(each)))["pixels"] for each in (layered, flat)]
    assert np.array_equal(*results)
