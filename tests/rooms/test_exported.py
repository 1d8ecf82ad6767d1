import json
import os
import socket
import ssl
import subprocess
from collections import deque
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from select import select
from socketserver import BaseRequestHandler, ThreadingTCPServer
from threading import Thread

import pytest

from engine.content.build import build_folder
from engine.scenes.story.core import Story
from tests.certificates import certificate
from tests.rooms.rig import seated
from tests.service.together import DOOR, station
from workbench.export import export_game

BEACON = Path(__file__).parents[2] / "projects" / "beacon"


@cache
def beacon():
    return build_folder(BEACON)


@pytest.fixture(scope="module")
def exported(tmp_path_factory):
    return export_game(beacon(), tmp_path_factory.mktemp("export") / "out")


def launch(exported, home, *options, steps=(), **environment):
    home.mkdir(exist_ok=True)
    (home / "steps.txt").write_text("\n".join(steps))
    return subprocess.Popen(
        [exported.executable, "--headless", "--intents", home / "steps.txt", *options],
        env={"PATH": "", "HOME": os.fspath(home), **environment},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    )


def ending(process):
    """Its report, or if it failed, what it said."""
    out, error = process.communicate(timeout=120)
    return error if process.returncode else json.loads(out)


def way_to(story, player, room, flag):
    """The fewest intents after which a flag is set and nobody is talking, and the states then."""
    todo, seen = deque([([], player, room)]), set()
    while True:
        steps, player, room = todo.popleft()
        if (player.variables | room.variables)[flag] and not player.dealing:
            return steps, player, room
        for intent in story.available(player, room):
            after, shared, _ = story.apply(player, room, intent)
            key = after._replace(told={}).key() if not after.dealing else after.key(), shared.key()
            if intent.kind != "leave" and key not in seen:
                seen.add(key)
                todo.append(([*steps, str(intent)], after, shared))


@cache
def shares():
    """Ann and Ben take turns at the shared work, each waiting for the other's. Both then earn a badge."""
    story, steps = Story(beacon(), "beacon"), {"Ann": ["meet Ben"], "Ben": []}
    first, room, _ = story.start()
    players = dict.fromkeys(steps, first)
    work = [("Ann", "power_on"), ("Ben", "lens_set"), ("Ben", "dish_aimed"), ("Ann", "beacon_lit")]
    badge = "knows_first", "knows_second", "knows_third", "signed"
    for name, flag in work + [(name, flag) for name in steps for flag in badge]:
        way, players[name], room = way_to(story, players[name], room, flag)
        steps[name] += way
        if flag in room.variables:
            steps["Ben" if name == "Ann" else "Ann"].append(f"wait {flag}=true")
    return steps


def test_two_exported_clients_finish_beacon_together(host, exported, tmp_path):
    room, *invites = seated(host, host.publish(BEACON), *shares())
    games = [
        launch(exported, tmp_path / name, invite["link"], steps=steps)
        for (name, steps), invite in zip(shares().items(), invites, strict=True)
    ]
    for end in [ending(each) for each in games]:
        assert isinstance(end, dict), end
        assert (end["scene"], end["room"]["id"], end["room"]["ended"]) == ("the end", room, "keeper")
        assert end["variables"]["beacon_lit"] and end["room"]["inventory"]["badge"] == 1
    assert ending(launch(exported, tmp_path / "Ann", "--join"))["room"]["ended"] == "keeper"


def test_an_exported_game_joins_in_its_window(service, exported, tmp_path):
    _, ann, ben = seated(service, service.publish(station()), "Ann", "Ben")
    with subprocess.Popen(
        [exported.executable, ann["link"]], env=os.environ | {"SDL_AUDIODRIVER": "dummy"}
    ) as game:
        met = ending(launch(exported, tmp_path, ben["link"], steps=["meet Ann"]))
        game.terminate()
    assert (game.returncode, met["room"]["peers"]) == (0, ["Ann"])


@contextmanager
def behind_tls(port, pem):
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(pem)

    class Relay(BaseRequestHandler):
        def handle(self):
            with (
                suppress(OSError),
                context.wrap_socket(self.request, server_side=True) as outer,
                socket.create_connection(("127.0.0.1", port)) as inner,
            ):
                other = {outer: inner, inner: outer}
                while piece := (source := select(list(other), [], [])[0][0]).recv(1 << 16):
                    other[source].sendall(piece)

    with ThreadingTCPServer(("127.0.0.1", 0), Relay) as server:
        Thread(target=server.serve_forever, args=[0.01]).start()
        try:
            yield server.server_address[1]
        finally:
            server.shutdown()


def test_an_exported_game_reaches_https_only_with_a_verified_certificate(service, exported, tmp_path):
    secret = seated(service, service.publish(station()), "Ann")[1]["link"].partition("#")[2]
    pem = certificate(tmp_path / "service.pem", "localhost")
    with behind_tls(service.port, pem) as port:
        link, misnamed = (f"https://{name}:{port}/join#{secret}" for name in ("localhost", "127.0.0.1"))
        trusting = {"SSL_CERT_FILE": str(pem)}
        assert "cannot be verified" in ending(launch(exported, tmp_path, link))
        assert "cannot be verified" in ending(launch(exported, tmp_path, misnamed, **trusting))
        assert ending(launch(exported, tmp_path, link, steps=["walk 2 2"], **trusting))["room"]["cell"] == [
            2,
            2,
        ]
        refused = ending(launch(exported, tmp_path, "--join", steps=["# Too soon", DOOR], **trusting))
    assert "steps.txt:2: The service refused “exit 5”" in refused
    assert "steps.txt:1: “dance” is not an intent" in ending(
        launch(exported, tmp_path, link, steps=["dance"])
    )
    assert "must start with https://" in ending(
        launch(exported, tmp_path, f"http://rooms.invalid/join#{secret}")
    )
    authorities = ssl.create_default_context(cafile=exported.folder / "player" / "ssl" / "cacert.pem")
    assert len(authorities.get_ca_certs()) > 50 and exported.archive.stat().st_size < 40e6
