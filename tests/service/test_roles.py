"""Every route, called by every kind of caller, on both databases."""

import hashlib
import secrets

import pytest
from sqlalchemy import update

from engine.rooms.addresses import read_invite
from service.app import ROUTERS
from service.tables import credentials
from tests.service.hosting import ok
from tests.service.releasing import drafted, zipped
from tests.service.together import TALLY, Client, room_for, station
from workbench.publish.sources import files_of_documents

STRANGERS = "stranger", "forger", "expired", "removed"
ASSET = b"an asset"

#        a stranger, a member of no room, a member of the room, the owner (who has no seat)
TABLE = {
    "GET /healthz": (200, 200, 200, 200),
    "GET /openapi.json": (200, 200, 200, 200),
    "GET /join": (200, 200, 200, 200),
    "POST /sign-in": (200, 200, 200, 200),
    "GET /sign-in/provider": (404, 404, 404, 404),  # this service has none; see test_provider.py
    "GET /sign-in/callback": (404, 404, 404, 404),
    "GET /session": (401, 200, 200, 200),
    "POST /session/renew": (401, 200, 200, 200),
    "DELETE /session": (401, 200, 200, 409),
    "GET /members": (401, 403, 403, 200),
    "POST /members": (401, 403, 403, 201),
    "POST /members/{member}/invites": (401, 403, 403, 201),
    "DELETE /members/{member}": (401, 403, 403, 200),
    "POST /assets/missing": (401, 403, 403, 200),
    "PUT /assets/{sha256}": (401, 403, 403, 200),
    "POST /validations": (401, 200, 200, 200),
    "POST /drafts": (401, 403, 403, 201),
    "GET /drafts/{draft}": (401, 403, 403, 200),
    "GET /drafts/{draft}/preview": (401, 403, 403, 200),
    "GET /drafts/{draft}/parts/{part}": (401, 403, 403, 200),
    "POST /releases": (401, 403, 403, 200),
    "GET /releases": (401, 200, 200, 200),
    "GET /releases/{sha256}": (401, 404, 200, 200),
    "GET /releases/{sha256}/parts/{part}": (401, 404, 200, 200),
    "GET /rooms": (401, 200, 200, 200),
    "POST /rooms": (401, 403, 403, 201),
    "GET /rooms/{room}": (401, 404, 200, 200),
    "DELETE /rooms/{room}": (401, 403, 403, 200),
    "PUT /rooms/{room}/members/{member}": (401, 403, 403, 200),
    "DELETE /rooms/{room}/members/{member}": (401, 403, 403, 200),
    "POST /rooms/{room}/move": (401, 403, 403, 200),
    "POST /rooms/{room}/control": (401, 404, 200, 404),
    "POST /rooms/{room}/actions": (401, 404, 200, 404),
    "POST /rooms/{room}/sync": (401, 404, 200, 404),
}


@pytest.fixture(scope="module")
def published(host):
    game = secrets.token_hex(8)
    files = files_of_documents(station(game=game))
    draft = drafted(host, files)["draft"]
    release = ok(host.owner.post("/releases", json={"draft": draft}))["sha256"]
    return files, draft, release, host.publish(station("1.1.0", game))["sha256"]


@pytest.fixture(scope="module")
def strangers(host):
    expired, removed = host.member(), host.member()
    with host.sql() as connection:
        connection.execute(update(credentials).where(credentials.c.member == expired.id).values(expires=1))
    ok(host.owner.delete(f"/members/{removed.id}"))
    forger = host.client(host.credential[:-43] + "A" * 43)
    return {"stranger": host.stranger, "forger": forger, "expired": expired, "removed": removed}


def test_the_table_has_a_row_for_every_route(host):
    declared = {
        f"{method} {route.path}" for each in ROUTERS for route in each.routes for method in route.methods
    }
    paths = ok(host.stranger.get("/openapi.json"))["paths"]
    served = {f"{method.upper()} {path}": each for path in paths for method, each in paths[path].items()}
    assert TABLE.keys() | {"GET /join/{file:path}"} == declared | served.keys() | {"GET /openapi.json"}
    assert all(bool(each["security"]) == (TABLE[route][0] == 401) for route, each in served.items())


@pytest.mark.parametrize("route", TABLE)
def test_each_role_gets_only_what_is_its_due(host, published, strangers, route):
    files, draft, release, newer = published
    outsider, seated, other = host.member(), host.member(), host.invite()
    player = Client(seated, room_for(host, release, seated)).join()
    asset = hashlib.sha256(ASSET).hexdigest()
    method, path = route.split()
    sha256 = asset if path.startswith("/assets") else release
    url = path.format(member=other["id"], sha256=sha256, draft=draft, part="core", room=player.room)
    bodies = {
        "POST /sign-in": lambda: {"invite": read_invite(host.invite()["link"])[1]},
        "POST /members": lambda: {"name": "Bo"},
        "POST /assets/missing": lambda: {"assets": [asset]},
        "PUT /assets/{sha256}": lambda: ASSET,
        "POST /validations": lambda: zipped({"game.yaml": b"format: 1\n"}),
        "POST /drafts": lambda: {"files": {"game.yaml": hashlib.sha256(files["game.yaml"]).hexdigest()}},
        "POST /releases": lambda: {"draft": draft},
        "POST /rooms": lambda: {"release": release},
        "POST /rooms/{room}/move": lambda: {"release": newer},
        "POST /rooms/{room}/control": lambda: {"client": player.id},
        "POST /rooms/{room}/actions": lambda: {"client": player.id} | player.action(TALLY),
        "POST /rooms/{room}/sync": lambda: {"client": player.id},
    }
    answers = {}
    for role, client in (strangers | {"outsider": outsider, "seated": seated, "owner": host.owner}).items():
        body = bodies.get(route, lambda: None)()
        sent = {"content" if isinstance(body, bytes) else "json": body}
        answers[role] = client.request(method, url, **sent).status_code
    stranger, *others = TABLE[route]
    expected = dict(zip(("outsider", "seated", "owner"), others, strict=True))
    assert answers == dict.fromkeys(STRANGERS, stranger) | expected


def test_a_stranger_is_turned_away_before_anything_else_is_looked_at(host):
    guarded = [route.split() for route, (stranger, *_) in TABLE.items() if stranger == 401]
    unknown = [("GET", "/docs"), ("GET", "/nowhere"), ("POST", "/healthz"), ("GET", "/healthz/..%2Fmembers")]
    for method, path in guarded + unknown:
        response = host.stranger.request(method, path, content=b"{[" * 40_000)
        assert (response.status_code, response.headers["WWW-Authenticate"]) == (401, "Bearer"), path
