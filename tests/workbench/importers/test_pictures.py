import io
import json
import struct
import zlib
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from engine.graphics.sheets import frame_pixels
from workbench import importers
from workbench.importers import ImportFailure

CORPUS = Path(__file__).parents[4] / "shared" / "corpus"
CASES = json.loads((CORPUS / "cases.json").read_text("utf-8")) if CORPUS.is_dir() else []
NOISE = np.random.default_rng(1).integers(0, 256, (5, 7, 4), np.uint8)


def visible(pixels):
    return np.where(pixels[..., 3:] == 0, 0, pixels)


def animation(kind):
    frames, file = [Image.new("RGB", (4, 3), color) for color in ("red", "lime", "blue")], io.BytesIO()
    frames[0].save(file, kind, save_all=True, append_images=frames[1:], duration=[50, 120, 300], loop=0)
    return file.getvalue()


@pytest.mark.parametrize("case", [c for c in CASES if c["format"] == "gif"], ids=lambda case: case["file"])
def test_a_gif_has_the_frames_and_durations_of_the_public_suite(case):
    [draft], expect = importers.read(CORPUS / case["file"]), case["expect"]
    assert [frame["ms"] for frame in draft.fields["frames"]] == [ms or 100 for ms in expect["durations_ms"]]
    for number, file in enumerate(expect["frames"]):
        wanted = np.array(Image.open(CORPUS / file).convert("RGBA"))
        assert np.array_equal(visible(frame_pixels(draft.fields, number)), visible(wanted))


@pytest.mark.parametrize("kind", ["GIF", "PNG"])
def test_an_animation_keeps_its_frames_and_their_durations(tmp_path, kind):
    (file := tmp_path / f"é [1].{kind}").write_bytes(animation(kind))
    [draft] = importers.read(file)
    assert [frame["ms"] for frame in draft.fields["frames"]] == [50, 120, 300]
    assert [frame_pixels(draft.fields, n)[0, 0].tolist() for n in range(3)] == [
        [255, 0, 0, 255],
        [0, 255, 0, 255],
        [0, 0, 255, 255],
    ]


def test_a_looping_gif_with_no_delays_is_still_an_animation(tmp_path):
    frames = [Image.new("RGB", (2, 2), color) for color in ("red", "blue")]
    frames[0].save(tmp_path / "a.gif", save_all=True, append_images=frames[1:], loop=0)
    assert importers.read(tmp_path / "a.gif")[0].fields["frames"] == [{"ms": 100}, {"ms": 100}]


@pytest.mark.parametrize("mode", ["1", "L", "LA", "P", "RGB", "RGBA"])
def test_a_png_of_any_mode_keeps_its_exact_colours_and_alpha(tmp_path, mode):
    image = Image.fromarray(NOISE).convert(mode)
    image.save(tmp_path / "a.png")
    assert np.array_equal(importers.read(tmp_path / "a.png")[0].fields["pixels"], image.convert("RGBA"))


def test_sixteen_bit_greys_are_scaled_and_keep_their_transparent_value(tmp_path):
    Image.fromarray(np.array([[0x8080, 0x1234]], np.uint16)).save(tmp_path / "a.png", transparency=0x1234)
    pixels = importers.read(tmp_path / "a.png")[0].fields["pixels"]
    assert pixels.tolist() == [[[128, 128, 128, 255], [0x12, 0x12, 0x12, 0]]]


@pytest.mark.parametrize("kind", ["GIF", "PNG"])
def test_a_file_that_is_cut_short_anywhere_is_refused_by_name(tmp_path, kind):
    content, file = animation(kind), tmp_path / f"short.{kind}"
    for length in range(len(content) - 4):  # a PNG's last four bytes only check its empty end mark
        file.write_bytes(content[:length])
        with pytest.raises(ImportFailure, match=f"short.{kind} cannot be imported"):
            importers.read(file)


@settings(max_examples=200)
@given(st.sampled_from(["GIF", "PNG"]), st.integers(10, 999), st.integers(0, 255))
def test_a_damaged_file_gives_art_or_a_message_and_never_a_crash(tmp_path_factory, kind, place, value):
    content, file = bytearray(animation(kind)), tmp_path_factory.getbasetemp() / f"damaged.{kind}"
    content[place % len(content)] = value
    file.write_bytes(content)
    try:
        assert importers.read(file)[0].fields["pixels"].size
    except ImportFailure as error:
        assert str(error).startswith(file.name)


def test_absurd_sizes_are_refused_by_their_headers(tmp_path):
    gif, png = bytearray(animation("GIF")), bytearray(animation("PNG"))
    gif[6:10] = struct.pack("<HH", 8000, 8000)
    png[16:24] = struct.pack(">II", 100_000, 100_000)
    png[29:33] = struct.pack(">I", zlib.crc32(png[12:29]))
    for name, content, cause in (("a.gif", gif, "3 frames of 8000×8000"), ("a.png", png, "100000×100000")):
        (tmp_path / name).write_bytes(content)
        with pytest.raises(ImportFailure, match=cause):
            importers.read(tmp_path / name)


def test_other_files_are_refused_with_what_can_be_imported(tmp_path):
    with pytest.raises(ImportFailure, match=r"files that end in .*\.gif, .*\.png"):
        importers.read(tmp_path / "notes.doc")
    with pytest.raises(ImportFailure, match="No such file"):
        importers.read(tmp_path / "gone.png")
