"""A node as a flat list of cards, and adding, moving and deleting them."""

from dataclasses import dataclass

from engine.content.yarn.lines import Statement
from engine.content.yarn.nodes import Placed
from workbench.model.yarn.splices import Lines, lead_of

INDENT = "    "
SPOKEN = "line", "option", "item"
BRANCHES = "elseif", "else"
SLOTS = "end", "more options", "more group"
_MEMBERS = {"option": "more options", "item": "more group"}
_WITH_FORMS = {*SPOKEN, "set", "command", "jump", "detour", "stop", "return"}


@dataclass(frozen=True)
class Card:
    """`kind` is a statement's; or "text" for a line that has no form; or one of the `SLOTS`, where cards are added."""

    kind: str
    row: int  # in the file, from 0
    end: int  # the row after all that it holds
    depth: int
    lead: str  # the indent of a card that is put before it
    statement: Statement

    @property
    def key(self) -> tuple[int, str]:
        return self.row, self.kind


class _Dealer:
    def __init__(self, lines: Lines, placed: Placed) -> None:
        self.lines, self.top, node = lines, placed.line - 1, placed.node
        self.cards: list[Card] = []
        self.at = self.top + node.start + 1
        self._faulty = {row for row, _ in node.faults}
        self._closers = [self.top + each.row for each in node.statements if each.kind in ("endif", "endonce")]

    def text_up_to(self, row: int, depth: int, lead: str) -> None:
        for each in range(self.at, row):
            if self.lines[each].strip():
                self.cards.append(Card("text", each, each + 1, depth, lead, Statement("text")))
                self.at = each + 1

    def slot(self, kind: str, depth: int, lead: str) -> None:
        self.cards.append(Card(kind, self.at, self.at, depth, lead, Statement(kind)))

    def body(self, statements: list[Statement], depth: int, lead: str) -> str:
        """Gives the indent that it ends with."""
        for each in statements:
            first = each.body[0] if each.kind == "block" else each
            is_whole = each.kind != "block" or (first.kind != "enum" and not self._is_faulty(each))
            if is_whole and (each.kind in _WITH_FORMS or each.body):
                lead = lead_of(self.lines[row := self.top + each.row])
                self.text_up_to(row, depth, lead)
                self._card(first, each, depth)
        return lead

    def _is_faulty(self, block: Statement) -> bool:
        return any(each.row in self._faulty for each in block.body)

    def _card(self, statement: Statement, whole: Statement, depth: int) -> None:
        lead = lead_of(self.lines[row := self.top + statement.row])
        self.text_up_to(row, depth, lead)
        number, self.at = len(self.cards), row + 1
        if statement.kind in ("options", "group"):
            self.at = row
            for each in statement.body:
                self._card(each, each, depth + 1)
            self.slot(f"more {statement.kind}", depth + 1, lead)
        elif statement.kind not in _WITH_FORMS - set(_MEMBERS):
            inner = self.body(statement.body, depth + 1, lead + INDENT)
            if statement.kind != "item" or statement.body:
                self.slot("end", depth + 1, inner)
        if whole.kind == "block":
            for each in whole.body[1:]:
                self._card(each, each, depth)
            closer = next((each for each in self._closers if each >= self.at), self.at - 1)
            self.text_up_to(closer, depth + 1, lead + INDENT)
            self.at = closer + 1
        self.cards.insert(number, Card(statement.kind, row, self.at, depth, lead, statement))


def cards_of(lines: Lines, placed: Placed, end: int) -> list[Card]:
    """`end` is the row of the node's “===”. Every line of its body that is not blank is on some card."""
    if placed.node.start < 0:
        return []
    dealer = _Dealer(lines, placed)
    lead = dealer.body(placed.node.body, 0, "")
    dealer.text_up_to(end, 0, lead)
    dealer.slot("end", 0, lead)
    return dealer.cards


def accepts(target: Card, kind: str) -> bool:
    """Whether a card of some kind can go before this one."""
    if kind in _MEMBERS:
        return target.kind in (kind, _MEMBERS[kind])
    return not {kind, target.kind} & {*BRANCHES, *_MEMBERS, *_MEMBERS.values()}


def after(cards: list[Card], card: Card) -> Card:
    """What follows it and all that it holds."""
    rest = cards[cards.index(card) + 1 :]
    return next((e for e in rest if e.depth <= card.depth and e.kind not in BRANCHES), cards[-1])


def _parted(lines: Lines, row: int, lead: str) -> Lines:
    """Two sets of options that have come to meet at a row stay two, by a blank line."""
    below = next((each for each in lines[row:] if not each.lstrip().startswith("//")), "")
    above = (each for each in reversed(lines[:row]) if each.strip() and not each.lstrip().startswith("//"))
    sibling = next((each for each in above if len(lead_of(each)) <= len(lead)), "")
    meet = below.startswith(f"{lead}->") and sibling.startswith(f"{lead}->") and lines[row - 1].strip()
    return [*lines[:row], "", *lines[row:]] if meet else lines


def added(lines: Lines, before: Card, new: Lines) -> tuple[Lines, int]:
    """`new` has no indent of its own. Gives the row that it starts at too."""
    row = before.row
    made = [*lines[:row], *(each and before.lead + each for each in new), *lines[row:]]
    if before.kind in (*_MEMBERS, *_MEMBERS.values()):
        return made, row
    made = _parted(made, row + len(new), before.lead)
    whole = _parted(made, row, before.lead)
    return whole, row + len(whole) - len(made)


def taken(lines: Lines, card: Card) -> Lines:
    """Its lines without its indent."""
    lead = lead_of(lines[card.row])
    return [each.removeprefix(lead) if each.strip() else "" for each in lines[card.row : card.end]]


def removed(lines: Lines, card: Card) -> Lines:
    rest = [*lines[: card.row], *lines[card.end :]]
    return rest if card.kind in _MEMBERS else _parted(rest, card.row, card.lead)


def can_move(card: Card, before: Card) -> bool:
    is_inside = card.row <= before.row <= card.end and before.depth >= card.depth
    return accepts(before, card.kind) and not is_inside and card.kind not in SLOTS


def moved(lines: Lines, card: Card, before: Card) -> tuple[Lines, int]:
    """Gives the row that it then starts at too."""
    made, row = added(lines, before, taken(lines, card))
    shift = (len(made) - len(lines)) * (before.row <= card.row)
    whole = removed(made, Card(card.kind, card.row + shift, card.end + shift, 0, card.lead, card.statement))
    return whole, row if shift else row + len(whole) - len(made)


def stepped(cards: list[Card], card: Card, by: int) -> Card | None:
    """The next place up or down that it can go before."""
    at = cards.index(card)
    way = cards[at + 1 :] if by > 0 else cards[:at][::-1]
    return next((each for each in way if can_move(card, each)), None)


def branches_of(cards: list[Card], card: Card) -> list[Card]:
    """Of the block that it opens, with itself first."""
    return [card] + [
        e for e in cards if e.kind in BRANCHES and e.depth == card.depth and card.row < e.row < card.end
    ]


def branched(lines: Lines, cards: list[Card], block: Card, command: str) -> tuple[Lines, int]:
    """With another branch, which comes last but for an “else”."""
    last = branches_of(cards, block)[-1]
    row = last.row if last.kind == "else" else block.end - 1
    return [*lines[:row], f"{block.lead}<<{command}>>", *lines[row:]], row
