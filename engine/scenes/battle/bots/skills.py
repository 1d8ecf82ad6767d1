"""How the bots differ."""

from dataclasses import dataclass
from zlib import crc32

from engine.core.chance import MASK, STEP


@dataclass(frozen=True)
class Skill:
    reaction: int  # ticks from one look at the field to the next
    attention: float  # the chance of playing at all in each ten seconds
    foresight: tuple[float, ...]  # how much it minds the wave that is on, the next one, and so on
    taste: float  # how far it over- or underrates a tower or a slot, for a whole battle
    patience: float  # it saves for its best idea, unless it can afford one that is this share as good
    combines: bool  # it sees what slowing and holding do for other towers
    sells: bool
    hero: float  # the chance that it minds the hero, at each look
    power: float  # how many full hits it waits for
    calls: bool  # it calls a wave once the field is clear


SKILLED = {
    "poor": Skill(300, 0.3, (1.0, 0.0), 0.9, 0.0, False, False, 0.0, 0.0, False),
    "fair": Skill(120, 0.6, (0.8, 1.0), 0.5, 0.5, True, False, 0.25, 1.5, False),
    "good": Skill(30, 1.0, (0.5, 1.0, 1.0, 1.0, 1.0), 0.06, 0.85, True, True, 1.0, 2.0, True),
}
SKILLS = tuple(SKILLED)
NOBODY = "none"
"""The skill of a player who gives no command at all."""


def whim(seed: int, topic: str, number: int = 0) -> float:
    """From 0 up to 1, and always the same for the same arguments, so that a bot need remember nothing."""
    value = crc32(topic.encode(), seed * STEP & MASK) + number * STEP & MASK
    for _ in range(2):
        value = (value ^ value >> 16) * 0x85EBCA6B & MASK
    return (value ^ value >> 16) / (MASK + 1)
