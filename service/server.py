"""Starting the service: its folder, its database and its socket."""

import logging
import socket
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager

import uvicorn
from alembic.util import CommandError
from filelock import FileLock, Timeout
from sqlalchemy.exc import DBAPIError

from engine.core.data import GameError
from service.app import make_app
from service.context import Service
from service.credentials import establish_owner
from service.database import SQLITE_FILE, Database
from service.settings import Settings


@contextmanager
def _opened(settings: Settings, new_credential: bool = False) -> Iterator[tuple[Database, str]]:
    """The database, brought up to date, and the service's id."""
    database = Database(settings.database, settings.data)
    if database.is_sqlite:
        (settings.data / SQLITE_FILE).touch(0o600)
    try:
        database.migrate()
        service = establish_owner(database, settings.data, new_credential)
    except DBAPIError as error:
        raise GameError(f"The database cannot be used: {error.orig}") from None
    except CommandError as error:
        raise GameError(f"The database is from a newer Playbench. {error}") from None
    try:
        yield database, service
    finally:
        database.engine.dispose()


def replace_owner_credential(settings: Settings) -> None:
    """The old one stops working at once, also where the service is running."""
    with _opened(settings, new_credential=True):
        pass


def _listener(host: str, port: int) -> socket.socket:
    try:
        family, *_, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        return socket.create_server((str(address[0]), port), family=family, backlog=2048)
    except OSError as error:
        raise GameError(f"The service cannot listen on {host}, port {port}: {error.strerror}.") from None


def serve(settings: Settings, running: Callable[[str], AbstractContextManager[object]]) -> None:
    """Until it is stopped. `running` is given the local address, and is entered once that takes calls."""
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s", level=logging.WARNING)
    logging.getLogger("service").setLevel(logging.INFO)
    settings.data.mkdir(0o700, parents=True, exist_ok=True)
    with ExitStack() as stack:
        if not settings.database:
            try:
                stack.enter_context(FileLock(settings.data / "service.lock", timeout=2))
            except Timeout:
                message = f"Another service is using {settings.data}. Several processes need PostgreSQL."
                raise GameError(message) from None
        database, service = stack.enter_context(_opened(settings))
        listener = stack.enter_context(_listener(settings.host, settings.port))
        host, port = listener.getsockname()[:2]
        host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
        url = f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
        config = uvicorn.Config(
            make_app(Service(settings, database, service, settings.public_url or url)),
            log_config=None,
            access_log=False,  # the provider's callback has a secret in its address
            server_header=False,
            ws="none",
            timeout_keep_alive=75,
            timeout_graceful_shutdown=5,
        )
        stack.enter_context(running(url))
        uvicorn.Server(config).run([listener])
