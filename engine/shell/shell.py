"""What a host talks to. It decides whether input is the game's or the shell's, and whether the game runs."""

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from engine.core.data import TICKS_PER_SECOND
from engine.core.keys import MOUSE
from engine.core.listening import answers_to
from engine.core.loop import MAX_CATCH_UP, Loop
from engine.core.pack import Pack
from engine.core.scene import HasInterface
from engine.graphics.compositor import compose
from engine.graphics.frame import Frame, Images, blit
from engine.graphics.presenter import game_pixel
from engine.interface.theme import is_themed
from engine.shell import signs
from engine.shell.bindings import Slot
from engine.shell.menu import Menu, Page
from engine.shell.menu_input import MenuInput
from engine.shell.notices import Notices
from engine.shell.options import Options
from engine.shell.pages import Pages
from engine.shell.painted import Painted
from engine.shell.profile import Profile
from engine.shell.retro import Retro
from engine.shell.saving import Saving

if TYPE_CHECKING:
    from engine.shell.lobby import Lobby

CURSOR_SECONDS = 3
QUIT_SECONDS = 2
_CONTROL = "ControlLeft", "ControlRight"


class _Escape(NamedTuple):
    """A first press of Esc."""

    time: float
    tick: int
    situation: object


def _looks(pack: Pack) -> type[Painted | Retro]:
    return Painted if is_themed(pack) else Retro


