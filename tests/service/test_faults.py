"""Players count in a story while the network misbehaves and processes are killed.

FAULT_SEED picks the faults, and FAULT_KILLS how long the run is. The order of events is left to the machine.
"""

import asyncio
import json
import os
import sys
from collections import Counter
from contextlib import ExitStack
from random import Random

import pytest

from engine.rooms.protocol import ADOPT, RETRY, remedy
from tests.service import hosting
from tests.service.crowd import Wire, seated
from tests.service.hosting import Host, running_postgres
from tests.service.together import TALLY, station

SEED, KILLS = int(os.environ.get("FAULT_SEED", "1")), int(os.environ.get("FAULT_KILLS", "3"))
WITHOUT_RECEIPTS = """
import runpy
from service.rooms.batch import Batch
assert Batch._first_receipt
Batch._first_receipt = lambda *_: ""
runpy.run_module("workbench", run_name="__main__")
"""


class Counting:
    """A player who follows the protocol, and counts the actions that were acknowledged."""

    def __init__(self, run, room, token, seed):
        self.run, self.room, self.token, self.random = run, room, token, Random(seed)
        self.counted, self.receipts = 0, {}

    async def deliver(self, route, message, host, delay=0):
        """The status and the body. A process that is dead is a 503."""
        await asyncio.sleep(delay)
        try:
            wire = await Wire.to(host.port)
            try:
                status, body = await wire.post(f"/rooms/{self.room}/{route}", self.token, message)
            finally:
                wire.transport.close()
        except OSError:
            self.run.faults["cut off"] += 1
            return 503, {"error": {"code": ""}}
        body = json.loads(body)
        if "receipt" in body:
            self.receipts.setdefault(message["id"], set()).add(json.dumps(body["receipt"]))
        return status, body

    async def call(self, route, **message):
        """Whether it was taken."""
        random, run, message = self.random, self.run, message | {"client": "only"}
        while True:
            fault = random.choices(
                ["none", "lost request", "lost answer", "doubled", "late"], [4, 1, 1, 1, 1]
            )[0]
            run.faults[fault] += 1
            if fault in ("doubled", "late"):
                delay = random.uniform(0.01, 0.5) * (fault == "late")
                run.tasks.create_task(self.deliver(route, message, random.choice(run.hosts), delay))
            if fault in ("lost request", "late"):
                continue
            status, body = await self.deliver(route, message, random.choice(run.hosts))
            if fault == "lost answer":
                continue
            if status == 200:
                self.view = body.get("view", body)
                return True
            if (way := remedy(status, body["error"]["code"])) == ADOPT:
                self.view = body["error"]["view"]
                return False
            assert way == RETRY, body
            await asyncio.sleep(0.2)

    async def act(self, intent):
        id_, view = f"{self.random.getrandbits(64):x}", self.view
        return await self.call("actions", id=id_, seq=view["seq"] + 1, release=view["release"], intent=intent)

    async def play(self):
        await self.call("control")
        await self.act("arrive")
        while not self.run.over:
            if self.random.random() < 0.2:
                await self.act(f"walk {self.random.randrange(6)} {self.random.randrange(1, 6)}")
            elif await self.act(TALLY):
                self.counted += 1
            await asyncio.sleep(0.02)


class Run:
    def __init__(self, hosts, cluster=None):
        self.hosts, self.cluster, self.faults, self.over = hosts, cluster, Counter(), False
        places = seated(hosts[0], hosts[0].publish(station())["sha256"], rooms=3)
        self.players = [Counting(self, *each, f"{SEED}/{number}") for number, each in enumerate(places)]

    async def _progress(self, actions):
        goal = sum(each.counted for each in self.players) + actions
        while sum(each.counted for each in self.players) < goal:
            await asyncio.sleep(0.003)

    async def play(self, kills):
        """With PostgreSQL, every third kill is of the database."""
        random = Random(SEED)
        async with asyncio.timeout(120 + 60 * kills), asyncio.TaskGroup() as self.tasks:
            playing = [self.tasks.create_task(each.play()) for each in self.players]
            for number in range(kills):
                await self._progress(random.randrange(50, 150))
                if self.cluster and number % 3 == 2:
                    await asyncio.to_thread(self.cluster.stop)
                    await asyncio.to_thread(self.cluster.start)
                else:
                    (victim := self.hosts[number % len(self.hosts)]).kill()
                    await asyncio.to_thread(victim.start)
            await self._progress(100)
            self.over = True
            await asyncio.wait(playing)
        async with asyncio.TaskGroup() as self.tasks:  # now that every late copy has come
            for each in self.players:
                await each.call("sync")

    def check(self):
        for player in self.players:
            assert player.view["player"]["variables"]["mine"] == player.counted > 0, "a player's count"
            total = sum(each.counted for each in self.players if each.room == player.room)
            assert player.view["shared"]["total"] == total, "a room's count"
            assert all(len(each) == 1 for each in player.receipts.values()), "one receipt for an action"


@pytest.mark.parametrize("database", ["sqlite", "postgresql"])
def test_no_acknowledged_action_is_lost_and_none_is_applied_twice(database, tmp_path):
    with ExitStack() as stack:
        cluster = stack.enter_context(running_postgres()) if database == "postgresql" else None
        url = cluster.new_database() if cluster else ""
        run = Run([stack.enter_context(Host(tmp_path / "data", url)) for _ in range(1 + bool(url))], cluster)
        asyncio.run(run.play(KILLS))
    run.check()
    assert len(run.faults) == 6
    print(sum(each.counted for each in run.players), "counted", dict(run.faults))


def test_the_run_fails_without_the_receipt_check(tmp_path, monkeypatch):
    monkeypatch.setattr(hosting, "PLAYBENCH", [sys.executable, "-c", WITHOUT_RECEIPTS])
    with Host(tmp_path / "data") as host:
        run = Run([host])
        asyncio.run(run.play(kills=0))
    with pytest.raises(AssertionError, match="count"):
        run.check()
