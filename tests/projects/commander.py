"""A player who finishes a campaign by clicking. A bot says what to order, and never touches the battle."""

from engine.core.input import CLICK, NOTHING, Input
from engine.dialogue import prompts
from engine.scenes.battle.bots.bot import Bot
from engine.scenes.battle.desk import FASTEST
from engine.scenes.battle.ring import options
from engine.scenes.battle.scene import BattleScene
from engine.scenes.campaign.scene import CampaignScene

THINKING = 10  # ticks between two looks


class Wishes:
    """Stands in for a match, and notes each command in place of obeying it."""

    def __init__(self, match):
        self.battle, self.offered, self.commands = match.battle, match.offered, []

    def command(self, command):
        self.commands.append(command)
        return "noted"


def click(over="", ground=None):
    yield from (Input(frozenset({CLICK}), over=over, ground=ground), NOTHING)


def order(scene, command):
    if command.slot:
        name = next(
            name for name, each in options(scene.match, command.slot).items() if each.command == command
        )
        for over in (f"slot:{command.slot}", name, name):
            yield from click(over)
        if scene.desk.slot:
            yield from click()
    else:
        yield from click(command.kind)
        if scene.desk.aiming:
            yield from click(ground=(int(command.x), int(command.y)))


def fight(scene):
    while scene.desk.speed < FASTEST:
        yield from click("speed")
    bot = Bot(wishes := Wishes(scene.match), "good", 0)
    while not wishes.battle.result:
        wishes.commands.clear()
        bot._play()
        buying = any(each.slot for each in wishes.commands)
        for command in wishes.commands:
            if not (scene.match.refusal(command) or (buying and command.kind == "wave")):
                yield from order(scene, command)
        yield from [NOTHING] * (1 if buying else THINKING)


def campaign(game, side):
    """From wherever the game starts, until every stage is won. A lost battle is tried again."""
    while True:
        scene, context = game.scene, game.context
        if game.transition:
            yield NOTHING
        elif context.prompt:
            yield from [NOTHING] * 20
            yield Input(over=prompts.NEXT)
        elif context.held_up:
            yield NOTHING
        elif isinstance(scene, BattleScene) and not scene.match.battle.result:
            yield from fight(scene)
        elif isinstance(scene, BattleScene):
            yield from [NOTHING] * 60
            yield from click(scene.buttons()[0])
        elif isinstance(scene, CampaignScene):
            yield from [NOTHING] * 10
            if game.scene is not scene:
                continue
            if not scene.pages.side:
                yield from click(f"side:{side}")
            elif left := [each.battle for each in scene.pages.standings(scene.pages.side) if not each.best]:
                yield from click(f"battle:{left[0]}")
            else:
                return
        else:
            yield from [NOTHING] * 30
            yield Input(frozenset({"back" if context.scene.startswith("timeline:") else "confirm"}))
