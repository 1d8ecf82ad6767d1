"""Sound in either host, as SDL's disk driver records it."""

import subprocess
import sys

import pygame

from tests.hearing import was_heard


def test_a_rules_sound_comes_out_sample_for_sample(heard, host):
    sound = host.loop.game.pack["sound"]["zip"]
    assert not was_heard(heard, sound)
    host.x("key", "w")
    host.until(lambda: was_heard(heard, sound))


def test_with_no_audio_device_the_game_plays_on_in_silence(heard, monkeypatch, open_host, kind):
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(heard / "in no folder"))
    host = open_host(kind)
    host.x("key", "w", "w")
    host.until(lambda: host.variables["dashes"] == 2)
    assert pygame.mixer.get_init() is None


def test_stopping_play_stops_its_sounds(heard, open_host):
    host = open_host("qt")
    host.x("key", "h")
    host.until(pygame.mixer.get_busy)
    host.bench.keys("F8")
    assert not pygame.mixer.get_busy()


def test_sound_and_pads_leave_the_workbench_able_to_be_terminated():
    script = """
import os, signal, numpy
from engine.hosts import pads, speaker
pads.GuestPads()
speaker.Speaker().play("", {"samples": numpy.zeros(9, "int16"), "length": 9, "volume": 100, "channel": ""})
os.kill(os.getpid(), signal.SIGTERM)
"""
    assert subprocess.run([sys.executable, "-c", script]).returncode == -15
