"""A list of records as cards. A folded card reads as a sentence."""

import textwrap
from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QFrame, QMenu, QSizePolicy, QWidget

from engine.content.names import free_name
from engine.content.problems import Field
from engine.content.schema import filled, variant_of
from engine.content.sentences import capitalized, sentence
from engine.content.validate import validate
from engine.core.data import Record
from workbench.model.edits import Delete, Insert, moved
from workbench.model.texts import spelled
from workbench.widgets import theme
from workbench.widgets.basics import (
    column,
    discard,
    label,
    lay_out_now,
    next_turn,
    push_button,
    row,
    scroll_to,
    set_role,
    tip,
    tool_button,
)
from workbench.widgets.chooser import Choice, Chooser
from workbench.widgets.clipboard import copy_json, pasted_json
from workbench.widgets.forms.editor import Binding, Editor
from workbench.widgets.forms.halt import HaltButton
from workbench.widgets.forms.pickers import variant_choices
from workbench.widgets.forms.record import RecordEditor
from workbench.widgets.keyboard import with_key_labels

_LONGEST_OPEN_TITLE = 110
_CARDS_A_TURN = 8


class Card(QFrame):
    def __init__(self, cards: "CardList", binding: Binding) -> None:
        super().__init__()
        self.binding = binding
        self.shown: Record | None = None
        self.body: RecordEditor | None = None
        self.setProperty("role", "card")
        self._fold = tool_button("chevron-right", "Fold or unfold", lambda: self.set_open(not self.body))
        self.title = label(wrap=True)
        self.title.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._problem = label(wrap=True)
        more = tool_button("dots-vertical", "Move, duplicate or copy", lambda: cards.menu(self, more))
        remove = tool_button("close", f"Delete this {cards.noun}", lambda: cards.delete(self))
        header = row(self._fold, self.title, more, remove, gap=0.1, grow=self.title)
        self.halt = HaltButton(binding) if HaltButton.suits(binding) else None
        if self.halt:
            header.insertWidget(2, self.halt)
        for button in filter(None, (self._fold, self.halt, more, remove)):
            header.setAlignment(button, Qt.AlignmentFlag.AlignTop)
        self._items = column(header, self._problem, gap=0.2, margin=0.2)
        self.setLayout(self._items)

    def set_open(self, wanted: bool, refresh: bool = True) -> None:
        if wanted and not self.body:
            self.body = RecordEditor(self.binding)
            self.body.setContentsMargins(theme.em(0.4), 0, theme.em(0.1), theme.em(0.3))
            self._items.addWidget(self.body)
        elif self.body and not wanted:
            discard(self.body)
            self.body = None
        self._fold.setIcon(theme.icon("chevron-down" if wanted else "chevron-right", theme.DIM))
        if refresh:
            self.refresh()
            lay_out_now(self.body or self)

    def refresh(self) -> None:
        binding = self.binding
        self.shown, schema = binding.value, variant_of(binding.schema, binding.value)
        words = spelled(binding.workspace.project, sentence(with_key_labels(schema), binding.value))
        if "x-variants" in binding.schema and self.body:
            words = schema["title"]
        elif self.body and len(words) > _LONGEST_OPEN_TITLE:  # the fields below say it all again
            words = binding.value.get("name") or textwrap.shorten(words, _LONGEST_OPEN_TITLE, placeholder="…")
        elif binding.value.get("name") and "{name}" not in schema.get("x-summary", ""):
            words = f"{binding.value['name']} — {words}"
        self.title.setText(words if schema.get("x-summary", "").startswith("{name}") else capitalized(words))
        self.title.setToolTip(tip(schema["description"]))
        if self.halt:
            self.halt.refresh()
        own = [
            p for p in binding.problems() if not self.body or p.field[len(binding.field) :] in ((), ("type",))
        ]
        self._problem.setVisible(bool(own))
        if own:
            self._problem.setText(own[0].message)
            set_role(self._problem, own[0].severity)
        if self.body:
            self.body.refresh()
            self.body.show()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.title.geometry().contains(event.position().toPoint()):
            self.set_open(not self.body)


