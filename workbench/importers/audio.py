"""OGG, WAV and MP3 files, kept as they are. A short one becomes a sound, and a long one music."""

from engine.content.audio_files import MAX_SECONDS, measure
from engine.content.document import as_array
from engine.core.data import SAMPLE_RATE
from workbench.importers.files import Outside
from workbench.importers.importer import Draft

LONGEST_SOUND_SECONDS = 5


def read(file: Outside) -> list[Draft]:
    content = file.content
    seconds = measure(content, "music") / SAMPLE_RATE
    is_short, may_be_sound = seconds <= LONGEST_SOUND_SECONDS, seconds <= MAX_SECONDS["sound"]
    kinds = ("sound", "music") if is_short else ("music", "sound")[: 1 + may_be_sound]
    return [Draft(kinds[0], file.stem, {"file": as_array(content)}, overrides=kinds)]
