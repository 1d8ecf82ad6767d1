"""How far a side has come in a campaign."""

from dataclasses import dataclass

from engine.core.data import Record
from engine.flow.earnings import best_stars
from engine.rules.runner import Runner
from engine.scenes.battle.waves import attack_of


@dataclass(frozen=True)
class Standing:
    """A stage, for one side."""

    battle: str
    best: dict[str, int]  # stars, for each of "normal" and "hard" that was won
    most: int  # stars that there are
    after: str  # a battle that must still be won
    lacking: int  # stars
    gated: bool

    @property
    def open(self) -> bool:
        """What was won stays open, whatever is put before it later."""
        return bool(self.best) or not (self.after or self.lacking or self.gated)

    @property
    def stars(self) -> int:
        return max(self.best.values(), default=0)


def standings(runner: Runner, campaign: Record, side: Record) -> list[Standing]:
    """Of the stages that the side's foes attack. A stage that they leave alone holds nothing back."""
    pack, won = runner.game.pack, best_stars(runner.game).get(side["name"], {})
    stages = {
        stage["battle"]: stage
        for stage in campaign["stages"]
        if attack_of(pack["battle"].get(stage["battle"]), side["against"])
    }
    total = sum(max(won.get(name, {}).values(), default=0) for name in stages)
    found: list[Standing] = []
    for name, stage in stages.items():
        after = stage["after"] or (found[-1].battle if found else "")
        battle = pack["battle"][name]
        found.append(
            Standing(
                name,
                won.get(name, {}),
                len(battle["stars"] or pack["combat"][battle["combat"]]["stars"]),
                after if after in stages and not won.get(after) else "",
                max(0, stage["stars"] - total),
                not runner.script.holds(stage["if"], runner.call()),
            )
        )
    return found
