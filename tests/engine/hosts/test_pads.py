"""Gamepads in either host. They are SDL's virtual ones, plugged in while the game runs."""

import pygame
import pytest

A, CROSS_LEFT = pygame.CONTROLLER_BUTTON_A, pygame.CONTROLLER_BUTTON_DPAD_LEFT
ACROSS = pygame.CONTROLLER_AXIS_LEFTX


def held(host):
    host.ticks()
    return host.input.held


def test_each_player_has_a_pad_and_a_tap_between_two_ticks_counts(host, plug):
    first, second = plug(), plug()
    for pad in (first, second, second):
        pad.button(A, True)
        pad.button(A, False)
    host.ticks(6)
    assert (host.variables["dashes"], host.variables["rival"]) == (1, 2)
    first.axis(pygame.CONTROLLER_AXIS_TRIGGERRIGHT, 1)
    assert held(host) == {"dash"}


def test_the_stick_walks_beyond_its_dead_zone_and_does_not_tremble(host, plug):
    pad = plug()
    for tilt, walking in ((0.2, ""), (0.35, ""), (0.5, "right"), (0.35, "right"), (-1, "left"), (-0.1, "")):
        pad.axis(ACROSS, tilt)
        assert held(host) == set(walking.split())
    pad.button(CROSS_LEFT, True)
    pad.axis(ACROSS, -1)
    pad.axis(ACROSS, 0)
    assert held(host) == {"left"}


def test_the_right_stick_aims(host, plug):
    first, second = plug(), plug()
    first.axis(pygame.CONTROLLER_AXIS_RIGHTX, 0.1)
    second.axis(pygame.CONTROLLER_AXIS_RIGHTY, -1)
    host.ticks()
    assert host.input.sticks == (0, 0, 0, -127)


def test_unplugging_lets_go_and_the_other_player_keeps_their_pad(host, plug):
    first, second = plug(), plug()
    first.axis(pygame.CONTROLLER_AXIS_RIGHTX, 1)
    for pad in (first, second):
        pad.button(CROSS_LEFT, True)
    assert (held(host), host.input.sticks) == ({"left", "left{2}"}, (127, 0, 0, 0))
    first.unplug()
    assert (held(host), host.input.sticks) == ({"left{2}"}, (0, 0, 0, 0))
    plug().axis(ACROSS, 1)
    assert held(host) == {"right", "left{2}"}
    host.shell.options.settings.pause_away = False
    host.lose_focus()
    host.until(lambda: not host.input.held)


@pytest.mark.parametrize("kind", ["qt"])
def test_a_pad_serves_run_after_run_and_presses_in_between_are_dropped(host, plug, kind):
    pad = plug()
    host.bench.keys("F8")
    pad.button(A, True)
    pad.button(A, False)
    host.bench.keys("F5")
    host.loop = host.bench.bench.player.loop
    pad.button(CROSS_LEFT, True)
    assert (held(host), host.variables["dashes"]) == ({"left"}, 0)
