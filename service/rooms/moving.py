"""Carrying a room over to another release, as saved games are."""

from engine.core.context import Context
from engine.core.data import GameError, Record, Value
from engine.core.pack import Pack
from engine.flow.saves import snapshot
from engine.saves.migration import migrate
from engine.scenes.story import memory
from engine.scenes.story.core import Story
from engine.scenes.story.state import Player, Room
from service.rooms.state import LiveRoom, Seat


def _saved(story: Story, player: Player, shared: dict[str, Value], revealed: list[int] | None) -> Record:
    """With no `revealed`, it is at no place in the story."""
    game = Context(story.pack, 0)
    game.scene, game.variables = f"story:{story.name}", player.variables | shared
    game.inventory, game.equipment = player.inventory, player.equipment
    game.told, game.fired = player.told, player.fired
    if revealed is not None:
        place = {"player": memory.written(story, player), "revealed": revealed}
        game.memory[game.scene] = place | {"left": False, "ended": player.ended, "outcome": ""}
    return snapshot(game)


def carry_over(room: LiveRoom, old: Story, pack: Pack) -> Record:
    """Changes the room, and reports. Unless the report says that it is `possible`, throw the room away."""
    try:
        move = _Move(room, old, pack)
    except GameError as error:
        return {"possible": False, "problem": str(error), "changes": [], "players": []}
    players = []
    for seat in room.seats.values():
        try:
            changes, problem = move.carry(seat), None
        except GameError as error:
            changes, problem = [], str(error)
        players.append({"id": seat.member, "name": seat.name, "changes": changes, "problem": problem})
    room.story, room.shared = move.story.name, move.shared
    possible = not any(each["problem"] for each in players)
    return {"possible": possible, "problem": None, "changes": move.changes, "players": players}


class _Move:
    """Raises GameError if the new release no longer has the room's story."""

    def __init__(self, room: LiveRoom, old: Story, new_pack: Pack) -> None:
        self._room, self._old, self._pack = room, old, new_pack
        saved, self.changes = self._common(room.shared)
        self.story = Story(new_pack, saved["scene"].partition(":")[2])
        self.shared = self.story.world.split(saved["variables"])[1].variables

    def _migrated(self, saved: Record) -> tuple[Record, list[str]]:
        migration = migrate(saved, self._pack)
        if migration.saved is None:
            raise GameError(f"It cannot be moved, because {migration.refusal}.")
        return migration.saved, list(migration.changes)

    def _common(self, shared: dict[str, Value]) -> tuple[Record, list[str]]:
        """A variable that has become shared has its start value."""
        return self._migrated(_saved(self._old, self._old.fresh()[0], shared, None))

    def carry(self, seat: Seat) -> list[str]:
        """Changes the seat, and gives a sentence for each change. Raises GameError with the reason if it cannot."""
        story, before, room = self.story, seat.player, Room(self.shared)
        if not before:
            return []
        if not seat.arrivals:
            seat.put(story.fresh(before.random)[0])
            return []
        saved, changes = self._migrated(_saved(self._old, before, self._room.shared, seat.revealed))
        own, once_own = story.world.split(saved["variables"])
        changes += [
            f"The variable “{name}” is now shared, so this player's own value is dropped."
            for name, value in once_own.variables.items()
            if value != self.shared[name]
        ]
        known = saved["memory"][saved["scene"]]
        player = story.fresh(before.random)[0]._replace(
            variables=own,
            inventory={item: count for item, count in saved["inventory"].items() if count},
            ended=known["ended"] if known["ended"] in story.endings else "",
            **{name: saved[name] for name in ("equipment", "told", "fired")},
        )
        player = memory.recalled(story, known["player"], player, room)
        if player.cell != before.cell:
            changes.append("The player's cell is no longer free, so they stand on the nearest that is.")
        if before.dealing and not player.dealing:
            changes.append("The open conversation is closed.")
        seat.put(player)
        seat.revealed = known["revealed"]
        seat.heard = story.world.split(self._common(seat.heard)[0]["variables"])[1].variables
        return changes
