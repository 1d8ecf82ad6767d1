"""Music: a chip tune, or an audio file that takes its place."""

from collections.abc import Iterator

from engine.audio.stream import milliseconds
from engine.audio.synth import WAVES, samples_in
from engine.audio.tune import STEPS_PER_BEAT, sample_at, score
from engine.content import notes
from engine.content.audio_files import ATTACHMENT, FILE, check_file, compile_file
from engine.content.kind import Kind, Lookup, document_schema
from engine.content.problems import Finding
from engine.content.schema import (
    choice,
    duration,
    flag,
    hidden,
    integer,
    listing,
    record,
    shown_if,
    text,
    variants,
)
from engine.core.data import Record

MAX_BARS, MAX_VOICES = 256, 8
MAX_LINES = MAX_BARS * 4  # so that the longest bars can be cut into the shortest
SHORTEST_LOOP_MS = 50

_VOLUME = integer("Volume", 50, 0, 100, "%", "Leave room: voices add up.")
_MUTED = flag("Muted", hint="It is silent in the game too.")
_NOTES = hidden(
    listing("Notes", text("Bar"), "One bar to a line, such as `C4:2 E4 - C4+G4:4`.", high=MAX_LINES)
    | {"x-lines": True}
)

VOICE = variants(
    "Voice",
    {
        "tone": record(
            "Voice",
            "An instrument and the notes that it plays.",
            name=text("Name", "Voice"),
            wave=choice("Wave", {name: name.title() for name in WAVES}, "The character of the tone."),
            volume=_VOLUME,
            muted=_MUTED,
            attack=integer("Attack", 0, 0, 2000, "ms", "How long a note takes to swell."),
            decay=integer("Decay", 150, 0, 5000, "ms", "How long it then takes to fall to the sustain."),
            sustain=integer("Sustain", 60, 0, 100, "%", "How loud it stays. At 0 it is plucked."),
            release=integer("Release", 30, 0, 2000, "ms", "How long the end of a note takes to fade."),
            vibrato=integer("Vibrato", 0, 0, 200, "cents", "How far the pitch wobbles."),
            notes=_NOTES,
        ),
        "drums": record(
            "Drums",
            "A drum kit and its pattern.",
            name=text("Name", "Drums"),
            volume=_VOLUME,
            muted=_MUTED,
            notes=_NOTES,
        ),
    },
)

SCHEMA = document_schema(
    "Music",
    "A chip tune, or an audio file. Maps and rules play it, one piece at a time.",
    tempo=integer("Tempo", 120, 30, 300, "bpm", "Beats in a minute. A beat has four steps."),
    beats=hidden(integer("Beats in a bar", 4, 2, 8)),
    bars=hidden(integer("Bars", 4, 1, MAX_BARS, hint="Notes after the last are kept, and not played.")),
    volume=integer("Volume", 100, 0, 100, "%", "Of the whole piece."),
    loop=flag("Loop", True, "Go round until other music takes over. Otherwise it plays once."),
    loop_bar=shown_if(
        integer("Loop from bar", 1, 1, MAX_BARS, hint="For a tune. The bars before it play only once."),
        "loop",
    ),
    loop_start=shown_if(
        duration("Loop start", 0, "For a file. What is before it plays only once.", low=0), "loop"
    ),
    loop_end=shown_if(duration("Loop end", 0, "For a file. 0 is its end.", low=0), "loop"),
    voices=hidden(listing("Voices", VOICE, high=MAX_VOICES)),
    file=FILE,
)
SCHEMA["x-plural"] = "Music"


def bar_steps(music: Record) -> int:
    return music["beats"] * STEPS_PER_BEAT


def notes_of(music: Record, voice: Record) -> list[notes.Note]:
    return notes.read(voice["notes"], bar_steps(music), voice["type"] == "drums")


def instrument_of(voice: Record) -> Record:
    return {"wave": "drums"} | voice


def _verify(data: Record) -> Iterator[Finding]:
    for number, voice in enumerate(data["voices"]):
        for bar, line in enumerate(voice["notes"]):
            try:
                notes.read_bar(line, bar_steps(data), voice["type"] == "drums")
            except ValueError as error:
                yield Finding(("voices", number, "notes", bar), str(error))


def _file_loop(data: Record, length: int) -> list[int]:
    return [samples_in(data["loop_start"]), min(samples_in(data["loop_end"]) or length, length)]


def _is_too_short(data: Record, length: int) -> bool:
    first, end = _file_loop(data, length)
    return end - first < samples_in(SHORTEST_LOOP_MS)


def _check(data: Record, lookup: Lookup) -> Iterator[Finding]:
    if not len(data["file"]):
        if data["loop"] and data["loop_bar"] > data["bars"]:
            yield Finding(
                ("loop_bar",), f"The loop starts after the last bar, which is {data['bars']}.", "warning"
            )
    elif not (file := compile_file(data, "music"))["length"]:
        yield from check_file(data, "music")
    elif data["loop"] and _is_too_short(data, file["length"]):
        yield Finding(("loop_start",), f"The loop must start at least {SHORTEST_LOOP_MS} ms before it ends.")
    elif data["loop"] and data["loop_end"] > milliseconds(file):
        yield Finding(("loop_end",), f"The file ends before that, at {milliseconds(file):,} ms.", "warning")


def compile_music(data: Record) -> Record:
    if len(data["file"]):
        made = compile_file(data, "music")
        loop = None if _is_too_short(data, made["length"]) else _file_loop(data, made["length"])
    else:
        steps = data["bars"] * bar_steps(data)
        voices = [
            (instrument_of(voice), [(*note,) for note in notes_of(data, voice) if note.step < steps])
            for voice in data["voices"]
            if not voice["muted"]
        ]
        made = score(voices, data["tempo"], steps)
        first = (min(data["loop_bar"], data["bars"]) - 1) * bar_steps(data)
        loop = [sample_at(first, data["tempo"]), made["length"]]
    return made | {"volume": data["volume"], "loop": loop if data["loop"] else None}


def _new() -> Record:
    return {
        "voices": [
            {"type": "tone", "name": "Lead"},
            {"type": "tone", "name": "Bass", "wave": "triangle", "volume": 70, "sustain": 90},
            {"type": "drums"},
        ]
    }


KIND = Kind(
    "music",
    "music",
    SCHEMA,
    _new,
    verify=_verify,
    check=_check,
    compile=compile_music,
    facts=lambda data: {"milliseconds": milliseconds(compile_music(data)), "file": bool(len(data["file"]))},
    attachment=ATTACHMENT,
)
