"""A battle's waves with inheritance worked out. It reads documents and packs alike."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from engine.core.data import Record

Battles = Callable[[str], Record | None]


class InheritanceCycle(ValueError):
    def __init__(self, names: list[str]) -> None:
        super().__init__(f"These waves inherit from themselves: {' → '.join(f'“{name}”' for name in names)}.")


@dataclass(frozen=True)
class Group:
    enemy: str
    count: int
    at: int  # ms
    over: int
    path: str
    health: int  # percent, with every scaling but the enemy's growth and hard mode
    source: str  # the battle that it is written in, or empty for the one that was asked for
    number: int  # among the groups of its wave there


@dataclass(frozen=True)
class Wave:
    groups: tuple[Group, ...] = ()
    pause: int = 0  # ms, or 0 for the battle's own


def scaled(amount: int, percent: int) -> int:
    """To the nearest whole number, and never none."""
    return max(1, (amount * percent + 50) // 100)


def health_in(health: int, growth: int, scale: int, wave: int, share: int = 100) -> int:
    """An enemy's, in a wave that counts from 1. `scale` is its group's percentage, and `share` the mode's."""
    return max(1, (health * scale * (100 + growth * max(0, wave - 1)) * share + 500_000) // 1_000_000)


def attack_of(battle: Record | None, army: str) -> Record | None:
    return next((each for each in battle["attacks"] if each["army"] == army), None) if battle else None


def waves_of(battle: Record, army: str, battles: Battles) -> list[Wave]:
    """Raises InheritanceCycle. A battle that is missing, or that the army does not attack, passes nothing on."""
    names, attacks, attack = [""], [], attack_of(battle, army)
    while attack:
        attacks.append(attack)
        if not attack["like"]:
            break
        if attack["like"] in names:
            raise InheritanceCycle([*names[names.index(attack["like"]) :], attack["like"]])
        names.append(attack["like"])
        attack = attack_of(battles(attack["like"]), army)
    waves: list[Wave] = []
    for source, own in reversed(list(zip(names, attacks, strict=False))):
        waves = [_inherited(wave, own) for wave in waves]
        waves += [Wave()] * (len(own["waves"]) - len(waves))
        waves[: len(own["waves"])] = [
            _extended(wave, more, source) for wave, more in zip(waves, own["waves"], strict=False)
        ]
    return waves


def _inherited(wave: Wave, attack: Record) -> Wave:
    groups = (
        replace(each, count=scaled(each.count, attack["count"]), health=scaled(each.health, attack["health"]))
        for each in wave.groups
    )
    return replace(wave, groups=tuple(groups))


def _extended(wave: Wave, more: Record, source: str) -> Wave:
    added = (Group(**each, source=source, number=number) for number, each in enumerate(more["groups"]))
    groups = (replace(each, health=scaled(each.health, more["health"])) for each in (*wave.groups, *added))
    return Wave(tuple(groups), more["pause"] or wave.pause)
