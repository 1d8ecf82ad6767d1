"""How a battle starts: `Start("battle:NAME", details={"side": "north", "wave": 3, "bot": "good"})`."""

from dataclasses import dataclass, fields

from engine.core.data import GameError, Record


@dataclass(frozen=True)
class Opening:
    """The details of a battle's `Start` or `Destination`. Any may be left out."""

    side: str = ""  # empty for the battle's own
    hard: bool = False
    wave: int = 1  # the first to come
    gold: int = -1  # negative for the battle's own
    lives: int = 0  # 0 for the battle's own
    seed: int = -1  # negative to roll one
    bot: str = ""  # the skill of the bot that plays, if one does
    campaign: str = ""  # that it goes back to, and whose stars it earns
    briefing: str = ""  # the dialogue that it begins with

    @classmethod
    def of(cls, details: Record) -> "Opening":
        kinds = {each.name: type(each.default) for each in fields(cls)}
        for name, value in details.items():
            if type(value) is not kinds.get(name):
                raise GameError(f"A battle cannot start with “{name}” as {value!r}.")
        return cls(**details)
