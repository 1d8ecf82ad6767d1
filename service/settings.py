"""What the host chooses."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

DAY = 24 * 60 * 60


@dataclass(frozen=True)
class Limits:
    """docs/hosting.md explains each. `serve --limit NAME=N` changes one."""

    body_bytes: int = 64 * 1024
    owner_body_bytes: int = 4 * 1024 * 1024
    asset_bytes: int = 64 * 1024 * 1024
    project_bytes: int = 512 * 1024 * 1024
    project_files: int = 20_000
    json_depth: int = 32
    body_seconds: int = 30
    member_rate: int = 500
    stranger_rate: int = 20
    check_seconds: int = 300
    check_megabytes: int = 4096
    capability_seconds: int = DAY
    invite_seconds: int = 7 * DAY


@dataclass(frozen=True)
class Provider:
    """An OpenID Connect provider."""

    issuer: str
    client_id: str
    client_secret: str = field(default="", repr=False)
    group: str = ""
    """Anyone in it is a member. With none, only those whose email address the owner has listed."""
    groups_claim: str = "groups"
    scope: str = "openid email profile"


@dataclass(frozen=True)
class Settings:
    data: Path
    inspector: str
    """The module that checks and compiles a project, in a process of its own. See `service.inspection`."""
    database: str = field(default="", repr=False)
    host: str = "127.0.0.1"
    port: int = 0
    public_url: str = ""
    """The address that players use, if it is not the one listened on."""
    provider: Provider | None = None
    limits: Limits = Limits()
    player: Callable[[], Mapping[str, bytes]] = dict
    """Makes the files of the browser's client, by path, or raises GameError. It may take minutes."""
