"""What a route can ask for: `service: Served`, and `caller: Member` or `caller: Owner`."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Annotated

from fastapi import Depends, Request
from pydantic import BaseModel, ConfigDict
from sqlalchemy import Connection

from service.credentials import Caller
from service.database import Database
from service.errors import Refused
from service.settings import Settings


@dataclass(eq=False)
class Service:
    settings: Settings
    database: Database
    id: str
    url: str
    """As players reach it, with no slash at the end."""
    reasons: list[Callable[[Connection, str, str], bool]] = field(default_factory=list)
    """A member may read a release if one of these, given the member's id and the release's hash, says so."""
    farewells: list[Callable[[Connection, str], None]] = field(default_factory=list)
    """Each is given the id of a member who is being removed, in that transaction."""


class Body(BaseModel):
    """A request's JSON. A field that is unknown or of another type is refused."""

    model_config = ConfigDict(extra="forbid", strict=True)


async def _service(request: Request) -> Service:
    return request.app.state.service


async def _member(request: Request) -> Caller:
    return request.scope["caller"]


async def _owner(request: Request) -> Caller:
    if not request.scope["caller"].is_owner:
        raise Refused(403, "owner_only", "Only the service's owner may do this.")
    return request.scope["caller"]


Served = Annotated[Service, Depends(_service)]
Member = Annotated[Caller, Depends(_member)]
Owner = Annotated[Caller, Depends(_owner)]
OWNER_ONLY = [Depends(_owner)]
"""The `dependencies` of a route or router that has no use for the caller."""
