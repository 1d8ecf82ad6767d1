"""Web Audio as a mixer. The engine synthesises, and the browser decodes files."""

import json
from typing import Any

import numpy as np

from engine.audio.stream import Stream, pieces
from engine.core.data import Record
from engine.hosts.mixing import Channel

_FILES_KEPT = 3  # of music, which takes 20 MB a minute once it is decoded


class WebMixer:
    def __init__(self, audio: Any) -> None:
        self.claims: dict[int, tuple[int, object]] = {}
        self._audio, self._open = audio, False
        self._decoded: list[tuple[object, Any]] = []  # the last used comes last

    def open(self) -> bool:
        if not self._open:
            self._audio.open()
            self._open = True
        return True

    def is_open(self) -> bool:
        return self._open

    def channel(self, number: int) -> Channel:
        return self._audio.channel(number)

    def whole(self, sound: Record) -> object:
        if "file" in sound:
            return self._excerpt(self._audio.decode(sound["file"]), sound, [(0, sound["length"])])
        return self._audio.sound(np.concatenate([*pieces(sound)]))

    def take(self, stream: Stream, count: int) -> object:
        if "file" not in stream.audio:
            return self._audio.sound(samples) if len(samples := stream.take(count)) else None
        file = stream.audio["file"]
        found = [each for each in self._decoded if each[0] is file] or [(file, self._audio.decode(file))]
        self._decoded = [*(each for each in self._decoded if each[0] is not file), *found][-_FILES_KEPT:]
        return self._excerpt(found[0][1], stream.audio, spans) if (spans := stream.spans(count)) else None

    def _excerpt(self, decoded: Any, audio: Record, spans: list[tuple[int, int]]) -> object:
        return self._audio.excerpt(decoded, json.dumps(spans), audio["volume"] / 100)
