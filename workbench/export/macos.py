"""A macOS game: an application bundle, which holds everything."""

import hashlib
import plistlib

from engine.core.pack import Pack
from workbench.export.contents import Contents, encoded, icon_of, resized
from workbench.export.job import Job
from workbench.export.names import ICON, PACK, PLAYER, executable_name
from workbench.export.player import player_zips, shell_launcher
from workbench.export.targets import OLDEST_MACOS, Target, find_target

_ICNS = "icon.icns"
_ICON_SIZES = (32, 64, 128, 256, 512, 1024)


def contents(pack: Pack, system: str, job: Job) -> Contents:
    target, name, icon = find_target(system), executable_name(pack.game["name"]), icon_of(pack)
    inside = f"{name}.app/Contents/"
    start, resources = f"{inside}MacOS/{name}", f"{inside}Resources/"
    files = {
        f"{inside}Info.plist": _information(pack, name, target),
        f"{inside}PkgInfo": b"APPL????",
        start: shell_launcher(f"../Resources/{PLAYER}"),
        resources + _ICNS: encoded(icon, "ICNS", append_images=[resized(icon, size) for size in _ICON_SIZES]),
        resources + ICON: encoded(icon, "PNG"),
        resources + PACK: pack.to_bytes(),
    }
    return Contents(start, files, player_zips(target, job), parts_folder=resources)


def _information(pack: Pack, name: str, target: Target) -> bytes:
    identity = hashlib.sha256((pack.game["id"] or pack.game["name"]).encode()).hexdigest()[:32]
    return plistlib.dumps(
        {
            "CFBundleDisplayName": name,
            "CFBundleExecutable": name,
            "CFBundleIconFile": _ICNS,
            "CFBundleIdentifier": f"playbench.game.g{identity}",
            "CFBundleInfoDictionaryVersion": "6.0",
            "CFBundleName": name,
            "CFBundlePackageType": "APPL",
            "CFBundleShortVersionString": "1.0",
            "CFBundleVersion": "1",
            "LSApplicationCategoryType": "public.app-category.games",
            # A script names no processor, so without this macOS would start it under Rosetta.
            "LSArchitecturePriority": [target.processor],
            "LSMinimumSystemVersion": f"{OLDEST_MACOS}.0",
            "NSHighResolutionCapable": True,
        }
    )
