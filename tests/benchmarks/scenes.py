"""The projects that are measured. The peers read the same scene from `scene.json` and `ball.png`."""

import json

import numpy as np

from engine.content import png
from engine.content.document import encode, new_document
from engine.content.kinds import timeline
from workbench.model import story_art
from workbench.model.templates import create_project, templates

WIDTH, HEIGHT, SCALE, SIDE, SPEED = 320, 200, 3, 16, 60
MAP = "maps/level 1.yaml"
COLORS = ["101020", "203060", "4060a0", "80a0e0", "e0f0ff", "602020", "206020"]
BACKGROUNDS = 5, 6  # colours that the ball lacks


def _write(file, **fields):
    """JSON is YAML."""
    file.parent.mkdir(exist_ok=True)
    file.write_text(json.dumps({"format": 1, **fields}, indent=1))


def _ball(full_color):
    """A shaded disc. In full colour its edge is soft, so those pixels are really blended."""
    y, x = np.mgrid[:SIDE, :SIDE] + 0.5
    inside = SIDE / 2 - np.hypot(x - SIDE / 2, y - SIDE / 2)
    shades = np.clip(5 - np.hypot(x - 5, y - 5) / 3, 1, 4).astype(np.uint8)
    palette = np.array([[*bytes.fromhex(color), 255] for color in COLORS], np.uint8)
    if not full_color:
        return shades * (inside > 0), palette
    pixels = palette[shades]
    pixels[..., 3] = np.clip(inside + 0.5, 0, 1) * 255
    return pixels, palette


def bouncing(folder, count, full_color=False):
    """Writes `count` balls that fly any way and bounce off the screen's edges, and gives the project."""
    project, chance = folder / "game", np.random.default_rng(1)
    create_project(project, templates()["blank"])
    places = chance.integers(0, (WIDTH - SIDE, HEIGHT - SIDE), (count, 2)).tolist()
    balls = [
        {"type": "actor", "id": n, "actor": "ball", "x": x, "y": y} for n, (x, y) in enumerate(places, 1)
    ]
    fly = {"type": "fly", "speed": SPEED, "heading": "random", "walls": "bounce"}
    _write(project / "palettes/main.yaml", colors=COLORS)
    _write(project / "sprites/ball.yaml", colors="full" if full_color else "indexed")
    _write(project / "actors/ball.yaml", sprite="ball", parts=[fly])
    size = {"width": WIDTH // 8, "height": HEIGHT // 8, "tile_width": 8, "tile_height": 8}
    _write(project / MAP, **size, layers=[{"type": "objects", "objects": balls}])
    for file in (project / "sprites/ball.png", folder / "ball.png"):
        file.write_bytes(png.encode(*_ball(full_color)))
    angles = chance.uniform(0, 2 * np.pi, count)
    scene = {
        "width": WIDTH,
        "height": HEIGHT,
        "scale": SCALE,
        "colors": COLORS,
        "pixels": _ball(False)[0].tolist(),
        "places": places,
        "steps": (np.c_[np.cos(angles), np.sin(angles)] * SPEED / 60).tolist(),
    }
    (folder / "scene.json").write_text(json.dumps(scene))
    return project


def tiled(folder, side, isometric=False):
    """Writes a square map full of tiles other than the first, and gives the project."""
    project = folder / "game"
    create_project(project, templates()["blank"])
    cells = np.random.default_rng(1).choice(["B1", "C1", "D1"], (side, side))
    rows = "".join(f"      {' '.join(row)}\n" for row in cells)
    grid = "grid: isometric\ntile_width: 32\n" * isometric
    if isometric:
        palette = np.random.default_rng(1).integers(0, 256, (256, 4), np.uint8)
        tiles = story_art.tileset(palette)
        tall = tiles.pop("pixels")[tiles["tile_height"] :]
        (project / "tilesets/tiles.png").write_bytes(png.encode(tall, palette))
        _write(project / "tilesets/tiles.yaml", **tiles)
    layer = f"  - type: tiles\n    tileset: tiles\n    tiles: |\n{rows}"
    (project / MAP).write_text(f"format: 1\nwidth: {side}\nheight: {side}\n{grid}layers:\n{layer}")
    return project


def long_timeline(folder):
    """Writes ten minutes of 200 tracks with 50 keys each, as the workbench saves them, and gives the project."""
    project, chance = bouncing(folder, 0), np.random.default_rng(1)

    def keys(count, make):
        return [
            {"at": at, **make(n)} for n, at in enumerate(sorted(chance.integers(0, 600_000, count).tolist()))
        ]

    def place(_):
        x, y = chance.integers(0, (WIDTH, HEIGHT)).tolist()
        return {"x": x, "y": y, "ease": str(chance.choice(list(timeline.EASES)))}

    def words(n):
        return {"text": f"Line {n} of {chance.integers(1000)}", "reveal": ("typewriter", "letters")[n % 2]}

    tracks = [
        *({"type": "sprite", "sprite": "ball", "keys": keys(50, place)} for _ in range(184)),
        *({"type": "text", "keys": keys(40, words), "position": keys(10, place)} for _ in range(10)),
        {"type": "camera", "keys": keys(50, lambda n: {"x": n % 7})},
        {"type": "wipe", "keys": keys(50, lambda n: {"cover": n % 2 * 30, "style": "box"})},
        {"type": "fade", "keys": keys(50, lambda n: {"step": n % 2 * 16})},
        {"type": "cycle", "keys": keys(50, lambda n: {"on": n % 2 == 0, "last": 4})},
        *({"type": "effects", "keys": keys(50, lambda n: {"do": [{"type": "shake"}]})} for _ in range(2)),
    ]
    document = new_document(timeline.KIND, "long", {"length": 600_000, "tracks": tracks})
    (project / "timelines").mkdir(exist_ok=True)
    (project / document.path).write_bytes(encode(document, None).yaml)
    return project
