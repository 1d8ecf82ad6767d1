"""How a player has chosen to see the game. It changes no pixel of a frame, only how that is presented."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from typing import Any

from engine.core.pack import Pack
from engine.graphics.looks import Look, presets

CHOICES: dict[str, tuple[Any, ...]] = {
    "shaders": (False, True),
    "family": ("light", "full"),
    "supersampling": (1, 3, 6, 9),
    "aspect": ("square", "4:3"),
    "integer_scale": (False, True),
    "filter": ("nearest", "linear"),
    "zoom": tuple(range(9)),
    "fullscreen": (False, True),
    "vsync": (False, True),
    "solid": (False, True),
}
"""The values of every field but `preset`, whose choices depend on the game: see `Video.choices`."""


@dataclass(frozen=True)
class Video:
    shaders: bool = False
    family: str = "light"
    preset: str = "default"
    supersampling: int = 1
    """1 is off. Otherwise the picture is made at that many times the game's size, then fitted by Lanczos."""
    aspect: str = "square"
    integer_scale: bool = True
    filter: str = "nearest"
    zoom: int = 0
    """The window's size in multiples of the game's. 0 suits it to the desktop."""
    fullscreen: bool = False
    vsync: bool = True
    solid: bool = True
    """Whether battles that have a land are shown in 3D."""

    @classmethod
    def of(cls, pack: Pack, stored: Mapping[str, Any] | None = None) -> "Video":
        """A game's defaults, and over them whichever of the stored values are valid."""
        video = cls()
        for values in (_defaults(pack), stored or {}):
            for field in asdict(video):
                value = values.get(field)
                if type(value) is type(getattr(video, field)) and value in video.choices(field, pack):
                    video = video.having(field, value, pack)
        return video

    def choices(self, field: str, pack: Pack) -> tuple[Any, ...]:
        return tuple(presets(pack, self.family)) if field == "preset" else CHOICES[field]

    def having(self, field: str, value: Any, pack: Pack) -> "Video":
        """With one field changed. A family that lacks the preset starts at its first."""
        video = replace(self, **{field: value})
        names = video.choices("preset", pack)
        return video if video.preset in names else replace(video, preset=names[0])

    def cycled(self, field: str, pack: Pack, step: int = 1) -> "Video":
        """With a field at its next choice, going round."""
        choices, value = self.choices(field, pack), getattr(self, field)
        at = choices.index(value) if value in choices else 0
        return self.having(field, choices[(at + step) % len(choices)], pack)

    def look(self, pack: Pack) -> Look | None:
        """The preset in use, if shaders are on. One that an edit has removed gives way to the first."""
        if not self.shaders:
            return None
        found = presets(pack, self.family)
        return found.get(self.preset) or next(iter(found.values()))


def _defaults(pack: Pack) -> dict[str, Any]:
    """The game document's video settings, as `Video` names them."""
    chosen = pack.game["video"]
    family, preset = chosen["built_in"].split(" ", 1)
    if own := pack["shader"].get(chosen["own"]):
        family, preset = own["family"], chosen["own"]
    times = {"3x": 3, "6x": 6, "9x": 9}.get(chosen["supersampling"], 1)
    return {**chosen, "family": family, "preset": preset, "supersampling": times}
