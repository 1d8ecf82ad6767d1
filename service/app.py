"""The FastAPI application. A new router is a line in `ROUTERS`, and rows in tests/service/test_roles.py."""

from fastapi import APIRouter, FastAPI

from engine.core.data import Record
from engine.rooms.release import ENGINE_MAJOR
from service import assets, drafts, members, player, provider, releases, sign_in
from service.context import Served, Service
from service.errors import answer_errors
from service.gate import PUBLIC, Gate
from service.rooms import owning, playing

_health = APIRouter(tags=["health"])


@_health.get("/healthz")
def healthz(service: Served) -> Record:
    """503 while the database cannot be reached."""
    with service.database.read() as connection:
        connection.exec_driver_sql("SELECT 1")
    provider = service.settings.provider is not None
    return {"status": "ok", "service": service.id, "engine": ENGINE_MAJOR, "provider": provider}


ROUTERS = [
    _health,
    sign_in.router,
    provider.router,
    members.router,
    assets.router,
    drafts.router,
    releases.router,
    owning.router,
    playing.router,
    player.router,
]
"""Tried in order. A router's own `lifespan` finds the `Service` in `app.state.service`."""


class _App(FastAPI):
    def openapi(self) -> Record:
        """Says what the gate does, which no route declares."""
        document = super().openapi()
        document["components"]["securitySchemes"] = {"bearer": {"type": "http", "scheme": "bearer"}}
        for path, operations in document["paths"].items():
            for method, operation in operations.items():
                operation["security"] = [] if (method.upper(), path) in PUBLIC else [{"bearer": []}]
        return document


def make_app(service: Service) -> FastAPI:
    app = _App(
        title="Playbench", version=str(ENGINE_MAJOR), docs_url=None, redoc_url=None, redirect_slashes=False
    )
    app.state.service = service
    for router in ROUTERS:
        app.include_router(router)
    answer_errors(app)
    app.add_middleware(playing.Shortcut)
    app.add_middleware(Gate, service=service)
    return app
