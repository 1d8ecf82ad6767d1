"""Releases, which never change."""

from functools import lru_cache

from fastapi import APIRouter, Response
from sqlalchemy import Connection, select

from engine.core.data import Record
from engine.core.pack import Pack
from service import assets
from service.context import OWNER_ONLY, Body, Member, Served, Service
from service.credentials import Caller
from service.database import Database, now
from service.drafts import Part, sound_report_of
from service.errors import Refused, not_found
from service.tables import releases

router = APIRouter(tags=["releases"])


class Publication(Body):
    draft: str


def release_of(connection: Connection, sha256: str) -> Record:
    """`{"id", "version", "sha256", "name", "engine", "parts", "published"}`, or a 404."""
    if row := connection.execute(select(releases).where(releases.c.sha256 == sha256)).mappings().first():
        return dict(row)
    raise not_found("release")


@lru_cache(maxsize=32)
def core_of(database: Database, sha256: str) -> Pack:
    """What a room needs of a release: no pictures and no sound. The first call blocks."""
    with database.read() as connection:
        core = release_of(connection, sha256)["parts"]["core"]
    return Pack.from_bytes(assets.load(database, core["sha256"]))


def _may_read(service: Service, connection: Connection, caller: Caller, sha256: str) -> bool:
    return caller.is_owner or any(reason(connection, caller.id, sha256) for reason in service.reasons)


@router.post("/releases", status_code=201, dependencies=OWNER_ONLY)
def publish(service: Served, given: Publication, response: Response) -> Record:
    """200 if this very release was published before."""
    database = service.database
    wanted = sound_report_of(database, given.draft)["release"]
    with database.write() as connection:
        insert = database.insert(releases).values(**wanted, published=now()).on_conflict_do_nothing()
        if not connection.scalar(insert.returning(releases.c.sha256)):
            response.status_code = 200
        same = releases.c.id == wanted["id"], releases.c.version == wanted["version"]
        release = dict(connection.execute(select(releases).where(*same)).mappings().one())
    if release["sha256"] != wanted["sha256"]:
        message = (
            f"Version {wanted['version']} is published already, with other content. Raise the game's version."
        )
        raise Refused(409, "version_taken", message)
    return release


@router.get("/releases")
def list_releases(service: Served, caller: Member) -> Record:
    """The newest first. A member sees those that their rooms play."""
    query = select(releases).order_by(releases.c.published.desc(), releases.c.version.desc())
    with service.database.read() as connection:
        rows = connection.execute(query).mappings().all()
        return {
            "releases": [dict(row) for row in rows if _may_read(service, connection, caller, row["sha256"])]
        }


@router.get("/releases/{sha256}")
def read_release(service: Served, caller: Member, sha256: str) -> Record:
    with service.database.read() as connection:
        if not _may_read(service, connection, caller, sha256):
            raise not_found("release")
        return release_of(connection, sha256)


@router.get("/releases/{sha256}/parts/{part}")
def release_part(service: Served, caller: Member, sha256: str, part: Part) -> Response:
    return assets.delivered(service.database, read_release(service, caller, sha256)["parts"][part]["sha256"])
