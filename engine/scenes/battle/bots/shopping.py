"""What to build next: whatever lessens the risk of leaks the most for its gold."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.scenes.battle.bots.skills import Skill, whim
from engine.scenes.battle.bots.worth import CELLS, Floats, Worth, survey_of, worth_at
from engine.scenes.battle.sim.specs import Level, Setup

Layout = tuple[tuple[int, str], ...]
"""Each slot that is built on, with its level's id."""
Indexes = NDArray[np.intp]

_FLOOR = 0.6  # added to the share of its health that an enemy loses, so that no risk is endless
_MOST_SLOW = 2.0
_STEPS_AHEAD = 2  # how far up its tree a new tower is judged
_PAYBACK = 1.6  # an income of so many times its cost is as good as the best defence
_WORTH_SELLING = 0.97  # of the risk


class Idea(NamedTuple):
    score: float
    slot: int
    level: Level  # the next step on the way
    price: int  # of that step, less any refund
    sell: bool  # what stands there must go first


class Plan(NamedTuple):
    ideas: list[Idea]  # the best first, and one for each next step
    fire: Floats  # how hard the towers shoot at each cell of each road


class Shopper:
    def __init__(self, setup: Setup, skill: Skill, seed: int) -> None:
        self.setup, self._skill, self._survey = setup, skill, survey_of(setup)
        levels, slots = self._survey.levels, self._survey.slots
        self._numbers = {level.id: number for number, level in enumerate(levels)}
        self._ways: list[list[int]] = []
        """To each level from a bare slot."""
        for number, level in enumerate(levels):
            self._ways.append([*(self._ways[self._numbers[level.parent]] if level.parent else ()), number])

        def liking(topic: str, number: int = 0) -> float:
            return 1 + skill.taste * (2 * whim(seed, topic, number) - 1)

        self._taste = [
            [liking("slot", s) * liking(each.tower) * liking(each.id, s) for each in levels] for s in slots
        ]
        self.gated = [each for each in levels if each.data["if"]]
        self._detects = np.array([each.detect for each in levels], np.float64)
        self._boosts = np.array(list(map(_boost, levels)), np.float64)
        self._ranges = np.array([each.range for each in levels], np.float64)

    def plan(self, layout: Layout, wave: int, closed: frozenset[str], selling: bool) -> Plan:
        """`closed` are the levels that are not on offer."""
        survey, worth = self._survey, worth_at(self.setup, wave, self._skill.foresight)
        if not worth:
            return Plan([], np.zeros((len(self.setup.roads), CELLS)))
        standing = {survey.slots.index(slot): self._numbers[name] for slot, name in layout}
        options = self._options(standing, closed, selling)
        risk, risks, fire = self._risks(worth, standing, options)
        ideas: dict[tuple[int, int], Idea] = {}
        earners = []
        for (slot, goal, step, sell), after in zip(options, risks, strict=True):
            old = survey.levels[standing[slot]] if slot in standing else None
            credit = 0 if not old else old.total * self.setup.combat["refund"] // 100 if sell else old.total
            target, level = survey.levels[goal], survey.levels[step]
            cost = max(1, target.total - credit, (old.total - credit) * 3 if old else 0)
            score = (risk - after) / cost * self._taste[slot][goal]
            idea = Idea(score, survey.slots[slot], level, level.total - credit, sell)
            earned = self._income(target, wave) - (self._income(old, wave) if old else 0)
            if sell and (after > risk * _WORTH_SELLING or -earned > cost / 4):
                continue
            if earned > cost and not sell:
                earners.append((earned / cost / _PAYBACK * self._taste[slot][goal], slot, step, idea))
            elif score > 0 and ((slot, step) not in ideas or score > ideas[slot, step].score):
                ideas[slot, step] = idea
        uses = [0.0] * len(survey.slots)
        for (slot, _), idea in ideas.items():
            uses[slot] = max(uses[slot], idea.score)
        best, armed = max(uses) or 1.0, self._armed(standing)
        for merit, slot, step, idea in earners if armed or not ideas else ():
            ideas[slot, step] = idea._replace(score=min(merit, 2) * (best - uses[slot] / 3))
        return Plan(sorted(ideas.values(), key=lambda each: -each.score), fire)

    def _armed(self, standing: dict[int, int]) -> bool:
        """Whether enough has gone on defence to spare gold for an income."""
        levels = [self._survey.levels[each] for each in standing.values()]
        earning = sum(each.total for each in levels if each.kind == "income")
        return sum(each.total for each in levels) - earning >= max(self.setup.gold * 0.6, 3 * earning)

    def _income(self, level: Level, wave: int) -> float:
        """Until the last wave, when gold is of little more use."""
        if level.kind != "income":
            return 0
        left = sum(each.length + each.pause * 3 // 4 for each in self.setup.waves[wave:-1])
        return level.data["income"] * left / level.attack.cooldown

    def _options(
        self, standing: dict[int, int], closed: frozenset[str], selling: bool
    ) -> list[tuple[int, int, int, bool]]:
        """Each slot, a level that it might come to, the next step there, and whether that takes a sale."""
        shut = {self._numbers[name] for name in closed}
        found = []
        for slot in range(len(self._survey.slots)):
            old = standing.get(slot)
            for goal, way in enumerate(self._ways):
                sell = old is not None and old not in way
                rest = way if old is None or sell else way[way.index(old) + 1 :]
                if not rest or not shut.isdisjoint(rest):
                    continue
                if not sell and (old is not None or len(rest) <= _STEPS_AHEAD):
                    found.append((slot, goal, rest[0], False))
                elif sell and selling and old is not None and way[0] != self._ways[old][0]:
                    found.append((slot, goal, goal, True))
        return found

    def _fields(self, worth: Worth, slots: Indexes, levels: Indexes) -> Floats:
        """Fire, slowing, holding and detection, by tower, threat and cell."""
        survey = self._survey
        cover = survey.cover[slots, levels][:, worth.routes]
        fields = np.empty((4, *cover.shape))
        np.multiply(cover, worth.fire[slots, levels, :, None], out=fields[0])
        np.multiply(cover, worth.slow[slots, levels, :, None], out=fields[1])
        np.multiply(
            survey.post[slots, levels][:, worth.routes], worth.hold[slots, levels, :, None], out=fields[2]
        )
        np.multiply(
            cover, (self._detects[levels, None] / survey.cell[worth.routes])[..., None], out=fields[3]
        )
        return fields

    def _risk(self, worth: Worth, fields: Floats, melee: Floats) -> Floats:
        fire, slow, hold, detect = fields
        if self._skill.combines:
            fire = fire * (1 + (slow * _MOST_SLOW / (_MOST_SLOW + slow) + hold) * worth.elasticity[:, None])
        lost = fire.sum(-1)
        if worth.hides.any():
            lost[..., worth.hides] = (
                fire[..., worth.hides, :] * np.minimum(detect[..., worth.hides, :], 1)
            ).sum(-1)
        return (worth.weights / np.square(lost + melee + _FLOOR)).sum(-1)

    def _auras(self, slots: Indexes, levels: Indexes) -> Floats:
        """What each of some towers adds to the damage on every slot."""
        apart = self._survey.apart[slots]
        return ((apart > 0) & (apart <= self._ranges[levels, None])) * self._boosts[levels, None]

    def _risks(
        self, worth: Worth, standing: dict[int, int], options: list[tuple[int, int, int, bool]]
    ) -> tuple[float, list[float], Floats]:
        """As things stand, and with each option. Then the fire on each road."""
        slots, levels = np.array(list(standing), np.intp), np.array(list(standing.values()), np.intp)
        auras = self._auras(slots, levels)
        boost = 1 + auras.max(0, initial=0)
        own, own_melee = self._fields(worth, slots, levels), worth.melee[slots, levels]
        plain = own[0].copy()
        own[0] *= boost[slots, None, None]
        own_melee = own_melee * boost[slots, None]
        total, melee = own.sum(1), own_melee.sum(0)

        places, goals = (np.array([each[n] for each in options], np.intp) for n in (0, 1))
        fields = self._fields(worth, places, goals)
        fields[0] *= boost[places, None, None]
        fields += total[:, None]
        melees = worth.melee[places, goals] * boost[places, None] + melee
        rows = {slot: row for row, slot in enumerate(standing)}
        replaced = [number for number, each in enumerate(options) if each[0] in rows]
        gone = [rows[options[number][0]] for number in replaced]
        fields[:, replaced] -= own[:, gone]
        melees[replaced] -= own_melee[gone]
        for number, (slot, goal, _, _) in enumerate(options) if self._boosts.any() else ():
            if self._boosts[goal] or (slot in rows and self._boosts[standing[slot]]):
                stays = slots != slot
                new = self._auras(places[number : number + 1], goals[number : number + 1])[0]
                more = (1 + np.maximum(auras[stays].max(0, initial=0), new) - boost)[slots] * stays
                fields[0, number] += (plain * more[:, None, None]).sum(0)

        fire = np.zeros((len(self.setup.roads), CELLS))
        np.add.at(fire, worth.routes, total[0])
        return float(self._risk(worth, total, melee)), self._risk(worth, fields, melees).tolist(), fire


def _boost(level: Level) -> float:
    if level.kind != "aura":
        return 0
    data = level.data
    return (100 + data["more_damage"]) * (100 + data["more_rate"]) * (
        200 + data["more_range"]
    ) / 2_000_000 - 1
