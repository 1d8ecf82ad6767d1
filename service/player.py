"""The files of the game that an invite link opens in a browser. They hold no story, so anyone may have them."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Callable, Mapping
from concurrent.futures import Future
from contextlib import asynccontextmanager
from mimetypes import MimeTypes
from threading import Thread
from typing import NamedTuple

from fastapi import APIRouter, FastAPI, Request, Response

from engine.core.data import GameError
from service.errors import not_found
from service.pages import PRIVATE, page

_POLICY = (
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self' blob:; "
    "style-src 'self' 'unsafe-inline'; img-src 'self' data:; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'"
)
_HEADERS = PRIVATE | {
    "Content-Security-Policy": _POLICY,
    "Cross-Origin-Opener-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
_LASTING = {"Cache-Control": "public, max-age=31536000, immutable"}
_NAMED_BY_HASH = "player-", "runtime-", "game-"
_AGAIN_SECONDS = 60
_log = logging.getLogger("service")


class _File(NamedTuple):
    media_type: str
    content: bytes


class _Files:
    """Made when first asked for, since that may download the runtime. A failure stands for a minute."""

    def __init__(self, make: Callable[[], Mapping[str, bytes]]) -> None:
        self._make, self._again_at = make, 0.0
        self._made: Future[dict[str, _File]] | None = None

    def _work(self, made: Future[dict[str, _File]]) -> None:
        files, types = {}, MimeTypes()
        try:
            for path, content in self._make().items():
                media_type = types.guess_type(path)[0] or "application/octet-stream"
                files[path] = _File(media_type, content)
        except (GameError, OSError) as error:
            _log.error("Rooms cannot be played in a browser: %s", error)
        finally:
            self._again_at = time.monotonic() + _AGAIN_SECONDS
            made.set_result(files)

    async def get(self) -> dict[str, _File]:
        """Empty if they cannot be made."""
        made = self._made
        if not made or (made.done() and not made.result() and time.monotonic() > self._again_at):
            made = self._made = Future()
            made.set_running_or_notify_cancel()  # a caller who leaves cannot cancel it
            Thread(target=self._work, args=(made,), daemon=True).start()
        return await asyncio.wrap_future(made)


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    app.state.player = _Files(app.state.service.settings.player)
    yield


router = APIRouter(lifespan=_lifespan, include_in_schema=False)


@router.get("/join/{file:path}")
async def player_file(request: Request, file: str) -> Response:
    if not (files := await request.app.state.player.get()):
        advice = "This service cannot offer that just now. Paste your link into the game, or tell its owner."
        return page("No playing in a browser", advice, 503)
    if not (found := files.get(file)):
        raise not_found("file")
    headers = _HEADERS | (_LASTING if file.startswith(_NAMED_BY_HASH) else {})
    return Response(found.content, 200, headers, found.media_type)
