"""The owner lists, invites and removes members."""

import secrets
from typing import Annotated

from fastapi import APIRouter
from pydantic import StringConstraints
from sqlalchemy import Connection, delete, exists, insert, select, update

from engine.core.data import Record
from engine.rooms.addresses import invite_link
from service.context import OWNER_ONLY, Body, Served, Service
from service.credentials import OWNER, digest_of
from service.database import now
from service.errors import Refused, not_found
from service.tables import credentials, invites, members

router = APIRouter(tags=["members"], dependencies=OWNER_ONLY)
LONGEST_NAME = 60
PRESENT = members.c.removed.is_(None)


class Newcomer(Body):
    name: Annotated[
        str, StringConstraints(strip_whitespace=True, max_length=LONGEST_NAME, pattern=r"^[^\p{Cc}]+$")
    ]
    email: Annotated[str, StringConstraints(max_length=254, pattern=r"^[^@\s]+@[^@\s]+$")] | None = None


def add_member(connection: Connection, name: str, email: str | None) -> str:
    member = secrets.token_hex(8)
    connection.execute(insert(members).values(id=member, name=name, email=email, added=now()))
    return member


def add_invite(connection: Connection, member: str, expires: int, challenge: str | None = None) -> str:
    secret = secrets.token_urlsafe(32)
    connection.execute(delete(invites).where(invites.c.member == member, invites.c.expires <= now()))
    connection.execute(
        insert(invites).values(digest=digest_of(secret), member=member, expires=expires, challenge=challenge)
    )
    return secret


def _invited(service: Service, connection: Connection, member: str, name: str) -> Record:
    expires = now() + service.settings.limits.invite_seconds
    link = invite_link(service.url, add_invite(connection, member, expires))
    return {"id": member, "name": name, "link": link, "expires": expires}


def _name_of(connection: Connection, member: str) -> str:
    if member == OWNER:
        raise Refused(409, "is_owner", "The owner cannot be invited or removed.")
    name = connection.scalar(
        select(members.c.name).where(members.c.id == member, PRESENT).with_for_update(key_share=True)
    )
    if name is None:
        raise not_found("member")
    return name


@router.get("/members")
def list_members(service: Served) -> Record:
    signed_in = exists().where(credentials.c.member == members.c.id, credentials.c.expires > now())
    query = select(*members.c["id", "name", "email", "added"], signed_in.label("signed_in"))
    query = query.where(PRESENT, members.c.id != OWNER).order_by(members.c.added, members.c.name)
    with service.database.read() as connection:
        return {"members": [dict(row) for row in connection.execute(query).mappings()]}


@router.post("/members", status_code=201)
def invite(service: Served, newcomer: Newcomer) -> Record:
    """Adds a member, who can be put in a room at once, and gives their single-use link."""
    email = newcomer.email and newcomer.email.lower()
    with service.database.alone() as connection:
        if email and connection.scalar(select(members.c.id).where(members.c.email == email, PRESENT)):
            raise Refused(409, "email_taken", "Another member has this email address.")
        return _invited(service, connection, add_member(connection, newcomer.name, email), newcomer.name)


@router.post("/members/{member}/invites", status_code=201)
def invite_again(service: Served, member: str) -> Record:
    """A new link for the same member. An earlier one that is still unused stops working."""
    with service.database.write() as connection:
        name = _name_of(connection, member)
        connection.execute(delete(invites).where(invites.c.member == member))
        return _invited(service, connection, member, name)


@router.delete("/members/{member}")
def remove(service: Served, member: str) -> Record:
    with service.database.write() as connection:
        name = _name_of(connection, member)
        connection.execute(update(members).where(members.c.id == member).values(removed=now()))
        for table in (invites, credentials):
            connection.execute(delete(table).where(table.c.member == member))
        for farewell in service.farewells:
            farewell(connection, member)
    return {"id": member, "name": name}
