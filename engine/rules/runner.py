"""Running rules. One that waits is kept as plain data in the context, and goes on from there."""

from collections.abc import Callable
from typing import Any

from engine.core.context import Context, Level, Place, Thread
from engine.core.data import GameError, Record, ticks
from engine.core.pack import Pack
from engine.rules.script import NOBODY, Call, Enter, Script, Signal, Stage, Stop, Wait, Words, data_at

MAX_STEPS = 200_000
"""How many effects one rule may run without waiting. One on many actors counts for each."""
MAX_ROUNDS = 5000
"""How many times its "repeat while" effects may go round meanwhile."""
MAX_DEPTH = 200
"""How deep lists of effects and rule groups may run inside each other."""


class Rule:
    def __init__(
        self, script: Script, place: Place, owner: str, use: Record | None = None, key: str = ""
    ) -> None:
        """`use` is the part through which an actor has this rule of a group. `key` tells such uses apart."""
        data = data_at(script.pack, place)
        number = int(place[-1]) + 1
        self.when: Record = data["when"]
        self.title = f"rule “{data['name']}” of {owner}" if data["name"] else f"rule {number} of {owner}"
        self.key = f"{key}{number}"
        self.in_state = "states" in place or key.startswith("states")
        self.once: bool = data["once"]
        self.rest = ticks(data["rest"]) if data["rest"] else 0
        self.tests = script.tests(data["if"])
        self.do, self.otherwise = (*place, "do"), (*place, "else") if data["else"] else None
        self.arguments = script.arguments(use) if use else None
        self._pack = script.pack

    def may_do(self, *effects: str) -> bool:
        """Whether one of some effects is among the rule's, however deep, or among those of a group it runs."""
        todo, groups = [data_at(self._pack, self.do[:-1])], set()
        while todo:
            part = todo.pop()
            if isinstance(part, list):
                todo += part
            elif part.get("type") in effects:
                return True
            elif part.get("type") == "call" and part["group"] not in groups:
                groups.add(part["group"])
                todo.append(self._pack["group"][part["group"]]["do"])
            else:
                todo += [part[key] for key in ("do", "else", "options") if key in part]
        return False


