"""The last window of a game that has failed. A player has no terminal to read."""

from contextlib import suppress

import numpy as np
import pygame

from engine.core.pack import Pack
from engine.graphics.text import Font

_WIDTH, _MARGIN, _SCALE = 800, 24, 2
_COLORS = np.array([(33, 35, 41), (223, 226, 232)], np.uint8)
_UNATTENDED_MS = 15_000
_STIRRING = 5  # motions of the mouse, after which somebody is there to close it
_DEAF_MS = 1000  # so that a press that was meant for the game closes nothing


def _picture(pack: Pack, text: str) -> pygame.Surface:
    built_in = pack["font"][""]
    ink = Font(built_in, built_in).image(text, 1, None, _SCALE, "left", _WIDTH - 2 * _MARGIN).pixels[0]
    return pygame.surfarray.make_surface(_COLORS[np.pad(ink, _MARGIN).T])


def _wait(picture: pygame.Surface, text: str) -> None:
    window, clock, waited, motions = pygame.display.set_mode(picture.size), pygame.time.Clock(), 0, 0
    while (waited := waited + clock.tick(20)) < _UNATTENDED_MS or motions >= _STIRRING:
        window.blit(picture)
        pygame.display.flip()
        for event in pygame.event.get():
            motions += event.type == pygame.MOUSEMOTION
            key = event.key if event.type == pygame.KEYDOWN and waited > _DEAF_MS else None
            if key == pygame.K_c:
                pygame.scrap.put_text(text)
                motions = _STIRRING  # on X11 the clipboard lasts only as long as this window
            if key == pygame.K_ESCAPE or event.type == pygame.QUIT:
                return


def tell(pack: Pack, text: str) -> None:
    with suppress(pygame.error):  # the display may be what failed
        try:
            pygame.display.init()
            pygame.display.set_caption(f"{pack.game['name']} has stopped")
            page = f"Sorry, the game has stopped.\n\n{text}\n\nC copies this message. Esc closes the window."
            _wait(_picture(pack, page), text)
        finally:
            pygame.quit()
