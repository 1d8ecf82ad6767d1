"""A pack as a web game has it. What took long to compress is kept, for the same game's next export."""

import hashlib
import lzma
from contextlib import suppress
from functools import partial
from pathlib import Path

from engine.core.pack import Pack
from engine.core.squeezed import squeeze
from engine.hosts.files import replace_whole
from engine.shell.store import store_name
from workbench.export.job import Job
from workbench.export.player import cache_folder

_FILTERS = [{"id": lzma.FILTER_LZMA2, "preset": 4, "dict_size": 1 << 23, "nice_len": 64}]
_PIECE = 1 << 20  # bytes, between two chances to cancel


def squeezed(pack: Pack, job: Job) -> bytes:
    return squeeze(pack, partial(_kept, cache_folder() / "squeezed" / store_name(pack.game), job))


def _compressed(data: bytes, job: Job) -> bytes:
    compressor, parts = lzma.LZMACompressor(check=lzma.CHECK_CRC32, filters=_FILTERS), []
    for start in range(0, len(data), _PIECE):
        job.step("Compressing the game", share=0.01)
        parts.append(compressor.compress(data[start : start + _PIECE]))
    return b"".join([*parts, compressor.flush()])


def _kept(folder: Path, job: Job, name: str, data: bytes) -> bytes:
    """A kept file is a hash of the data and the stream together, and then the stream."""
    if len(data) < _PIECE:
        return _compressed(data, job)
    digest = hashlib.sha256(data).digest()
    with suppress(FileNotFoundError):
        kept = (folder / name).read_bytes()
        if kept[:32] == hashlib.sha256(digest + kept[32:]).digest():
            return kept[32:]
    stream = _compressed(data, job)
    replace_whole(folder / name, hashlib.sha256(digest + stream).digest() + stream)
    return stream
