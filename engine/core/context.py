"""What lasts from scene to scene, and all that a scene may touch outside itself."""

from collections import deque
from collections.abc import Mapping
from copy import deepcopy
from dataclasses import asdict, dataclass, field, replace
from typing import TYPE_CHECKING, Any

from engine.core import chance
from engine.core.data import Ints, Record, Value
from engine.core.input import NOTHING, action_of
from engine.core.keys import LABELS
from engine.core.pack import Pack
from engine.core.playhead import SEEDS, Playhead
from engine.core.talks import Heard, Prompt, Talk
from engine.core.trace import Trace
from engine.core.variables import EMPTY, convert, like

if TYPE_CHECKING:
    from engine.rooms.client import Client

_MOST_HEARD = 100
Place = tuple[str | int, ...]
"""Where something is in a pack: a kind, a name, and the keys from there."""


@dataclass(frozen=True)
class Destination:
    """A scene to enter. `details` are its kind's own, such as an entrance."""

    scene: str
    details: Record = field(default_factory=dict)
    new_game: bool = False
    forget: bool = False  # what happened in the scene being left is not remembered
    progress: Record | None = None  # to go back to
    kind: str = "map"  # of the scene's document
    node: str = ""  # of the flow, if the way leads to another


@dataclass(frozen=True, eq=False)
class MusicCue:
    """The music that was last asked for. Each request is a new object."""

    name: str = ""
    fade_ms: int = 0
    at_ms: int | None = None
    tick: int = 0  # at which it was asked for


@dataclass
class Level:
    """How far a waiting rule has come through one list of effects."""

    place: Place
    index: int = 0
    rounds: int = 1  # left, counting this one
    others: list[int] | None = None  # in "for each", the ids still to come, the last first
    other: int = 0  # an actor's id, or 0
    item: str = ""
    parameters: dict[str, Value] = field(default_factory=dict)


@dataclass
class Thread:
    """A rule that is part of the way through its effects."""

    title: str
    levels: list[Level]
    key: str = ""  # which of its owner's rules it is
    me: int = 0  # an actor's id, or 0
    visit: int = 0  # for a state's rule, which stay in that state it belongs to
    outlives: bool = False  # it goes on though its actor is gone

    @classmethod
    def of(cls, plain: Record) -> "Thread":
        """From what `asdict` made of one, which may have been through JSON."""
        levels = [Level(**deepcopy(each) | {"place": tuple(each["place"])}) for each in plain["levels"]]
        return replace(cls(**plain), levels=levels)


