"""A campaign being played: the player picks a side, and then a battle."""

from engine.core.context import Context, Destination
from engine.core.data import TICKS_PER_SECOND, GameError, Record
from engine.flow import earnings
from engine.flow.links import is_linked
from engine.graphics.frame import Draw, Fill, Windowed
from engine.interface.widgets import Box, Widget, hit
from engine.rules.runner import Runner
from engine.rules.script import Stage
from engine.rules.words import SHARED
from engine.scenes.battle.presses import chosen
from engine.scenes.battle.showing import Showing, only_looking
from engine.scenes.campaign.diorama import diorama
from engine.scenes.campaign.layout import lay_out
from engine.scenes.campaign.pages import Pages
from engine.scenes.screen import BACK


class CampaignScene:
    """Its details are a `side` to show, and on the way back from a battle, `battle`, `won`, `hard`, `keys` and
    `then`: "retry" or "next", to go on once the stage's effects are over."""

    hud = ""

    def __init__(self, game: Context, destination: Destination) -> None:
        self.name, self._game = destination.scene, game
        self.runner = Runner(game, Stage(), SHARED)
        self.pages = Pages(self.runner, self.name)
        self._arrival: Record = destination.details
        self.pages.focus["keys"] = bool(self._arrival.get("keys"))
        self._music = ""
        won = earnings.collect(game, (stage["battle"] for stage in self.pages.campaign["stages"]))
        self._before = dict(game.variables) if won else None  # while “When won” runs
        if not self._arrival.get("then"):
            self._start_music()
        for number, stage in enumerate(self.pages.campaign["stages"]):
            if stage["battle"] in won:
                place = "campaign", self.name, "stages", number, "do"
                self.runner.run(place, self.runner.call(), f"stage “{stage['battle']}” of “{self.name}”")
        self._keep_winnings()
        again = "" if self._arrival.get("won") else f"battle:{self._arrival.get('battle', '')}"
        with only_looking(self.runner):
            self.pages.show(str(self._arrival.get("side", "")), again if "battle" in self._arrival else "")

    def _keep_winnings(self) -> None:
        if (before := self._before) is not None:
            now = self._game.variables
            earnings.keep_variables(self._game, [name for name in now if now[name] != before.get(name)])

    def _start_music(self) -> None:
        if self._music != (music := self.pages.campaign["music"]) and music:
            self._game.play_music(music, 500)
        self._music = music

    def tick(self) -> None:
        game = self._game
        self.runner.resume("age")
        self._keep_winnings()
        waiting = (thread for threads in game.waiting["age"].values() for thread in threads)
        if game.leaving or game.held_up or any(each.levels[0].place[0] == "campaign" for each in waiting):
            return
        self._before = None
        try:
            arrival, self._arrival = self._arrival, {}
            if arrival.get("then"):
                self._go_on(arrival)
            elif game.role("back", "press"):
                self._back(by_button=False)
            else:
                places = self.pages.places()
                self._press(chosen(game, self.pages.focus, places, next(iter(places))) or "")
        except ValueError as error:
            raise GameError(f"The campaign “{self.name}” cannot go on: {error}") from None
        if not game.leaving:
            self._start_music()

    def _go_on(self, arrival: Record) -> None:
        battles = [each.battle for each in self.pages.standings(side)] if (side := self.pages.side) else []
        if arrival.get("battle") in battles:
            for battle in battles[battles.index(arrival["battle"]) + (arrival["then"] == "next") :][:1]:
                self._fight(battle, bool(arrival.get("hard")), arrival["then"] == "retry")

    def _fight(self, battle: str, hard: bool, again: bool = False) -> None:
        side = self.pages.side
        assert side
        stage = next(each for each in self.pages.standings(side) if each.battle == battle)
        if stage.open:
            details = {"campaign": self.name, "side": side["name"], "hard": hard and bool(stage.best)}
            briefings = {each["battle"]: each["briefing"] for each in self.pages.campaign["stages"]}
            if briefings[battle] and not (again or stage.best):
                details["briefing"] = briefings[battle]
            self._game.leaving = Destination(battle, details, kind="battle")
        else:
            self._refuse()

    def _refuse(self) -> None:
        if sound := self._game.pack["combat"][self.pages.campaign["combat"]]["sounds"]["refuse"]:
            self._game.cues.append(sound)

    def _back(self, by_button: bool) -> None:
        game, pages = self._game, self.pages
        if (side := pages.side) and len(pages.sides) > 1:
            pages.show("", f"side:{side['name']}")
        elif by_button and not is_linked(game, BACK):
            game.request = "quit"
        else:
            game.finish(BACK)

    def _press(self, target: str) -> None:
        pages = self.pages
        match target.partition(":"):
            case "side", _, name if pages.offered(next(each for each in pages.sides if each["name"] == name)):
                pages.show(name)
            case "side", _, _:
                self._refuse()
            case ("battle" | "hard") as mode, _, name:
                self._fight(name, mode == "hard")
            case ("earlier" | "later") as arrow, _, _:
                pages.page += 1 if arrow == "later" else -1
            case "back", _, _:
                self._back(by_button=True)
            case "options", _, _:
                self._game.request = "options"

    @property
    def _lands(self) -> list[Record]:
        pack = self._game.pack
        battles = (pack["battle"].get(each["battle"]) for each in self.pages.campaign["stages"])
        return [pack["land"][each["land"]] for each in battles if each and each["land"] in pack["land"]]

    @property
    def _window(self) -> tuple[int, int] | None:
        """It fills the window when its battles do."""
        return self._game.surface if self._game.in_3d and self._lands else None

    def interface(self, live: dict[str, Box] | None = None) -> tuple[list[Widget], Showing]:
        game = self._game.pack.game
        show = Showing(self.runner, self._window or (game["width"], game["height"]), self.pages.focus)
        with only_looking(self.runner):
            return lay_out(self.pages, show, {} if live is None and self._window else live), show

    def resolve(self, pointer: tuple[int, int], in_window: tuple[float, float]) -> tuple[str, None]:
        widgets, show = self.interface()
        x, y = in_window if self._window else pointer
        return hit(widgets, x / show.scale, y / show.scale), None

    def situation(self) -> object:
        return self.pages.side_name

    def draw(self, between: float, overlays: bool) -> list[Draw]:
        pack, window, live = self._game.pack, self._window, dict[str, Box]()
        if self._arrival.get("then"):
            return [Fill((0, 0, pack.game["width"], pack.game["height"]), 0)]
        widgets, show = self.interface(live if window else None)
        draws = show.painter.paint(widgets, show.scale)
        for number, side in enumerate(self.pages.sides):
            if box := live.get(side["name"]):
                x, y, width, height = (max(1, round(each * show.scale)) for each in box)
                seconds = (self._game.ticks + between) / TICKS_PER_SECOND + number * 2.3
                lively = self.pages.focus["on"] == f"side:{side['name']}"
                draws.append(diorama(pack, side, self._lands[0], (x, y, width, height), seconds, lively))
        return [Windowed(window, draws)] if window else draws

    def reconcile(self) -> None:
        self.runner.adopt()
        self._start_music()
        with only_looking(self.runner):
            self.pages.show(self.pages.side_name, self.pages.focus["on"])

    def memory(self) -> Record:
        return {}

    def state(self) -> Record:
        pages = self.pages
        return {"side": pages.side_name, "page": pages.page, "focus": pages.focus, "arrival": self._arrival}
