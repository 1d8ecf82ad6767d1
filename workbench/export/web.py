"""A web game: static files. All that can change is named by its content, so no cache can serve it stale."""

import hashlib
import json

from engine.core.data import Record
from engine.core.pack import Pack
from engine.text.messages import default_language
from workbench.export.archive import files_under
from workbench.export.contents import Contents, encoded, icon_of
from workbench.export.home import home_files
from workbench.export.job import Job
from workbench.export.names import ICON, LICENSES
from workbench.export.web_pack import squeezed
from workbench.export.web_runtime import WEB_RESOURCES, engine_zip, entries, runtime_zip

INDEX, MANIFEST = "index.html", "game.json"


def _hashed(name: str, files: dict[str, bytes]) -> str:
    digests = [(path, hashlib.sha256(data).digest()) for path, data in sorted(files.items())]
    return f"{name}-{hashlib.sha256(repr(digests).encode()).hexdigest()[:12]}"


def _read(folder: str, prefix: str = "") -> dict[str, bytes]:
    return {name: path.read_bytes() for name, path in files_under(WEB_RESOURCES / folder, prefix).items()}


def player(job: Job) -> tuple[dict[str, bytes], Record]:
    """The files that all games share, and what the manifest says of them."""
    runtime = entries(runtime_zip(job))
    files = {name: runtime.pop(name) for name in list(runtime) if name.startswith(f"{LICENSES}/")}
    files |= _read(LICENSES, f"{LICENSES}/")
    files[f"{LICENSES}/font.txt"] = (WEB_RESOURCES.parent / "fonts" / "LICENSE.txt").read_bytes()
    files |= {name: (WEB_RESOURCES / name).read_bytes() for name in (INDEX, "start.js")}
    manifest: Record = {}
    for part, held in (("runtime", runtime), ("player", _read("player") | entries(engine_zip(job)))):
        manifest[part] = _hashed(part, held)
        files |= {f"{manifest[part]}/{name}": data for name, data in held.items()}
    return files, manifest | {
        "sizes": {name: len(data) for name, data in files.items() if name.endswith((".bin", ".lz"))}
    }


def site(pack: Pack, job: Job) -> dict[str, bytes]:
    """The whole export, by path."""
    (files, manifest), content = player(job), squeezed(pack, job)
    name = _hashed("game", {"": content}) + ".pack"
    manifest |= {"name": pack.game["name"], "language": default_language(pack), "pack": name}
    manifest["sizes"][name] = len(content)
    files |= {name: content, ICON: encoded(icon_of(pack), "PNG")}
    return files | {MANIFEST: json.dumps(manifest, indent=1).encode()}  # last, as it names the others


def contents(pack: Pack, system: str, job: Job) -> Contents:
    return Contents(INDEX, home_files(pack, job) | site(pack, job))
