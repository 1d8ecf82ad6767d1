"""One player's story in a running game. It keeps the core's states in step with the game, and acts out receipts.

An intent that needs a walk is first only tried. The player is seen to walk its route, and it is applied on
arrival, so that it can be given up on the way.
"""

from dataclasses import asdict
from typing import NamedTuple

from engine.core.context import Destination
from engine.core.data import GameError, Record
from engine.core.trace import Trace
from engine.dialogue import prompts
from engine.rules.runner import Runner
from engine.saves.shape import mark_of
from engine.scenes.story import memory
from engine.scenes.story.acting import FADE_TICKS, Acting
from engine.scenes.story.core import Story
from engine.scenes.story.site import Site
from engine.scenes.story.state import PLAYER, RESUME, Intent, Player, Pose, Result

_NOTE_TICKS = 200
_MOST_NOTES = 8


class Note(NamedTuple):
    """A toast: a `keepsake` by name, a `chapter` or an `entry` by its chapter's title, or what `locked` says."""

    kind: str
    about: str


class Peer(NamedTuple):
    """Another player of the room, on the same map. They are the PLAYER of their own `acting`."""

    name: str
    acting: Acting


class Play:
    def __init__(self, runner: Runner, destination: Destination) -> None:
        self.runner, self.game, self.name = runner, runner.game, destination.scene
        self._read_story()
        game, details, known = self.game, destination.details, self.game.memory.get(self.key, {})
        self.player, self.room = self.story.fresh()
        self._take_from_game()
        self._place(details, known)
        self.revealed: set[int] = set(known.get("revealed", ()))
        self.outcome: str = ""  # to give once the cues are over
        self.errand: Intent | None = None
        """What the player is walking for."""
        self.notes: list[Note] = []
        self.peers: dict[str, Peer] = {}
        self.note_age = 0  # of the first, which is the one that shows
        self.seen: set[tuple[str, int]] = set()
        """By map and id, the figures that are there only for now."""
        self.acting, self._usual = Acting(self.player.map, {}, dark=FADE_TICKS), dict[str, dict[int, Pose]]()
        self._owned = set(game.inventory)
        self._look_around(quietly=True)
        self._begin(details, known)

    def _place(self, details: Record, known: Record) -> None:
        if known:
            self.player = memory.recalled(self.story, known["player"], self.player, self.room)
        if elsewhere := details.get("map"):
            pose = self.story.site(elsewhere).entrance(details.get("entrance", ""))
            if placed := all(isinstance(details.get(axis), int) for axis in ("column", "row")):
                pose = pose._replace(cell=(details["column"], details["row"]))
            if known or placed or details.get("entrance") or elsewhere != self.player.map:
                self.player = self.story.break_off(self.player)._replace(map=elsewhere, **pose._asdict())

    def _begin(self, details: Record, known: Record) -> None:
        if known and not known["left"] and not details.get("map"):  # a saved game goes on as it was
            ended = known["ended"] if known["ended"] in self.story.endings else ""
            self.player, self.outcome = self.player._replace(ended=ended), known["outcome"]
            self.acting.start_music(self.runner)
            self._settle()
        else:
            new_game, self.game.begun = not self.game.begun, True
            self._commit(self.story.arrive(self.player, self.room, new_game))

    def _read_story(self) -> None:
        self.story = Story(self.game.pack, self.name)
        chapters = self.story.data["chapters"]
        self.marks = {id(each): mark_of(each["if"]) for one in chapters for each in (one, *one["entries"])}

    @property
    def key(self) -> str:
        """In the game's memory."""
        return f"story:{self.name}"

    @property
    def site(self) -> Site:
        """The one that is seen."""
        return self.story.site(self.acting.map)

    @property
    def idle(self) -> bool:
        return not (self.acting.busy or self.errand or self.outcome)

    @property
    def takes_next_step(self) -> bool:
        """Whether a step may be asked for already, though the last is still being seen."""
        return False

    # In step with the game

    def _take_from_game(self) -> None:
        game = self.game
        self.story.world.game.trace = game.trace and Trace()
        own, self.room = self.story.world.split(dict(game.variables))
        tables: Record = {
            name: dict(getattr(game, name)) for name in ("inventory", "equipment", "told", "fired")
        }
        self.player = self.player._replace(variables=own, random=game.random, **tables)

    def _is_behind(self) -> bool:
        """A screen, a cheat or a cut-scene has changed something."""
        game, player = self.game, self.player
        variables = player.variables | self.room.variables
        return bool(game.changed) or game.variables != variables or game.inventory != player.inventory

    def _commit(self, result: Result) -> None:
        game, before, (player, self.room, receipt) = self.game, self.player, result
        self.player, self.outcome = player, self.outcome or receipt.outcome
        if game.trace and (worked_out := self.story.world.game.trace):
            game.trace.take(worked_out)
            worked_out.clear()
        game.variables.update(player.variables | self.room.variables)
        game.inventory, game.equipment = dict(player.inventory), dict(player.equipment)
        game.told, game.fired, game.random = dict(player.told), dict(player.fired), player.random
        self.acting.cues += receipt.cues
        self._usual = {
            cue["map"]: _poses(before, cue["map"]) for cue in receipt.cues if cue["type"] == "arrive"
        }
        self.seen |= self._present()  # so that one can walk off, and then be gone
        game.memory[self.key] = self.memory(left=False)
        self._act()

    def memory(self, left: bool) -> Record:
        return {
            "player": memory.written(self.story, self.player),
            "revealed": sorted(self.revealed),
            "left": left,
            "ended": self.player.ended,
            "outcome": self.outcome,
        }

    def reconcile(self) -> None:
        """After a live edit, the cues still to come are skipped."""
        self._stop_at(self.acting.poses[PLAYER])
        known, before, music = memory.written(self.story, self.player), self.player, self.site.level["music"]
        self._read_story()
        self.player, self.room = self.story.fresh()
        self._take_from_game()
        self.player = memory.recalled(self.story, known, self.player, self.room)
        self.player = self.player._replace(ended=before.ended if before.ended in self.story.endings else "")
        self.acting, self.notes, self.game.prompt = (
            Acting(self.player.map, {}, lift=self.acting.lift),
            [],
            None,
        )
        if music != self.site.level["music"]:
            self.acting.start_music(self.runner)
        self._settle()

    # Intents

    def tried(self, intent: Intent) -> Result:
        self._take_from_game()
        return self.story.apply(self.player, self.room, intent)

    def _stop_at(self, pose: Pose) -> None:
        """Give up the errand, on a cell of its approved route."""
        if self.errand:
            self.player, self.errand = self.player._replace(**pose._asdict()), None

    def halt(self) -> None:
        """Give up the errand at the end of the step that is under way."""
        if self.errand and (walk := self.acting.walk):
            del walk.route[1:]
            self.errand = Intent("walk", *walk.route[0])

    def _drop_locked_note(self) -> None:
        if self.notes and self.notes[0].kind == "locked":
            self.notes, self.note_age = self.notes[1:], 0

    def intend(self, intent: Intent) -> None:
        """While idle. A locked exit is walked up to all the same."""
        self._drop_locked_note()
        result = self.tried(intent)
        route, refusal = result.receipt.route, result.receipt.refusal
        if refusal and refusal.cause == "locked":
            ground, way = self.story.ground(self.player, self.room), self.site.exits[intent.a].footprint
            route = tuple(
                cell for cell in ground.route(self.player.cell, way, True) or () if way.nearest(cell) != cell
            )
        if route:
            self.errand = intent
            self.acting.set_out(PLAYER, route, self.acting.poses[PLAYER])
        else:
            self._carry_out(result)

    def _carry_out(self, result: Result) -> None:
        if not (refusal := result.receipt.refusal):
            self._commit(result)
            return
        if refusal.cause == "locked":
            self.notes = [
                Note("locked", refusal.said),
                *(each for each in self.notes if each.kind != "locked"),
            ]
            self.note_age = 0
        self._settle()

    def tick(self) -> None:
        self.note_age = (self.note_age + 1) % _NOTE_TICKS if self.notes else 0
        if not self.note_age or (self.notes[1:] and self.note_age > _NOTE_TICKS * 0.6):
            self.notes, self.note_age = self.notes[1:], 0
        was_busy = self.acting.busy
        self.acting.advance(self.story.data["speed"], self.player.dealing is not None)
        if self.errand and self._is_behind():
            self.halt()
        if errand := self.errand:
            if not self.acting.walk:
                self._arrive(errand)
        elif was_busy or self.outcome:
            self._act()
        if self.idle:
            self._catch_up()

    def _arrive(self, errand: Intent) -> None:
        self._stop_at(self.acting.poses[PLAYER])
        self._carry_out(self.tried(errand))

    def _catch_up(self) -> None:
        if self._is_behind():
            changed, self.game.changed = self.game.changed, []
            self._take_from_game()
            self._commit(self.story.notice(self.player, self.room, changed))

    # Showing

    def _act(self) -> None:
        try:
            self.acting.play(self.runner, self._usual)
        except ValueError as error:
            raise GameError(f"The story “{self.name}” cannot go on: {error}") from None
        if self.acting.busy:
            self.game.prompt = None
            return
        outcome, self.outcome = self.outcome, ""
        self._settle()
        if outcome:
            self.game.finish(outcome)

    def _present(self) -> set[tuple[str, int]]:
        world = self.story.look(self.player, self.room)
        return {(world.site.name, each.id) for each in world.site.passing if world.is_there(each)}

    def _settle(self) -> None:
        """All is seen as it is."""
        self._look_around()
        game = self.game
        game.memory[self.key] = self.memory(left=False)
        prompts.show(game, self.player.turn)
        if not self.player.dealing:
            game.scenery = {}

    def _look_around(self, quietly: bool = False) -> None:
        player, notes = self.player, list[Note]()
        self.acting.map, self.seen = player.map, self._present()
        self.acting.poses = _poses(player, player.map) | {PLAYER: Pose(player.cell, player.facing)}
        self.can_resume = RESUME in self.story.available(player, self.room) if player.checkpoints else False
        notes += [Note("keepsake", name) for name in self.keepsakes() if name not in self._owned]
        self._owned, world = set(player.inventory), self.story.look(player, self.room)
        new: set[int] = set()
        for chapter in self.story.data["chapters"]:
            for each in (chapter, *chapter["entries"]):
                mark = self.marks[id(each)]
                if mark not in self.revealed and world.holds(each["if"], "the journal"):
                    self.revealed.add(mark)
                    new.add(mark)
                if each is chapter and mark not in self.revealed:
                    break
                is_told = notes[-1:] and notes[-1].about == chapter["title"]
                if mark in new and not is_told:
                    notes.append(Note("chapter" if each is chapter else "entry", chapter["title"]))
        self.notes = (self.notes + ([] if quietly else notes))[:_MOST_NOTES]

    def keepsakes(self) -> list[str]:
        """Those that the player has, in their table's order."""
        table, items = self.story.data["keepsakes"]["table"], self.game.items
        owned = (name for name in self.player.inventory if table in ("", items[name]["place"][1]))
        return sorted(owned, key=lambda name: items[name]["place"])

    def journal(self) -> list[tuple[Record, list[Record]]]:
        """The chapters that are revealed, each with its entries that are."""
        return [
            (chapter, [each for each in chapter["entries"] if self.marks[id(each)] in self.revealed])
            for chapter in self.story.data["chapters"]
            if self.marks[id(chapter)] in self.revealed
        ]

    def state(self) -> Record:
        acting = asdict(self.acting) | {"poses": sorted(self.acting.poses.items())}
        usual = {name: sorted(poses.items()) for name, poses in self._usual.items()}
        shown = {"acting": acting, "usual": usual, "seen": sorted(self.seen), "notes": self.notes}
        return self.memory(left=False) | shown | {"turn": self.player.turn, "errand": self.errand}


def _poses(player: Player, name: str) -> dict[int, Pose]:
    return {figure: pose for (home, figure), pose in player.poses.items() if home == name}
