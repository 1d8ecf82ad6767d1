"""A room and its seats as a process holds them, and as they are written down and sent."""

import json
from dataclasses import dataclass, field

from engine.core.data import Value
from engine.rooms.protocol import ARRIVE, NOTICE, plain_player, player_from
from engine.scenes.story.state import Player
from service.rooms.referee import Referee

encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode
_KEPT = "client", "control", "seq", "arrivals", "away", "heard", "revealed", "recent"


@dataclass(eq=False, slots=True)
class Seat:
    member: str
    name: str
    version: int
    client: str = ""
    control: int = 0  # how many clients have had it
    seq: int = 0
    arrivals: int = 0
    away: bool = True  # the player is new, or has left the story by an outcome
    heard: dict[str, Value] = field(default_factory=dict)
    """The shared variables as this player's rules last knew them."""
    revealed: list[int] = field(default_factory=list)
    recent: str = ""
    """The marks of the latest actions' ids, each followed by a space."""
    player: Player | None = None
    shown: str = ""  # the player, as JSON for their own client
    glimpse: str = ""  # and for their peers

    def put(self, player: Player, shown: str = "") -> None:
        before, self.player = self.player, player
        self.shown = shown or encode(plain_player(player))
        if not before or (before.cell, before.facing) != (player.cell, player.facing):
            self.glimpse = encode(
                {"id": self.member, "name": self.name, "cell": player.cell, "facing": player.facing}
            )

    def stored(self) -> str:
        """A JSON list: the player, their dice, and the fields of `_KEPT`."""
        assert self.player
        return f"[{self.shown},{encode([self.player.random, *[getattr(self, name) for name in _KEPT]])[1:]}"

    @classmethod
    def read(cls, member: str, name: str, version: int, stored: str | None) -> "Seat":
        if not stored:
            return cls(member, name, version)
        player, random, *kept = json.loads(stored)
        seat = cls(member, name, version, **dict(zip(_KEPT, kept, strict=True)))
        seat.put(player_from(player, random))
        return seat


@dataclass(eq=False, slots=True)
class LiveRoom:
    id: str
    name: str
    release: str
    story: str
    shared: dict[str, Value]
    version: int
    seats: dict[str, Seat] = field(default_factory=dict)
    referee: Referee | None = None
    rests_until: float = 0
    """By `time.monotonic`. A room whose rules have taken long takes no action for a while."""

    def due(self, seat: Seat) -> str:
        assert seat.player
        return (
            "" if seat.player.ended else ARRIVE if seat.away else "" if seat.heard == self.shared else NOTICE
        )

    def view(self, seat: Seat, present: set[str]) -> str:
        """A `protocol.View` as JSON. Nothing of another seat is in it but its `glimpse`."""
        assert seat.player
        here = seat.player.map
        peers = [
            each.glimpse
            for each in self.seats.values()
            if each is not seat and each.member in present and each.player and each.player.map == here
        ]
        return (
            f'{{"version":{self.version},"release":"{self.release}","story":{encode(self.story)},'
            f'"seq":{seat.seq},"due":"{self.due(seat)}","player":{seat.shown},"shared":{encode(self.shared)},'
            f'"revealed":{seat.revealed},"peers":[{",".join(peers)}]}}'
        )
