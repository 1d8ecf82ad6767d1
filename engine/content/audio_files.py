"""The audio file that a sound or a piece of music may have beside it."""

from collections.abc import Iterator

from engine.content.kind import Attachment
from engine.content.problems import Finding, ReadError
from engine.content.schema import attached
from engine.core.data import SAMPLE_RATE, Record

MAX_SECONDS = {"sound": 60, "music": 3600}
_OGG_HEADER, _OGG_LAST_PAGE = 27, 4
_UNKNOWN_SIZE = 2**31 - 4096  # and above: what a program that writes a WAV to a pipe puts in its header


def suffix_of(content: bytes) -> str:
    return {b"OggS": ".ogg", b"RIFF": ".wav"}.get(content[:4], ".mp3")


ATTACHMENT = Attachment((".ogg", ".wav", ".mp3"), suffix_of)
FILE = attached("An OGG, WAV or MP3 file of the same name, which plays in place of what is synthesised.")


def _ogg_ends(content: bytes) -> bool:
    """Whether the pages run whole up to one that is marked as the last (RFC 3533)."""
    at, ended = 0, False
    while content[at : at + 4] == b"OggS" and at + _OGG_HEADER <= len(content):
        ended, body = bool(content[at + 5] & _OGG_LAST_PAGE), at + _OGG_HEADER + content[at + 26]
        at = body + sum(content[at + _OGG_HEADER : body])
    return ended and at <= len(content)


def measure(content: bytes, kind: str) -> int:
    """A file's length at `SAMPLE_RATE`, from its headers and its end. Raises ReadError if it cannot be played."""
    from soundfile import SoundFileError

    from engine.audio.recording import Recording

    cut_short = ReadError("It is damaged or cut short.")
    if content[:4] == b"OggS" and not _ogg_ends(content):
        raise cut_short
    if content[:4] == b"RIFF" and len(content) < int.from_bytes(content[4:8], "little") < _UNKNOWN_SIZE:
        raise cut_short
    try:
        recording = Recording(content)
    except SoundFileError:
        raise ReadError("It is not OGG, WAV or MP3 audio, or its start is damaged.") from None
    file = recording.file
    if file.format not in ("OGG", "WAV", "WAVEX", "MP3"):
        raise ReadError(f"It is {file.format} audio. Convert it to OGG, WAV or MP3.")
    if file.channels > 2:
        raise ReadError(f"It has {file.channels} channels. Mix it down to mono or stereo.")
    if not 1000 <= file.samplerate <= 384_000:
        raise ReadError(f"Its sample rate, {file.samplerate:,} Hz, is not between 1,000 and 384,000.")
    if not recording.length:
        raise ReadError("It holds no samples.")
    if recording.length > MAX_SECONDS[kind] * SAMPLE_RATE:
        raise ReadError(f"It is longer than {MAX_SECONDS[kind]:,} seconds, the limit for {kind}.")
    if file.format == "MP3" and (b"Xing" in content or b"Info" in content):  # only these state a length
        try:
            file.seek(file.frames - 1)
            if not len(file.read(1)):
                raise cut_short
        except SoundFileError:
            raise cut_short from None
    return recording.length


def check_file(data: Record, kind: str) -> Iterator[Finding]:
    try:
        if len(data["file"]):
            measure(data["file"].tobytes(), kind)
    except ReadError as error:
        yield Finding(("file",), f"Its audio file cannot be played. {error}")


def compile_file(data: Record, kind: str) -> Record:
    """One that cannot be played is silence, for previews."""
    try:
        return {"file": data["file"], "length": measure(data["file"].tobytes(), kind)}
    except ReadError:
        return {"voices": [], "length": 0}
