"""What can be asked about a story's states: where the player can walk, and what there is to do."""

from engine.core.pack import Pack
from engine.dialogue.conversation import Conversation
from engine.dialogue.machine import Cursor, Turn
from engine.scenes.story.routes import Ground
from engine.scenes.story.site import Interaction, Site, Thing
from engine.scenes.story.slate import Watch
from engine.scenes.story.state import (
    LEAVE,
    NEXT,
    PLAYER,
    RESUME,
    Dealing,
    Intent,
    Player,
    Room,
)
from engine.scenes.story.world import World


class Questions:
    def __init__(self, pack: Pack, name: str, world: World | None = None) -> None:
        self.pack, self.name, self.data = pack, name, pack["story"][name]
        self.world = world = world or World(pack, self.data)
        self._starts = dict(world.game.variables), dict(world.game.inventory)
        self._call = world.runner.call()
        self._talk = Conversation(world.runner, self._call)
        self.program = self._talk.machine.program
        self.endings = {each["outcome"]: number for number, each in enumerate(self.data["endings"])}

    def site(self, name: str) -> Site:
        return self.world.site_of(name)

    def look(self, player: Player, room: Room, watch: Watch | None = None) -> World:
        """For asking about a state, until the next call of any method. No dice are thrown."""
        self.world.load(player, room, self.world.no_dice, watch)
        return self.world

    def ground(self, player: Player, room: Room, watch: Watch | None = None) -> Ground:
        """Its `region(player.cell)` names, and its `cells(player.cell)` lists, where the player can walk."""
        return self.look(player, room, watch).ground()

    def available(self, player: Player, room: Room, watch: Watch | None = None) -> list[Intent]:
        """Those that would be taken, but for `walk`. One that chance decides is among them, and may be refused."""
        if player.ended:
            return []
        if player.dealing:
            options = [Intent("choose", n) for n, each in enumerate(player.turn.options) if each.enabled]
            return [*(options or [NEXT]), LEAVE]
        world = self.look(player, room, watch)
        ground, found = world.ground(), []
        region = ground.region(player.cell)
        for each in world.site.active:
            within_reach = region in ground.regions_by(world.footprint(each.id), False)
            if within_reach and world.is_there(each) and self.offers(each):
                found.append(Intent("interact", each.id))
        for each in world.site.exits.values():
            world.rolled = False
            if region in ground.regions_by(each.footprint, True) and (self.is_open(each) or world.rolled):
                found.append(Intent("exit", each.id))
        return [*found, RESUME] if self.left() else found

    def turn_at(self, player: Player, room: Room, cursor: Cursor) -> Turn:
        """What is said at a checkpoint."""
        self.world.load(player, room, None, None)
        return self._talk.machine.run_from(cursor)

    def is_open(self, way: Thing) -> bool:
        """In the state last looked at."""
        return self.world.holds(way.data["if"], way.title)

    def offers(self, figure: Thing) -> bool:
        """In the state last looked at: whether it has an interaction, or may by chance."""
        self.world.rolled = False
        return bool(self.interaction(figure) or self.world.rolled)

    def interaction(self, figure: Thing) -> Interaction | None:
        """In the state last looked at: one that was left midway, or else the first that is offered."""
        world = self.world
        for each in figure.interactions if world.checkpoints else ():
            if each.dealing in world.checkpoints:
                return each
        for each in figure.interactions:
            spent = each.data["once"] and each.key in world.game.told
            if not spent and world.holds(each.data["if"], figure.title):
                return each
        return None

    def interaction_of(self, dealing: Dealing) -> Interaction | None:
        figure = (
            self.site(dealing.map).figures.get(dealing.figure) if dealing.map in self.pack["map"] else None
        )
        return (
            next((each for each in figure.interactions if each.dealing == dealing), None) if figure else None
        )

    def knows(self, dealing: Dealing) -> bool:
        """Whether the pack has what it names."""
        if dealing.figure != PLAYER:
            return self.interaction_of(dealing) is not None
        file, _, title = dealing.name.partition("/")
        return file in self.program.files and bool(not title or self.program.find(title, file))

    def left(self) -> Dealing | None:
        """In the state last looked at: the conversation last left on this map, of those within reach."""
        world = self.world
        for each in reversed(world.checkpoints):
            if each.map == world.site.name:
                ground = world.ground()
                if ground.region(world.cell) in ground.regions_by(world.footprint(each.figure), False):
                    return each
        return None
