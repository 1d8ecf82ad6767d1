"""The campaign's two screens, as state: the sides, and one side's battles."""

from typing import TypeVar

from engine.core.data import Record
from engine.rules.runner import Runner
from engine.scenes.battle.presses import Point, new_focus
from engine.scenes.campaign.progress import Standing, standings

SIDES_SHOWN, STAGES_SHOWN = 5, 6
T = TypeVar("T")


def columns_for(stages: int) -> int:
    return 2 if stages == 4 else max(1, min(stages, 3))


class Pages:
    def __init__(self, runner: Runner, name: str) -> None:
        self.runner, self.name = runner, name
        self.side_name = ""  # empty while the sides are shown
        self.page = 0
        self.focus = new_focus()

    @property
    def campaign(self) -> Record:
        return self.runner.game.pack["campaign"][self.name]

    @property
    def sides(self) -> list[Record]:
        sides: list[Record] = self.runner.game.pack["combat"].get(self.campaign["combat"], {"sides": []})[
            "sides"
        ]
        return sides

    @property
    def side(self) -> Record | None:
        """With only one there is nothing to choose."""
        sides = self.sides
        if len(sides) == 1 and self.offered(sides[0]):
            return sides[0]
        return next((each for each in sides if each["name"] == self.side_name), None)

    def offered(self, side: Record) -> bool:
        return self.runner.script.holds(side["if"], self.runner.call())

    def standings(self, side: Record) -> list[Standing]:
        return standings(self.runner, self.campaign, side)

    @property
    def _length(self) -> int:
        return STAGES_SHOWN if self.side else SIDES_SHOWN

    def shown(self, cards: list[T]) -> list[T]:
        return cards[self.page * self._length :][: self._length]

    def arrows(self) -> list[str]:
        count = len(self.standings(side) if (side := self.side) else self.sides)
        return ["earlier"] * (self.page > 0) + ["later"] * ((self.page + 1) * self._length < count)

    def show(self, side: str, card: str = "") -> None:
        """The sides, or a side's battles, with the focus on some card, or else on the first that is still to win."""
        self.side_name = side
        if chosen := self.side:
            stages = self.standings(chosen)
            cards = [f"battle:{each.battle}" for each in stages]
            card = card or next(
                (f"battle:{each.battle}" for each in stages if each.open and not each.best), ""
            )
        else:
            cards = [f"side:{each['name']}" for each in self.sides]
        number = cards.index(card) if card in cards else 0
        self.page, self.focus["on"] = number // self._length, cards[number] if cards else "back"

    def places(self) -> dict[str, Point]:
        """The first is where the arrows start."""
        places = {}
        if side := self.side:
            stages = self.shown(self.standings(side))
            across = columns_for(len(stages))
            for number, stage in enumerate(stages):
                x, y = number % across * 10, number // across * 10
                places[f"battle:{stage.battle}"] = x, y
                if stage.best:
                    places[f"hard:{stage.battle}"] = x, y + 4
        else:
            places = {f"side:{each['name']}": (n * 10, 0) for n, each in enumerate(self.shown(self.sides))}
        right = max((x for x, _ in places.values()), default=0)
        places |= {arrow: (-10 if arrow == "earlier" else right + 10, 0) for arrow in self.arrows()}
        return places | {"back": (0, -10), "options": (max(right, 5), -10)}
