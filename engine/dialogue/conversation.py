"""Yarn in a running game: its variables are the game's, and its commands are effects."""

from dataclasses import replace
from typing import Any

from engine.core.context import Context
from engine.core.data import Value
from engine.dialogue.machine import MAX_STEPS, Cursor, DialogueError, Machine, Turn
from engine.dialogue.program import program_of
from engine.dialogue.translations import words_of
from engine.rules.runner import Runner
from engine.rules.script import Call

__all__ = ["Conversation", "GameHost", "program_of", "words_of"]


class GameHost:
    def __init__(self, game: Context) -> None:
        self._game = game

    def read(self, name: str) -> Value:
        return self._game.variables[name]

    def write(self, name: str, value: Value) -> None:
        self._game.set(name, value)

    def count(self, key: str) -> int:
        return self._game.told.get(key, 0)

    def tally(self, key: str) -> None:
        self._game.told[key] = self.count(key) + 1

    def roll(self, sides: int) -> int:
        return int(self._game.roll(1, sides)[0])

    def call(self, function: str, arguments: list[Value]) -> Value:
        owned = self._game.inventory.get(str(arguments[0]), 0)
        return owned > 0 if function == "has" else owned


class _TracedMachine(Machine):
    def __init__(self, game: Context) -> None:
        super().__init__(program_of(game.pack), GameHost(game), game.pack.game["saliency"])
        self._game = game

    def _set(self, name: str, value: Value, cursor: Cursor) -> None:
        if trace := self._game.trace:
            file, node, step = cursor[-1]
            line = self.program.line_of((file, node), step)
            trace.enter(("dialogue", file, "lines", line - 1), f"line {line} of the dialogue “{file}”")
        try:
            super()._set(name, value, cursor)
        finally:
            if trace:
                trace.leave()


class Conversation:
    """It keeps nothing. Where a conversation stands is the `Turn` that it gives, and that turn's cursor."""

    def __init__(self, runner: Runner, call: Call[Any] | None = None) -> None:
        """`call` says whom the commands mean by “this actor” and “the other”."""
        self._runner, self._call, game = runner, call or runner.call(), runner.game
        self.machine: Machine = _TracedMachine(game)

    def start(self, file: str, title: str = "") -> Turn:
        """With no title, at “Start”, or else at the file's first node."""
        titles = [node["title"] for node in self.machine.program.files[file]["nodes"]]
        if not (title or titles):
            return Turn()
        return self.machine.start(file, title or ("Start" if "Start" in titles else titles[0]))

    def resume(self, cursor: Cursor, choice: int | None = None) -> Turn:
        return self.machine.resume(cursor, choice)

    def perform(self, turn: Turn, at_once: bool = True) -> None:
        """Run the effect of a turn's command. Unless `at_once`, one that waits goes on as a waiting rule."""
        file, node, step = turn.cursor[-1]
        if turn.command and turn.command.key in self.machine.program.files[file]["effects"]:
            call = replace(
                self._call, parameters={str(n): each for n, each in enumerate(turn.command.values)}
            )
            title = (
                f"command on line {self.machine.program.line_of((file, node), step)} of the dialogue “{file}”"
            )
            place = "dialogue", file, "effects", turn.command.key
            if at_once:
                self._runner.run_at_once(place, title, call)
            else:
                self._runner.run(place, call, title)

    def settled(self, turn: Turn) -> Turn:
        """At the next thing for the player, past commands and past options of which none is enabled."""
        game = self._runner.game
        for _ in range(MAX_STEPS):
            if game.leaving or game.outcome:
                return Turn()
            if not turn.cursor or turn.line or any(each.enabled for each in turn.options):
                return turn
            self.perform(turn)
            file, node, step = turn.cursor[-1]
            turn = self.resume(turn.cursor)
        line = self.machine.program.line_of((file, node), step)
        raise DialogueError(file, line, "It goes round without end, and shows nothing.")
