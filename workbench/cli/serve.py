"""`playbench serve`."""

import json
import os
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import fields
from importlib.util import find_spec
from pathlib import Path

from engine.core.data import GameError
from engine.hosts import commands
from engine.hosts.commands import UsageError
from engine.hosts.files import readable
from engine.rooms.addresses import safe_url
from service.settings import Limits, Provider, Settings
from workbench.publish.local import announced


def add_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--data", metavar="DIR", type=Path, required=True, help="for the owner's credential, and SQLite")
    add("--port", metavar="N", type=commands.count, default=8750, help="default: 8750; 0 takes a free one")
    add("--host", metavar="ADDRESS", default="127.0.0.1", help="default: 127.0.0.1")
    add("--database", metavar="URL", default="", help="postgresql://USER@HOST/NAME; default: SQLite")
    add("--public-url", metavar="URL", default="", help="the address that players use, behind a proxy")
    add("--limit", metavar="NAME=N", action="append", default=[], help="change a limit")
    add("--new-owner-credential", action="store_true", help="replace the owner's credential, and exit")
    add("--oidc-issuer", metavar="URL", help="an OpenID Connect provider that members may sign in with")
    add("--oidc-client", metavar="ID", help="its secret, if it has one, is $PLAYBENCH_OIDC_SECRET")
    add("--oidc-group", metavar="NAME", default="", help="admit this group, besides listed email addresses")
    add("--oidc-groups-claim", metavar="NAME", default=Provider.groups_claim)
    add("--oidc-scope", metavar="WORDS", default=Provider.scope)


def _limits(given: list[str]) -> Limits:
    names, chosen = [each.name for each in fields(Limits)], {}
    for name, _, value in (each.partition("=") for each in given):
        if name not in names or not value.isdecimal() or len(value) > 12 or not int(value):
            raise UsageError(f"--limit takes NAME=N, with N above 0. The names are {', '.join(names)}.")
        chosen[name] = int(value)
    return Limits(**chosen)


def _provider(options: Namespace) -> Provider | None:
    if not (options.oidc_issuer or options.oidc_client or options.oidc_group):
        return None
    if not (options.oidc_issuer and options.oidc_client):
        raise UsageError("A provider needs both --oidc-issuer and --oidc-client.")
    return Provider(
        usable_url(options.oidc_issuer),
        options.oidc_client,
        os.environ.get("PLAYBENCH_OIDC_SECRET", ""),
        options.oidc_group,
        options.oidc_groups_claim,
        options.oidc_scope,
    )


def usable_url(given: str) -> str:
    try:
        return safe_url(given)
    except GameError as error:
        raise UsageError(str(error)) from None


def _player() -> dict[str, bytes]:
    from workbench.export.room_player import room_player  # a service that no browser visits never needs it

    return room_player()


def serve(options: Namespace) -> None:
    if options.port > 65535:
        raise UsageError("--port must be at most 65535.")
    settings = Settings(
        data=options.data.absolute(),
        inspector="workbench.publish.inspector",
        database=options.database,
        host=options.host,
        port=options.port,
        public_url=options.public_url and usable_url(options.public_url),
        provider=_provider(options),
        limits=_limits(options.limit),
        player=_player,
    )
    if not find_spec("fastapi"):
        raise UsageError("The service's libraries are missing. Install playbench[service].")
    from service import server
    from service.credentials import OWNER_FILE

    file = settings.data / OWNER_FILE

    def say(facts: dict[str, str], text: str) -> None:
        text += f" The owner's credential is in {file}" if file.exists() else ""
        facts |= {"credential_file": readable(file)}
        print(json.dumps(facts) if options.json else readable(text), flush=True)

    @contextmanager
    def running(url: str) -> Iterator[None]:
        with announced(url, file):
            say({"url": url}, f"Serving at {url} until Ctrl+C.")
            yield

    if options.new_owner_credential:
        if not settings.data.is_dir():
            raise UsageError(f"{settings.data} is not a service's data folder.")
        server.replace_owner_credential(settings)
        say({}, "The old credential no longer works.")
    else:
        server.serve(settings, running)
