"""A player with no aim. It looks at the game only to see what there is to press."""

from collections import Counter
from collections.abc import Iterator
from itertools import repeat
from random import Random

from engine.core.game import Game
from engine.core.input import CLICK, ERASE, FULL_TILT, NOTHING, Input, action_of
from engine.core.listening import wants_text
from engine.dialogue import prompts
from engine.flow.route import flow_of
from engine.scenes.arcade.scene import ArcadeScene
from engine.scenes.battle.desk import Hands
from engine.scenes.battle.ring import options
from engine.scenes.battle.scene import BattleScene
from engine.scenes.campaign.scene import CampaignScene
from engine.scenes.story.scene import StoryScene
from engine.scenes.story.state import Intent
from engine.screens import layout

Inputs = Iterator[Input]
_CLICKED = frozenset({CLICK})
_WAYS = "left", "right", "up", "down"


class Monkey:
    """The same seed and game give the same inputs. Tick the game with each before asking for the next."""

    def __init__(self, game: Game, seed: int | str) -> None:
        self._game, self._luck = game, Random(seed)
        self._roles = game.pack.game["roles"]
        self._actions = [each["name"] for each in game.pack.game["actions"]]
        self._tried = Counter[object]()
        self._heading = ""

    def __iter__(self) -> Inputs:
        game, context = self._game, self._game.context
        while True:
            scene = game.scene
            if game.transition or context.outcome:
                yield NOTHING
            elif self._luck.random() < 0.03:
                yield from self._tap(*self._luck.sample(self._actions, min(2, len(self._actions))))
            elif layout.is_paused(context):
                yield from self._use_screen()
            elif prompt := context.prompt:
                enabled = [f"{prompts.PICK}{n}" for n, each in enumerate(prompt.options) if each.enabled]
                here = prompt.options[0].key if enabled else ""
                yield from (Input(over=self._novel(here, enabled or [prompts.NEXT])), NOTHING)
            elif context.held_up or context.scene.startswith(("timeline:", "dialogue:")):
                yield from repeat(NOTHING, 30)
                yield from self._tap(self._roles["back" if self._luck.random() < 0.1 else "confirm"])
            elif isinstance(scene, ArcadeScene):
                yield from self._run_about(scene)
            elif isinstance(scene, StoryScene):
                yield from self._roam(scene)
            elif isinstance(scene, BattleScene):
                yield from self._command(scene)
            elif isinstance(scene, CampaignScene):
                yield from self._click(self._novel(scene.pages.side_name, list(scene.pages.places())))
            else:
                yield NOTHING

    def _novel(self, here: object, choices: list[str]) -> str:
        """It leans to what it has tried least."""
        weights = [1 / (1 + self._tried[here, each]) ** 2 for each in choices]
        (chosen,) = self._luck.choices(choices, weights)
        self._tried[here, chosen] += 1
        return chosen

    def _tap(self, *actions: str) -> Inputs:
        yield Input(frozenset(actions).intersection(self._actions))
        yield from repeat(NOTHING, 3)

    def _click(self, over: str = "", ground: tuple[int, int] | None = None) -> Inputs:
        yield Input(_CLICKED, over=over, ground=ground)
        yield from repeat(NOTHING, 3)

    def _point(self) -> tuple[int, int]:
        """On something that can be chosen, if there is any."""
        game, luck, runner = self._game, self._luck, self._game.scene.runner
        for opened in game.context.screens[-1:]:
            screen, random = game.pack["screen"][opened["name"]], game.context.random
            try:
                rects = [each.rect for each in layout.controls(screen, opened, runner.script, runner.call())]
            except ValueError:  # the game will meet it too
                rects = []
            game.context.random = random
            if shown := [each for each in rects if each]:
                x, y, width, height = luck.choice(shown)
                return x + width // 2, y + height // 2
        return luck.randrange(game.pack.game["width"]), luck.randrange(game.pack.game["height"])

    def _use_screen(self) -> Inputs:
        luck = self._luck
        if wants_text(self._game.context) and luck.random() < 0.3:
            yield Input(typed="".join(luck.choices(f"aZ9 é{{}}-{ERASE}", k=luck.randint(1, 5))))
        elif luck.random() < 0.4:
            yield from (Input(_CLICKED, self._point()), NOTHING)
        else:
            yield from self._tap(luck.choice([*self._roles.values(), *self._actions] or [""]))
        yield from repeat(NOTHING, 6)

    def _run_about(self, scene: ArcadeScene) -> Inputs:
        """It keeps to a heading for a while, or it would never leave the start."""
        luck, world, held = self._luck, scene.world, set()
        ways = [self._roles[each] for each in _WAYS]
        players = [world.type_of(row) for row in world.crowd.living("player").tolist()]
        sideways = any("platformer" in each["parts"] for each in players)
        if not self._heading or luck.random() < 0.12:
            self._heading = luck.choice([ways[0], ways[1], ways[1]] if sideways else ways)
        rare = {self._roles["back"], *(each["action"] for each in flow_of(self._game.pack)["overlays"])}
        buttons = [each for each in self._actions if each not in ways and each not in rare]
        for player in sorted({1, *(each["player"] for each in players)}):
            pressed = [self._heading if luck.random() < 0.65 else luck.choice(ways)]
            pressed += [luck.choice(ways)] * (luck.random() < 0.25)
            pressed += [each for each in buttons if luck.random() < 0.4]
            held |= {action_of(each, player) for each in pressed if each in self._actions}
        now, walking = Input(frozenset(held)), {action_of(way, player) for way in ways for player in (1, 2)}
        if luck.random() < 0.1:
            tilt = luck.randint(-FULL_TILT, FULL_TILT), luck.randint(-FULL_TILT, FULL_TILT)
            now = Input(now.held | _CLICKED, self._point(), (*tilt, 0, 0))
        yield from repeat(now, luck.choice((3, 10, 20, 30, 45)))
        yield Input(now.held & walking)

    def _roam(self, scene: StoryScene) -> Inputs:
        play, luck = scene.play, self._luck
        if play.player.ended:
            yield from self._click("again")
        elif not scene.ready:
            yield from repeat(NOTHING, 4)
        elif luck.random() < 0.1:
            yield from repeat(Input(frozenset({self._roles[luck.choice(_WAYS)]} & {*self._actions})), 20)
        elif intents := [str(each) for each in play.story.available(play.player, play.room)]:
            yield Input(intent=self._novel(play.player.map, intents))
        else:
            yield Input(
                intent=str(Intent("walk", *(luck.randrange(play.site.level[n]) for n in ("width", "height"))))
            )

    def _command(self, scene: BattleScene) -> Inputs:
        luck, desk, ground = self._luck, scene.desk, scene.match.battle.setup.ground
        if buttons := scene.buttons():
            yield from self._click(
                "resume" if "resume" in buttons and luck.random() < 0.9 else luck.choice(buttons)
            )
        elif desk.aiming:
            yield from self._click(ground=(luck.randint(0, ground.width), luck.randint(0, ground.height)))
        elif desk.slot and (offered := list(options(scene.match, desk.slot))) and luck.random() < 0.8:
            (chosen,) = luck.choices(offered, [0.1 if each == "sell" else 1 for each in offered])
            yield from self._click(chosen)
            yield from self._click(chosen)
        elif desk.speed == 1:
            yield from self._click("speed")
            yield from self._click("speed")
        else:
            yield from self._click(luck.choice(list(Hands(self._game.context, scene.match, desk).places())))
            yield from repeat(NOTHING, luck.randrange(30))
