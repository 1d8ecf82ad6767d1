"""Secrets: making them, and finding out whose one is."""

import asyncio
import hashlib
import secrets
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import bindparam, delete, insert, or_, select

from engine.rooms.addresses import service_of
from engine.rooms.passes import write_private
from service.database import Database, now
from service.tables import credentials, facts, members

OWNER = "owner"
OWNER_FILE = "owner.credential"
_HOLDERS = (
    select(credentials.c.digest, members.c.id, members.c.name, credentials.c.expires)
    .join_from(credentials, members)
    .where(
        credentials.c.digest.in_(bindparam("digests", expanding=True)),
        members.c.removed.is_(None),
        or_(credentials.c.expires.is_(None), credentials.c.expires > bindparam("now")),
    )
)


class Caller(NamedTuple):
    """Someone who is signed in. The owner is a member too, with the id `OWNER`."""

    digest: str
    id: str
    name: str
    expires: int | None

    @property
    def is_owner(self) -> bool:
        return self.id == OWNER


def digest_of(secret: str) -> str:
    """Secrets are 256 random bits, so they need no salt and no slow hash."""
    return hashlib.sha256(secret.encode()).hexdigest()


class Doorman:
    """Nothing is cached, so a removal holds at once in every process. Those who wait share the next query."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._waiting: list[tuple[str, asyncio.Future[Caller | None]]] = []
        self._task: asyncio.Task[None] | None = None

    def identify(self, secret: str) -> asyncio.Future[Caller | None]:
        answer = asyncio.get_running_loop().create_future()
        self._waiting.append((digest_of(secret), answer))
        self._task = self._task or asyncio.create_task(self._answer_all())
        return answer

    async def _answer_all(self) -> None:
        while batch := self._waiting:
            self._waiting = []
            try:
                found = await asyncio.to_thread(self._holders, {digest for digest, _ in batch})
            except Exception as error:
                for _, answer in batch:
                    if not answer.done():
                        answer.set_exception(error)
            else:
                for digest, answer in batch:
                    if not answer.done():
                        answer.set_result(found.get(digest))
        self._task = None

    def _holders(self, digests: Collection[str]) -> dict[str, Caller]:
        with self._database.read() as connection:
            rows = connection.execute(_HOLDERS, {"digests": list(digests), "now": now()}).all()
        return {row[0]: Caller(*row) for row in rows}


def establish_owner(database: Database, data: Path, anew: bool = False) -> str:
    """Gives the service's id. A new database takes over the folder's credential, if it has one."""
    file = data / OWNER_FILE
    with database.alone() as connection:
        known = connection.scalar(select(facts.c.value).where(facts.c.name == "service"))
        if known and not anew:
            return known
        kept = (
            file.read_text(encoding="utf-8", errors="replace").strip() if file.exists() and not anew else ""
        )
        service = known or service_of(kept) or secrets.token_hex(8)
        credential = kept if service_of(kept) else f"playbench.{service}.{secrets.token_urlsafe(32)}"
        if not known:
            connection.execute(insert(facts).values(name="service", value=service))
            connection.execute(insert(members).values(id=OWNER, name="Owner", added=now()))
        connection.execute(delete(credentials).where(credentials.c.member == OWNER))
        connection.execute(insert(credentials).values(digest=digest_of(credential), member=OWNER))
        write_private(file, f"{credential}\n".encode())
    return service
