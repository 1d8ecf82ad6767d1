"""A battle with the designer's rules and conditions. The scene, the bots and previews all play this."""

from dataclasses import asdict
from functools import partial

from engine.core.context import Context, Place, Thread
from engine.core.data import GameError, Record, ticks
from engine.rules.runner import Runner
from engine.rules.script import NOBODY
from engine.scenes.battle.rulebook import Owned, rules_of, side_place
from engine.scenes.battle.sim.battle import Battle
from engine.scenes.battle.sim.records import Command, Notice, Origin
from engine.scenes.battle.sim.setup import setup_of
from engine.scenes.battle.sim.specs import Setup
from engine.scenes.battle.stage import BattleStage, as_other
from engine.scenes.battle.take import Take
from engine.scenes.battle.words import words

GATED = "gated"
"""The refusal of a level whose conditions do not hold."""
_HEARD_AS = {
    "wave": ("wave",),
    "arrival": ("spawn",),
    "struck": ("hit",),
    "death": ("death",),
    "leak": ("leak",),
    "built": ("build", "upgrade"),
    "won": ("won",),
    "lost": ("lost", "stalled"),
}
_MOST_CHANGES = 1000  # rounds of variables that change each other


class Match:
    """It keeps the context's `age` in step with the battle, so waits and timers go at the battle's speed."""

    def __init__(
        self,
        game: Context,
        battle: str,
        side: str = "",
        hard: bool = False,
        *,
        seed: int = 0,
        wave: int = 1,
        gold: int | None = None,
        lives: int | None = None,
        record: bool = False,
        setup: Setup | None = None,
    ) -> None:
        """`setup` saves making the one of this battle, side and mode again."""
        self.game = game
        self.battle = Battle(
            setup or setup_of(game.pack, battle, side, hard), seed, wave, gold, lives, record
        )
        side, before = self.battle.setup.side["name"], (game.progress(), game.random, game.begun)
        self.take = Take(battle, side, hard, seed, wave, gold, lives, *before) if record else None
        self._stage = BattleStage(self.battle, self._settle)
        self.runner = Runner(game, self._stage, words)
        self._began = game.age
        self._fired: dict[int, dict[str, int]] = {}  # by the enemy or tower whose rules they are, or 0
        self._alarms: set[int] = set()
        self._listen()
        for each in self._rules["start"]:
            if not (each.owner.enemy or each.owner.tower or (each.owner.place[0] == "game" and game.begun)):
                self._fire(each)
        game.begun = True
        self._settle()

    def advance(self, count: int) -> None:
        self._settle()
        self.battle.advance(count)
        self._keep_time()

    def presses(self) -> None:
        """Fire the rules that wait for this tick's input."""
        for each in self._rules["press"]:
            when = each.rule.when
            if self.game.is_down(when["action"], when["how"], self._stage.player(NOBODY, when["player"])):
                self._fire_for_all(each)

    def offered(self, level: str) -> bool:
        """Whether the conditions of a tower level hold. Asking changes nothing."""
        found, random = self.battle.setup.levels.get(level), self.game.random
        try:
            return not found or self.runner.script.holds(found.data["if"], self.runner.call())
        except ValueError as error:
            raise GameError(f"The conditions of the tower “{found and found.tower}” fail: {error}") from None
        finally:
            self.game.random = random

    def refusal(self, command: Command) -> str:
        gated = command.kind in ("build", "upgrade") and not self.offered(command.name)
        return GATED if gated else self.battle.refusal(command)

    def command(self, command: Command) -> str:
        """Why it was refused, if it was."""
        refusal = self.refusal(command) or self.battle.command(command)
        if self.take and not refusal:
            self.take.commands.setdefault(self.battle.tick, []).append(command)
        return refusal

    def adopt(self) -> None:
        """The context has another pack. A side that is gone gives way to the battle's own."""
        pack, old = self.game.pack, self.battle.setup
        sides = pack["combat"][pack["battle"][old.name]["combat"]]["sides"]
        side = old.side["name"] if any(each["name"] == old.side["name"] for each in sides) else ""
        self.battle.carry_over(setup_of(pack, old.name, side, old.hard))
        self.runner.adopt()
        self._listen()
        self._settle()

    def snapshot(self) -> Record:
        """Plain data, with all of the context that rules can change and read."""
        game, self._fired = self.game, {k: v for k, v in self._fired.items() if v and not self._is_gone(k)}
        waiting = sorted(game.waiting["age"].items())
        return {
            "battle": self.battle.snapshot(),
            "began": self._began,
            "alarms": sorted(self._alarms),
            "fired": [[owner, dict(times)] for owner, times in sorted(self._fired.items())],
            "seen": [
                [enemy, x, y, *origin] for enemy, (x, y, origin) in sorted(self._stage.last_seen.items())
            ],
            "waiting": [[time, [asdict(each) for each in threads]] for time, threads in waiting],
            "game": game.progress() | {"random": game.random, "changed": list(game.changed)},
        }

    def restore(self, snapshot: Record) -> None:
        game = self.game
        self.battle.restore(snapshot["battle"])
        self._began, self._alarms = snapshot["began"], set(snapshot["alarms"])
        self._fired = {owner: dict(times) for owner, times in snapshot["fired"]}
        self._stage.last_seen = {enemy: (x, y, Origin(*rest)) for enemy, x, y, *rest in snapshot["seen"]}
        game.waiting["age"] = {
            time: [Thread.of(each) for each in threads] for time, threads in snapshot["waiting"]
        }
        game.go_back_to(snapshot["game"])
        game.random, game.changed = snapshot["game"]["random"], list(snapshot["game"]["changed"])
        self.runner.recount()
        self._keep_time()

    # Rules

    def _is_gone(self, owner: int) -> bool:
        return bool(owner) and self._stage.find(owner) == NOBODY

    def _keep_time(self) -> None:
        self.game.age = self._began + self.battle.tick

    def _listen(self) -> None:
        battle = self.battle
        self._rules = rules_of(self.runner.script, battle.setup)
        battle.listeners.clear()
        battle.listen("alarm", self._on_alarm)
        for trigger, kinds in _HEARD_AS.items():
            for each in self._rules[trigger]:
                for kind in kinds:
                    self._listen_for(kind, each)
        for each in self._rules["start"]:
            if each.owner.enemy or each.owner.tower:
                self._listen_for("spawn" if each.owner.enemy else "build", each)
        side, place = battle.setup.side, side_place(self.game.pack, battle.setup)
        for kind, strike, keys in (("skill", side["hero"]["skill"], ("hero",)), ("power", side["power"], ())):
            if strike["do"]:
                battle.listen(kind, partial(self._on_strike, (*place, *keys, kind, "do")))
        self._periods = [(ticks(each.rule.when["ms"]), each) for each in self._rules["timer"]]
        self._wind_timers()

    def _listen_for(self, kind: str, each: Owned) -> None:
        """An owner's rule hears only what is about that owner, where the event is about its like."""
        when, owner = each.rule.when, each.owner
        enemies = {owner.enemy * (kind in ("spawn", "hit", "death", "leak")), when.get("enemy", "")} - {""}
        towers = {owner.tower * (kind in ("hit", "death", "build", "upgrade")), when.get("tower", "")} - {""}
        if len(enemies) < 2 and len(towers) < 2:
            self.battle.listen(kind, partial(self._on_notice, each), "".join(enemies), "".join(towers))

    def _on_notice(self, each: Owned, notice: Notice) -> None:
        if each.rule.when.get("number", 0) not in (0, notice.amount):
            return
        self._keep_time()
        if notice.origin:
            self._stage.last_seen[notice.enemy] = notice.x, notice.y, notice.origin
        if own := notice.enemy if each.owner.enemy else notice.tower if each.owner.tower else 0:
            self._fire(each, own, notice.enemy)
        else:
            self._fire_for_all(each, notice.enemy)
        self._settle()

    def _on_strike(self, place: Place, notice: Notice) -> None:
        self._keep_time()
        self.runner.run(
            place, self.runner.call(), f"{notice.kind} of the side “{self.battle.setup.side['name']}”"
        )
        self._settle()

    def _on_alarm(self, notice: Notice) -> None:
        now = self.battle.tick
        self._alarms.discard(now)
        self._keep_time()
        self.runner.resume("age")
        for period, each in self._periods:
            if now % period == 0:
                self._fire_for_all(each)
        self._wind_timers()
        self._settle()

    def _wind_timers(self) -> None:
        now = self.battle.tick
        if self._periods:
            self._wake_at(min(now + period - now % period for period, _ in self._periods))

    def _wake_at(self, tick: int) -> None:
        if tick > self.battle.tick and tick not in self._alarms:
            self._alarms.add(tick)
            self.battle.call_at(tick, 0)

    def _fire(self, each: Owned, own: int = 0, enemy: int = 0) -> None:
        rule = each.rule
        fired = self.game.fired if each.owner.place[0] == "game" else {}
        if each.owner.place[0] != "game" and (rule.once or rule.rest):
            fired = self._fired.setdefault(own, {})
        other = as_other(own if each.owner.enemy else enemy)
        call = self.runner.call(own or NOBODY, other)
        at_the_end = rule.when["type"] in ("won", "lost")  # no more time passes, so no wait would be over
        self.runner.fire(rule, self.runner.hurried(call) if at_the_end else call, fired)

    def _fire_for_all(self, each: Owned, enemy: int = 0) -> None:
        """Once for each enemy or tower that has the rule, or else just once."""
        battle, owner, owners = self.battle, each.owner, [0]
        if owner.enemy:
            owners = [one.id for one in battle.enemies.values() if one.breed.name == owner.enemy]
        elif owner.tower:
            owners = [one.id for one in battle.towers.values() if one.level.tower == owner.tower]
        for own in sorted(owners):
            if not self._is_gone(own):
                self._fire(each, own, enemy)

    def _settle(self) -> None:
        """Answer changed variables, and arrange for the rules that have begun to wait."""
        game, stage = self.game, self._stage
        self._keep_time()
        for _ in range(_MOST_CHANGES):
            if not game.changed:
                break
            changed, game.changed = game.changed, []
            for each in self._rules["change"]:
                if each.rule.when["variable"] in changed:
                    self._fire_for_all(each)
        else:
            raise GameError(f"The {self.runner.last} sets itself off without end.")
        for time in game.waiting["age"]:
            self._wake_at(time - self._began)
        if stage.last_seen:
            threads = (each for waiting in game.waiting["age"].values() for each in waiting)
            asked = {as_other(level.other) for each in threads for level in each.levels}
            stage.last_seen = {enemy: place for enemy, place in stage.last_seen.items() if enemy in asked}
