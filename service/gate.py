"""What every request passes before it is routed: who sent it, how often, and how large it is."""

import logging

from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from service.context import Service
from service.credentials import Caller, Doorman
from service.errors import DATABASE_DOWN, Refused, not_found, refusal_of
from service.limits import Buckets, read_body, require_tame_json

PUBLIC = {
    ("GET", "/healthz"),
    ("GET", "/openapi.json"),
    ("GET", "/join"),
    ("POST", "/sign-in"),
    ("GET", "/sign-in/provider"),
    ("GET", "/sign-in/callback"),
}
PLAYER = "/join/"
"""Its files are public too. Anything else, be it a route or not, answers a stranger 401."""
_FREE = ("/healthz", "/openapi.json")
_BULK = ("PUT", "/assets/"), ("POST", "/validations")
"""These are not JSON. They read their own bodies, once they know that the caller may send one."""
_log = logging.getLogger("service")


class Gate:
    def __init__(self, app: ASGIApp, service: Service) -> None:
        self._app, self._limits = app, service.settings.limits
        self._doorman = Doorman(service.database)
        self._members = Buckets(self._limits.member_rate, seconds=2)
        self._strangers = Buckets(self._limits.stranger_rate, seconds=10)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        try:
            method, path = scope["method"], scope["path"]
            if (method, path) in PUBLIC or (method == "GET" and path.startswith(PLAYER)):
                await self._admit_anyone(scope, receive, send)
            else:
                scope["caller"] = caller = await self._caller(scope)
                most = self._limits.owner_body_bytes if caller.is_owner else self._limits.body_bytes
                await self._app(scope, await self._bounded(scope, receive, most), send)
        except ClientDisconnect:
            pass
        except (Refused, *DATABASE_DOWN) as error:
            if not isinstance(error, Refused):
                _log.error("The database cannot be used: %s", getattr(error, "orig", error))
            await refusal_of(error).response()(scope, receive, send)
        return None

    async def _caller(self, scope: Scope) -> Caller:
        header = next((value for name, value in scope["headers"] if name == b"authorization"), b"")
        scheme, _, secret = header.decode("latin-1").partition(" ")
        caller = await self._doorman.identify(secret.strip()) if scheme.lower() == "bearer" else None
        buckets, key = (self._members, caller.id) if caller else (self._strangers, scope["client"][0])
        buckets.require(key)
        buckets.spend(key)
        if caller is None:
            raise Refused(
                401, "signed_out", "Sign in first. The credential is missing, expired or withdrawn."
            )
        if "\0" in scope["path"] or b"%00" in scope["query_string"]:
            raise not_found("address")
        return caller

    async def _admit_anyone(self, scope: Scope, receive: Receive, send: Send) -> None:
        """A sign-in that succeeds is not counted, so a whole class may join from one address."""
        address = scope["client"][0]

        async def counting(message: Message) -> None:
            if message["type"] == "http.response.start" and message["status"] != 200:
                self._strangers.spend(address)
            await send(message)

        if scope["path"] not in _FREE:
            self._strangers.require(address)
        try:
            bounded = await self._bounded(scope, receive, self._limits.body_bytes)
        except Refused:
            self._strangers.spend(address)
            raise
        await self._app(scope, bounded, counting)

    async def _bounded(self, scope: Scope, receive: Receive, most: int) -> Receive:
        if any(scope["method"] == method and scope["path"].startswith(path) for method, path in _BULK):
            return receive
        body = await read_body(scope, receive, most, self._limits.body_seconds)
        require_tame_json(body, self._limits.json_depth)
        unread: list[Message] = [{"type": "http.request", "body": body}]

        async def again() -> Message:
            return unread.pop() if unread else await receive()

        return again
