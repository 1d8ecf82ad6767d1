"""Sound effects, made from a few numbers."""

from engine.content.kind import Kind, document_schema
from engine.content.schema import choice, integer, shown_if
from engine.content.synth import milliseconds, synthesise

_WAVES = ("square", "pulse", "saw", "triangle", "sine", "noise")

SCHEMA = document_schema(
    "Sound",
    "A synthesised sound effect. Rules and sprite frames play it.",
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
)

KIND = Kind(
    "sound",
    "sounds",
    SCHEMA,
    dict,
    compile=lambda data: {"samples": synthesise(data)},
    facts=lambda data: {"wave": data["wave"], "milliseconds": milliseconds(data)},
)
