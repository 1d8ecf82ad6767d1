"""How far the player has come with one prompt, what is under a point, and the picture of it all."""

from engine.core.context import Context
from engine.core.data import TICKS_PER_SECOND
from engine.dialogue import characters, scenery
from engine.dialogue.box.backdrop import sized
from engine.dialogue.box.layout import Layout, Sheet, inset, sheet_of
from engine.dialogue.box.looks import flat
from engine.dialogue.box.prose import Row, draw_row
from engine.dialogue.box.speech import history_of
from engine.graphics.frame import Draw, Rect, blit
from engine.interface.widgets import State
from engine.screens.layout import contains
from engine.shell.words import Words

EARLIER, LATER = "earlier", "later"
"""The arrows that scroll."""


class View:
    def __init__(self, game: Context, layout: Layout, has_tools: bool) -> None:
        self._game, self.layout, self._has_tools = game, layout, has_tools
        self.history: Sheet | None = None  # while it is open
        self.first_row = self.history_row = self.first_option = 0
        self.typed = 0  # how many letters show
        self.selection = 0, 0  # from where the drag began
        self.tool = ""  # that the keys or the pointer are on
        self.since = game.ticks
        self._followed = -1
        if layout.prompt.options:
            self.first_row, self.typed = (
                max(0, len(layout.sheet.rows) - layout.sheet.room),
                len(layout.sheet.text),
            )

    @property
    def sheet(self) -> Sheet:
        return self.history or self.layout.sheet

    @property
    def rows(self) -> tuple[Row, ...]:
        """Those that show."""
        first = self.history_row if self.history else self.first_row
        return self.sheet.rows[first : first + self.sheet.room]

    @property
    def page_end(self) -> int:
        sheet = self.layout.sheet
        return sheet.rows[self.first_row : self.first_row + sheet.room][-1].end

    @property
    def on_last_page(self) -> bool:
        return self.first_row + self.layout.sheet.room >= len(self.layout.sheet.rows)

    @property
    def selected(self) -> str:
        return self.sheet.text[min(self.selection) : max(self.selection)]

    def set_history(self, is_open: bool) -> None:
        layout, self.selection, self.tool = self.layout, (0, 0), ""
        x, y, width, height = inset(layout.history, layout.pad, layout.pad)
        area = x, y, max(1, width - layout.look.line), height
        self.history = sheet_of(layout.look, history_of(self._game, layout.look), area) if is_open else None
        self.scroll(len(self.history.rows) if self.history else 0)

    def scroll(self, rows: int) -> None:
        """The history, or else the options."""
        if sheet := self.history:
            self.history_row = max(0, min(self.history_row + rows, len(sheet.rows) - sheet.room))
        for _ in range(0 if self.history else abs(rows)):
            if rows < 0 or len(self.layout.options) - 1 not in self.options():
                self.first_option = max(
                    0, min(self.first_option + (1 if rows > 0 else -1), len(self.layout.options) - 1)
                )

    def follow_focus(self) -> None:
        if self.layout.options and not self.history and self._followed != (focus := self.layout.prompt.focus):
            self._followed, self.first_option = focus, min(self.first_option, focus)
            while focus not in self.options():
                self.first_option += 1

    def tools(self) -> dict[str, tuple[Rect, Row]]:
        if not self._has_tools:
            return {}
        names = (
            ["close"]
            if self.history
            else ["history", "auto", "skip", *["save"] * scenery.is_novel(self._game)]
        )
        if self._game.scene.startswith("story:") and not (self.history or self._game.talks):
            names.append("leave")
        words = Words(self._game)
        labels = {name: words(f"talk.{name}") for name in ["copy"] * bool(self.selected) + names}
        return self.layout.tools(labels, bool(self.history))

    def options(self) -> dict[int, Rect]:
        if self.history or not self.layout.options:
            return {}
        bottom = min((rect[1] for rect, _ in self.tools().values()), default=self.layout.top)
        return self.layout.shown_options(self.first_option, bottom)

    def arrows(self) -> dict[str, Rect]:
        line = self.layout.look.line
        if sheet := self.history:
            x, y, width, height = sheet.area
            more = self.history_row > 0, self.history_row + sheet.room < len(sheet.rows)
            rects = (x + width, y, line, line), (x + width, y + height - line, line, line)
        elif shown := self.options():
            (x, y, width, _), last = shown[min(shown)], shown[max(shown)]
            more = min(shown) > 0, max(shown) < len(self.layout.options) - 1
            rects = (x, y - line, width, line), (x, last[1] + last[3], width, line)
        else:
            return {}
        return {
            name: rect for name, rect, wanted in zip((EARLIER, LATER), rects, more, strict=True) if wanted
        }

    def at(self, point: tuple[int, int]) -> str | int:
        """A tool's or an arrow's name, an option's number, "text", or else nothing."""
        places: list[tuple[str | int, Rect]] = [(name, rect) for name, (rect, _) in self.tools().items()]
        places += [*self.arrows().items(), *self.options().items()]
        places.append(("text", self.layout.history if self.history else self.layout.page))
        return next((name for name, rect in places if contains(rect, point)), "")

    def letter_at(self, point: tuple[int, int]) -> int:
        rows, (x, y, _, _) = self.rows, self.sheet.area
        if not rows:
            return 0
        row = rows[max(0, min((point[1] - y) // self.layout.look.line, len(rows) - 1))]
        return row.letter_at(point[0] - x) if self.history else min(row.letter_at(point[0] - x), self.typed)

    def draw(self, switched_on: set[str]) -> list[Draw]:
        layout, look, tick = self.layout, self.layout.look, self._game.ticks
        if self.history:
            draws = look.plate(layout.history, "page") + self._text(len(self.history.text))
        else:
            draws = self._line() if layout.prompt.line else []
        for number, rect in self.options().items():
            enabled, lit = (
                layout.prompt.options[number].enabled,
                number == layout.prompt.focus and not self.tool,
            )
            draws += look.button(rect, (State.FOCUS if lit else State.NONE) if enabled else State.DISABLED)
            for index, row in enumerate(layout.options[number]):
                x, y = rect[0] + (rect[2] - row.edges[-1]) // 2, rect[1] + layout.gap + index * look.line
                draws += draw_row(look, row, x, y, tick, look.inks.light if enabled else look.inks.dull)
        for name, (rect, row) in self.tools().items():
            state = State(State.FOCUS * (name == self.tool) | State.CHOSEN * (name in switched_on))
            draws += look.button(rect, state) if state else look.plate(rect, "tag")
            draws += self._label(rect, row, look.inks.light if state else look.inks.dull)
        for name, (x, y, width, height) in self.arrows().items():
            draws += look.arrow(x + width // 2, y + height // 2, name == EARLIER)
        return draws

    def _label(self, rect: Rect, row: Row, color: tuple[int, int, int]) -> list[Draw]:
        (x, y, width, height), look = rect, self.layout.look
        return draw_row(
            look, row, x + (width - row.edges[-1] + 1) // 2, y + (height - look.line) // 2, 0, color
        )

    def _line(self) -> list[Draw]:
        layout, look, speech, age = (
            self.layout,
            self.layout.look,
            self.layout.speech,
            self._game.ticks - self.since,
        )
        draws = look.plate(layout.page, "page") + self._text(self.typed)
        pixels = characters.picture_of(
            self._game.pack, layout.picture, speech.expression, age * 1000 // TICKS_PER_SECOND
        )
        if pixels is not None:
            x, y, width, height = inset(layout.portrait, layout.rim, layout.rim)
            draws += [*look.plate(layout.portrait, "frame"), blit(sized(pixels, width, height), x, y)]
        if speech.title:
            draws += look.plate(layout.tag(), "tag") + self._label(
                layout.tag(), layout.label(speech.title), speech.color
            )
        if self.typed >= self.page_end and not layout.options:
            x, y, width, height = layout.page
            draws += look.arrow(
                x + width - layout.pad - look.line // 8, y + height - layout.pad - age // 20 % 2 * look.dot
            )
        return draws

    def _text(self, typed: int) -> list[Draw]:
        look, (x, top, _, _) = self.layout.look, self.sheet.area
        draws: list[Draw] = []
        for number, row in enumerate(self.rows):
            y = top + number * look.line
            first, last = (
                row.edges[max(0, min(each - row.start, len(row.text)))] for each in sorted(self.selection)
            )
            if last > first:
                draws.append(flat((x + first, y, last - first, look.line), look.inks.selection))
            draws += draw_row(look, row, x, y, self._game.ticks, typed=typed)
        return draws
