"""The real story core, rules and Yarn machine, made to read a `Trial` only where the answer decides something."""

from collections import defaultdict
from collections.abc import Collection
from functools import cache
from typing import Any, cast

from engine.core.data import Record
from engine.core.projection import Cell
from engine.dialogue.conversation import Conversation, GameHost
from engine.dialogue.machine import Cursor, Line, Machine, Turn
from engine.dialogue.program import program_of
from engine.dialogue.values import ROLLED
from engine.rules.runner import Runner
from engine.rules.script import Call, Script, Stage, Step, Words
from engine.rules.words import SHARED
from engine.scenes.story.core import Story
from engine.scenes.story.routes import Footprint, Ground
from engine.scenes.story.site import Interaction, Thing
from engine.scenes.story.state import PLAYER, Dealing, Player, Pose, Room
from engine.scenes.story.words import CUES, WORDS
from engine.scenes.story.world import World
from workbench.proof.floors import Floor
from workbench.proof.trial import GROUP, Trial

Moves = dict[str, dict[int, set[Cell]]]
"""By map and figure, the cells to which it may be sent."""
_IN_STORY, _ELSEWHERE = Words(WORDS), Words(SHARED)
for _word in (("condition", "chance"), ("effect", "choose"), ("effect", "set")):
    _ELSEWHERE.makers[_word] = WORDS.makers[_word]
for _name in ("talk", *CUES):
    _ELSEWHERE.makers["effect", _name] = WORDS.makers["effect", CUES[0]]


@_IN_STORY.effect("talk")
def _talk(clause: Record, script: Script) -> Step:
    ask: Step = WORDS.makers["effect", "talk"](clause, script)

    def step(call: Call[Any]) -> None:
        call.stage.recall(Dealing(call.stage.site.name, PLAYER, f"{clause['dialogue']}/{clause['node']}"))
        ask(call)

    return step


class _Host(GameHost):
    def __init__(self, trial: Trial) -> None:
        super().__init__(trial)
        self._trial = trial

    def tally(self, key: str) -> None:
        if self._trial.is_counted(key):
            super().tally(key)
        else:
            self._trial.told[key] = 1

    def roll(self, sides: int) -> int:
        return self._trial.throw(sides) if sides > 1 else 0


class Reader(Machine):
    """It reads on through lines between which nothing happens, and asks of an option only when it is chosen."""

    def __init__(self, trial: Trial, stage: Any, shared: Collection[str] = ()) -> None:
        super().__init__(program_of(trial.pack), _Host(trial), trial.pack.game["saliency"])
        self._trial, self._stage, self._shared = trial, stage, shared
        self.passed: Cursor = ()
        """The last line that was read on from."""
        self.offered: tuple[bool, ...] | None = None
        """Which options are open, if that might not be so any more when one is chosen."""
        rules = [
            *trial.pack.game["rules"],
            *(each for level in trial.pack["map"].values() for each in level["rules"]),
        ]
        self.is_exposed = any(
            rule["when"].get("variable") in shared and any(each["type"] not in CUES for each in rule["do"])
            for rule in rules
        )
        """Whether another player can set off rules that change what is this one's own."""

    def gates(self, cursor: Cursor) -> list[Record]:
        step = self.program.node(cursor[-1][:2])["steps"][cursor[-1][2]]
        return step[1] if step[0] == "options" else []

    def allows(self, cursor: Cursor, number: int) -> bool:
        self._file = cursor[-1][0]
        return self._is_open(self.gates(cursor)[number])

    def _is_busy(self) -> bool:
        return bool(self._trial.changed or self._stage.messages)

    def _step(self, cursor: Cursor) -> Turn | Cursor | int:
        file, number, at = cursor[-1]
        step = self.program.files[file]["nodes"][number]["steps"][at]
        if step[0] == "line":
            self._trial.marks.append(("line", step[1]))
            last, self.offered = self.passed, None
            onward = last and last[:-1] == cursor[:-1] and last[-1][:2] == (file, number) and last[-1][2] < at
            if not onward or self._trial.touched or self._is_busy():
                return Turn(cursor, Line(step[1], ()))
            self.passed = cursor
            return at + 1
        if step[0] == "options":
            gates, self.offered = step[1], None
            if self._is_busy() or self.is_exposed or any(self._is_fickle(each["if"]) for each in gates):
                self.offered = tuple(map(self._is_open, gates))
            elif not any(each["if"] is True and not each["once"] for each in gates) and not any(
                map(self._is_open, gates)
            ):
                return int(step[2])
            return self.turn_at(cursor, self.offered)
        if step[0] == "set" and ("variable", step[1]) in self._trial.ignored:
            return at + 1
        return super()._step(cursor)

    def _is_fickle(self, expression: Any) -> bool:
        """Whether chance or another player has a say in it."""
        match expression:
            case ["$", name]:
                return name in self._shared or self._is_fickle(self.program.smart.get(name))
            case ["call", name, *_] if name in ROLLED:
                return True
        return isinstance(expression, list) and any(map(self._is_fickle, expression[1:]))

    def turn_at(self, cursor: Cursor, offered: tuple[bool, ...] | None) -> Turn:
        gates = self.gates(cursor)
        options = (Line(each["key"], (), offered[n] if offered else True) for n, each in enumerate(gates))
        return Turn(cursor, options=tuple(options)) if gates else Turn(cursor, Line("", ()))

    def _salient(self, gates: list[Record]) -> int | None:
        """Only whether each member has been seen is kept. Once all that are open have been, any may come."""
        if self._saliency == "first" or len(gates) == 1:
            return super()._salient(gates)
        fresh, seen = list[int](), list[int]()
        for number in sorted(range(len(gates)), key=lambda n: -gates[n]["rank"]):
            if fresh and (self._saliency == "best" or gates[number]["rank"] < gates[fresh[0]]["rank"]):
                break
            if self._is_open(gates[number]):
                (seen if self.host.count(gates[number]["key"]) else fresh).append(number)
        if fresh:
            self.host.tally(gates[chosen := fresh[self.host.roll(len(fresh))]]["key"])
            return chosen
        return seen[self._trial.throw(len(seen), GROUP) if seen[1:] else 0] if seen else None


