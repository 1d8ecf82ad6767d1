"""Timelines as GIF files and PNG frames, and on the command line."""

import json

import numpy as np
import pytest
from PIL import Image, ImageSequence

from engine.graphics.compositor import frame_hash
from engine.scenes.timeline.picture import frame_at_time
from tests.engine.timelines.making import pack_of, seen, track
from workbench.cli import main
from workbench.export import export_game
from workbench.export.frames import export_timeline
from workbench.export.job import ExportCancelled, ExportError


@pytest.fixture(scope="module")
def pack():
    return pack_of(
        track("sprite", {}, {"at": 400, "x": 80}, sprite="dot"),
        track("sprite", {"y": 20}, sprite="photo"),
        track("fade", {"at": 800}, {"at": 1000, "step": 32}),
        background=4,
    )


@pytest.mark.parametrize("fps", [25, 30, 50])
def test_a_gif_shows_the_timelines_pixels_and_lasts_as_long(pack, tmp_path, fps):
    out = tmp_path / "my [intrö].gif"
    assert export_timeline(pack, "intro", out, gif=True, fps=fps, scale=2) == fps
    time = 0
    with Image.open(out) as gif:
        for frame in ImageSequence.Iterator(gif):
            wanted = seen(pack, round(time * fps / 1000) * 1000 // fps)
            assert np.array_equal(frame.convert("RGB"), wanted.repeat(2, 0).repeat(2, 1))
            time += frame.info["duration"]
        assert 10 < gif.n_frames < fps
    assert time == 1000


def test_png_frames_of_a_range_are_numbered_and_report_progress(pack, tmp_path):
    done = []
    export_timeline(
        pack,
        "intro",
        tmp_path / "out",
        gif=False,
        fps=10,
        span=(200, 450),
        progress=lambda _, part: done.append(part),
    )
    files = sorted((tmp_path / "out").iterdir())
    assert ([file.name for file in files], done) == (
        [f"frame_00000{n}.png" for n in range(3)],
        [0, 1 / 3, 2 / 3],
    )
    with Image.open(files[1]) as image:
        assert np.array_equal(image.convert("RGB"), seen(pack, 300))


def test_a_cancelled_or_refused_export_changes_nothing(pack, tmp_path):
    old, frames = tmp_path / "old.gif", []
    old.write_bytes(b"mine")
    with pytest.raises(ExportCancelled):
        export_timeline(
            pack,
            "intro",
            old,
            gif=True,
            progress=lambda *_: frames.append(1),
            cancelled=lambda: len(frames) > 3,
        )
    with pytest.raises(ExportError, match="new or empty folder"):
        export_timeline(pack, "intro", tmp_path, gif=False)
    with pytest.raises(ExportError, match="from 1 to 50"):
        export_timeline(pack, "intro", old, gif=True, fps=60)
    with pytest.raises(ExportError, match="cannot be written"):
        export_timeline(pack, "intro", old / "inside.gif", gif=True)
    assert (list(tmp_path.iterdir()), old.read_bytes()) == ([old], b"mine")


def test_render_draws_the_moment_that_run_reaches(new_folder, tmp_path, capsys):
    folder, drawn, played = new_folder(), tmp_path / "drawn.png", tmp_path / "played.png"
    (folder / "timelines").mkdir(exist_ok=True)
    (folder / "timelines/intro.yaml").write_text(
        "format: 1\ntracks:\n  - type: sprite\n    keys:\n      - {y: 50}\n      - {at: 1000, x: 200, y: 50}\n"
    )

    def cli(command, *arguments):
        return main([command, str(folder), *map(str, arguments), "--json"]), json.loads(
            capsys.readouterr().out
        )

    facts = {"kind": "timeline", "length": 3000, "tracks": 1, "keys": 2, "variants": 1}
    assert cli("show", "timelines/intro.yaml") == (0, facts)
    assert cli("render", "timelines/intro.yaml", "--time", 500, "--out", drawn)[0] == 0
    assert cli("run", "--scene", "intro", "--ticks", 30, "--shot", played)[0] == 0
    with Image.open(drawn) as one, Image.open(played) as other:
        assert np.array_equal(one.convert("RGB"), other.convert("RGB"))
        assert one.getpixel((100, 50)) != one.getpixel((0, 0))
    assert cli("render", "timelines/intro.yaml", "--time", 3001, "--out", drawn)[0] == 2


def test_an_exported_game_plays_a_timeline_to_the_same_pixels(play, tmp_path):
    pack = pack_of(
        track("sprite", {"ease": "curve"}, {"at": 3000, "x": 80}, sprite="photo"),
        track("text", {"text": "Hello {a}", "reveal": "letters", "every": 300}, position=[{"y": 40}]),
        track("fade", {}, {"at": 3000, "step": 32}, palette="dusk"),
        length=3000,
    )
    result = play(export_game(pack, tmp_path / "game").executable, "--scene", "intro")
    assert result["frame_hash"] == frame_hash(frame_at_time(pack, "intro", 1500))