class Context:
    trace: Trace | None = None

    def __init__(self, pack: Pack, seed: int) -> None:
        self.pack = pack
        self.random = seed & chance.MASK
        self.input = self.last_input = NOTHING
        self.taken: frozenset[str] = frozenset()
        """Actions whose press a screen has used. They are left out of the input until they are let go."""
        self.ticks = 0
        self.leaving: Destination | None = None
        self.outcome = ""  # with which the scene has finished on this tick
        self.scene = ""  # the one being played, as KIND:NAME
        self.node = ""  # of the flow, if the scene is in one
        self.saved: Record | None = None
        """The saved game that “Continue” takes. It comes from the start or an input, or from saving."""
        self.earned: Record | None = None
        """What the player has won in any game: see `engine.flow.earnings`. It comes from the start."""
        self.filing: list[tuple[str, Record | None]] = []
        """What has been begun, saved, erased and earned, for the shell to take. It is no part of the state."""
        self.labels: Mapping[str, str] = LABELS
        """What the player's own keyboard calls each key. It is only ever shown."""
        self.language = ""
        """A locale's name, or empty for the default one. It too is only shown, and may change at any time."""
        self.surface: tuple[int, int] | None = None
        """The window's size in its own pixels, if there is one. It too is only shown."""
        self.in_3d = False
        """Whether the host can draw a stage, and the player wants that. It too is only shown."""
        self.cues: list[str] = []
        """The sounds that the last tick asked for."""
        self.request = ""
        """“options”, “save_page”, “load_page”, “join” or “quit”, for the shell. It is no part of the state."""
        self.room: Client | None = None
        """While the game is played together. Its story's state then comes from the service."""
        self.music = MusicCue()
        """It is only heard, so it is no part of the state."""
        self.sights: list[Record] = []
        """Shakes, flashes and particles. They are only seen, so they are no part of the state."""
        self.read: set[str] = set()
        """The keys of the lines that the player has read, in any game. They are no part of the state."""
        self.start_afresh()

    def start_afresh(self) -> None:
        self.age = 0  # ticks of play since this game started, not counting those under a screen that pauses
        self.played = 0  # all ticks since then
        self.erased = False  # its saved game has been, so it no longer saves by itself
        self.begun = False  # the game's own start rules have run
        self.variables: dict[str, Value] = {}
        self.changed: list[str] = []  # variables whose rules have not run yet
        self.inventory: dict[str, int] = {}
        self.equipment: dict[str, str] = {}  # by slot
        self.memory: dict[str, Record] = {}  # what each scene left for the next visit
        self.fired: dict[str, int] = {}  # when the game's own once-only and resting rules last ran
        self.told: dict[
            str, int
        ] = {}  # how often each node, and each once-only or grouped line, has been seen
        self.checkpoint: Destination | None = None
        self.cutscenes: list[Playhead] = []  # the first is playing
        self.talks: list[Talk] = []  # the first is going on
        self.prompt: Prompt | None = None
        self.scenery: Record = {}  # see `engine.dialogue.scenery`
        self.heard: deque[Heard] = deque(maxlen=_MOST_HEARD)  # the box's history, which is only shown
        self.screens: list[Record] = []  # those that are open, the top one last
        self.waiting: dict[str, dict[int, list[Thread]]] = {"age": {}, "ticks": {}}  # by clock, then by time
        self.items: dict[str, Record] = {}
        self.adopt(self.pack)

    def adopt(self, pack: Pack) -> None:
        """Follow another pack. A variable or item keeps what it has unless its start was edited."""
        declared, items = self.pack.game["variables"] if self.variables else [], self.items
        self.pack = pack
        self.variables = {
            each["name"]: self.variables[each["name"]]
            if each in declared
            else convert(each["start"], each["holds"])
            for each in pack.game["variables"]
        }
        self.blanks = {
            each["name"]: EMPTY[each["holds"]]
            for actor in pack["actor"].values()
            for each in actor["variables"]
        }
        self.items = {
            item["name"]: item | {"place": ("table", name, "items", index, "do")}
            for name, table in sorted(pack["table"].items())
            for index, item in enumerate(table["items"])
        }
        counts = {
            name: self.inventory.get(name, 0)
            if items.get(name, {}).get("start") == item["start"]
            else item["start"]
            for name, item in self.items.items()
        }
        self.inventory = {name: count for name, count in counts.items() if count}
        self._drop_lost_equipment()
        for head in self.cutscenes:
            head.screens = [each for each in head.screens if each["name"] in pack["screen"]]
            if head.name not in pack["timeline"]:
                self.end_cutscene(head)
        self.screens = [each for each in self.screens if each["name"] in pack["screen"]]

    def finish(self, outcome: str) -> None:
        """End the scene after this tick. The first outcome of a tick counts, and one that leads nowhere is dropped."""
        self.outcome = self.outcome or outcome

    def play_music(self, name: str, fade_ms: int = 0, at_ms: int | None = None) -> None:
        """Cross-fade to some music, or with "" to silence. If it is playing it goes on, unless `at_ms` is given."""
        self.music = MusicCue(name, fade_ms, at_ms, self.ticks)

    def playhead(self, timeline: str) -> Playhead:
        """At the start, with its variants picked."""
        return Playhead(timeline, int(self.roll(1, SEEDS)[0]))

    def play_cutscene(self, timeline: str, over_scene: bool) -> None:
        """After any others. One that is playing or waiting already is not played twice."""
        if all(head.name != timeline for head in self.cutscenes):
            head = self.playhead(timeline)
            head.over_scene, head.screens, self.screens = over_scene, self.screens, []
            self.cutscenes = [*self.cutscenes, head]

    def end_cutscene(self, head: Playhead) -> None:
        self.cutscenes = [each for each in self.cutscenes if each is not head]
        holder = self.cutscenes[-1] if self.cutscenes else self
        opened = {each["name"] for each in holder.screens}
        holder.screens = [each for each in head.screens if each["name"] not in opened] + holder.screens

    def start_talk(self, talk: Talk) -> None:
        """After any others. One that is going on or waiting already is not started twice."""
        if all((each.dialogue, each.node) != (talk.dialogue, talk.node) for each in self.talks):
            talk.during = self.cutscenes[0].name if self.cutscenes else ""
            if not self.talks:
                talk.screens, self.screens = self.screens, []
            self.talks = [*self.talks, talk]

    def end_talk(self) -> None:
        talk, *self.talks = self.talks
        holder = self.talks[0] if self.talks else self
        opened = {each["name"] for each in holder.screens}
        holder.screens = [each for each in talk.screens if each["name"] not in opened] + holder.screens
        self.prompt = None
        if not (self.talks or self.scene.startswith("dialogue:")):
            self.scenery = {}

    @property
    def talking(self) -> bool:
        """Whether a conversation has the scene's turn, and is not waiting for a cut-scene."""
        return bool(self.talks) and (not self.cutscenes or self.cutscenes[0].name == self.talks[0].during)

    @property
    def held_up(self) -> bool:
        """Whether the scene stands still for a cut-scene or a conversation."""
        return bool(self.cutscenes or self.talks)

    def roll(self, count: int, sides: int) -> Ints:
        self.random, values = chance.rolls(self.random, count, sides)
        return values

    def take(self, actions: frozenset[str]) -> None:
        self.taken |= actions
        self.input = self.input._replace(held=self.input.held - self.taken)

    def is_down(self, action: str, how: str = "hold", player: int = 0) -> bool:
        """Whether a player, or with 0 either, does "press", "hold" or "release" an action on this tick."""
        if not player:
            return self.is_down(action, how, 1) or self.is_down(action, how, 2)
        name = action_of(action, player)
        now = name in self.input.held
        return now if how == "hold" else now != (name in self.last_input.held) and now == (how == "press")

    def role(self, role: str, how: str = "hold", player: int = 0) -> bool:
        """The same for the action that the game uses for "left", "confirm" and so on."""
        return self.is_down(self.pack.game["roles"][role], how, player)

    def set(self, name: str, value: Value) -> None:
        value = like(self.variables[name], value)
        if value != self.variables[name]:
            self.variables[name] = value
            if self.trace:
                self.trace.wrote(name, value)
            if name not in self.changed:
                self.changed.append(name)

    def set_by(self, place: Place, title: str, name: str, value: Value) -> None:
        """For what is no rule. The trace puts it down to that, unless a rule has set it off."""
        if trace := self.trace if self.trace and self.trace.idle else None:
            trace.enter(place, title, begins=False)
        try:
            self.set(name, value)
        finally:
            if trace:
                trace.leave()

    def give(self, item: str, count: int) -> None:
        """A negative count takes away."""
        if item in self.items and (total := self.inventory.pop(item, 0) + count) > 0:
            self.inventory[item] = min(total, 2**31 - 1)
        self._drop_lost_equipment()

    def _drop_lost_equipment(self) -> None:
        kept = ((slot, item) for slot, item in self.equipment.items() if item in self.inventory)
        self.equipment = {slot: item for slot, item in kept if self.items[item]["slot"] == slot}

    def progress(self) -> Record:
        """What "undo progress" puts back. What a scene remembers is replaced, never changed, so it is shared."""
        return {
            name: dict(getattr(self, name))
            for name in ("variables", "inventory", "equipment", "memory", "fired", "told")
        }

    def go_back_to(self, progress: Record) -> None:
        for name, value in progress["variables"].items():
            if type(self.variables.get(name)) in (
                (int, float) if type(value) in (int, float) else (type(value),)
            ):
                self.variables[name] = value
        self.inventory = {item: count for item, count in progress["inventory"].items() if item in self.items}
        self.equipment, self.memory, self.fired, self.told = (
            dict(progress[name]) for name in ("equipment", "memory", "fired", "told")
        )
        self._drop_lost_equipment()

    def state(self) -> Record:
        waiting: dict[str, Any] = {
            clock: [[time, [asdict(thread) for thread in threads]] for time, threads in sorted(times.items())]
            for clock, times in self.waiting.items()
        }
        talk = {"talks": [asdict(each) for each in self.talks], "prompt": self.prompt and asdict(self.prompt)}
        spoken = {name: each for name, each in (talk | {"scenery": self.scenery}).items() if each}
        return (
            self.progress()
            | spoken
            | {
                "ticks": self.ticks,
                "age": self.age,
                "random": self.random,
                "input": [sorted(self.input.held), *self.input[1:]],
                "flow": [self.scene, self.node, self.outcome, self.begun],
                "saved": self.saved,
                "earned": self.earned,
                "taken": sorted(self.taken),
                "changed": self.changed,
                "screens": self.screens,
                "cutscenes": [asdict(head) for head in self.cutscenes],
                "waiting": waiting,
                "checkpoint": self.checkpoint and vars(self.checkpoint),
                "leaving": self.leaving and vars(self.leaving),
            }
        )
