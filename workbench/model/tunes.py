"""Edits to a chip tune, and the instruments to start from."""

from engine.audio.tune import STEPS_PER_BEAT
from engine.content import notes
from engine.content.document import Document
from engine.content.kinds.music import MAX_BARS, MAX_LINES, VOICE, bar_steps, notes_of
from engine.content.names import free_name
from engine.content.notes import Note
from engine.content.schema import filled
from engine.core.data import Record
from workbench.model.edits import Edit, Insert, Put

INSTRUMENTS: dict[str, Record] = {
    "Lead": {},
    "Reed": {"wave": "pulse", "attack": 15, "sustain": 80, "vibrato": 18, "volume": 40},
    "Brass": {"wave": "saw", "attack": 35, "sustain": 70, "volume": 40},
    "Flute": {"wave": "sine", "attack": 45, "sustain": 90, "release": 80, "vibrato": 22},
    "Pluck": {"wave": "pulse", "decay": 220, "sustain": 0, "volume": 45},
    "Bell": {"wave": "sine", "decay": 900, "sustain": 0, "release": 120, "volume": 60},
    "Strings": {"wave": "saw", "attack": 250, "sustain": 100, "release": 250, "vibrato": 10, "volume": 22},
    "Bass": {"wave": "triangle", "sustain": 90, "volume": 70},
    "Drums": {"type": "drums"},
}


def add_voice(tune: Document, instrument: str) -> list[Edit]:
    voices = tune.data["voices"]
    name = free_name(instrument, [voice["name"] for voice in voices])
    return [
        Insert(tune.path, ("voices", len(voices)), {"type": "tone", "name": name} | INSTRUMENTS[instrument])
    ]


def set_instrument(tune: Document, number: int, instrument: str) -> list[Edit]:
    kept = {key: tune.data["voices"][number][key] for key in ("type", "name", "muted", "notes")}
    return [Put(tune.path, ("voices", number), filled(VOICE, kept | INSTRUMENTS[instrument]))]


def set_notes(tune: Document, number: int, wanted: list[Note]) -> list[Edit]:
    """A bar that is as it was keeps its text. A new note after the last bar adds bars."""
    voice, steps = tune.data["voices"][number], bar_steps(tune.data)
    drums = voice["type"] == "drums"
    tidy = notes.tidied(wanted, MAX_LINES * steps)
    spellings = {notes.read_bar(line, steps, drums): line for line in voice["notes"]}
    lines = [
        spellings.get(notes.read_bar(line, steps, drums), line) for line in notes.write(tidy, steps, drums)
    ]
    reach = max((note.end for note in set(tidy) - set(notes_of(tune.data, voice))), default=0)
    bars = min(max(tune.data["bars"], -(-reach // steps)), MAX_BARS)
    return [Put(tune.path, ("voices", number, "notes"), lines), Put(tune.path, ("bars",), bars)]


def set_beats(tune: Document, beats: int) -> list[Edit]:
    """The notes stay where they are in time, and the bar lines move."""
    data, steps = tune.data, beats * STEPS_PER_BEAT
    edits: list[Edit] = [
        Put(tune.path, ("beats",), beats),
        Put(tune.path, ("bars",), min(-(-data["bars"] * data["beats"] // beats), MAX_BARS)),
        Put(tune.path, ("loop_bar",), min((data["loop_bar"] - 1) * data["beats"] // beats + 1, MAX_BARS)),
    ]
    for number, voice in enumerate(data["voices"]):
        tidy = notes.tidied(notes_of(data, voice), MAX_LINES * bar_steps(data))
        edits.append(
            Put(tune.path, ("voices", number, "notes"), notes.write(tidy, steps, voice["type"] == "drums"))
        )
    return edits
