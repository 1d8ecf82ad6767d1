"""Playing a conversation from any line, by the real machine, and playing it again as far after an edit."""

from collections.abc import Mapping
from typing import NamedTuple

from engine.content.yarn.types import type_of
from engine.core.data import GameError, Value
from engine.core.game import Game
from engine.core.pack import Pack
from engine.core.replay import Start
from engine.dialogue import prompts
from engine.dialogue.bookmarks import at_line
from engine.dialogue.conversation import Conversation, words_of
from engine.dialogue.machine import Line, Turn
from engine.dialogue.markup import filled

ITEM = "item:"
"""Among the values to start with, what comes before an item's name."""
FAULTS = GameError, LookupError, ValueError, TypeError
"""A draft is played whatever errors it has, and these are how they show."""
_MOST_UNSEEN = 2000  # commands in a row, or lines in a replay
_SETTLED = 3600  # ticks after which every transition is over


class Entry(NamedTuple):
    kind: str  # "line", "chosen" or "command"
    text: str


class Rehearsal:
    """Commands take no time here, and those that need a scene's actors do nothing."""

    def __init__(
        self, pack: Pack, file: str, row: int, variables: Mapping[str, Value], language: str = ""
    ) -> None:
        """Raises one of the `FAULTS`, as answering does."""
        self.game = Game(pack, Start(f"dialogue:{file}", language=language))
        self.game.reader.has_tools = False
        self.context = context = self.game.context
        for name, value in variables.items():
            if name.startswith(ITEM):
                context.give(name.removeprefix(ITEM), int(value))
            elif name in context.variables and type_of(value) == type_of(context.variables[name]):
                context.set(name, value)
        self._conversation = Conversation(self.game.scene.runner)
        self._program = self._conversation.machine.program
        self.log: list[Entry] = []
        self.choices: list[tuple[str, int]] = []  # the key and number of each option that was taken
        self.read = 0  # lines since the last of those
        self.turn = Turn()
        self._settle(self._conversation.machine.run_from(at_line(self._program, file, row + 1)))

    @property
    def begun(self) -> bool:
        return bool(self.choices or self.read)

    @property
    def place(self) -> tuple[str, int] | None:
        """The file and row that it waits at."""
        if not self.turn.cursor:
            return None
        file, node, step = self.turn.cursor[-1]
        return file, self._program.line_of((file, node), step) - 1

    def text_of(self, line: Line) -> str:
        return words_of(self.context.pack, self.context.language, line).text

    def _settle(self, turn: Turn) -> None:
        context = self.context
        for _ in range(_MOST_UNSEEN):
            if context.leaving or context.outcome:
                turn = Turn()
            if not turn.cursor or turn.line or any(each.enabled for each in turn.options):
                break
            if turn.command:
                self.log.append(Entry("command", filled(turn.command.key, turn.command.values)))
                self._conversation.perform(turn)
            turn = self._conversation.resume(turn.cursor)
        else:
            raise GameError("It goes round without end, and shows nothing.")
        self.turn, context.cutscenes, context.screens = turn, [], []
        prompts.show(context, turn)
        context.ticks += _SETTLED
        if turn.line:
            self.log.append(Entry("line", self.text_of(turn.line)))

    def answer(self, choice: int | None = None) -> None:
        """Past a line, or with the number of an enabled option. Anything else does nothing."""
        turn = self.turn
        if turn.line:
            choice, self.read = None, self.read + 1
        elif choice is not None and choice < len(turn.options) and turn.options[choice].enabled:
            self.choices.append((turn.options[choice].key, choice))
            self.log.append(Entry("chosen", self.text_of(turn.options[choice])))
            self.read = 0
        else:
            return
        if self.context.prompt:
            self.context.prompt.answered = True
        self._settle(self._conversation.resume(turn.cursor, choice))

    def retrace(self, choices: list[tuple[str, int]], read: int, key: str = "") -> None:
        """Take the same options for as long as they are offered. Then read so many lines, or up to one by its key."""
        for _ in range(_MOST_UNSEEN):
            turn, done = self.turn, len(self.choices)
            if turn.line and (done < len(choices) or (turn.line.key != key if key else self.read < read)):
                self.answer()
            elif turn.options and done < len(choices):
                keys, (taken, number) = [each.key for each in turn.options], choices[done]
                self.answer(keys.index(taken) if taken in keys else number)
            if self.turn is turn:
                return

    def catch_up(self, old: "Rehearsal") -> None:
        """With one of an earlier version."""
        line = old.turn.line
        if not line:
            self.retrace(old.choices, _MOST_UNSEEN if old.turn.options else old.read)
        else:
            self.retrace(old.choices, old.read, line.key if line.key in self._program.homes else "")
