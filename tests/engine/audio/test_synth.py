"""What a sound's numbers do to its samples."""

import hashlib
from random import Random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.audio.synth import milliseconds, synthesise
from engine.core.data import SAMPLE_RATE
from workbench.model.sounds import FIELDS, PRESETS, random_sound, varied

PLAIN = {name: schema["default"] for name, schema in FIELDS.items()} | {"length": 1000, "decay": 0}
ANY_SOUND = st.fixed_dictionaries(
    {
        name: st.sampled_from(f["enum"]) if "enum" in f else st.integers(f["minimum"], f["maximum"])
        for name, f in FIELDS.items()
    }
)


def part(samples, start, end):
    return samples[start * SAMPLE_RATE // 1000 : end * SAMPLE_RATE // 1000].astype(float)


def pitch(samples, start, end):
    return np.abs(np.fft.rfft(part(samples, start, end), SAMPLE_RATE))[1:].argmax() + 1


@pytest.mark.parametrize("wave", ["square", "pulse", "saw", "triangle", "sine"])
def test_a_tone_has_the_pitch_that_was_asked_for(wave):
    assert pitch(synthesise(PLAIN | {"wave": wave, "pitch": 523}), 0, 1000) == 523


@pytest.mark.parametrize(
    ("fields", "pitches"),
    [
        ({"slide": -24}, {250: 311, 500: 220}),
        ({"jump": 7, "jump_at": 300}, {250: 440, 350: 659}),
        ({"vibrato": 1200, "vibrato_speed": 1}, {250: 880, 750: 220}),
    ],
)
def test_slide_jump_and_vibrato_bend_the_pitch(fields, pitches):
    samples = synthesise(PLAIN | {"wave": "sine"} | fields)
    for at, expected in pitches.items():
        assert pitch(samples, at - 20, at + 20) == pytest.approx(expected, rel=0.02)


def test_it_swells_holds_and_dies_away():
    samples = synthesise(PLAIN | {"wave": "sine", "attack": 400, "length": 200, "decay": 400, "volume": 100})
    levels = [part(samples, at - 2, at + 2).max() / 32767 for at in (200, 500, 800)]
    assert levels == pytest.approx([0.5, 1, 0.25], abs=0.02)


@given(ANY_SOUND)
def test_any_sound_lasts_as_long_as_it_says_keeps_to_its_volume_and_does_not_click(sound):
    samples = synthesise(sound).astype(int)
    assert len(samples) == milliseconds(sound) * SAMPLE_RATE // 1000
    assert np.abs(samples).max() <= sound["volume"] * 328
    assert samples[0] == samples[-1] == 0


@given(st.integers())
def test_chance_gives_only_sounds_that_are_allowed_and_audible(seed):
    chance = Random(seed)
    sound = varied(random_sound(chance), chance)
    assert all(f["minimum"] <= sound[name] <= f["maximum"] for name, f in FIELDS.items() if name != "wave")
    assert synthesise(sound).max() > 3000


def test_the_presets_have_the_same_samples_on_every_machine():
    sounds = [preset.fields for preset in PRESETS.values()] + [
        PLAIN | {"wave": w} for w in ("sine", "triangle")
    ]
    samples = np.concatenate([synthesise(sound) for sound in sounds]).astype("<i2")
    assert hashlib.sha256(samples.tobytes()).hexdigest()[:16] == "fec3f5c291af9609"
