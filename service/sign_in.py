"""Trading an invite for a capability, and renewing that."""

import hmac
import secrets
from typing import Annotated

from fastapi import APIRouter
from fastapi.responses import HTMLResponse
from pydantic import StringConstraints
from sqlalchemy import delete, insert, or_, select, update

from engine.core.data import Record
from service.context import Body, Member, Served, Service
from service.credentials import Caller, digest_of
from service.database import now
from service.errors import Refused
from service.members import PRESENT
from service.pages import invitation
from service.tables import credentials, invites, members

router = APIRouter(tags=["signing in"])


class SignIn(Body):
    invite: Annotated[str, StringConstraints(min_length=1, max_length=200)]
    attempt: Annotated[str, StringConstraints(min_length=16, max_length=200)] | None = None


def _session(service: Service, caller: Caller) -> Record:
    return {
        "service": service.id,
        "member": {"id": caller.id, "name": caller.name, "role": "owner" if caller.is_owner else "member"},
        "expires": caller.expires,
        "expires_in": caller.expires and caller.expires - now(),
    }


@router.get("/join")
async def join() -> HTMLResponse:
    """What a browser shows for an invite link. Opening it does not use the invite up."""
    return invitation("You are invited", "There is a place for you in a shared story.")


@router.post("/sign-in")
def sign_in(service: Served, given: SignIn) -> Record:
    """`attempt` is a secret of the client's own making. Sending the same pair again gives the same token."""
    attempt = given.attempt or secrets.token_hex()
    token = hmac.new(given.invite.encode(), attempt.encode(), "sha256").hexdigest()
    with service.database.write() as connection:
        member = connection.scalar(
            delete(invites)
            .where(invites.c.digest == digest_of(given.invite), invites.c.expires > now())
            .where(or_(invites.c.challenge.is_(None), invites.c.challenge == digest_of(attempt)))
            .returning(invites.c.member)
        )
        if member:
            expires = now() + service.settings.limits.capability_seconds
            connection.execute(
                delete(credentials).where(credentials.c.member == member, credentials.c.expires <= now())
            )
            connection.execute(
                insert(credentials).values(digest=digest_of(token), member=member, expires=expires)
            )
        row = connection.execute(
            select(credentials.c.digest, members.c.id, members.c.name, credentials.c.expires)
            .join_from(credentials, members)
            .where(credentials.c.digest == digest_of(token), credentials.c.expires > now(), PRESENT)
        ).first()
    if row is None:
        raise Refused(401, "bad_invite", "This invite is used, expired or withdrawn. Ask for a new one.")
    return {"token": token} | _session(service, Caller(*row))


@router.get("/session")
async def session(service: Served, caller: Member) -> Record:
    return _session(service, caller)


@router.post("/session/renew")
def renew(service: Served, caller: Member) -> Record:
    """The same token lasts another day from now. The provider is not asked."""
    if not caller.is_owner:
        caller = caller._replace(expires=now() + service.settings.limits.capability_seconds)
        with service.database.write() as connection:
            mine = credentials.c.digest == caller.digest
            connection.execute(update(credentials).where(mine).values(expires=caller.expires))
    return _session(service, caller)


@router.delete("/session")
def sign_out(service: Served, caller: Member) -> Record:
    if caller.is_owner:
        raise Refused(409, "is_owner", "Replace the owner's credential with serve --new-owner-credential.")
    with service.database.write() as connection:
        connection.execute(delete(credentials).where(credentials.c.digest == caller.digest))
    return {}
