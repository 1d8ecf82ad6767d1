"""Editing the current node by its cards: opening, adding, moving, copying and deleting them."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QMenu, QToolButton, QWidget

from workbench.model.edits import Edit
from workbench.model.yarn import cards, nodes
from workbench.model.yarn.cards import SLOTS, Card
from workbench.model.yarn.formulas import written
from workbench.model.yarn.speech import Piece, Speech
from workbench.model.yarn.splices import Lines
from workbench.panels.dialogue.adding import KINDS, Adder, Addition
from workbench.panels.dialogue.card_forms import CardForm
from workbench.panels.dialogue.card_view import CardView
from workbench.panels.dialogue.conditions import choose_clause
from workbench.panels.dialogue.faces import ICONS
from workbench.panels.dialogue.renaming import offer_renames
from workbench.panels.dialogue.script import Script
from workbench.panels.dialogue.when_form import WhenForm
from workbench.widgets import theme
from workbench.widgets.basics import (
    action,
    column,
    discard,
    lay_out_now,
    scrolling,
    tip,
    tool_button,
    toolbar,
)
from workbench.widgets.panel import EditCommand
from workbench.widgets.panel_parts import show_words

_QUICK = "line", "options", "if", "set", "command", "jump"
_ARROWS = {"option": "-> ", "more options": "-> ", "item": "=> ", "more group": "=> "}
_SETS = "options", "group"
_HINT = "Click a card to edit it, and drag it to move it. Enter adds the next line, and Alt+Up or Alt+Down moves one."


class CardList(QWidget):
    def __init__(self, script: Script) -> None:
        super().__init__()
        self.script, self.view = script, CardView(script)
        self.form: CardForm | None = None
        self.cards: list[Card] = []
        self._whole = False  # at the row of a first option, all the options are meant
        self._as_text = False
        self._area = scrolling(self.view)
        self._area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        quick = [action(self, KINDS[kind][0], partial(self._add_next, kind)) for kind in _QUICK]
        for kind, each in zip(_QUICK, quick, strict=True):
            each.setIcon(theme.icon(ICONS[kind][0], theme.TEXT if kind == "line" else ICONS[kind][1]))
            each.setToolTip(tip(f"{KINDS[kind][1]}. It goes after the open card."))
        self._bar = toolbar(*quick, action(self, "Add something else", partial(self._add_next, ""), "plus"))
        self._bar.setIconSize(theme.icon_size(1))
        show_words(self._bar, *quick)
        self._quick, self._worded_width = quick, self._bar.sizeHint().width()
        self._moves = [
            action(self, "Move the card up", partial(self._step, -1), "arrow-up", "Alt+Up"),
            action(self, "Move the card down", partial(self._step, 1), "arrow-down", "Alt+Down"),
        ]
        self.when = WhenForm(script)
        self.setLayout(column(self.when, self._bar, self._area, gap=0, grow=self._area))
        self.setFocusProxy(self.view)
        self.view.clicked.connect(self._on_click)
        self.view.stepped.connect(self._open_neighbour)
        self.view.dropped.connect(self._move)
        self.view.dragged_to.connect(lambda point: self._area.ensureVisible(0, point.y(), 0, theme.em(2)))
        script.marked.connect(lambda: self.form and self.form.show_problem())

    def resizeEvent(self, event: QResizeEvent) -> None:
        show_words(self._bar, *self._quick[: None if self.width() >= self._worded_width else 2])

    # Following the project

    @property
    def card(self) -> Card | None:
        """The open one."""
        found = [each for each in self.cards if each.row == self.script.row and each.kind not in SLOTS]
        return found[0 if self._whole else -1] if found else None

    def follow(self) -> None:
        layout, number = self.script.layout, self.script.node
        self.cards = (
            [] if number is None else cards.cards_of(layout.lines, layout.placed[number], layout.end(number))
        )
        self._bar.setEnabled(bool(self.cards))
        self.when.follow()
        card, form = self.card, self.form
        had_focus = bool(form and form.isAncestorOf(QApplication.focusWidget()))
        if (
            form
            and card
            and form.seen == layout.lines[card.row]
            and (form.as_text or form.card.key == card.key)
        ):
            form.card = card
        else:
            self._open_form(card, had_focus)
        self.view.show_cards(self.cards, (self.cards.index(card), self.form) if card and self.form else None)

    def _open_form(self, card: Card | None, focus: bool) -> None:
        if focus:
            self.view.setFocus()
        if self.form:
            discard(self.form)
        as_text, self._as_text = self._as_text, False
        self.form = form = CardForm(self.script, card, self._tools(), as_text, self.view) if card else None
        if not form:
            return
        form.branch_wanted.connect(self._branch)
        if words := form.words:
            words.entered.connect(lambda: self._add_lines([""]))
            words.more_pasted.connect(self._add_lines)
            words.emptied.connect(self._back_out)
            words.left.connect(self._open_neighbour)
        form.show()
        if focus:
            self._focus_form()

    def _focus_form(self) -> None:
        (self.form if self.form and self.form.focusProxy() else self.view).setFocus()

    def _tools(self) -> list[QToolButton]:
        more: QToolButton = tool_button("dots-vertical", "More", lambda: self._show_menu(more))
        return [
            tool_button("play", "Preview from this card", self.script.play_wanted.emit),
            tool_button("delete-outline", "Delete this card", partial(self.perform, "delete")),
            more,
        ]

    def _show_menu(self, anchor: QWidget) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addActions(self._moves)
        for command in ("duplicate", "cut", "copy", "paste"):
            menu.addAction(command.title(), partial(self.perform, command))
        menu.addAction("Edit as Yarn", self._edit_as_text)
        offer_renames(menu, self, self.script)
        menu.popup(anchor.mapToGlobal(anchor.rect().bottomLeft()))

    def _edit_as_text(self) -> None:
        self._as_text = True
        self._open_form(self.card, True)
        self.follow()

    def show_row(self) -> None:
        """The writer has gone to another line."""
        if self.form and (not self.card or self.form.card.key != self.card.key):
            self.form.seen = None
        self.follow()
        if card := self.card:
            self._scroll_to(card)

    def show_playing(self) -> None:
        if card := next((each for each in self.cards if each.row == self.script.playing), None):
            self._scroll_to(card)

    def _scroll_to(self, card: Card) -> None:
        lay_out_now(self.view)
        box = self.view.boxes[self.cards.index(card)]
        self._area.ensureVisible(0, box.center().y(), 0, box.height() // 2 + theme.em(2))

    def _open(self, row: int, whole: bool = False) -> None:
        self._whole = whole
        self.script.project.end_merging()
        self.script.go(row)
        self._focus_form()
        self.script.workspace.hinted.emit(_HINT)

    def _open_neighbour(self, by: int) -> None:
        real = [each for each in self.cards if each.kind not in SLOTS]
        at = real.index(self.card) + by if self.card else 0
        if 0 <= at < len(real):
            self._open(real[at].row, real[at].kind in _SETS)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.cards and self.view.hasFocus():
            self._add_lines([""])
        elif event.key() == Qt.Key.Key_Escape:
            self.view.end_drag()
            self.view.setFocus()
        else:
            super().keyPressEvent(event)

    # Editing

    def _on_click(self, card: Card) -> None:
        if card.kind not in SLOTS:
            self._open(card.row, card.kind in _SETS)
        elif card.kind in _ARROWS:
            self._add(card, Addition([self._new_line(card)]))
        else:
            box, anchor = self.view.boxes[self.cards.index(card)], QWidget(self.view)
            anchor.setGeometry(QRect(box.topLeft(), QSize(1, box.height())))
            self._adder(anchor, card).offer()

    def _new_line(self, before: Card, words: str = "") -> str:
        """Speakers take turns: a new line is said by whoever spoke before the last one."""
        said = (
            each for each in reversed(self.cards) if each.kind in ("line", "item") and each.row < before.row
        )
        speakers = list(
            dict.fromkeys(Speech.of(self.script.lines[each.row]).speaker.strip() for each in said)
        )
        turn = speakers[:1] if before.kind in ("item", "more group") else speakers[:2]
        speaker = turn[-1] if turn and before.kind not in ("option", "more options") else ""
        return str(Speech(_ARROWS.get(before.kind, ""), speaker).saying([Piece(words)]))

    def _adder(self, anchor: QWidget, before: Card) -> Adder:
        return Adder(anchor, self.script, self._new_line(before), partial(self._add, before))

    def _next_place(self) -> Card:
        """First in the open card if it holds others, or else after it."""
        if not (card := self.card):
            return self.cards[-1]
        rest = self.cards[self.cards.index(card) + 1 :]
        rest = self.cards[self.cards.index(cards.after(self.cards, card)) :] if card.kind in _SETS else rest
        return next(each for each in rest if cards.accepts(each, "line"))

    def _add_next(self, kind: str) -> None:
        adder = self._adder(self._bar, self._next_place())
        adder.add(kind) if kind else adder.offer()

    def _add_lines(self, said: list[str]) -> None:
        """After an option or item come more of them, though Enter goes to one that has no words yet."""
        card = self.card
        before = cards.after(self.cards, card) if card and card.kind in _ARROWS else self._next_place()
        if said == [""] and before.kind in ("option", "item") and before.statement.values == [""]:
            self._open(before.row)
            return
        lead = _ARROWS.get(before.kind, "")
        self._add(
            before,
            Addition([self._new_line(before)] if said == [""] else [self._pasted(lead, e) for e in said]),
        )

    @staticmethod
    def _pasted(lead: str, text: str) -> str:
        return str(Speech(lead).saying([Piece(text)]))

    def _add(self, before: Card, addition: Addition, label: str = "Add a card") -> None:
        if before not in self.cards:  # the file has changed under an open list
            return
        script = self.script
        lines, row = cards.added(script.lines, before, addition.lines)
        lines = script.numbered(lines, range(row, row + len(addition.lines)))
        lines = nodes.created(lines, addition.new_node) if addition.new_node else lines
        if script.edit(label, lines, first=addition.first):
            self._open(row)

    def _branch(self, anchor: QWidget, kind: str) -> None:
        def add(command: str, first: Sequence[Edit] = ()) -> None:
            if card := self.card:
                lines, row = cards.branched(self.script.lines, self.cards, card, command)
                self.script.edit("Add a branch", lines, first=first)
                self._open(row)

        last = cards.branches_of(self.cards, self.card)[-1] if self.card else None
        if kind == "elseif":
            choose_clause(
                anchor, self.script, lambda c, edits: add(f"elseif {written(c.expression())}", edits)
            )
        elif last and last.kind == "else":
            self._open(last.row)
        else:
            add(kind)

    def _move(self, card: Card, before: Card) -> None:
        lines, row = cards.moved(self.script.lines, card, before)
        self.script.edit("Move a card", lines)
        self._open(row, card.kind in _SETS)

    def _step(self, by: int) -> None:
        if (card := self.card) and (before := cards.stepped(self.cards, card, by)):
            self._move(card, before)

    def _back_out(self) -> None:
        if (card := self.card) and card.end == card.row + 1:
            self.perform("delete")

    def _paste(self, lines: Lines, label: str) -> None:
        card, arrow = self.card, lines[0][:3]
        is_member = (
            card
            and _ARROWS.get(card.kind) == arrow
            and all(e[:3] in (arrow, "") or e[0].isspace() for e in lines)
        )
        is_sibling = card and (is_member or (label == "Duplicate a card" and card.kind not in _ARROWS))
        self._add(
            cards.after(self.cards, card) if card and is_sibling else self._next_place(),
            Addition(lines),
            label,
        )

    def perform(self, command: EditCommand) -> None:
        card, script, clipboard = self.card, self.script, QGuiApplication.clipboard()
        if command == "paste" and self.cards and (text := clipboard.text().strip("\r\n")):
            self._paste(text.splitlines(), "Paste cards")
        if not card:
            return
        if command in ("copy", "cut"):
            clipboard.setText("\n".join(cards.taken(script.lines, card)))
        if command == "duplicate" and card.kind not in cards.BRANCHES:
            self._paste(cards.taken(script.lines, card), "Duplicate a card")
        if command in ("delete", "cut"):
            earlier = [e.row for e in self.cards if e.row < card.row and e.kind not in SLOTS] or [
                card.row - 1
            ]
            script.edit("Delete a card", cards.removed(script.lines, card))
            self._open(earlier[-1])
