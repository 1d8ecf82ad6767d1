"""A light load of players, each on a connection of their own."""

import asyncio
import json
import time
from itertools import cycle
from random import Random

from tests.service.crowd import Wire
from tests.service.together import ANN, TALLY


class Player:
    """Walks, counts in a shared variable, and goes through a conversation, round and round."""

    def __init__(self, room, token, release, seed):
        self.room, self.token, self.release, self.seq = room, token, release, 0
        self.random = random = Random(seed)
        walks = [f"walk {random.randrange(7)} {random.randrange(1, 7)}" for _ in range(4)]
        self.intents = cycle([*walks[: 1 + seed % 4], TALLY, ANN, "next", "next", "choose 0", "next", *walks])

    async def join(self, port):
        self.wire = await Wire.to(port)
        status, body = await self.wire.post(f"/rooms/{self.room}/control", self.token, {"client": "load"})
        assert status == 200, body
        self.seq = (view := json.loads(body))["seq"]
        if view["due"] == "arrive":
            await self.act("arrive")

    async def act(self, intent=""):
        self.seq += 1
        action = {"client": "load", "id": f"{self.seq:032x}", "seq": self.seq, "release": self.release}
        action["intent"] = intent or next(self.intents)
        status, body = await self.wire.post(f"/rooms/{self.room}/actions", self.token, action)
        assert status == 200, body


async def paced(players, seconds):
    """Milliseconds for each action, one a second for each player, from when it was due. A stall thus counts in full."""
    waits, start = [], time.perf_counter() + 0.2

    async def play(player):
        phase = start + player.random.random()
        for due in (phase + second for second in range(seconds)):
            await asyncio.sleep(due - time.perf_counter())
            due = min(due, time.perf_counter())  # a timer may be a little early
            await player.act()
            waits.append((time.perf_counter() - due) * 1000)

    await asyncio.gather(*map(play, players))
    return sorted(waits)


async def saturated(players, seconds):
    """How many actions were answered, and in how many seconds, with each player acting again at once."""
    before, start = sum(each.seq for each in players), time.perf_counter()

    async def play(player):
        while time.perf_counter() < start + seconds:
            await player.act()

    await asyncio.gather(*map(play, players))
    return sum(each.seq for each in players) - before, time.perf_counter() - start
