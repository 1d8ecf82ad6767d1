"""Who acts when.

A battle plays as if every actor acted in every tick, in order. Acting with nothing to do changes nothing, so each
asks to be woken only when it might have something to do. Waking too soon is harmless, and no wake-up is state.
"""

from heapq import heappush
from typing import Final

NEVER: Final = (1 << 30) - 1
ID_BITS: Final = 24
ORDER_BITS: Final = ID_BITS + 4
BARRIERS, BASE, WAVES, ALARMS, ENEMIES, SHOTS, GUARDS, TOWERS, REFEREE = (n << ID_BITS for n in range(9))
"""The parts of a tick. Within one, actors go by id."""


class Actor:
    def __init__(self, order: int) -> None:
        self.order = order
        self.wake = NEVER

    def act(self, tick: int) -> None:
        """Do what is due, and ask to be woken again."""


class Agenda:
    def __init__(self) -> None:
        self.heap = [NEVER << ORDER_BITS]
        self.actors: dict[int, Actor] = {}
        self.now = 0
        """The moment being played: a tick, and an order within it."""

    def close(self, tick: int) -> None:
        self.now = (tick + 1 << ORDER_BITS) - 1

    def wake(self, actor: Actor, tick: int = 0) -> None:
        """No later than a tick, or at the actor's next turn if that one has passed."""
        if tick < actor.wake:
            moment = tick << ORDER_BITS | actor.order
            if moment <= self.now:
                tick = (self.now - actor.order >> ORDER_BITS) + 1
                if tick >= actor.wake:
                    return
                moment = tick << ORDER_BITS | actor.order
            actor.wake = tick
            self.actors[moment] = actor
            heappush(self.heap, moment)
