"""The room service on both databases: waits under a steady load, and saturation beside a bare endpoint.

ROOM_SECONDS sets the length of the steady runs.
"""

import asyncio
import os
import resource
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from statistics import median

import uvloop

from tests.benchmarks.figures import Figure
from tests.benchmarks.load import Player, paced, saturated
from tests.service.crowd import Wire, seated
from tests.service.hosting import Host, running_postgres
from tests.service.together import station

ROOMS, SECONDS, BURST = 100, int(os.environ.get("ROOM_SECONDS", "10")), 4
COPIES = {  # of every room, with its players' states and receipts
    "rooms": "id || '{n}', name, release, story, shared, version FROM rooms WHERE length(id) = 16",
    "members": "id || '{n}', name, email, subject, added, removed FROM members WHERE length(id) = 16",
    "credentials": "digest || '{n}', member || '{n}', expires FROM credentials WHERE length(member) = 16",
    "seats": "room || '{n}', member || '{n}', version, state FROM seats WHERE length(room) = 16",
    "receipts": "room || '{n}', member || '{n}', slot, seq, action, intent, receipt FROM receipts "
    "WHERE length(room) = 16",
}


def cpu_seconds(process):
    fields = Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


@contextmanager
def bare_endpoint(host):
    command = [sys.executable, "-m", "tests.benchmarks.peers.bare_endpoint", host.data, host.database]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        try:
            yield process, int(process.stdout.readline())
        finally:
            process.kill()


async def steady(name, players):
    waits = await paced(players, SECONDS)
    return [
        Figure(f"{name}, median", median(waits)),
        Figure(f"{name}, p99", waits[len(waits) * 99 // 100], limit=100),
    ]


async def side_by_side(name, host, players, rounds):
    others = [Player(each.room, each.token, each.release, number) for number, each in enumerate(players)]
    with bare_endpoint(host) as (bare, port):
        for each in others:
            each.wire = await Wire.to(port)
        sides = [(host.process, players, [], []), (bare, others, [], [])]
        for number in range(rounds + 1):  # the first warms up
            for process, crowd, times, costs in sides[:: 1 if number % 2 else -1]:
                before = cpu_seconds(process)
                count, seconds = await saturated(crowd, BURST if number else 1)
                times.append(seconds / count * 1e6)
                costs.append((cpu_seconds(process) - before) / count * 1e6)
        for each in others:
            each.wire.transport.close()
    (time, cost), (bare_time, bare_cost) = ([median(each[1:]) for each in side[2:]] for side in sides)
    rates = f"{1e6 / time:,.0f} and {1e6 / bare_time:,.0f} a second"
    return [
        Figure(f"{name}, a durable action at saturation ({rates})", time, bare_time, "bare FastAPI", "µs", 2),
        Figure(f"{name}, the serving process's CPU for one", cost, bare_cost, "bare FastAPI", "µs"),
    ]


def store_tenfold(host):
    for number in range(9):
        with host.sql() as connection:
            for table, rows in COPIES.items():
                connection.exec_driver_sql(f"INSERT INTO {table} SELECT {rows.format(n=number)}")


async def run(name, host, rounds):
    release = host.publish(station())["sha256"]
    players = [Player(*each, release, number) for number, each in enumerate(seated(host, release, ROOMS))]
    await asyncio.gather(*(each.join(host.port) for each in players))
    figures = await steady(f"{name}, {ROOMS} rooms of 8 acting each second", players)
    figures += await side_by_side(name, host, players, rounds)
    await asyncio.to_thread(store_tenfold, host)
    for each in players:
        each.wire.transport.close()
    await asyncio.gather(*(each.join(host.port) for each in players))
    return figures + await steady(f"{name}, the same with {ROOMS * 10:,} rooms stored", players)


def measure(session):
    most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    with Host(session.scratch() / "data") as host:
        yield from uvloop.run(run("SQLite", host, session.rounds))
    with running_postgres() as cluster, Host(session.scratch() / "data", cluster.new_database()) as host:
        yield from uvloop.run(run("PostgreSQL", host, session.rounds))
