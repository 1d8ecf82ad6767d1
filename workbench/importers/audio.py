"""OGG, WAV and MP3 files, kept as they are. A short one becomes a sound, and a long one music."""

from pathlib import Path

from engine.content.audio_files import ATTACHMENT, MAX_SECONDS, measure
from engine.content.document import as_array
from engine.content.folder import as_text
from engine.core.data import SAMPLE_RATE
from workbench.importers.importer import Draft, Importer, Watcher

LONGEST_SOUND_SECONDS = 5


def _read(file: Path, watcher: Watcher) -> list[Draft]:
    content = file.read_bytes()
    seconds = measure(content, "music") / SAMPLE_RATE
    is_short, may_be_sound = seconds <= LONGEST_SOUND_SECONDS, seconds <= MAX_SECONDS["sound"]
    kinds = ("sound", "music") if is_short else ("music", "sound")[: 1 + may_be_sound]
    return [Draft(kinds[0], as_text(file.stem), {"file": as_array(content)}, overrides=kinds)]


IMPORTER = Importer("OGG, WAV or MP3 audio", ATTACHMENT.suffixes, _read)
