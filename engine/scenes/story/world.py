"""One player's story while an intent is worked out: who is where, and the rules that answer changes."""

from functools import cache

from engine.core.context import Place
from engine.core.data import GameError, Record
from engine.core.pack import Pack
from engine.core.projection import Cell
from engine.dialogue.machine import Turn
from engine.rules.runner import Rule, Runner
from engine.rules.script import NOBODY, Stage
from engine.scenes.story.routes import Footprint, Ground, facing_of
from engine.scenes.story.site import Site, Thing
from engine.scenes.story.slate import Dice, Slate, Watch, Watched
from engine.scenes.story.state import PLAYER, Player, Pose, Room
from engine.scenes.story.words import WORDS

_MOST_ROUNDS = 1000  # of rules that set each other off
_HEARD = {"start": "type", "change": "variable", "message": "message"}
_Rules = dict[tuple[str, str], list[Rule]]


class World(Stage):
    """To rules, a figure is its id."""

    def __init__(self, pack: Pack, story: Record, slate: Slate | None = None) -> None:
        self.game = game = slate or Slate(pack, 0)
        self.runner = Runner(game, self, WORDS)
        self.site_of = cache(lambda name: Site(pack, name))
        self._rules_of = cache(self._read_rules)
        self._call = self.runner.call()
        self._shared = [name for name in game.variables if name in story["shared"]]
        self.cues: list[Record] = []
        self.messages: list[str] = []
        self.rolled = False
        """Whether dice were asked for where none may be thrown."""
        owners = (pack.game, *pack["map"].values())
        game.heeded = frozenset(
            each["when"].get("variable", "") for owner in owners for each in owner["rules"]
        )

    def split(self, variables: Record) -> tuple[Record, Room]:
        """The player's variables and the room's, from all of them. It takes the room's out of the argument."""
        return variables, Room({name: variables.pop(name) for name in self._shared})

    def load(self, player: Player, room: Room, dice: Dice | None, watch: Watch | None) -> None:
        game = self.game
        game.variables = player.variables | room.variables
        game.inventory, game.equipment = player.inventory.copy(), player.equipment.copy()
        game.told, game.fired = player.told.copy(), player.fired.copy()
        game.random, game.dice, game.watch = player.random, dice, watch
        game.changed, game.outcome, game.leaving = [], "", None
        if watch:
            game.variables = Watched(game.variables, "variable", watch)
            game.inventory = Watched(game.inventory, "item", watch)
            game.told, game.fired = Watched(game.told, "told", watch), Watched(game.fired, "fired", watch)
        self.site: Site = self.site_of(player.map)
        self.cell, self.facing, self.poses = player.cell, player.facing, player.poses
        self.checkpoints, self.dealing, self.ended = player.checkpoints, player.dealing, player.ended
        self.said: Turn = player.turn
        self.cues, self.messages = [], []

    def store(self) -> tuple[Player, Room]:
        game = self.game
        tables: list[Record] = [game.variables, game.inventory, game.equipment, game.told, game.fired]
        variables, *rest = [dict(each.items()) for each in tables] if game.watch else tables
        own, room = self.split(variables)
        where = self.site.name, self.cell, self.facing
        talk = self.checkpoints, self.dealing, self.said
        return Player._make((*where, own, *rest, self.poses, *talk, game.random, self.ended)), room

    # Asking

    def no_dice(self, sides: int) -> int:
        self.rolled = True
        return 0

    def holds(self, conditions: list[Record], title: str) -> bool:
        try:
            for test in self.runner.script.tests(conditions) if conditions else ():
                if not test(self._call):
                    return False
        except ValueError as error:
            raise GameError(f"The conditions of {title} cannot be tried: {error}") from None
        return True

    def is_there(self, figure: Thing) -> bool:
        """No dice are thrown, or a figure would come and go as it was looked at."""
        if not figure.data["if"]:
            return True
        dice, self.game.dice = self.game.dice, self.no_dice
        there = self.holds(figure.data["if"], figure.title)
        self.game.dice = dice
        return there

    def footprint(self, who: int) -> Footprint:
        if who == PLAYER:
            return Footprint(*self.cell)
        return self.site.figures[who].at(self.poses.get((self.site.name, who)))

    def pose(self, who: int) -> Pose:
        if who == PLAYER:
            return Pose(self.cell, self.facing)
        figure = self.site.figures[who]
        return self.poses.get((self.site.name, who)) or Pose(figure.footprint[:2], figure.data["facing"])

    def ground(self, without: int = PLAYER) -> Ground:
        site = self.site
        absent = tuple([each.id for each in site.fickle if not self.is_there(each)])
        moved = [
            (who, site.figures[who].at(pose))
            for (name, who), pose in self.poses.items()
            if name == site.name and pose.cell != site.figures[who].footprint[:2]
        ]
        return site.ground((*absent, without) if without else absent, tuple(sorted(moved)))

    def meant(self, who: str, me: int) -> int | None:
        if who in ("player", "player1", "other"):
            return PLAYER
        if who == "self":
            return me if me in self.site.figures else None
        named = [each for each in self.site.figures.values() if f"figure:{each.data['name']}" == who]
        return next((each.id for each in named if self.is_there(each)), named[0].id if named else None)

    # Moving

    def _put(self, who: int, pose: Pose) -> None:
        if who == PLAYER:
            self.cell, self.facing = pose
        else:
            self.poses = self.poses | {(self.site.name, who): pose}
        self.cues.append({"type": "pose", "figure": who, "pose": pose})

    def turn(self, who: int, facing: str) -> None:
        if (pose := self.pose(who)).facing != facing:
            self._put(who, Pose(pose.cell, facing))

    def turn_to(self, who: int, other: int) -> None:
        cell, facing = self.pose(who)
        self.turn(who, facing_of(cell, self.footprint(other).nearest(cell), facing))

    def follow(self, route: tuple[Cell, ...]) -> None:
        """The player walks it."""
        for cell in route:
            self.cell, self.facing = cell, facing_of(self.cell, cell, self.facing)

    def send_to(self, who: int, entrance: str, at_once: bool) -> None:
        if entrance and entrance not in self.site.entrances:
            raise ValueError(f"The map “{self.site.name}” has no entrance “{entrance}”.")
        goal = self.site.entrance(entrance)
        if not at_once and (
            route := self.ground(who).route(self.pose(who).cell, Footprint(*goal.cell), True)
        ):
            self.cues.append({"type": "walk", "figure": who, "from": self.pose(who), "route": route})
        self._put(who, goal)

    def step_clear(self) -> None:
        """Out of a wall, or of a figure that has come to where the player stands."""
        if not (ground := self.ground()).region(self.cell):
            self._put(PLAYER, Pose(ground.nearest_free(self.cell), self.facing))

    def enter(self, name: str, pose: Pose) -> None:
        self.site = self.site_of(name)
        self.cell, self.facing = self.ground().nearest_free(pose.cell), pose.facing
        self.cues.append({"type": "arrive", "map": name, "pose": self.pose(PLAYER)})

    # Rules

    def run(self, place: Place, title: str, me: int = NOBODY) -> None:
        self.runner.run_at_once(place, title, self.runner.call(me))

    def _read_rules(self, name: str) -> _Rules:
        """A map's, or with no name the game's, by what they wait for."""
        place, title = (("map", name), f"the map “{name}”") if name else (("game", "game"), "the game")
        found: _Rules = {}
        for number in range(len(self.game.pack[place[0]][place[1]]["rules"])):
            rule = Rule(self.runner.script, (*place, "rules", number), title, key=name and f"map:{name}/")
            if field := _HEARD.get(rule.when["type"]):
                found.setdefault((rule.when["type"], rule.when[field]), []).append(rule)
        return found

    def fire(self, owner: str, trigger: str, about: str) -> None:
        """With no clock, a rule never rests."""
        for rule in self._rules_of(owner).get((trigger, about), ()):
            self.runner.fire(rule, self.runner.call(), self.game.fired if rule.once else {})

    def settle(self) -> None:
        game = self.game
        for _ in range(_MOST_ROUNDS):
            if not (game.changed or self.messages):
                return
            heard = [("change", each) for each in game.changed if each in game.heeded]
            heard += [("message", each) for each in self.messages]
            game.changed, self.messages = [], []
            for trigger, about in heard:
                self.fire("", trigger, about)
                self.fire(self.site.name, trigger, about)
        raise GameError(f"The {self.runner.last} and others set each other off without end.")
