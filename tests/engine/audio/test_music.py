"""Tunes and audio files, as samples."""

from dataclasses import astuple

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.audio.stream import Stream, peaks
from engine.audio.tune import DRUMS
from engine.content import notes
from engine.content.build import build_folder, check_folder
from engine.content.document import as_array, new_document
from engine.content.kinds import KINDS
from engine.content.notes import Note
from engine.core.game import Game
from tests.hearing import decoded, encoded, sweep

SUFFIXES = (".ogg", ".wav", ".mp3")
SHORT = {suffix: encoded(sweep(0.2), suffix) for suffix in SUFFIXES}


def music(**fields):
    return KINDS["music"].compile(new_document(KINDS["music"], "a", fields).data)


def tone(*lines, **fields):
    return {"type": "tone", "notes": list(lines), **fields}


def hertz(samples, rate=44_100):
    return np.abs(np.fft.rfft(samples[:, 0])).argmax() * rate / len(samples)


def test_notes_sound_at_their_pitch_and_time():
    samples = Stream(music(tempo=60, bars=1, loop=False, voices=[tone("A4:4 -:4 D6:4 Bb2:4")])).take(10**6)
    first, rest, third, fourth = np.split(samples, 4)
    assert len(first) == 44_100
    assert (hertz(first), rest.any(), hertz(third), hertz(fourth)) == (440, False, 1175, 117)


def test_vibrato_wobbles_by_its_cents():
    voice = tone("A6:16", wave="sine", vibrato=100, sustain=100)
    wave = Stream(music(voices=[voice])).take(44_100)[2000:, 0]
    crossings = np.flatnonzero((wave[:-1] < 0) & (wave[1:] >= 0))[::16]
    cents = 1200 * np.log2(16 * 44_100 / np.diff(crossings) / 1760)
    assert (cents.min(), cents.max()) == pytest.approx((-100, 100), abs=10)


def test_every_drum_sounds_and_a_muted_voice_does_not():
    for drum in DRUMS:
        assert peaks(music(bars=1, voices=[{"type": "drums", "notes": [drum]}])).max() > 1000
    assert not peaks(music(bars=1, voices=[tone("C4", muted=True)])).any()


@settings(max_examples=15)
@given(st.lists(st.integers(1, 30_000), min_size=1, max_size=8))
def test_a_tune_is_the_same_however_it_is_cut_into_chunks(sizes):
    voices = [tone("C4:3 E4+G4:9", "D5", vibrato=30), {"type": "drums", "notes": ["kick:7 crash", "hat"]}]
    tune = music(tempo=297, beats=2, bars=2, loop_bar=2, voices=voices)
    stream = Stream(tune)
    assert np.array_equal(
        np.concatenate([stream.take(size) for size in sizes]), Stream(tune).take(sum(sizes))
    )


@given(st.lists(st.builds(Note, st.integers(0, 70), st.integers(1, 40), st.integers(24, 107)), max_size=20))
def test_notes_come_back_from_their_text(drawn):
    tidy = notes.tidied(drawn, 80)
    assert {(each.step, each.pitch) for each in tidy} == {(each.step, each.pitch) for each in drawn}
    assert notes.read(notes.write(tidy, 12, False), 12, False) == tidy


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_a_file_streams_round_its_loop_points_to_the_sample(suffix):
    whole = decoded(content := encoded(sweep(3), suffix))
    assert np.abs(whole - sweep(3)).mean() < 500
    stream = Stream(music(file=as_array(content), loop_start=1000, loop_end=2500))
    wanted = np.concatenate([whole[:110_250], *[whole[44_100:110_250]] * 2])
    got = np.concatenate([stream.take(4410) for _ in range(55)])
    assert np.abs(got - wanted).max() <= 1


def test_a_mono_file_at_another_rate_keeps_its_pitch_and_length():
    wave = (np.sin(np.arange(8000) * 2 * np.pi * 500 / 8000) * 9000).astype(np.int16)
    samples = Stream(music(file=as_array(encoded(wave, ".wav", 8000)), loop=False)).take(10**6)
    assert (len(samples), hertz(samples), hertz(samples[:, 1:])) == (44_100, 500, 500)


@pytest.mark.parametrize("suffix", SUFFIXES)
@given(st.lists(st.tuples(st.integers(0, 80) | st.integers(0, 10**5), st.integers(0, 255)), max_size=6))
def test_a_damaged_file_is_refused_or_plays_and_never_raises(suffix, damage):
    content = bytearray(SHORT[suffix])
    for place, byte in damage:
        content[place % len(content)] = byte
    compiled = music(file=as_array(bytes(content)), loop=False)
    assert len(Stream(compiled).take(20_000)) == min(compiled["length"], 20_000)


@pytest.fixture
def folder(new_folder):
    folder = new_folder()
    (folder / "music").mkdir()
    (folder / "music/theme.yaml").write_text("format: 1\n")
    return folder


@pytest.mark.parametrize("suffix", SUFFIXES)
@pytest.mark.parametrize("kept", [0, 0.001, 0.5, 0.97, None])
def test_a_truncated_or_wrong_file_is_a_problem_of_its_document(folder, suffix, kept):
    content = encoded(sweep(1), suffix)
    (file := folder / f"music/theme{suffix}").write_bytes(content)
    assert check_folder(folder) == []
    file.write_bytes(b"a letter to my aunt" * 99 if kept is None else content[: int(len(content) * kept)])
    assert [(each.file, each.severity) for each in check_folder(folder)] == [("music/theme.yaml", "error")]


@pytest.mark.parametrize(("line", "words"), [("H4", "“H4” is not a note"), ("C4:16 D4", "starts after")])
def test_a_wrong_note_is_a_problem_on_its_line(folder, line, words):
    text = f"format: 1\nvoices:\n  - type: tone\n    notes:\n      - C4\n      - {line}\n"
    (folder / "music/theme.yaml").write_text(text)
    (problem,) = check_folder(folder)
    assert (problem.line, words in problem.message) == (6, True)


def test_files_that_would_not_be_heard_are_pointed_out(folder):
    for name in ("theme.wav", "theme.ogg", "lonely.wav"):
        (folder / "music" / name).write_bytes(encoded(sweep(0.2), name[-4:]))
    both, lonely = check_folder(folder)
    assert ("Keep only one" in both.message, lonely.file) == (True, "music/lonely.wav")


def test_a_map_and_a_rule_ask_for_music(folder):
    with (folder / "maps/level 1.yaml").open("a") as file:
        file.write("music: theme\nmusic_fade: 300\n")
    assert astuple(Game(build_folder(folder)).context.music) == ("theme", 300, None, 0)
    with (folder / "game.yaml").open("a") as file:
        file.write("rules: [{when: {type: start}, do: [{type: music, fade: 20}]}]\n")
    assert astuple(Game(build_folder(folder)).context.music) == ("", 20, None, 0)


def test_music_chosen_for_the_map_while_it_is_played_starts_at_once(folder):
    game = Game(build_folder(folder))
    with (folder / "maps/level 1.yaml").open("a") as file:
        file.write("music: theme\n")
    game.swap(build_folder(folder))
    assert game.context.music.name == "theme"
