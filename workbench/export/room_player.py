"""The web game that a room service serves. Its own pack is only a lobby: the story comes from the room."""

import json
from importlib.resources import files
from pathlib import Path

from engine.content.build import build_folder
from engine.core.data import GameError
from workbench.export import web
from workbench.export.job import ExportError, Job


def room_player() -> dict[str, bytes]:
    """By path. Raises GameError if the runtime is not cached and cannot be fetched."""
    lobby = build_folder(Path(str(files("resources") / "pages" / "lobby")))
    try:
        site = web.site(lobby, Job(lambda message, fraction: None, lambda: False))
    except ExportError as error:
        raise GameError(str(error)) from None
    return site | {web.MANIFEST: json.dumps(json.loads(site[web.MANIFEST]) | {"room": True}).encode()}