class Shell:
    def __init__(self, loop: Loop, profile: Profile | None = None) -> None:
        self.loop, self.profile = loop, profile or Profile()
        loop.game.context.read = self.profile.read
        self.notices, self.menu = Notices(), Menu()
        self.options = Options(loop, self.profile.settings, self.notices)
        self.paused = False
        self.away = False  # the game waits for the focus to come back
        self.done = False  # the player has quit
        self.lobby: Lobby | None = None  # where the host can join rooms
        self.no_lobby = "rooms.not_here"  # or else what the player is told
        self._saving = Saving(self.menu, self.options, self.profile)
        self._pages = Pages(self.menu, self.options, self._saving, self.quit)
        self._input, self._meter = MenuInput(self.menu, self.options), signs.Meter()
        self._down: set[tuple[str, int]] = set()
        self._consumed: set[tuple[str, int]] = set()
        self._escape: _Escape | None = None
        self._time = self._pointed = 0.0
        self._windowed: tuple[int, int] | None = None  # the last frame's size, if that was the window's

    @property
    def holding(self) -> bool:
        """Whether the game stands still for the shell."""
        return self.paused or self.away or self.menu.is_open

    @property
    def silent(self) -> bool:
        """Whether music waits. It plays on under the menu, where its volume is set."""
        game = self.loop.game.context
        hushed = self.paused or any(game.pack["screen"][each["name"]]["silences"] for each in game.screens)
        return (hushed and not self.menu.is_open) or self.away

    @property
    def moving(self) -> bool:
        """Whether the shell needs frames, even if the game does not."""
        return bool(self.menu.is_open or self.menu.shown or self.notices.queue or self._escape)

    @property
    def shows_cursor(self) -> bool:
        return self._time - self._pointed < CURSOR_SECONDS

    @property
    def wants_text(self) -> bool:
        return self.loop.wants_text and not self.holding

    def uses(self, key: str) -> bool:
        return (
            self.menu.is_open or key == "Escape" or bool(self._shortcut(key)) or self.loop.controls.uses(key)
        )

    # Input

    def key(self, name: str, down: bool, pad: int = 0) -> None:
        """As `Controls.key`. A press that the shell takes never reaches the game, nor does its release."""
        source = name, pad
        if not name or down == (source in self._down):
            return
        (self._down.add if down else self._down.discard)(source)
        if name in MOUSE:
            self._pointed = self._time
        if down and self._takes(name, pad):
            self._consumed.add(source)
        elif source in self._consumed:
            self._consumed.discard(source)
            self._input.release(name)
        else:
            self.loop.controls.key(name, down, pad)

    def _shortcut(self, key: str) -> str:
        name = self.options.bindings.shortcut(key)
        return name if self.options.offers(name) else ""

    def _takes(self, key: str, pad: int) -> bool:
        if pad and self.away:  # a pad is heard in the background too
            return True
        self._input.on_pad, shortcut = bool(pad), self._shortcut(key)
        was_away, self.away = self.away, False
        if key != "Escape":
            self._escape = None
        if self.lobby and self.menu.is_open and key == "KeyV" and self._holds_control():
            self.lobby.paste()
        elif self.menu.is_open:
            if shortcut and not self.menu.capturing and not self._input.meaning(key, pad):
                self.perform(shortcut)
            else:
                self._input.press(key, pad)
        elif pad and {("PadBack", pad), ("PadStart", pad)} <= self._down:
            self.perform("menu")
        elif key == "Escape":
            return self._takes_escape()
        elif key == "KeyC" and self._holds_control() and self.loop.game.reader.copy():
            return True
        elif shortcut and (pad or not self.wants_text or key not in self.loop.labels):
            self.perform(shortcut)
        elif self.paused:
            self.paused = key not in ("MouseLeft", "PadStart") and self._input.meaning(key, pad) != "confirm"
        else:
            return was_away and key in MOUSE
        return True

    def _holds_control(self) -> bool:
        return any((each, 0) in self._down for each in _CONTROL)

    def _situation(self) -> object:
        """It changes when the game has closed, opened or skipped something."""
        game = self.loop.game
        own = game.scene.situation() if isinstance(game.scene, HasInterface) else None
        context = game.context
        return (
            context.scene,
            len(context.screens),
            len(context.cutscenes),
            game.transition,
            own,
            game.reader.in_history,
        )

    def _takes_escape(self) -> bool:
        """The game gets it first where it may have a use for it. If nothing comes of that, a second press quits."""
        game, context, first = self.loop.game, self.loop.game.context, self._escape
        still = self.paused or self.loop.paused
        if first and first.situation == self._situation() and (still or game.ticks > first.tick):
            self.quit()
            return True
        if (
            not self.paused
            and context.scene.startswith(("map:", "story:"))
            and not (isinstance(game.scene, HasInterface) and game.scene.situation())
            and not (context.screens or context.cutscenes or game.reader.in_history)
        ):
            if answers_to(game.pack, self.options.bindings.actions_of("Escape")):
                return False
            if self.options.offers("pause"):
                self.perform("pause")
        self._escape = _Escape(self._time, game.ticks, self._situation())
        return self.paused

    def aim(self, pad: int, x: int, y: int) -> None:
        if not self.holding:
            self.loop.controls.aim(pad, x, y)

    def plugged(self, pad: int, present: bool) -> None:
        said = self.options.words("pad_added" if present else "pad_removed", number=pad)
        self.notices.add(said, f"pad {pad}")

    def type(self, text: str) -> None:
        if not (self.holding or self._consumed):
            self.loop.type(text)

    def point(self, x: float, y: float, surface: tuple[int, int]) -> None:
        self._pointed = self._time
        if not self.menu.is_open:
            self.loop.point(x, y, surface)
            return
        canvas, video = self._canvas(), self.loop.shown
        across, down = game_pixel(x, y, canvas, surface, video, video.look(self.loop.game.pack))
        look = self._look(canvas)
        self._input.point(int(across // look.scale), int(down // look.scale), look.size, look.metrics)

    def scroll(self, notches: int) -> None:
        if self.menu.is_open:
            self._input.scroll(notches)
        elif not self.holding:
            self.loop.game.reader.scroll(notches)

    def take_copied(self) -> str:
        """Text that the player has just copied, for the host's clipboard."""
        reader = self.loop.game.reader
        text, reader.copied = reader.copied, ""
        return text

    def release_all(self) -> None:
        """The keyboard has gone elsewhere, so releases will not come."""
        self._down.clear()
        self._consumed.clear()
        self._input.release()
        self.loop.controls.release_all()

    def focus(self, has_it: bool) -> None:
        waits = self.options.offers("pause_away") and self.options.settings.pause_away
        self.away = not has_it and waits and not (self.lobby and self.lobby.client)
        if not has_it:
            self.release_all()

    # Actions

    def perform(self, shortcut: str) -> None:
        """One of `SHORTCUTS`."""
        if shortcut not in ("menu", "pause"):
            self.options.shortcut(shortcut)
        elif shortcut == "pause":
            self.paused = self.menu.is_open or not self.paused
            self.menu.close()
        elif self.menu.is_open:
            self.menu.close()
        else:
            self._pages.together = self.lobby.page if self.lobby else None
            self.open(self._pages.main)
        self._let_go()

    def open(self, page: Callable[[], Page]) -> None:
        self._fit_menu()
        self.paused = False
        self.menu.open(page)
        self._let_go()

    def _let_go(self) -> None:
        if self.holding:  # what is held now must be pressed again
            self._consumed |= self._down
            self.loop.controls.release_all()

    def quit(self) -> None:
        self.done = True

    # Time and drawing

    def advance(self, seconds: float) -> None:
        if not self.holding:
            self.loop.advance(seconds)
        context = self.loop.game.context
        request, context.request = context.request, ""
        if request == "quit":
            self.quit()
        elif request == "join" and self.lobby:
            self.open(self.lobby.page)
        elif request == "join" or (context.room and request.endswith("_page")):
            self.notices.add(self.options.words("rooms.no_saves" if context.room else self.no_lobby))
        elif request and not self.menu.is_open:
            self.perform("menu")
            if request != "options":
                self.menu.close()
                self._saving.open(request.removesuffix("_page"))
        self._time += seconds
        self._meter.count(seconds)
        first = self._escape
        if first and (self._time - first.time > QUIT_SECONDS or first.situation != self._situation()):
            self._escape = None
        if self.menu.is_open:
            self._fit_menu()
        for part in (self._input, self.menu, self.notices):
            part.advance(min(seconds, MAX_CATCH_UP))
        self._keep(settings_too=not self._input.busy)

    def _keep(self, settings_too: bool) -> None:
        self._saving.keep()
        self.profile.keep_read(at_once=False)
        if self.options.changed and settings_too:
            self.options.changed = False
            self.profile.keep_settings()
        while self.profile.files.troubles:
            name, values = self.profile.files.troubles.pop(0)
            self.notices.add(self.options.words(name, **values), alarming=True)

    def close(self) -> None:
        """The run is over: write whatever is still to be written."""
        self._saving.close()
        self.profile.files.retry()
        self.profile.keep_read(at_once=True)
        self._keep(settings_too=True)

    def _look(self, size: tuple[int, int]) -> Painted | Retro:
        return _looks(self.options.pack)(self.options.pack, self.loop.game.context.language, size)

    def _canvas(self) -> tuple[int, int]:
        """The size of a frame with the menu on it."""
        pack = self.options.pack
        width, height, smallest = pack.game["width"], pack.game["height"], _looks(pack).smallest
        times = max(-(-smallest[0] // width), -(-smallest[1] // height))
        return self._windowed or (width * times, height * times)

    def _fit_menu(self) -> None:
        look = self._look(canvas := self._canvas())
        self.menu.room = look.metrics.room_for(int(canvas[1] // look.scale))

    def frame(self, overlays: bool = False) -> Frame:
        """The game's own frame, with whatever the shell has to show drawn over it."""
        self.loop.game.context.in_3d = self.options.has_gl and self.loop.video.solid
        frame, options, words = self.loop.frame(overlays), self.options, self.options.words
        self._windowed = (frame.width, frame.height) if frame.windowed else None
        if not (self.moving or self.holding or options.value("info") != "off"):
            return frame
        if self.menu.shown and (times := self._canvas()[0] // frame.width) > 1:
            picture = Images([compose(frame).repeat(times, 0).repeat(times, 1)])
            frame = Frame(*self._canvas(), frame.palette, [blit(picture, 0, 0)])
        look = self._look((frame.width, frame.height))
        if (place := options.value("info")) != "off":
            played = signs.clock(self.loop.game.ticks // TICKS_PER_SECOND)
            look.info(words("info_line", rate=self._meter.rate, time=played), place)
        if self.menu.shown:
            look.menu(self.menu, *self._input.texts())
        elif self.paused or self.away:
            resume, device = ("PadA", "shell_pad") if self._input.on_pad else ("Enter", "shell_keys")
            hint = words(
                "paused_hint", resume=options.label(resume), menu=options.labels(Slot(device, "menu"))
            )
            look.sign(words("paused"), hint)
        if self._escape and self._time - self._escape.time > 0.05:  # by then the game has had its turn
            look.prompt(words("quit_again", button=options.label("Escape")))
        if self.notices.queue:
            look.notice(self.notices.queue[0])
        return replace(frame, draws=frame.draws + look.draws())
