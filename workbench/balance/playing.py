"""One battle, played by a bot and written down."""

from collections import Counter
from collections.abc import Callable
from functools import lru_cache

from engine.core.context import Context, Place
from engine.core.data import GameError
from engine.core.pack import Pack
from engine.rules.script import Script
from engine.scenes.battle.bots.bot import Bot
from engine.scenes.battle.match import Match
from engine.scenes.battle.rulebook import rules_of
from engine.scenes.battle.sim.battle import Battle
from engine.scenes.battle.sim.records import DEATH_CELL, Notice
from engine.scenes.battle.sim.setup import setup_of
from engine.scenes.battle.sim.specs import Setup
from engine.scenes.battle.words import words
from workbench.balance.runs import SPOT, Built, Fault, LevelKey, Question, Run, WaveRun

_STRIDE = 90  # ticks between looks at which waves are over
_setup_of = lru_cache(4)(setup_of)


def play(
    pack: Pack, question: Question, seed: int, waves: int = 0, interrupted: Callable[[], bool] = bool
) -> Run | None:
    """To the end, or until so many waves are over. None if it was interrupted."""
    setup = None
    try:
        setup = _setup_of(pack, question.battle, question.side, question.hard)
        match = Match(Context(pack, seed), question.battle, seed=seed, setup=setup)
        bot, log = Bot(match, question.skill, seed), _Log(match.battle)
        while not (match.battle.result or 0 < waves <= len(log.over)):
            if interrupted():
                return None
            bot.advance(_STRIDE)
            log.look()
    except GameError as error:
        return Run(seed, fault=Fault(_place_of(str(error), pack, question, setup), str(error)))
    if stall := match.battle.stall:
        return Run(seed, fault=Fault(_wave_place(setup, stall.wave), stall.message))
    return log.run(seed, waves)


def _place_of(message: str, pack: Pack, question: Question, setup: Setup | None) -> Place:
    """Of the rule that a message names, or else of the battle."""
    rules = rules_of(Script(pack, words), setup).values() if setup else ()
    named = (each.rule.do[:-1] for owned in rules for each in owned if each.rule.title in message)
    return next(named, ("battle", question.battle))


def _wave_place(setup: Setup, wave: int) -> Place:
    attacks = setup.battle["attacks"]
    index = [each["army"] for each in attacks].index(setup.side["against"])
    own = ("waves", wave - 1) if 0 < wave <= len(attacks[index]["waves"]) else ()
    return "battle", setup.name, "attacks", index, *own


def _key_of(setup: Setup, name: str) -> LevelKey:
    if not (parent := setup.levels[name].parent):
        return setup.levels[name].tower, ()
    tower, steps = _key_of(setup, parent)
    return tower, (*steps, setup.levels[parent].upgrades.index(name))


class _Log:
    def __init__(self, battle: Battle) -> None:
        self._battle = battle
        self.over: list[tuple[int, int, int]] = []  # lives, gold, and all the gold so far
        self._bought = Counter[str]()
        self._spent = 0
        for kind in ("build", "upgrade", "sell"):
            battle.listen(kind, self._on_trade)

    def _on_trade(self, notice: Notice) -> None:
        self._spent += -notice.amount if notice.kind == "sell" else notice.amount
        if notice.kind != "sell":
            self._bought[notice.source] += 1

    def look(self) -> None:
        battle = self._battle
        ended = battle.wave
        if not battle.result and len(self.over) < ended:
            ended = (
                min([ended + battle.director.all_out, *(each.wave for each in battle.enemies.values())]) - 1
            )
        while len(self.over) < ended:
            later = sum(
                tally.lives_lost for wave, tally in battle.tallies.items() if wave > len(self.over) + 1
            )
            lives = min(battle.lives + later, max(battle.lives, battle.all_lives))
            self.over.append((lives, battle.gold, battle.gold + self._spent))

    def run(self, seed: int, waves: int) -> Run:
        battle, played, deaths, before = self._battle, [], [], self._battle.setup.gold
        for wave, (lives, gold, total) in enumerate(self.over[: waves or None], 1):
            tally, spots = battle.tallies[wave], Counter[tuple[int, int]]()
            for cell, count in tally.deaths.items():
                x, y = (each * DEATH_CELL // SPOT * SPOT + SPOT // 2 for each in cell)
                spots[x, y] += count
            played.append(WaveRun(lives, gold, total - before, dict(tally.leaks)))
            deaths.append(dict(spots))
            before = total
        built = {}
        for name, count in self._bought.items():
            cost = battle.setup.levels[name].cost
            built[_key_of(battle.setup, name)] = Built(count, count * cost, battle.damage.get(name, 0))
        lives = played[-1].lives if 0 < waves == len(played) else battle.lives
        won = battle.result == "won"
        return Run(seed, won, lives, battle.stars, battle.tick, tuple(played), tuple(deaths), built)
