"""A pack: a whole game, ready to play. It is plain data, holds no code, and never changes."""

import zlib
from dataclasses import dataclass

from engine.core import serial
from engine.core.data import GameError, Record

_MAGIC = b"playbench pack 1\n"


@dataclass(frozen=True, eq=False)
class Pack:
    content: dict[str, dict[str, Record]]
    """Compiled documents by kind and name. Two packs share the objects of what did not change."""

    def __getitem__(self, kind: str) -> dict[str, Record]:
        return self.content[kind]

    @property
    def game(self) -> Record:
        return self.content["game"]["game"]

    def to_bytes(self) -> bytes:
        return _MAGIC + zlib.compress(serial.to_bytes(self.content), 1)

    @classmethod
    def from_bytes(cls, content: bytes) -> "Pack":
        if not content.startswith(_MAGIC):
            raise GameError("This is not a game pack that this version can play.")
        try:
            return cls(serial.from_bytes(zlib.decompress(content[len(_MAGIC) :])))
        except (zlib.error, ValueError) as error:
            raise GameError(f"The game pack is damaged ({error}).") from None
