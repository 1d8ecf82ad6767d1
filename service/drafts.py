"""Drafts, which the owner makes, looks at and publishes; and validation, which keeps nothing."""

import asyncio
from pathlib import Path
from typing import Literal

from fastapi import APIRouter, Request, Response
from sqlalchemy import delete, select

from engine.core import serial
from engine.core.data import Record
from engine.rooms.release import PARTS, PREVIEW
from service import assets
from service.assets import Hash
from service.confined import ARCHIVE, PROJECT
from service.context import OWNER_ONLY, Body, Member, Owner, Served, Service
from service.database import Database, now
from service.errors import Refused, not_found
from service.inspection import Inspections, inspect
from service.limits import read_body
from service.project_files import is_taken, write_file
from service.tables import drafts

router = APIRouter(tags=["drafts"])
Part = Literal["core", "art", "music"]
_KEPT = 50
_inspections = Inspections()


class Files(Body):
    files: dict[str, Hash]


def _lay_out(service: Service, files: dict[str, str], project: Path) -> None:
    limits, size, lacking = service.settings.limits, 0, set()
    if len(files) > limits.project_files:
        raise Refused(
            413, "too_large", f"The project has more than the limit of {limits.project_files:,} files."
        )
    for path, sha256 in files.items():
        if not is_taken(path):
            raise Refused(422, "not_a_document", f"{path[:250]!r} is no document, nor the picture of one.")
        if (content := assets.find(service.database, sha256)) is None:
            lacking.add(sha256)
        elif (size := size + len(content)) > limits.project_bytes:
            raise Refused(
                413, "too_large", f"The project is over the limit of {limits.project_bytes:,} bytes."
            )
        else:
            write_file(project, path, content)
    if lacking:
        raise Refused(409, "missing_assets", "Upload the missing assets first.", missing=sorted(lacking))


def _keep(database: Database, report: Record, folder: Path) -> None:
    if release := report["release"]:
        release["parts"] = {}
        for part in PARTS:
            content = (folder / part).read_bytes()
            release["parts"][part] = {"sha256": assets.store(database, content), "size": len(content)}
        report["preview"] = assets.store(database, (folder / PREVIEW).read_bytes())
    values = {"made": now(), "report": report}
    newest = select(drafts.c.id).order_by(drafts.c.made.desc()).limit(_KEPT - 1)
    with database.alone() as connection:
        connection.execute(
            delete(drafts).where(drafts.c.id.not_in(newest) | (drafts.c.id == report["draft"]))
        )
        connection.execute(drafts.insert().values(id=report["draft"], **values))


def report_of(database: Database, draft: str) -> Record:
    with database.read() as connection:
        if report := connection.scalar(select(drafts.c.report).where(drafts.c.id == draft)):
            return report
    raise not_found("draft")


def sound_report_of(database: Database, draft: str) -> Record:
    if not (report := report_of(database, draft))["release"]:
        raise Refused(422, "has_errors", "The draft has errors.", problems=report["problems"])
    return report


@router.post("/validations")
async def validate(service: Served, caller: Member, request: Request) -> Record:
    """The body is a zip of a project's folder. Gives its problems, and keeps nothing."""
    limits = service.settings.limits
    async with _inspections.folder(caller) as folder:
        content = await read_body(request.scope, request.receive, limits.asset_bytes, limits.body_seconds)
        await asyncio.to_thread((folder / ARCHIVE).write_bytes, content)
        return await inspect(service.settings, folder)


@router.post("/drafts", status_code=201)
async def make_draft(service: Served, caller: Owner, given: Files) -> Record:
    """Checks and compiles a project, from the path and the asset of each of its files."""
    async with _inspections.folder(caller) as folder:
        await asyncio.to_thread(_lay_out, service, given.files, folder / PROJECT)
        report = {"draft": serial.digest(given.files), "preview": None} | await inspect(
            service.settings, folder
        )
        await asyncio.to_thread(_keep, service.database, report, folder)
    return report


@router.get("/drafts/{draft}", dependencies=OWNER_ONLY)
def read_draft(service: Served, draft: str) -> Record:
    return report_of(service.database, draft)


@router.get("/drafts/{draft}/preview", dependencies=OWNER_ONLY)
def preview(service: Served, draft: str) -> Response:
    """A PNG of the game, soon after it starts."""
    return assets.delivered(
        service.database, sound_report_of(service.database, draft)["preview"], "image/png"
    )


@router.get("/drafts/{draft}/parts/{part}", dependencies=OWNER_ONLY)
def draft_part(service: Served, draft: str, part: Part) -> Response:
    """Just what players would get, to try before publishing."""
    parts = sound_report_of(service.database, draft)["release"]["parts"]
    return assets.delivered(service.database, parts[part]["sha256"])
