"""A player for any battle."""

from engine.core.data import GameError
from engine.scenes.battle.bots import tactics
from engine.scenes.battle.bots.shopping import Idea, Layout, Plan, Shopper
from engine.scenes.battle.bots.skills import NOBODY, SKILLED, whim
from engine.scenes.battle.match import Match
from engine.scenes.battle.sim.records import Command

_SPELL = 600  # ticks for which it pays attention, or does not
_MOST_PURCHASES = 64  # at one look
_HURRIED = 0.3  # its patience when it needs something now


class Bot:
    """Its commands follow from the seed, the tick and the match alone. It has no state to save or restore."""

    def __init__(self, match: Match, skill: str, seed: int) -> None:
        """`skill` is one of SKILLS, or NOBODY."""
        if skill != NOBODY and skill not in SKILLED:
            raise GameError(f"There is no bot “{skill}”. Choose from {', '.join([*SKILLED, NOBODY])}.")
        self.match, self._skill, self._seed = match, SKILLED.get(skill), seed
        self._shopper: Shopper | None = None
        self._plans: dict[tuple[Layout, int, frozenset[str], bool], Plan] = {}

    def advance(self, ticks: int) -> None:
        """Advance the match, playing as it goes. How the ticks are batched makes no difference."""
        match, skill = self.match, self._skill
        if not skill:
            match.advance(ticks)
            return
        end = match.battle.tick + ticks
        while (tick := match.battle.tick) < end and not match.battle.result:
            if not tick % skill.reaction:
                self._play()
            match.advance(min(end - tick, skill.reaction - tick % skill.reaction))

    def _play(self) -> None:
        battle, skill, seed = self.match.battle, self._skill, self._seed
        assert skill
        if (
            battle.wave
            and skill.attention < 1
            and whim(seed, "attention", battle.tick // _SPELL) > skill.attention
        ):
            return
        seen = tactics.look(battle)
        coming = not battle.wave and (skill.calls or (battle.next_wave_in or 0) <= 2 * skill.reaction)
        patience = min(skill.patience, _HURRIED if coming or tactics.in_danger(battle, seen) else 1)
        plan = self._shop(patience)
        if not seen:
            if skill.calls and battle.next_wave_in and not battle.hero_in:
                self.match.command(Command("wave"))
            return
        power = battle.setup.power
        if power and not battle.power_in and (aim := tactics.power_aim(battle, power, seen, skill.power)):
            self.match.command(Command("power", x=aim[0], y=aim[1]))
        minded = battle.setup.hero and not battle.hero_in and whim(seed, "hero", battle.tick) < skill.hero
        if minded and (post := tactics.hero_post(battle, seen, plan.fire)):
            self.match.command(Command("hero", x=post[0], y=post[1]))

    def _plan(self, selling: bool) -> Plan:
        match, battle = self.match, self.match.battle
        assert self._skill
        if not self._shopper or self._shopper.setup is not battle.setup:
            self._shopper, self._plans = Shopper(battle.setup, self._skill, self._seed), {}
        layout = tuple(sorted((slot, tower.level.id) for slot, tower in battle.towers.items()))
        closed = frozenset(each.id for each in self._shopper.gated if not match.offered(each.id))
        key = layout, battle.wave, closed, selling
        if key not in self._plans:
            self._plans = {each: plan for each, plan in self._plans.items() if each[:3] == key[:3]}
            self._plans[key] = self._shopper.plan(*key)
        return self._plans[key]

    def _shop(self, patience: float) -> Plan:
        battle = self.match.battle
        assert self._skill
        for _ in range(_MOST_PURCHASES):
            plan = self._plan(False)
            if self._skill.sells and len(battle.towers) == len(battle.setup.ground.slots):
                plan = self._plan(True) if len(plan.ideas) <= 3 else plan
            if not (idea := _affordable(plan.ideas, battle.gold, patience)) or not self._buy(idea):
                break
        return plan

    def _buy(self, idea: Idea) -> bool:
        levels, way = self.match.battle.setup.levels, [idea.level]
        if idea.sell:
            while way[0].parent:
                way.insert(0, levels[way[0].parent])
            if self.match.command(Command("sell", idea.slot)):
                return False
        commands = (Command("upgrade" if each.parent else "build", idea.slot, each.id) for each in way)
        return not any(map(self.match.command, commands))


def _affordable(ideas: list[Idea], gold: int, patience: float) -> Idea | None:
    for idea in ideas:
        if idea.score < ideas[0].score * patience:
            break
        if idea.price <= gold:
            return idea
    return None
