"""A 512×512 Tiled map of four layers: imported and rendered beside tmxrasterizer, and opened beside Tiled."""

import base64
import json
import subprocess
import sys
import zlib
from pathlib import Path

import numpy as np
from PIL import Image

from tests.benchmarks.figures import Figure
from tests.benchmarks.session import PEERS
from tests.benchmarks.timing import timed

SIDE, TILE, TILES = 512, 16, 16
FILLED = (1, 0.5, 0.2, 0.05)


def _map(folder):
    """Tiles of six colours, the lower half of them with holes, are scattered at random."""
    chance = np.random.default_rng(1)
    colors = chance.integers(0, 256, (6, 4), np.uint8) | np.array([0, 0, 0, 255], np.uint8)
    sheet = colors[chance.integers(0, 6, (TILES * TILE // 2,) * 2)].repeat(2, 0).repeat(2, 1)
    sheet[len(sheet) // 2 :][(sheet[len(sheet) // 2 :, :, None] == colors[:3]).all(3).any(2)] = 0
    Image.fromarray(sheet).save(folder / "tiles.png")
    layers, half = "", TILES**2 // 2
    for number, share in enumerate(FILLED):
        gids = (1 + half * bool(number) + chance.integers(0, half, SIDE**2)) * (
            chance.random(SIDE**2) < share
        )
        data = base64.b64encode(zlib.compress(gids.astype("<u4").tobytes())).decode()
        layers += f"""<layer name="{number}" width="{SIDE}" height="{SIDE}">
            <data encoding="base64" compression="zlib">{data}</data></layer>"""
    size = f'tilewidth="{TILE}" tileheight="{TILE}"'
    (folder / "large.tmx").write_text(
        f"""<map orientation="orthogonal" width="{SIDE}" height="{SIDE}" {size}>
        <tileset firstgid="1" name="tiles" {size}><image source="tiles.png"/></tileset>{layers}</map>"""
    )
    return folder / "large.tmx"


def measure(session):
    source, projects = _map(session.scratch()), []
    ours_png, peer_png = (source.with_name(name) for name in ("ours.png", "peer.png"))

    def import_and_render(project):
        session.python("workbench", "import", project, source)
        session.python("workbench", "render", project, "maps/large.yaml", "--out", ours_png)

    def ours():
        projects.append(session.scratch() / "game")
        session.python("workbench", "new", projects[-1])
        return {"time": [timed(import_and_render, projects[-1])]}

    def run(*command, environment):
        subprocess.run(command, env=environment, check=True, capture_output=True, timeout=300)

    def rasterizer():
        command, environment = ("tmxrasterizer", "--no-smoothing", source, peer_png), session.environment()
        return {"time": [timed(lambda: run(*command, environment=environment))]}

    def tiled():
        environment = session.environment()
        script = Path(environment["XDG_CONFIG_HOME"], "tiled/extensions/open.js")
        script.parent.mkdir(parents=True)
        script.write_text((PEERS / "tiled_open.js").read_text().replace("FOLDER", str(source.parent)))
        run("tiled", "--new-instance", "--disable-opengl", environment=environment)
        return json.loads(source.with_name("opened.json").read_text())

    found = session.compare(ours=ours, peer=rasterizer)
    if Image.open(ours_png).tobytes() != Image.open(peer_png).convert("RGBA").tobytes():
        sys.exit("The two pictures of the map differ.")
    name = "Import and render a 512×512 map of four layers"
    yield Figure(name, found["ours"]["time"], found["peer"]["time"], "tmxrasterizer", ratio=2)
    found = session.compare(
        ours=lambda: session.probe("open_map", projects[0], "maps/large.yaml"), peer=tiled
    )
    for key, name, ratio in (
        ("load", "Load that map", 2),
        ("cold", "Load it as the first map of a process", None),
        ("paint", "Load it, to the first paint of all of it in its editor", 2),
        ("settled", "The same, until the window is idle", None),
    ):
        yield Figure(name, found["ours"][key], found["peer"][key], "Tiled", ratio=ratio)
