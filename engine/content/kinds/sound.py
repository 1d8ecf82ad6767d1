"""Sound effects, made from a few numbers or taken from an audio file."""

from engine.audio.stream import milliseconds
from engine.audio.synth import synthesise
from engine.content.audio_files import ATTACHMENT, FILE, check_file, compile_file
from engine.content.kind import Kind, document_schema
from engine.content.schema import choice, integer, shown_if, text
from engine.core.data import Record
from engine.core.deferred import deferred

_WAVES = ("square", "pulse", "saw", "triangle", "sine", "noise")

SCHEMA = document_schema(
    "Sound",
    "A sound effect, synthesised or from a file. Rules and sprite frames play it.",
    wave=choice("Wave", {name: name.title() for name in _WAVES}, "The character of the tone."),
    pitch=integer("Pitch", 440, 20, 5000, "Hz", "How high it starts. Twice the number is an octave up."),
    slide=integer("Slide", 0, -60, 60, "semitones", "How far the pitch has glided by the end."),
    jump=integer("Jump", 0, -24, 24, "semitones", "A sudden change of pitch, as in the two notes of a coin."),
    jump_at=shown_if(integer("Jump after", 60, 0, 2000, "ms", "When the pitch jumps."), "jump"),
    vibrato=integer("Vibrato", 0, 0, 1200, "cents", "How far the pitch wobbles. 100 cents are a semitone."),
    vibrato_speed=shown_if(integer("Vibrato rate", 12, 1, 60, "Hz", "Wobbles in a second."), "vibrato"),
    attack=integer("Attack", 0, 0, 1000, "ms", "How long it takes to swell."),
    length=integer("Length", 60, 5, 2000, "ms", "How long it stays at full volume."),
    decay=integer("Decay", 150, 0, 3000, "ms", "How long it takes to die away."),
    volume=integer("Volume", 50, 0, 100, "%", "Leave room: sounds that play at once add up."),
    file_volume=integer("File volume", 100, 0, 100, "%", "How loud its audio file plays, if it has one."),
    channel=text("Channel", "", "Any name. A sound cuts off the last one that has the same channel."),
    file=FILE,
)


def _compile(data: Record) -> Record:
    if len(data["file"]):
        return compile_file(data, "sound") | {"volume": data["file_volume"], "channel": data["channel"]}
    return deferred(lambda: _synthesised(data))


def _synthesised(data: Record) -> Record:
    samples = synthesise(data)
    return {"samples": samples, "length": len(samples), "volume": 100, "channel": data["channel"]}


KIND = Kind(
    "sound",
    "sounds",
    SCHEMA,
    dict,
    check=lambda data, lookup: check_file(data, "sound"),
    compile=_compile,
    facts=lambda data: {"wave": data["wave"], "milliseconds": milliseconds(_compile(data))},
    attachment=ATTACHMENT,
)
