"""The services that this user is running on this machine, so that their owner need not name a credential."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from urllib.parse import urlsplit

from filelock import FileLock, Timeout
from platformdirs import user_state_path

from engine.hosts.files import replace_whole


def _note(url: str) -> Path:
    address = urlsplit(url)
    return user_state_path("playbench") / "services" / f"{address.hostname}-{address.port}".replace(":", "_")


def _lock(note: Path, timeout: float) -> FileLock:
    return FileLock(f"{note}.lock", timeout=timeout)


@contextmanager
def announced(url: str, credential_file: Path) -> Iterator[None]:
    """The lock ends with the process, so whoever takes over the port is not taken for this service."""
    note = _note(url)
    with ExitStack() as stack:
        with suppress(OSError):  # a server's account may have no home
            replace_whole(note, bytes(credential_file.resolve()))
            stack.enter_context(_lock(note, 10))
        yield


def find_local(url: str) -> tuple[str, Path] | None:
    """The very address that the service listens on, and its owner's credential file."""
    for address in dict.fromkeys(url.replace("//localhost:", host) for host in ("//127.0.0.1:", "//[::1]:")):
        if address.startswith("http:") and (note := _note(address)).exists():
            try:
                with _lock(note, 0):
                    continue
            except Timeout:
                return address, Path(note.read_text(encoding="utf-8", errors="surrogateescape"))
    return None
