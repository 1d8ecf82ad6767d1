"""Making a sound, and hearing it."""

import pytest

from tests.hearing import was_heard
from workbench.model.sounds import PRESETS


@pytest.fixture
def bench(heard, open_bench):
    bench = open_bench()
    bench.create("sound", "ping")
    return bench


def hears(bench, heard):
    sound = bench.project.pack()["sound"]["ping"]
    assert bench.panel.waveform.samples is sound["samples"]
    bench.qtbot.waitUntil(lambda: was_heard(heard, sound), timeout=20_000)


def test_a_new_sound_can_be_heard_at_once(bench, heard):
    bench.press_button("Listen")
    hears(bench, heard)


def test_a_changed_number_is_heard_by_itself(bench, heard):
    bench.fill("Pitch", "880")
    assert bench.panel.data["pitch"] == 880
    hears(bench, heard)


def test_presets_and_chance_are_heard_and_each_undoes_in_one_step(bench, heard):
    versions = [bench.panel.data]
    for button in (*PRESETS, "Randomise", "Blip", "Mutate"):
        bench.press_button(button, bench.panel)
        assert bench.panel.data != versions[-1]
        versions.append(bench.panel.data)
    hears(bench, heard)
    for earlier in reversed(versions[:-1]):
        bench.keys("Ctrl+Z")
        assert bench.panel.data == earlier


def test_undoing_a_sound_away_while_it_is_about_to_play_does_no_harm(bench):
    bench.press_button("Coin", bench.panel)
    bench.keys("Ctrl+Z", "Ctrl+Z")
    bench.qtbot.wait(200)
    assert "sounds/ping.yaml" not in bench.project.documents
