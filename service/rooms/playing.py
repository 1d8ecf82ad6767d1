"""The routes that a game calls while it plays. `engine.rooms.protocol` has their messages."""

import gc
import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import APIRouter, FastAPI, Request, Response
from pydantic import ValidationError
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from service.context import Member
from service.rooms import owning
from service.rooms.batch import Action, Call, Control, Sync
from service.rooms.hall import Hall

_FREQUENT = re.compile(r"/rooms/(\w+)/(actions|sync)")
_JSON = b"content-type", b"application/json"


@asynccontextmanager
async def _open(app: FastAPI) -> AsyncIterator[None]:
    service = app.state.service
    app.state.hall = Hall(service.database)
    service.reasons.append(owning.plays)
    service.farewells.append(owning.leave_all)
    gc.freeze()  # so that no collection walks the libraries while actions wait
    gc.set_threshold(20_000)
    yield


router = APIRouter(tags=["playing"], lifespan=_open)


async def _answer(request: Request, call: Call) -> Response:
    status, body = await request.app.state.hall.answer(call)
    return Response(body, status, media_type="application/json")


@router.post("/rooms/{room}/control")
async def control(request: Request, caller: Member, room: str, given: Control) -> Response:
    """Gives the player's view. If another client has control, 409 with the number to send as `take`."""
    return await _answer(request, Call(room, caller.id, given))


@router.post("/rooms/{room}/actions")
async def act(request: Request, caller: Member, room: str, given: Action) -> Response:
    """Gives the receipt and the player's view, once the action is durable. Sending it again is harmless."""
    return await _answer(request, Call(room, caller.id, given))


@router.post("/rooms/{room}/sync")
async def sync(request: Request, caller: Member, room: str, given: Sync) -> Response:
    """Gives the player's view, and shows them to their peers for the next 12 seconds."""
    return await _answer(request, Call(room, caller.id, given))


class Shortcut:
    """Inside the gate. It serves well-formed actions and syncs itself, since routing one costs more than playing it."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope.get("method") != "POST" or not (match := _FREQUENT.fullmatch(scope["path"])):
            return await self._app(scope, receive, send)
        whole = await receive()  # the gate has gathered the body
        try:
            given = (Action if match[2] == "actions" else Sync).model_validate_json(whole["body"])
        except ValidationError:

            async def again() -> Message:
                return whole

            return await self._app(scope, again, send)
        status, body = await scope["app"].state.hall.answer(Call(match[1], scope["caller"].id, given))
        headers = [_JSON, (b"content-length", b"%d" % len(body))]
        await send({"type": "http.response.start", "status": status, "headers": headers})
        return await send({"type": "http.response.body", "body": body})