class Runner:
    def __init__(self, game: Context, stage: Stage, words: Words) -> None:
        self.game, self.stage, self._words = game, stage, words
        self.script = Script(game.pack, words)
        self._at_once: Call[Any] | None = None
        self.last = "rule"  # the title of the last one that did anything
        self._keep(lambda thread: thread.levels[0].place[0] in ("game", "screen", "flow") and not thread.me)
        for thread in self._threads():  # ids mean nothing in another scene
            for level in thread.levels:
                level.other, level.others = 0, level.others and []

    def call(self, me: int = NOBODY, other: int = NOBODY) -> Call[Any]:
        return Call(self.game, self.stage, me, other)

    def _threads(self) -> list[Thread]:
        return [
            thread for times in self.game.waiting.values() for threads in times.values() for thread in threads
        ]

    def _keep(self, wanted: Callable[[Thread], bool]) -> None:
        for clock, times in self.game.waiting.items():
            kept = {time: [thread for thread in threads if wanted(thread)] for time, threads in times.items()}
            self.game.waiting[clock] = {time: threads for time, threads in kept.items() if threads}
        self.recount()

    def recount(self) -> None:
        """The context's waiting rules have been replaced."""
        self._busy = {_identity(thread) for thread in self._threads()}

    def adopt(self) -> None:
        """The context has another pack. A waiting rule goes on unless its own effects were edited."""
        before, self.script = self.script.pack, Script(self.game.pack, self._words)
        self._keep(
            lambda thread: all(_unchanged(before, self.game.pack, level.place) for level in thread.levels)
        )

    def fire(self, rule: Rule, call: Call[Any], fired: dict[str, int]) -> None:
        """`fired` is its owner's record of when its once-only and resting rules last ran."""
        now, stage = self.game.age, self.stage
        if rule.key in fired and (rule.once or now - fired[rule.key] < rule.rest):
            return
        visit = stage.visit(call.me) if rule.in_state else 0
        if self._busy and (rule.do[0], rule.key, stage.id_of(call.me), visit) in self._busy:
            return
        try:
            if rule.arguments:
                call.parameters = rule.arguments(call)
            place: Place | None = rule.do
            for test in rule.tests:
                if not test(call):
                    place = rule.otherwise
                    break
        except ValueError as error:
            raise _fault(rule.title, error) from None
        if place is rule.do and (rule.once or rule.rest):
            fired[rule.key] = now
        if place:
            self.run(place, call, rule.title, rule, visit)

    def run(
        self, place: Place, call: Call[Any], title: str, rule: Rule | None = None, visit: int = 0
    ) -> None:
        """Most lists of effects run straight through. Only one that branches or waits becomes a thread."""
        self.last = title
        if trace := self.game.trace:
            trace.enter(place, title)
        try:
            for index, step in enumerate(self.script.block(place), 1):
                if signal := step(call):
                    level = Level(
                        place, index, 1, None, self.stage.id_of(call.other), call.item, call.parameters
                    )
                    thread = Thread(
                        title, [level], rule.key if rule else "", self.stage.id_of(call.me), visit
                    )
                    thread.outlives = rule is not None and rule.when["type"] == "defeat"
                    self._go_on(thread, call, signal)
                    return
        except ValueError as error:
            raise _fault(title, error) from None
        finally:
            if trace:
                trace.leave()

    def hurried(self, call: Call[Any]) -> Call[Any]:
        """For it a wait takes no time, and one for something that has not come about ends the effects."""
        self._at_once = call
        return call

    def run_at_once(self, place: Place, title: str, call: Call[Any] | None = None) -> None:
        self.run(place, self.hurried(call or self.call()), title)

    def resume(self, clock: str) -> None:
        """Go on with the rules whose wait ends now, by the context's "age" or "ticks"."""
        for thread in self.game.waiting[clock].pop(getattr(self.game, clock), ()):
            self._busy.discard(_identity(thread))
            call = self.call(self.stage.find(thread.me))
            gone = thread.me and (
                call.me == NOBODY or (thread.visit and thread.visit != self.stage.visit(call.me))
            )
            if thread.outlives or not gone:
                self.last = thread.title
                if trace := self.game.trace:
                    trace.enter(thread.levels[0].place, thread.title, begins=False)
                try:
                    self._go_on(thread, self._within(thread.levels[-1], call), None)
                except ValueError as error:
                    raise _fault(thread.title, error) from None
                finally:
                    if trace:
                        trace.leave()

    def _within(self, level: Level, call: Call[Any]) -> Call[Any]:
        if level.other != self.stage.id_of(call.other):
            call.other = self.stage.find(level.other)
        call.item, call.parameters = level.item, level.parameters
        return call

    def _go_on(self, thread: Thread, call: Call[Any], signal: Signal) -> None:
        levels, rounds, stage = thread.levels, 0, self.stage
        limit = stage.work + MAX_STEPS
        while stage.work < limit:
            stage.work += 1
            level = levels[-1]
            if isinstance(signal, Stop):
                return
            if isinstance(signal, Wait) and call is self._at_once:
                if signal.again:
                    return
            elif isinstance(signal, Wait):
                level.index -= signal.again
                self._sleep(thread, call, signal.ticks)
                return
            if isinstance(signal, Enter):
                levels.append(_entered(level, signal))
                level = levels[-1]
                self._within(level, call)
                if len(levels) > MAX_DEPTH or (rounds := rounds + signal.again) > MAX_ROUNDS:
                    break
            steps, signal = self.script.block(level.place), None
            gone = level.others is not None and level.index == 0 and call.other == NOBODY  # before its turn
            if level.index < len(steps) and not gone:
                level.index += 1
                signal = steps[level.index - 1](call)
            elif level.rounds > 1 or level.others:
                level.index, level.rounds = 0, level.rounds - 1
                level.other = level.others.pop() if level.others else level.other
                self._within(level, call)
            elif levels.pop() and not levels:
                return
            else:
                self._within(levels[-1], call)
        raise GameError(f"The {thread.title} goes on without end. Put a wait in what it repeats.")

    def _sleep(self, thread: Thread, call: Call[Any], duration: int) -> None:
        """A rule that has itself removed its actor, or changed its state, still finishes."""
        if thread.me and self.stage.find(thread.me) == NOBODY:
            thread.outlives = True
        elif thread.visit:
            thread.visit = self.stage.visit(call.me)
        clock = "ticks" if thread.levels[0].place[0] in ("screen", "flow", "dialogue") else "age"
        self.game.waiting[clock].setdefault(getattr(self.game, clock) + duration, []).append(thread)
        self._busy.add(_identity(thread))


def _identity(thread: Thread) -> tuple[object, ...]:
    """While a rule waits, it does not fire again for the same owner."""
    return thread.levels[0].place[0], thread.key, thread.me, thread.visit


def _entered(level: Level, signal: Enter) -> Level:
    place = (*level.place, level.index - 1, *signal.place) if signal.nested else signal.place
    level.index -= signal.again
    others = signal.others and signal.others[::-1]
    return Level(
        place,
        0,
        signal.rounds,
        others,
        others.pop() if others else level.other,
        level.item if signal.item is None else signal.item,
        level.parameters if signal.parameters is None else signal.parameters,
    )


def _unchanged(before: Pack, after: Pack, place: Place) -> bool:
    try:
        return bool(data_at(before, place) == data_at(after, place))
    except LookupError:
        return False


def _fault(title: str, error: ValueError) -> GameError:
    return GameError(f"The {title} cannot go on: {error}")
