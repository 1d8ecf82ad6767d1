"""Answering what rules have caused, and what those answers cause, until nothing is left."""

from collections import Counter, deque

from engine.core.data import GameError
from engine.rules.runner import Rule
from engine.rules.script import NOBODY
from engine.scenes.arcade import health
from engine.scenes.arcade.rulebook import GAME, MAP, Rulebook
from engine.scenes.arcade.world import Event, World

MAX_ROUNDS = 1000
"""How many times in one tick rules may set off more rules."""
MAX_CAUSED = 10_000
"""How many things may happen in one tick because of other such things, beyond a few for each actor."""
_SHORT, _WIDE = 4, 10  # a chain of few rounds may be that many times wider: a crowd may all greet each other
_NAMED_BY = {"change": "variable", "message": "message"}


class Chain:
    """It keeps track of which rule caused what, so that a loop is not blamed on one that only looks on."""

    def __init__(self, world: World, book: Rulebook) -> None:
        self.world, self.book = world, book
        self._allowance = MAX_CAUSED + 4 * world.actors.count
        self._causes = deque([""] * len(world.events))  # the title of the rule behind each event
        self._changed_by: dict[str, str] = {}
        self._made: Counter[str] = Counter()  # how often each rule, set off by a rule, caused something
        self._fruitful: set[str] = set()  # the rules for which that in turn caused more
        self._caused = self._round = 0

    def settle(self) -> None:
        world, game, book = self.world, self.world.game, self.book
        while self._round < MAX_ROUNDS:
            self._round += 1
            self._note(book.runner.last)
            for _ in range(len(world.events)):
                self._answer(world.events.popleft(), self._causes.popleft())
            changed, game.changed, self._changed_by = self._changed_by, [], {}
            for owner, rule in book.each("change") if changed else ():
                if (name := rule.when["variable"]) in changed:
                    for row in book.owners(owner).tolist():
                        self._fire(changed[name], rule, owner, row, NOBODY)
            health.follow_variables(world)
            if not (world.events or game.changed):
                return
        raise self._endless()

    def _endless(self) -> GameError:
        culprit = max(self._made, key=lambda title: (title in self._fruitful, self._made[title]), default="")
        return GameError(f"The {culprit or self.book.runner.last} sets itself off without end.")

    def _note(self, title: str) -> bool:
        """Put whatever is new down to a rule. Gives whether anything was."""
        new, changed = (
            len(self.world.events) - len(self._causes),
            self.world.game.changed[len(self._changed_by) :],
        )
        if not (new or changed):
            return False
        self._causes.extend([title] * new)
        self._changed_by |= dict.fromkeys(changed, title)
        self._caused += new
        return True

    def _fire(self, cause: str, rule: Rule, owner: int, me: int, other: int) -> None:
        self.book.fire(rule, owner, me, other)
        self._caused += bool(cause) and rule.when["type"] == "change"
        if self._note(rule.title) and cause:
            self._made[rule.title] += 1
            self._fruitful.add(cause)
        if self._caused > self._allowance * (_WIDE if self._round < _SHORT else 1):
            raise self._endless()

    def _answer(self, event: Event, cause: str) -> None:
        """The map and the game hear of messages, and of actors' variables, with that actor as the other."""
        world, (trigger, row, other, name, visit) = self.world, event
        waiting, key = self.book.waiting(trigger), _NAMED_BY.get(trigger)
        hearers = [(world.actors.type.item(row), row, other)] if row != NOBODY else []
        if trigger == "change" or row == NOBODY:
            hearers += [(owner, NOBODY, other if row == NOBODY else row) for owner in (MAP, GAME)]
        part = world.type_of(row)["parts"].get("health") if trigger == "defeat" else None
        for owner, me, whom in hearers:
            for rule in waiting.get(owner, ()):
                starts = not visit or visit == (world.visit(row) if rule.in_state else 1)
                if starts and (not key or rule.when[key] == name):
                    self._fire(cause, rule, owner, me, whom)
        if part:
            health.end_defeat(world, row, part)