class Elsewhere(Stage):
    """For conversations and effects outside any story."""

    def __init__(self, trial: Trial) -> None:
        self.game, self.runner = trial, Runner(trial, self, _ELSEWHERE)
        self.cues: list[Record] = []
        self.messages: list[str] = []
        self.talk, self.reader = Conversation(self.runner), Reader(trial, self)
        self.talk.machine = self.reader


class _World(World):
    """Its state is put in place before each intent, and is the trial's."""

    def __init__(self, trial: Trial, story: Record, moves: Moves) -> None:
        super().__init__(trial.pack, story, trial)
        self.trial, self.runner, self.poses = trial, Runner(trial, self, _IN_STORY), {}
        self.floor_of = cache(lambda name: Floor(self.site_of(name), moves.get(name, {})))
        self.moved: Moves = defaultdict(lambda: defaultdict(set))
        self.focus: Collection[Cell] = ()
        """The cells at which the ground must be as it really is."""

    def stand(self, name: str, cell: Cell, dealing: Dealing | None, asked: tuple[Dealing, ...]) -> None:
        """`asked` are the conversations that wait for the open one."""
        self.site, self.cell, self.facing, self.focus = self.site_of(name), cell, "se", [cell]
        self.dealing, self.said, self.ended = dealing, Turn(), ""
        self.checkpoints, self.cues, self.messages = dict.fromkeys(asked, ()), [], []
        self.recalled: list[Dealing] = []

    def recall(self, dealing: Dealing) -> bool:
        """Whether it was left at a checkpoint, which the core then knows of."""
        if dealing not in self.recalled and (cursor := self.trial.read_of(("left", dealing))):
            self.checkpoints = self.checkpoints | {dealing: cursor}
            self.recalled.append(dealing)
        return dealing in self.recalled

    def load(self, *_: Any) -> None:
        pass

    def store(self) -> tuple[Player, Room]:
        return cast(Any, (None, None))

    def footprint(self, who: int) -> Footprint:
        home = super().footprint(who)
        if who in self.floor_of(self.site.name).moves and (
            cell := self.trial.read_of(("pose", (self.site.name, who)))
        ):
            return home._replace(column=cell[0], row=cell[1])
        return home

    def ground(self, without: int = PLAYER) -> Ground:
        floor = self.floor_of(self.site.name)
        asked = {each.id: each for cell in self.focus for each in floor.blockers.get(cell, ())}
        if not asked:
            return floor.worst
        absent = tuple(who for who, each in asked.items() if not self.is_there(each))
        return floor.ground(tuple(asked), tuple(self.footprint(who) for who in asked if who not in absent))

    def _focus_on(self, cell: Cell) -> None:
        self.focus = [cell]
        if cell in (blockers := self.floor_of(self.site.name).blockers) and not self.ground().region(cell):
            self.focus = blockers

    def enter(self, name: str, pose: Pose) -> None:
        self.site = self.site_of(name)
        self._focus_on(pose.cell)
        self.trial.marks.append(("map", name))
        super().enter(name, pose)

    def step_clear(self) -> None:
        """It waits for `Teller.rest`, unless a conversation is open."""
        if self.dealing:
            self.stand_clear()

    def stand_clear(self) -> None:
        self._focus_on(self.cell)
        super().step_clear()

    def turn(self, who: int, facing: str) -> None:
        pass

    def turn_to(self, who: int, other: int) -> None:
        pass

    def send_to(self, who: int, entrance: str, at_once: bool) -> None:
        super().send_to(who, entrance, True)

    def _put(self, who: int, pose: Pose) -> None:
        self.trial.touched = True
        if who == PLAYER:
            self.cell = pose.cell
        else:
            is_home = pose.cell == self.site.figures[who].footprint[:2]
            self.moved[self.site.name][who].add(pose.cell)
            self.trial.write(("pose", (self.site.name, who)), 0 if is_home else pose.cell)


class Teller(Story):
    """The endings' conditions are tried in a step of their own, so that no other step depends on them."""

    world: _World

    def __init__(self, trial: Trial, name: str, moves: Moves) -> None:
        super().__init__(trial.pack, name, _World(trial, trial.pack["story"][name], moves))
        self.world.stand(self.data["map"], (0, 0), None, ())
        self.reader = self._talk.machine = Reader(trial, self.world, self.data["shared"])
        self.shared = [("variable", each) for each in dict.fromkeys(self.data["shared"])]
        self.has_tests = any(each["if"] for each in self.data["endings"])

    def interaction(self, figure: Thing) -> Interaction | None:
        if found := super().interaction(figure):
            self.world.trial.marks.append(("deal", found.dealing))
        return found

    def _end(self) -> None:
        if self.world.game.outcome:
            super()._end()

    def rest(self) -> None:
        if not self.world.ended:
            super()._end()
        self.world.stand_clear()
