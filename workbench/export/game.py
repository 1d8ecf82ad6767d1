"""Exports a game: what a system's exporter makes of the pack, as a folder and a zip."""

from __future__ import annotations

import hashlib
import os
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING
from zipfile import BadZipFile

from workbench.export import folder
from workbench.export.archive import is_untouched_export, write_game
from workbench.export.job import ExportError, Job, scratch_folder
from workbench.export.player import cache_folder
from workbench.export.systems import System, find_system

if TYPE_CHECKING:
    from engine.core.pack import Pack


@dataclass(frozen=True)
class Exported:
    executable: Path
    folder: Path
    archive: Path


def export_game(
    pack: Pack,
    out: Path,
    target: str | None = None,
    progress: Callable[[str, float], None] = lambda message, fraction: None,
    cancelled: Callable[[], bool] = lambda: False,
) -> Exported:
    """Write the game into the folder `out` and into a zip beside it, for `target` or else this machine.

    `progress` gets what is being done and a fraction that rises from 0 to 1. After ExportError or
    ExportCancelled, an earlier export is as it was.
    """
    chosen = find_system(target)
    job = Job(progress, cancelled)
    try:
        place = Path(os.path.realpath(out))
        archive = place.parent / f"{place.name}.zip"
        with job.lock(cache_folder() / "locks" / hashlib.sha256(bytes(place)).hexdigest()[:16]):
            start = _export(pack, chosen, place, archive, job)
    except OSError as error:
        where = f"{error.filename}: " if error.filename else ""
        raise ExportError(f"Could not export to {out}. {where}{error.strerror or error}") from error
    except (BadZipFile, zlib.error) as error:
        players = cache_folder() / "players"
        raise ExportError(f"A cached player is damaged. Delete {players} and export again.") from error
    except UnicodeEncodeError as error:
        raise ExportError(f"This system's locale cannot spell the file name {error.object!a}.") from error
    progress("Exported", 1.0)
    return Exported(out / start, out, archive)


def _export(pack: Pack, system: System, place: Path, archive: Path, job: Job) -> str:
    _claim(place, archive)  # refuse before the download rather than after it
    contents = system.contents(pack, job)
    job.step("Writing the game", share=0.5)
    place.parent.mkdir(parents=True, exist_ok=True)
    with scratch_folder(place.parent / f".{place.name}{folder.STAGING}") as scratch:
        game = scratch / "game.zip"
        write_game(game, contents)
        with folder.updated(place, _claim(place, archive), game, contents.zip_folder, job):
            game.replace(archive)
    return contents.start


def _claim(place: Path, archive: Path) -> dict[str, folder.Written]:
    """The files that export owns in `place`, once it is sure that the folder and the zip are its own."""
    owned = folder.owned_files(place)
    if os.path.lexists(archive) and not is_untouched_export(archive):
        raise ExportError(
            f"{archive} was not made by export, or has been changed since. Move it or choose another folder."
        )
    return owned
