"""The player's volumes and pause, as SDL's mixer has them."""

import pygame
import pytest

from engine.content.build import build_folder
from engine.core.loop import Loop
from engine.hosts.speaker import Speaker
from engine.shell.shell import Shell
from tests.disks import ROOT


@pytest.fixture
def speaker():
    pygame.quit()
    yield Speaker()
    pygame.quit()


def test_the_menus_volumes_and_mutes_reach_a_sound_that_is_playing(start, speaker):
    run = start()
    run.loop.cues = ["hum"]
    speaker.follow_shell(run.go("Audio").tap("ArrowLeft " * 10))
    assert pygame.mixer.Channel(0).get_volume() == 0.5
    speaker.follow_shell(run.go("Mute sounds"))
    assert pygame.mixer.Channel(0).get_volume() == 0


def test_music_waits_while_the_game_is_paused(speaker, qtbot):
    shell = Shell(Loop(pack := build_folder(ROOT / "projects" / "pyramid")))
    shell.loop.game.context.play_music(min(pack["music"]))

    def place():
        speaker.follow_shell(shell)
        return speaker.music_ms

    place()
    shell.perform("pause")
    paused_at = place()
    qtbot.wait(50)
    assert place() == paused_at
    shell.perform("pause")
    qtbot.waitUntil(lambda: place() > paused_at)
