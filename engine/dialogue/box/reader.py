"""The player at the dialogue box: typing out, paging, the history, selecting, auto-advance and skipping.

All of that depends on the language and the window, so it happens outside the tick, which learns only the answer.
"""

from collections import deque

from engine.core.context import Context
from engine.core.data import SAMPLE_RATE, TICKS_PER_SECOND
from engine.core.input import CLICK, Input, action_of
from engine.dialogue import prompts
from engine.dialogue.box.backdrop import draw_backdrop
from engine.dialogue.box.layout import Layout
from engine.dialogue.box.looks import look_of
from engine.dialogue.box.view import EARLIER, LATER, View
from engine.graphics.frame import Draw
from engine.screens.layout import is_paused

_ROLES = "confirm", "back", "up", "down", "left", "right"
_AUTO_TICKS, _AUTO_TICKS_A_LETTER, _AFTER_VOICE = 50, 2, 20
_SKIP_TICKS, _TYPING_SOUND_TICKS = 3, 4
_REPEAT_AFTER, _REPEAT_EVERY = 22, 3


class Reader:
    def __init__(self, game: Context) -> None:
        self._game = game
        self.live = False
        """Whether somebody is playing. If not, a line is drawn whole."""
        self.has_tools = True
        """Whether the box has History, Auto and the other buttons."""
        self.switched_on: set[str] = set()
        """Of "auto" and "skip"."""
        self.cues: list[str] = []
        self.copied = ""
        """For the host to take, and put on the clipboard."""
        self._view: View | None = None
        self._window: tuple[int, int] | None = None  # the last frame's size, if that was the window's
        self._held: dict[str, int] = {}  # for how many ticks
        self._kept: frozenset[str] = frozenset()  # from the game, until they are let go
        self._point: tuple[int, int] | None = None
        self._pressed_on: str | int | None = None
        self._had_selection = False
        self._asked: deque[tuple[View, str | int, bool]] = deque(maxlen=8)
        self._age = self._owed = self._pause = self._rested = 0

    @property
    def view(self) -> View | None:
        """Of the prompt that is being shown, if one is."""
        game, old = self._game, self._view
        if not game.prompt or (game.cutscenes and not game.talking):
            return None
        look = look_of(
            game.pack, game.language, self._window or (game.pack.game["width"], game.pack.game["height"])
        )
        if old and old.layout.prompt is game.prompt and old.layout.look is look:
            return old
        view = self._view = View(game, Layout(game, look), self.has_tools)
        if old and old.layout.prompt is game.prompt:  # in another language, window or pack
            rows, room = view.layout.sheet.rows, view.layout.sheet.room
            read = old.layout.sheet.rows[old.first_row].start
            view.first_row = max(n for n in range(0, len(rows), room) if not n or rows[n].start <= read)
            view.typed = view.page_end if old.typed >= old.page_end else min(old.typed, view.page_end)
            view.set_history(bool(old.history))
        else:
            self._age = self._owed = self._rested = 0
            self._pause = sum(length for at, length in view.layout.speech.prose.pauses if not at)
            view.tool = old.tool if old and not game.prompt.options and old.tool in self.switched_on else ""
        return view

    @property
    def active(self) -> bool:
        return bool(self.view) and not is_paused(self._game)

    @property
    def in_history(self) -> bool:
        return bool((view := self.view) and view.history)

    @property
    def voice(self) -> tuple[object, str]:
        """The sound that should be heard, with something that changes when it should start again."""
        view = self.view
        if not view or view.layout.options or "skip" in self.switched_on:
            return None, ""
        return view.layout.prompt, view.layout.speech.voice

    def copy(self) -> bool:
        """Whether anything was selected."""
        if text := (view := self.view) and view.selected:
            self.copied = text
        return bool(text)

    def scroll(self, notches: int) -> None:
        """The wheel, turned away from the player, opens the history."""
        if (view := self.view) and self.active:
            if view.history or view.arrows():
                view.scroll(-notches * (3 if view.history else 1))
            elif notches > 0:
                view.set_history(True)

    def ask(self, on: str | int, pressed: bool = True) -> None:
        """For a host with buttons of its own: a click on what `View.at` calls so, or only a move onto an option."""
        if (view := self.view) and self.active:
            self._asked.append((view, on, pressed))

    def _by_asking(self, view: View) -> str:
        asked_of, on, pressed = self._asked.popleft()
        if asked_of is not view:
            return ""
        self._had_selection, view.selection = False, (0, 0)
        return self._clicked(view, on) if pressed else f"{prompts.POINT}{on}"

    def resolve(self, now: Input, in_window: tuple[float, float]) -> Input:
        """A tick's input, less what the box has used up, and with what the player means in `over`."""
        self.cues, self._kept = [], self._kept & now.held
        self._held = {action: self._held.get(action, -1) + 1 for action in now.held}
        if not (view := self.view) or not self.active:
            self._pressed_on = None
            if not (self._game.prompt or self._game.talks):
                self.switched_on.discard("skip")
            return now._replace(held=now.held - self._kept) if self._kept else now
        view.follow_focus()
        point = (int(in_window[0]), int(in_window[1])) if self._window and now.pointer else now.pointer
        over = self._by_keys(view)
        if over is not None:
            self._kept |= {action for action, age in self._held.items() if not age}
        self._kept |= now.held & {CLICK}
        pointed, self._point = self._by_pointer(view, point) if point else "", point
        while self._asked and not over:
            over = self._by_asking(view)
        over = over or pointed or ("" if view.history else self._by_itself(view))
        return now._replace(held=now.held - self._kept, over=over, ground=None, pointer=None)

    def _pressed(self, role: str, repeats: bool = False) -> bool:
        ages = (
            self._held.get(action_of(self._game.pack.game["roles"][role], player), -1) for player in (1, 2)
        )
        return any(not age or (repeats and age >= _REPEAT_AFTER and not age % _REPEAT_EVERY) for age in ages)

    def _by_keys(self, view: View) -> str | None:
        """None if the presses are left to the game."""
        role = next(
            (each for each in _ROLES if self._pressed(each, bool(view.history) and each in ("up", "down"))),
            "",
        )
        if view.history and role:
            view.scroll(
                {"up": -1, "down": 1, "left": -view.sheet.room, "right": view.sheet.room}.get(role, 0)
            )
            if role in ("confirm", "back"):
                view.set_history(False)
        elif role in ("left", "right"):
            names = ["", *reversed(view.tools())]
            at = names.index(view.tool) if view.tool in names else 0
            view.tool = names[(at + (1 if role == "right" else -1)) % len(names)]
        elif role and view.tool:
            tool, view.tool = view.tool, ""
            return self._use(view, tool) if role == "confirm" else ""
        elif role == "up" and not view.layout.options:
            view.set_history(True)
        elif role == "confirm" and not view.layout.options:
            return self._advance(view)
        else:
            return None
        return ""

    def _by_pointer(self, view: View, point: tuple[int, int]) -> str:
        """A click counts when it is let go, since a drag selects."""
        age, moved = self._held.get(CLICK), point != self._point
        if age is None and self._pressed_on is None and not moved:
            return ""
        on, pressed = view.at(point), self._pressed_on
        if age == 0:
            self._pressed_on, self._had_selection = on, bool(view.selected)
            if on in ("text", ""):
                view.selection = (view.letter_at(point),) * 2
        elif pressed == "text" and moved:
            view.selection = view.selection[0], view.letter_at(point)
        if age is None and pressed is not None:
            self._pressed_on = None
            return self._clicked(view, on) if on == pressed else ""
        return f"{prompts.POINT}{on}" if moved and isinstance(on, int) else ""

    def _clicked(self, view: View, on: str | int) -> str:
        view.tool = ""
        if isinstance(on, int):
            return f"{prompts.PICK}{on}"
        if on not in ("text", ""):
            return self._use(view, on)
        if view.history and not on:
            view.set_history(False)
        is_plain = not (view.selected or self._had_selection or view.layout.options or view.history)
        return self._advance(view) if is_plain else ""

    def _use(self, view: View, tool: str) -> str:
        if tool in (EARLIER, LATER):
            view.scroll((view.sheet.room - 1 if view.history else 1) * (1 if tool == LATER else -1))
        elif tool in ("history", "close"):
            view.set_history(tool == "history")
        elif tool == "copy":
            self.copy()
            view.selection = 0, 0
        elif tool == "leave":
            return prompts.LEAVE
        elif tool == "save":
            return prompts.SAVE
        else:
            self.switched_on ^= {tool}
        return ""

    def _advance(self, view: View) -> str:
        """Complete the page, or else turn it, or else go on."""
        view.selection, self._rested, self._pause = (0, 0), 0, 0
        if view.typed < view.page_end:
            view.typed = view.page_end
        elif view.on_last_page:
            return prompts.NEXT
        else:
            view.first_row += view.sheet.room
        return ""

    def _by_itself(self, view: View) -> str:
        game, layout = self._game, view.layout
        self._age += 1
        if "skip" in self.switched_on:
            if layout.prompt.line and layout.prompt.line.key in game.read and not layout.options:
                view.typed = view.page_end
                return prompts.NEXT if self._age >= _SKIP_TICKS else ""
            self.switched_on.discard("skip")
        if view.typed < view.page_end:
            self._type(view)
        elif "auto" in self.switched_on and not (layout.options or view.selected):
            self._rested += 1
            voice = game.pack["sound"].get(layout.speech.voice) if view.on_last_page else None
            letters = view.page_end - view.rows[0].start
            if (
                self._age >= voice["length"] * TICKS_PER_SECOND // SAMPLE_RATE + _AFTER_VOICE
                and self._rested >= _AFTER_VOICE
                if voice
                else self._rested >= _AUTO_TICKS + letters * _AUTO_TICKS_A_LETTER
            ):
                return self._advance(view)
        return ""

    def _type(self, view: View) -> None:
        pack, speech = self._game.pack, view.layout.speech
        if self._pause:
            self._pause -= 1
            return
        self._owed += pack.game["typing"] or view.page_end * TICKS_PER_SECOND
        while self._owed >= TICKS_PER_SECOND and view.typed < view.page_end and not self._pause:
            self._owed, view.typed = self._owed - TICKS_PER_SECOND, view.typed + 1
            self._pause = sum(length for at, length in speech.prose.pauses if at == view.typed)
        self._owed %= TICKS_PER_SECOND
        sound = speech.character and not speech.voice and pack["character"][speech.character]["typing"]
        if sound and self._age % _TYPING_SOUND_TICKS == 1:
            self.cues = [sound]

    def draw(self, window: tuple[int, int] | None, subject: int | None = None) -> list[Draw]:
        """The scenery and the box: in the pixels of the window, if the frame has that size, or else the game's."""
        game, self._window = self._game, window
        if game.cutscenes and not game.talking:
            return []
        view, size = self.view, window or (game.pack.game["width"], game.pack.game["height"])
        draws = (
            draw_backdrop(game, size, view.layout.speech.character if view else "") if game.scenery else []
        )
        if view:
            view.layout.subjects = [] if subject is None else [subject]
            view.follow_focus()
            view.typed = view.typed if self.live else view.page_end
            draws += view.draw(self.switched_on)
        return draws
