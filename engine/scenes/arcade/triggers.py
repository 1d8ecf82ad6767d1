"""Noticing what happens on a map, and firing the rules that wait for it."""

import numpy as np

from engine.core.data import GameError, ticks
from engine.rules.runner import Runner
from engine.rules.script import NOBODY
from engine.scenes.arcade import health
from engine.scenes.arcade.looks import CHOSEN
from engine.scenes.arcade.meetings import Meetings
from engine.scenes.arcade.rulebook import GAME, MAP, Rulebook
from engine.scenes.arcade.units import Rows
from engine.scenes.arcade.world import Event, World

MAX_CHAIN = 1000
"""How many times in one tick rules may set off more rules."""
MAX_CHAINED = 20_000
"""How many more things than there are actors may happen in one tick because of other such things."""
_NAMED_BY = {"change": "variable", "message": "message"}


class Triggers:
    def __init__(self, world: World, runner: Runner) -> None:
        self.world, self.runner = world, runner
        self.book = Rulebook(world, runner)
        self.meetings = Meetings(world)
        world.answer_events = self.settle

    def start(self, new_game: bool) -> None:
        self.meetings.arrive(self.book)
        for owner, rule in self.book.each("start"):
            if owner == MAP or (owner == GAME and new_game):
                self.book.fire(rule, owner)
        self.settle()

    def end_animations(self) -> None:
        """An actor whose chosen animation is over goes back to its usual ones."""
        world, actors, looks = self.world, self.world.actors, self.world.cast.looks
        rows, told = world.crowd.active(), self.book.types_with("finish")
        watched = actors.pose.take(rows) >= CHOSEN
        if told.any():
            watched |= told[actors.type[rows]]
        if len(rows := rows[watched]):
            clips = looks.clips(actors.type[rows], actors.pose[rows])
            late = world.ticks - actors.posed[rows] - looks.ticks_of(clips)
            rows = rows[looks.ends(clips) & np.where(actors.pose[rows] >= CHOSEN, late >= 0, late == 0)]
            world.events.extend(Event("finish", row) for row in rows.tolist())
            rows = rows[actors.pose[rows] >= CHOSEN]
            actors.pose[rows], actors.posed[rows], actors.rooted[rows] = actors.facing[rows], world.ticks, 0

    def tick(self, bumped: Rows) -> None:
        world, book, game = self.world, self.book, self.world.game
        self.runner.resume("age")
        if game.input.held or game.last_input.held:
            self.meetings.use(book)
            self._press()
        self._timers()
        self._frames()
        for row in bumped[book.types_with("bump")[world.actors.type[bumped]]].tolist():
            world.events.append(Event("bump", row, world.find(int(world.actors.blocker[row]))))
        self.meetings.touch(book)
        self.meetings.enter(book)
        self.settle()

    def _press(self) -> None:
        world, book = self.world, self.book
        for owner, rule in book.each("press"):
            when = rule.when
            if world.game.is_down(when["action"], when["how"]):
                for row in book.owners(owner).tolist():
                    if world.game.is_down(when["action"], when["how"], world.player(row, when["player"])):
                        book.fire(rule, owner, row)

    def _timers(self) -> None:
        world, actors, book = self.world, self.world.actors, self.book
        for owner, rule in book.each("timer"):
            rows = book.owners(owner)
            if owner >= 0:
                age = (world.ticks - (actors.entered if rule.in_state else actors.born)[rows]) * (
                    actors.asleep[rows] == 0
                )
            else:
                age = np.array([world.game.age if owner == GAME else world.ticks])
            for row in rows[(age > 0) & (age % ticks(rule.when["ms"]) == 0)].tolist():
                book.fire(rule, owner, row)

    def _frames(self) -> None:
        """The effects and attack boxes that sit on frames."""
        world, actors, looks = self.world, self.world.actors, self.world.cast.looks
        if not looks.acts.any():
            return
        rows = world.crowd.active()
        rows = rows[looks.acts[actors.type[rows]]]
        clips = looks.clips(actors.type[rows], actors.pose[rows])
        steps = looks.steps(clips, world.ticks - actors.posed[rows])
        attacks = looks.attack[:, looks.images_at(clips, steps, actors.leftward[rows])]
        due = (looks.has_effects[steps] != 0) & (actors.step[rows] != steps + 1)
        actors.step[rows] = steps + 1
        sprites = [world.type_of(row)["sprite"] for row in rows[due].tolist()]
        for row, sprite, frame in zip(
            rows[due].tolist(), sprites, map(looks.frame_of, steps[due].tolist()), strict=True
        ):
            self.runner.run(
                ("sprite", sprite, "frames", frame, "do"),
                self.runner.call(row),
                f"frame {frame} of the sprite “{sprite}”",
            )
        self.meetings.hit(self.book, rows, attacks)

    def settle(self) -> None:
        """Answer what rules have caused, and what those answers cause."""
        world, game, book = self.world, self.world.game, self.book
        allowance = MAX_CHAINED + 4 * world.actors.count + len(world.events)
        for _ in range(MAX_CHAIN):
            health.follow_variables(world)
            if not (world.events or game.changed):
                return
            if (allowance := allowance - len(world.events)) < 0:
                break
            for _ in range(len(world.events)):
                self._answer(world.events.popleft())
            changed, game.changed = game.changed, []
            for owner, rule in book.each("change") if changed else ():
                for row in book.owners(owner).tolist() if rule.when["variable"] in changed else ():
                    book.fire(rule, owner, row)
        raise GameError(f"The {self.runner.last} sets itself off without end.")

    def _answer(self, event: Event) -> None:
        """The map and the game hear of messages, and of actors' variables, with that actor as the other."""
        world, (trigger, row, other, name) = self.world, event
        waiting, key = self.book.waiting(trigger), _NAMED_BY.get(trigger)
        hearers = [(int(world.actors.type[row]), row, other)] if row != NOBODY else []
        if trigger == "change" or row == NOBODY:
            hearers += [(owner, NOBODY, other if row == NOBODY else row) for owner in (MAP, GAME)]
        part = world.type_of(row)["parts"].get("health") if trigger == "defeat" else None
        for owner, me, cause in hearers:
            for rule in waiting.get(owner, ()):
                if (
                    rule.when[key] == name
                    if key
                    else not name or (rule.in_state and world.role_of(row).state == name)
                ):
                    self.book.fire(rule, owner, me, cause)
        if part:
            health.end_defeat(world, row, part)
