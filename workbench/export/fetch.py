"""Downloads pinned packages, from wherever rattler and pip look by default."""

import hashlib
import sys
from collections.abc import Callable
from pathlib import Path

from workbench.export.job import POLL_SECONDS, ExportError, Job
from workbench.export.targets import PYTHON, Pin, Target

CHANNEL = "conda-forge"
TIMEOUT_SECONDS = 900


def sha256_of(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def pip_download(platforms: list[str], folder: Path, python: str = PYTHON) -> list[str]:
    """The command that downloads a wheel for a player, less the requirement."""
    return [
        *(sys.executable, "-P", "-m", "pip", "download", "--quiet", "--disable-pip-version-check"),
        *("--no-input", "--no-deps", "--only-binary=:all:", "--implementation=cp"),
        *(f"--python-version={python}", f"--dest={folder}"),
        *(f"--platform={each}" for each in platforms),
    ]


def fetch_wheel(pin: Pin, scratch: Path, failure: str, job: Job, python: str = PYTHON) -> None:
    platforms = Path(pin.filename).stem.rpartition("-")[2].split(".")
    requirement = scratch / "requirement.txt"
    requirement.write_text(f"{pin.name}=={pin.version} --hash=sha256:{pin.sha256}", encoding="utf-8")
    job.run([*pip_download(platforms, scratch, python), f"--requirement={requirement}"], failure)


def fetch(pin: Pin, target: Target, downloads: Path, scratch: Path, job: Job) -> Path:
    failure = (
        f"Could not download {pin.name} {pin.version}. The first export for {target.name} "
        "needs the internet; check the connection and try again."
    )

    def download() -> None:
        if pin.is_wheel:
            fetch_wheel(pin, scratch, failure, job)
        else:
            subdir = "noarch" if pin.noarch else target.subdir
            _download_conda(f"{subdir}/{pin.filename}", scratch / pin.filename, failure, job)

    return kept_download(pin, downloads, scratch, download, job)


def kept_download(pin: Pin, downloads: Path, scratch: Path, download: Callable[[], None], job: Job) -> Path:
    """The file that `pin` names, checked against its hash. If it is not kept, `download` puts it in `scratch`."""
    kept, fresh = downloads / f"{pin.sha256[:16]}-{pin.filename}", scratch / pin.filename
    if kept.exists() and sha256_of(kept) == pin.sha256:
        return kept
    job.step(f"Downloading {pin.name} {pin.version}")
    download()
    if sha256_of(fresh) != pin.sha256:
        raise ExportError(
            f"The download of {pin.filename} does not match its pinned hash, so it was not used."
        )
    downloads.mkdir(exist_ok=True)
    return fresh.replace(kept)


def _download_conda(path_in_channel: str, destination: Path, failure: str, job: Job) -> None:
    import asyncio

    from rattler import Channel, Client
    from rattler.package_streaming import download_bytes

    async def download() -> bytes:
        client = Client.default_client(timeout=TIMEOUT_SECONDS)
        transfer = asyncio.create_task(download_bytes(client, Channel(CHANNEL).base_url + path_in_channel))
        while not transfer.done():
            job.check()
            await asyncio.wait([transfer], timeout=POLL_SECONDS)
        return transfer.result()

    try:
        destination.write_bytes(asyncio.run(download()))
    except RuntimeError as error:  # how rattler reports every network failure
        raise ExportError(f"{failure} ({error})") from error