class CardList(Editor):
    wide = single = True

    def __init__(self, binding: Binding) -> None:
        super().__init__(replace(binding, fields=binding.fields[:1]))
        self._item = binding.schema["items"]
        self.noun: str = self._item["title"].lower()
        self._mime = f"application/x-playbench-{self.noun}"
        self.cards: list[Card] = []
        self._add = push_button(f"Add {self.noun}", self._choose, "plus", "add")
        self._add.setToolTip(tip(binding.schema["description"]))
        self._items = column(self._add, gap=0.3)
        self.setLayout(self._items)
        self.setFocusProxy(self._add)
        self._count = 0
        self._more = next_turn(self, self._go_on)

    def _choose(self) -> None:
        """Where the item, or its first field, comes in variants, that choice is made first."""
        key, field = next(iter(self._item["properties"].items()))
        copied = pasted_json(self._mime)
        paste = []
        if isinstance(copied, dict) and not validate(self._item, copied):
            words = capitalized(sentence(self._item, filled(self._item, copied)))
            paste = [
                Choice(f"Paste the copied {self.noun}", lambda: self._insert(copied, verb="Paste"), words)
            ]
        if "x-variants" in self._item:
            Chooser(self._add, paste + variant_choices(self.binding, self._item, self._insert))
        elif "x-variants" in field and "x-value" not in field:
            choices = variant_choices(self.binding, field, lambda value: self._insert({key: value}))
            Chooser(self._add, paste + choices, prompt=f"{field['title']}…")
        elif paste:
            Chooser(self._add, [Choice(f"New {self.noun}", lambda: self._insert({})), *paste])
        else:
            self._insert({})

    def _insert(self, value: Record, at: int | None = None, verb: str = "Add") -> None:
        binding, name = self.binding, self._item["properties"].get("name", {})
        at = len(binding.value) if at is None else at
        if name.get("default"):
            value = value | {
                "name": free_name(
                    value.get("name", name["default"]), [each["name"] for each in binding.value]
                )
            }
        if binding.workspace.edit(f"{verb} {self.noun}", [Insert(binding.path, (*binding.field, at), value)]):
            self.card(at).set_open(True)
            if body := self.cards[at].body:
                body.focus_first()
            scroll_to(self.cards[at])

    def delete(self, card: Card) -> None:
        self.binding.workspace.edit(f"Delete {self.noun}", [Delete(self.binding.path, card.binding.field)])

    def menu(self, card: Card, anchor: QWidget) -> None:
        at, menu = self.cards.index(card), QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for title, icon, to in (("Move up", "arrow-up", at - 1), ("Move down", "arrow-down", at + 1)):
            entry = menu.addAction(theme.icon(icon), title, lambda to=to: self._move(at, to))
            entry.setEnabled(0 <= to < self._count)
        menu.addAction(
            theme.icon("content-duplicate"),
            "Duplicate",
            lambda: self._insert(card.binding.value, at + 1, "Duplicate"),
        )
        menu.addAction(theme.icon("content-copy"), "Copy", lambda: copy_json(self._mime, card.binding.value))
        if card.halt:
            menu.addAction(card.halt.defaultAction())
        menu.popup(anchor.mapToGlobal(anchor.rect().bottomLeft()))

    def _move(self, at: int, to: int) -> None:
        was_open = bool(self.cards[at].body)
        self.binding.workspace.edit(
            f"Move {self.noun}", moved(self.binding.document, (*self.binding.field, at), to)
        )
        self.card(to).set_open(was_open)

    def refresh(self) -> None:
        """Cards stand for positions, so when items shift, being open has to follow them."""
        values = self.binding.value
        was_open = {id(card.shown): bool(card.body) for card in self.cards}
        resized, self._count = len(values) != self._count, len(values)
        while len(self.cards) > len(values):
            discard(self.cards.pop())
        kept = len(self.cards)
        self._make(kept + _CARDS_A_TURN)
        for card, value in zip(self.cards, values, strict=False):
            card.set_open(was_open.get(id(value), bool(card.body) and not resized), refresh=False)
        self._show(self.cards)
        if resized:
            lay_out_now(self)

    def _make(self, count: int) -> list[Card]:
        """New cards, up to that many in all. The rest of a long list follows, a few in each turn."""
        before = len(self.cards)
        for at in range(before, min(count, self._count)):
            self.cards.append(Card(self, self.binding.child(at, self._item)))
            self._items.insertWidget(at, self.cards[-1])
        if len(self.cards) < self._count:
            self._more.start()
        return self.cards[before:]

    def _show(self, cards: list[Card]) -> None:
        for card in cards:
            card.refresh()
        for card in cards:
            card.show()

    def _go_on(self) -> None:
        """Out of sight, it does not follow the project. Its form refreshes it when it shows again."""
        if self.isVisible():
            self._show(self._make(len(self.cards) + _CARDS_A_TURN))

    def card(self, at: int) -> Card:
        self._show(self._make(at + 1))
        return self.cards[at]

    def reveal(self, rest: Field) -> QWidget:
        if not rest or not isinstance(rest[0], int) or rest[0] >= self._count:
            return self
        card = self.card(rest[0])
        card.set_open(True)
        return card.body.reveal(rest[1:]) if card.body and rest[1:] else card
