"""A throwaway service on this machine, with one room, and a network that can be made bad."""

import json
import random
import subprocess
import sys
import time
from collections.abc import Callable, Mapping
from importlib.util import find_spec
from pathlib import Path
from threading import Thread

from engine.core.data import GameError
from engine.rooms.line import CALL_SECONDS
from engine.rooms.transport import SILENT, Reply, Request
from engine.rooms.web import Web
from workbench.publish.owner import Owner


class Weather(Web):
    """`lag` is the seconds that a call takes longer. `drops` is the share of calls lost, half on the way back."""

    lag = drops = 0.0

    def exchange(self, request: Request) -> Reply:
        lag, luck = self.lag, random.random()
        time.sleep(lag / 2)
        reply = super().exchange(request) if luck >= self.drops / 2 else Reply(SILENT)
        is_lost = luck < self.drops
        time.sleep(min(2 * lag, CALL_SECONDS) if is_lost else lag / 2)
        return Reply(SILENT) if is_lost else reply


class Rehearsal:
    """Making one and stopping it are quick. The rest blocks."""

    def __init__(self) -> None:
        if not find_spec("fastapi"):
            raise GameError(
                "Playing together needs the room service. Get it with\n\npip install 'playbench[service]'\n\n"
                "or in a checkout, by running ./run serve --help once."
            )
        command = [sys.executable, "-P", "-m", "workbench.cli.tethered"]
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self._url = self._credential = self._room = ""

    def open(self, files: Mapping[str, bytes], progress: Callable[[str, float], None]) -> None:
        progress("Starting a service on this machine", 0)
        assert self.process.stdout
        with self.process.stdout as said:
            facts = json.loads(said.readline() or "{}")
        if "url" not in facts:
            raise GameError("The service did not start. Run “playbench serve” to see why.")
        self._url, self._credential = facts["url"], Path(facts["credential_file"]).read_text("utf-8").strip()
        with Owner(self._url, self._credential) as owner:
            release = owner.publish(owner.draft(files, progress))
            self._room = owner.call("POST", "/rooms", {"release": release["sha256"]})["id"]

    def invite(self, name: str) -> str:
        with Owner(self._url, self._credential) as owner:
            return str(owner.invite(self._room, name)["link"])

    def stop(self) -> None:
        """The service then removes its folder, and ends."""
        assert self.process.stdin
        self.process.stdin.close()
        Thread(target=self.process.wait, daemon=True).start()
