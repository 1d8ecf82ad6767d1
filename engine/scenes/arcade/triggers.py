"""Noticing what happens on a map, and firing the rules that wait for it."""

import numpy as np

from engine.core.data import ticks
from engine.rules.runner import Runner
from engine.scenes.arcade import health
from engine.scenes.arcade.chain import Chain
from engine.scenes.arcade.looks import CHOSEN
from engine.scenes.arcade.meetings import Meetings
from engine.scenes.arcade.rulebook import GAME, MAP, Rulebook
from engine.scenes.arcade.touches import Touches
from engine.scenes.arcade.units import Rows
from engine.scenes.arcade.world import Event, World


class Triggers:
    def __init__(self, world: World, runner: Runner) -> None:
        self.world, self.runner = world, runner
        self.book = Rulebook(world, runner)
        self.meetings, self.touches = Meetings(world), Touches(world)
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
        if self.book.waiting("finish"):
            watched |= told[actors.type[rows]]
        if len(rows := rows[watched]):
            clips = looks.clips(actors.type[rows], actors.pose[rows])
            late = world.ticks - actors.posed[rows] - looks.ticks_of(clips)
            chosen = actors.pose[rows] >= CHOSEN
            ends = looks.ends(clips) | (chosen & (actors.single[rows] != 0))
            rows = rows[ends & np.where(chosen, late >= 0, late == 0)]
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
        if len(bumped) and book.waiting("bump"):
            for row in bumped[book.types_with("bump")[world.actors.type[bumped]]].tolist():
                world.events.append(Event("bump", row, world.find(int(world.actors.blocker[row]))))
        self.touches.fire(book)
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
            period = ticks(rule.when["ms"])
            if owner < 0:
                if (world.game.age if owner == GAME else world.ticks) % period == 0:
                    book.fire(rule, owner)
                continue
            if world.cast.matches("sleeper")[owner]:
                rows = world.crowd.active("sleeper")
                rows = rows[actors.type.take(rows) == owner]
            else:
                rows = book.owners(owner)
            if len(rows):
                age = world.ticks - (actors.entered if rule.in_state else actors.born).take(rows)
                for row in rows[(age > 0) & (age % period == 0)].tolist():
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
        fresh, actors.step[rows] = rows[actors.step[rows] == 0], steps + 1
        sprites = [world.type_of(row)["sprite"] for row in rows[due].tolist()]
        for row, sprite, frame in zip(
            rows[due].tolist(), sprites, map(looks.frame_of, steps[due].tolist()), strict=True
        ):
            self.runner.run(
                ("sprite", sprite, "frames", frame, "do"),
                self.runner.call(row),
                f"frame {frame} of the sprite “{sprite}”",
            )
        self.meetings.hit(self.book, rows, attacks, fresh)

    def settle(self) -> None:
        health.follow_variables(self.world)
        if self.world.events or self.world.game.changed:
            Chain(self.world, self.book).settle()
