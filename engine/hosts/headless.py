"""Playing with no window: `playbench run`, and an exported game's `--headless`."""

import io
from itertools import chain, islice, repeat

import numpy as np

from engine.core.data import Pixels, Record
from engine.core.game import Game
from engine.core.input import NOTHING
from engine.core.pack import Pack
from engine.core.replay import Replay
from engine.graphics.compositor import compose, frame_hash
from engine.graphics.presenter import fit


def run(pack: Pack, replay: Replay, ticks: int | None = None) -> Game:
    """Play the whole replay, or exactly `ticks`, holding nothing once the replay has run out."""
    game = Game(pack, replay.start)
    for held in replay if ticks is None else islice(chain(replay, repeat(NOTHING)), ticks):
        game.tick(held)
    return game


def report(game: Game) -> Record:
    return {
        "tick": game.ticks,
        "scene": game.scene.name,
        "variables": game.shown_variables(),
        "state_hash": game.state_hash(),
        "frame_hash": frame_hash(game.frame()),
    }


def _in_3d(game: Game, size: tuple[int, int]) -> Pixels | None:
    """The picture, if it would be in 3D and there is GL."""
    from engine.hosts.blitter import Blitter
    from engine.hosts.stages import without_a_window

    context = game.context
    context.surface, context.in_3d = size, True
    try:
        frame = game.frame()
    finally:  # the frame's hash is the flat view's
        context.surface, context.in_3d = None, False
    if not frame.windowed:
        return None
    with without_a_window() as render:
        return Blitter(render).compose(frame) if render else None


def screenshot(game: Game, size: tuple[int, int] | None) -> bytes:
    """A PNG of the frame, as a window of that size would show it."""
    import pygame  # most runs need no picture, and start sooner without it

    solid = _in_3d(game, size or (game.pack.game["width"], game.pack.game["height"]))
    pixels = np.ascontiguousarray((compose(game.frame()) if solid is None else solid)[..., :3])
    canvas = pygame.image.frombuffer(pixels.data, (pixels.shape[1], pixels.shape[0]), "RGB")
    window = pygame.Surface(size or canvas.size, depth=24)
    x, y, width, height = fit(canvas.size, window.size)
    window.blit(pygame.transform.scale(canvas, (width, height)), (x, y))
    file = io.BytesIO()
    pygame.image.save(window, file, "shot.png")
    return file.getvalue()
