"""What the speaker sends to the device, as SDL's disk driver records it."""

import time

import numpy as np
import pygame
import pytest

from engine.content.build import build_folder
from engine.core.loop import Loop
from engine.hosts.speaker import Speaker
from tests.hearing import encoded, has, recorded, sweep


def level(value, seconds=30, **more):
    """Steady audio, so that what comes out tells which are playing and how loud."""
    samples = np.full(int(seconds * 44_100), value, np.int16)
    return {"samples": samples, "length": len(samples), "volume": 100, "channel": "", "loop": None} | more


@pytest.fixture
def speaker(heard):
    speaker = Speaker()
    yield speaker
    speaker.stop()


def until(pump, condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        pump()
        time.sleep(0.01)


@pytest.fixture
def settles(speaker, heard):
    def settles(value):
        def there():
            last = recorded(heard)[-2000:]
            return len(last) == 2000 and np.abs(last - value).max() <= 2

        until(speaker.update, there)

    return settles


def test_each_volume_and_mute_acts_on_what_is_playing(speaker, settles):
    speaker.play_music("tune", level(8000))
    speaker.play("hum", level(800))
    settles(8800)
    for bus, percent, muted, wanted in (
        ("music", 50, False, 4800),
        ("sound", 25, False, 4200),
        ("master", 50, False, 2100),
        ("music", 50, True, 100),
        ("master", 50, True, 0),
        ("master", 100, False, 200),
    ):
        speaker.set_volume(bus, percent, muted)
        settles(wanted)
    speaker.play("another", level(400))
    settles(300)


def test_a_sound_cuts_off_the_last_of_its_channel_and_no_other(speaker, settles):
    speaker.play("hello", level(1000, channel="voice"))
    speaker.play("rain", level(100))
    settles(1100)
    speaker.play("bye", level(3000, channel="voice"))
    settles(3100)


def test_a_crowd_of_sounds_never_cuts_off_the_music(speaker, settles):
    speaker.play_music("tune", level(8000))
    for number in range(40):
        speaker.play(str(number), level(10, 5))
    settles(8160)


def test_music_fades_in_across_and_out(speaker, settles, heard):
    for name, music, start, end in (
        ("a", level(8000), 0, 8000),
        ("b", level(-8000), 8000, -8000),
        ("", None, -8000, 0),
    ):
        before = len(recorded(heard)) if heard.exists() else 0
        speaker.play_music(name, music, 600)
        settles(end)
        between = np.unique(recorded(heard)[before:, 0])
        assert len(between[(between > min(start, end)) & (between < max(start, end))]) > 2


def test_a_jingle_ends_and_can_be_asked_for_again(speaker, heard):
    for times in (1, 2):
        speaker.play_music("jingle", level(5000, 0.2))
        speaker.play_music("jingle", level(5000, 0.2))
        until(speaker.update, lambda: speaker.music_ms is None)
        until(speaker.update, lambda times=times: (recorded(heard)[:, 0] == 5000).sum() == 8820 * times)


@pytest.fixture
def loop(new_folder):
    folder = new_folder()
    (folder / "music").mkdir()
    (folder / "music/theme.yaml").write_text("format: 1\nloop_start: 200\nloop_end: 500\n")
    (folder / "music/theme.wav").write_bytes(encoded(sweep(1), ".wav"))
    with (folder / "maps/level 1.yaml").open("a") as file:
        file.write("music: theme\n")
    return Loop(build_folder(folder))


WANTED = np.concatenate([sweep(1)[:22_050], *[sweep(1)[8820:22_050]] * 3])


def test_a_maps_music_loops_with_no_gap(speaker, heard, loop):
    until(lambda: speaker.follow(loop), lambda: has(heard, WANTED))


def test_music_pauses_with_the_game_and_goes_on_from_the_same_sample(speaker, heard, loop):
    def sounding():
        return (samples := recorded(heard))[samples.any(axis=1)]

    speaker.follow(loop)
    until(lambda: speaker.follow(loop), lambda: len(sounding()))
    loop.paused = True
    until(lambda: speaker.follow(loop), lambda: not recorded(heard)[-10_000:].any())
    loop.paused, wanted = False, WANTED[WANTED.any(axis=1)]
    until(lambda: speaker.follow(loop), lambda: len(sounding()) >= len(wanted))
    assert np.array_equal(sounding()[: len(wanted)], wanted)


def test_with_no_audio_device_music_is_silence(speaker, heard, loop, monkeypatch):
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(heard / "in no folder"))
    speaker.follow(loop)
    speaker.play_music("tune", level(1), 100)
    speaker.set_volume("music", 10)
    speaker.set_paused(True)
    assert (speaker.music_ms, pygame.mixer.get_init()) == (None, None)
