"""Tunes and audio files in an exported game, as SDL's disk driver records them."""

import os
import subprocess

import numpy as np
import pytest

from engine.audio.stream import Stream
from engine.content.build import build_folder
from tests.hearing import disk_audio, encoded, has, recorded, sweep
from workbench.export import export_game

THEME = """format: 1
tempo: 300
beats: 2
bars: 2
loop_bar: 2
loop_start: 300
loop_end: 700
voices: [{type: tone, notes: ["C4:4 E4:4", "G4:8"]}, {type: drums, notes: [kick, snare]}]
"""


def came_out(heard, seam):
    """After a jump, the MP3 decoder may round a sample the other way."""
    if not has(heard, before := seam[: len(seam) // 2]):
        return False
    samples = recorded(heard)
    got = samples[samples.tobytes().index(before.tobytes()) // 4 :][: len(seam)]
    return len(got) == len(seam) and np.abs(got - seam).max() <= 1


@pytest.mark.parametrize("suffix", ["", ".ogg", ".wav", ".mp3"])
def test_it_plays_its_music_round_the_loop(new_folder, qtbot, tmp_path, suffix):
    folder, heard = new_folder(), tmp_path / "heard.raw"
    (folder / "music").mkdir()
    (folder / "music/theme.yaml").write_text(THEME)
    if suffix:
        (folder / f"music/theme{suffix}").write_bytes(encoded(sweep(1), suffix))
    with (folder / "maps/level 1.yaml").open("a") as file:
        file.write("music: theme\n")
    exported = export_game(pack := build_folder(folder), tmp_path / "out")
    music = pack["music"]["theme"]
    seam = np.ascontiguousarray(Stream(music).take(music["loop"][1] + 4000)[-8000:])
    environment = {name: os.environ[name] for name in ("DISPLAY", "XAUTHORITY") if name in os.environ}
    with subprocess.Popen([exported.executable], env=environment | disk_audio(heard)) as game:
        try:
            qtbot.waitUntil(lambda: came_out(heard, seam), timeout=60_000)
        finally:
            game.kill()
