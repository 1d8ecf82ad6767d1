"""Fetching the parts of a release, from the cache where they are in it."""

import re
from concurrent.futures import Future
from functools import partial

from engine.core.data import GameError, Record
from engine.core.pack import Pack
from engine.rooms.line import Job, Line
from engine.rooms.passes import Wallet
from engine.rooms.release import verified
from engine.rooms.transport import Reply, Request

ART_SECONDS, MUSIC_SECONDS = 12, 8


def load_part(line: Line, wallet: Wallet, release: Record, name: str, until: float) -> Job[Pack | None]:
    """None if it does not come in time, or comes damaged."""
    sha256, work = release["parts"][name]["sha256"], line.transport.work
    path = f"/releases/{release['sha256']}/parts/{name}"
    request = Request(line.url, "GET", path, None, line.token, int(release["parts"][name]["size"]))
    if not re.fullmatch("[0-9a-f]{64}", sha256):  # it is about to name a file
        return None

    def send() -> Future[Reply]:
        coming = line.transport.send(request)
        coming.add_done_callback(lambda come: wallet.keep_part(sha256, come.result().content))
        return coming

    if (content := (yield from line.wait(work(partial(wallet.part, sha256)), until))) is None:
        if not (reply := (yield from line.persist(send, until, until - line.clock()))):
            return None
        content = reply.content
    try:
        return (yield from line.wait(work(partial(verified, content, sha256)), until))
    except GameError:
        return None
