"""A voice's notes as text, one bar to a line: `C4:2 E4 - C4+E4+G4:4`.

Each word is a note, a chord or a rest (`-`), and lasts one step unless `:` gives more. A note may last past
the end of its bar, and then the next bar starts with a rest.
"""

import re
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from engine.audio.tune import DRUMS

LOWEST, HIGHEST = 24, 107  # C1 and B7, by MIDI's numbers
_LETTERS = ("C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B")
_WORD = re.compile(r"([^:]+)(?::([1-9][0-9]{0,3}))?")


class Note(NamedTuple):
    step: int
    length: int
    pitch: int  # or which drum

    @property
    def end(self) -> int:
        return self.step + self.length


def name_of(pitch: int, drums: bool) -> str:
    return list(DRUMS)[pitch] if drums else f"{_LETTERS[pitch % 12]}{pitch // 12 - 1}"


def pitches(drums: bool) -> range:
    return range(len(DRUMS)) if drums else range(LOWEST, HIGHEST + 1)


_PITCHES = {drums: {name_of(pitch, drums): pitch for pitch in pitches(drums)} for drums in (False, True)}
_PITCHES[False] |= {
    f"{name[0]}b{name[1]}": pitch - 1
    for name, pitch in _PITCHES[False].items()
    if name[0] in "DEGAB" and "#" not in name
}


@lru_cache(maxsize=4096)
def read_bar(line: str, steps: int, drums: bool) -> tuple[Note, ...]:
    """Raises ValueError, with a message for the designer."""
    notes: list[Note] = []
    step = 0
    for word in line.split():
        match = _WORD.fullmatch(word)
        names = [] if match and match[1] == "-" else match[1].split("+") if match else [word]
        if not match or not all(name in _PITCHES[drums] for name in names):
            example = (
                f"one of {', '.join(DRUMS)}" if drums else "one from C1 to B7, such as F#4, Bb3:2 or C4+E4"
            )
            raise ValueError(
                f"“{word[:40]}” is not a {'drum' if drums else 'note'}. Write {example}, or - to rest."
            )
        if step >= steps:
            raise ValueError(f"The bar has {steps} steps, and “{word}” starts after them.")
        length = int(match[2] or 1)
        notes += [Note(step, 1 if drums else length, _PITCHES[drums][name]) for name in names]
        step += length
    return tuple(notes)


def read(lines: list[str], steps: int, drums: bool) -> list[Note]:
    return sorted(
        {
            note._replace(step=note.step + bar * steps)
            for bar, line in enumerate(lines)
            for note in read_bar(line, steps, drums)
        }
    )


def tidied(notes: list[Note], end: int) -> list[Note]:
    """As text can hold them: a chord has one length, that of its last note here, and ends when the next starts."""
    notes = [note for note in notes if 0 <= note.step < end]
    lengths = {note.step: note.length for note in notes}
    starts = sorted(lengths)
    room = {step: following - step for step, following in zip(starts, [*starts[1:], end], strict=False)}
    return sorted({note._replace(length=min(lengths[note.step], room[note.step])) for note in notes})


def write(notes: list[Note], steps: int, drums: bool) -> list[str]:
    """The lines of notes that are `tidied`."""

    def word(name: str, length: int) -> str:
        return name if length == 1 else f"{name}:{length}"

    bars: list[list[str]] = [[] for _ in range(notes[-1].step // steps + 1 if notes else 0)]
    reached = 0
    for step, together in groupby(notes, lambda note: note.step):
        chord, words = list(together), bars[step // steps]
        if rest := step - (reached if words else step - step % steps):
            words.append(word("-", rest))
        words.append(word("+".join(name_of(note.pitch, drums) for note in chord), chord[0].length))
        reached = chord[0].end
    return [" ".join(words) for words in bars]
