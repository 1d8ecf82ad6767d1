"""Files, kept under their SHA-256.

They live in the database, so that every process has them and one backup holds everything. Each is written in
small pieces, so that a large one never keeps a room's action waiting for the write lock.
"""

import asyncio
import hashlib
import logging
from typing import Annotated

from fastapi import APIRouter, Request, Response
from pydantic import StringConstraints
from sqlalchemy import delete, select

from engine.core.data import Record
from service.context import OWNER_ONLY, Body, Served
from service.database import Database
from service.errors import Refused
from service.limits import read_body
from service.tables import chunks

router = APIRouter(tags=["assets"], dependencies=OWNER_ONLY)
Hash = Annotated[str, StringConstraints(pattern=r"^[0-9a-f]{64}$")]
_CHUNK = 256 * 1024


class Hashes(Body):
    assets: list[Hash]


def find(database: Database, sha256: str) -> bytes | None:
    """None unless it is there, whole and unaltered."""
    with database.read() as connection:
        query = select(chunks.c.content).where(chunks.c.asset == sha256).order_by(chunks.c.number)
        pieces = connection.scalars(query).all()
    content = b"".join(each for each in pieces if isinstance(each, bytes))
    return content if hashlib.sha256(content).hexdigest() == sha256 else None


def load(database: Database, sha256: str) -> bytes:
    """One that ought to be there."""
    if (content := find(database, sha256)) is None:
        logging.getLogger("service").error("The asset %s is damaged. Publish its project again.", sha256)
        raise Refused(500, "damaged", "The service's copy is damaged. Its owner must publish the game again.")
    return content


def store(database: Database, content: bytes) -> str:
    """Gives its hash. It mends a damaged copy, and leaves a sound one alone."""
    sha256 = hashlib.sha256(content).hexdigest()
    if find(database, sha256) is None:
        starts = range(0, len(content), _CHUNK)
        insert = database.insert(chunks)
        upsert = insert.on_conflict_do_update(
            index_elements=["asset", "number"], set_={"content": insert.excluded.content}
        )
        for number, start in enumerate(starts):
            with database.write() as connection:
                piece = content[start : start + _CHUNK]
                connection.execute(upsert, {"asset": sha256, "number": number, "content": piece})
        with database.write() as connection:
            connection.execute(delete(chunks).where(chunks.c.asset == sha256, chunks.c.number >= len(starts)))
    return sha256


def delivered(database: Database, sha256: str, media_type: str = "application/octet-stream") -> Response:
    return Response(load(database, sha256), media_type=media_type, headers={"ETag": f'"{sha256}"'})


@router.post("/assets/missing")
def missing(service: Served, wanted: Hashes) -> Record:
    """Those that must be uploaded: the service lacks them, or its copy is damaged."""
    return {"missing": [each for each in sorted(set(wanted.assets)) if find(service.database, each) is None]}


@router.put("/assets/{sha256}")
async def upload(service: Served, sha256: Hash, request: Request) -> Record:
    """The body is the file's bytes."""
    limits = service.settings.limits
    content = await read_body(request.scope, request.receive, limits.asset_bytes, limits.body_seconds)
    if (await asyncio.to_thread(hashlib.sha256, content)).hexdigest() != sha256:
        raise Refused(422, "wrong_hash", "The content does not have the SHA-256 that the address gives.")
    await asyncio.to_thread(store, service.database, content)
    return {"sha256": sha256, "size": len(content)}
