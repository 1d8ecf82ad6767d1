"""A Linux game: a shell script with the game's name, beside the player."""

from engine.core.pack import Pack
from workbench.export.contents import Contents, encoded, icon_of
from workbench.export.job import Job
from workbench.export.names import ICON, PACK, PLAYER, executable_name
from workbench.export.player import player_zips, shell_launcher
from workbench.export.targets import find_target


def contents(pack: Pack, system: str, job: Job) -> Contents:
    name = executable_name(pack.game["name"])
    files = {name: shell_launcher(PLAYER), ICON: encoded(icon_of(pack), "PNG"), PACK: pack.to_bytes()}
    return Contents(name, files, player_zips(find_target(system), job), zip_folder=f"{name}/")
