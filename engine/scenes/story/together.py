"""A story played in a room. The service applies every intent, and this acts out what it has approved."""

from engine.core.data import Record
from engine.core.projection import Cell
from engine.rooms.client import Client, Verdict
from engine.rooms.protocol import ARRIVE, NOTICE, View, player_from, receipt_from
from engine.scenes.story.acting import Acting
from engine.scenes.story.play import Peer, Play
from engine.scenes.story.routes import Footprint
from engine.scenes.story.state import PLAYER, Intent, Pose, Receipt, Refusal, Result, Room

_MARGIN_TICKS = 3  # since answers do not all take as long
_HURRY_STEPS = 12
"""A peer with more than this still to walk goes twice as fast, so as not to fall far behind."""


class RoomPlay(Play):
    failure: Record | None = None
    """Of the last action."""
    refused: Record | None = None
    """The same, of the last that the player asked for."""

    @property
    def client(self) -> Client:
        assert self.game.room
        return self.game.room

    @property
    def idle(self) -> bool:
        return super().idle and bool(self.client.view) and not self.client.acting

    @property
    def takes_next_step(self) -> bool:
        """As early as the last answer took, so that a held key walks on without a pause."""
        is_due = self.acting.ticks_left(self.story.data["speed"]) <= self._waited + _MARGIN_TICKS
        return (
            bool(self.errand and self._only_walks and is_due and self.client.view) and not self.client.acting
        )

    @property
    def _only_walks(self) -> bool:
        player, _, receipt = self._arriving
        return not (receipt.cues or receipt.outcome or player.dealing)

    def _result(self, view: View, receipt: Receipt) -> Result:
        self._shown = view
        return Result(player_from(view["player"], self.game.random), Room(view["shared"]), receipt)

    def _place(self, details: Record, known: Record) -> None:
        self.client.take_verdict()
        self._latest()
        self._waited = 0  # ticks, for the last answer
        self._sent, self._arriving = Intent(""), Result(self.player, self.room, Receipt())

    def _latest(self) -> None:
        assert self.client.view
        self.player, self.room, _ = self._result(self.client.view, Receipt())

    def _begin(self, details: Record, known: Record) -> None:
        self.game.begun = True
        self.revealed |= set(self._shown["revealed"])
        self._owned = set(self.player.inventory)
        self.acting.start_music(self.runner)
        self._commit(Result(self.player, self.room, Receipt()))

    def reconcile(self) -> None:
        """A release never changes. Its pack only gains the music."""

    def halt(self) -> None:
        """An approved route is walked to its end."""

    def intend(self, intent: Intent) -> None:
        self._drop_locked_note()
        self._sent, self._waited = intent, 0
        self.client.act(str(intent))

    def _take(self, verdict: Verdict) -> None:
        self.failure, receipt = verdict.failure, Receipt()
        if self._sent.kind not in (ARRIVE, NOTICE):
            self.refused = self.failure
        if verdict.receipt:
            receipt = receipt_from(verdict.receipt)
        elif self.failure and self.failure["code"] == "fault":
            self.client.news.append(("fault", {"reason": self.failure["message"]}))
        self._arriving = self._result(verdict.view, receipt)
        if receipt.route:
            self.errand = self._sent
            if self._only_walks:
                self.player = self.player._replace(cell=receipt.route[-1])
            self.acting.set_out(PLAYER, receipt.route, self.acting.poses[PLAYER])
            return
        self._commit(self._arriving)
        if self.failure and self.failure["code"] == "locked":
            refusal = Refusal("locked", "", self.failure.get("said", ""))
            self._carry_out(self._arriving._replace(receipt=Receipt(refusal=refusal)))

    def _arrive(self, errand: Intent) -> None:
        self.errand = None
        self._commit(self._arriving)

    def tick(self) -> None:
        if not (view := self.client.view):  # the room is being moved
            return
        self._move_peers(view)
        self._waited += self.client.waiting
        super().tick()
        if not self.errand and (verdict := self.client.take_verdict()):
            self._take(verdict)

    def _catch_up(self) -> None:
        """What others have changed, and whatever a screen of this game has, gives way to the latest view."""
        view, shown, game = self.client.view, self._shown, self.game
        assert view
        if game.outcome or game.leaving or game.held_up:
            return
        if self._is_behind() or (view["player"], view["shared"]) != (shown["player"], shown["shared"]):
            game.changed = []
            self._commit(self._result(view, Receipt()))
        has_failed = self.failure and self.failure["code"] == "fault" and self._sent.kind == view["due"]
        if view["due"] and not has_failed:
            self.intend(Intent(view["due"]))

    def _move_peers(self, view: View) -> None:
        here = view["peers"] if view["player"]["map"] == self.acting.map else None
        if here is None:  # the player is still seen to walk to the exit
            self.peers = {key: each for key, each in self.peers.items() if each.acting.map == self.acting.map}
        else:
            self.peers = {each["id"]: self._led(dict(each)) for each in here}
        for _, acting in self.peers.values():
            is_late = acting.walk and len(acting.walk.route) > _HURRY_STEPS
            acting.advance(self.story.data["speed"] * (2 if is_late else 1), False)

    def _way(self, start: Cell, end: Cell) -> tuple[Cell, ...] | None:
        """Round the figures that this player sees, or else through them, since the peer's may be elsewhere."""
        seen = [self.story.ground(self.player, self.room)] if self.player.map == self.acting.map else []
        for ground in (*seen, self.site.ground(tuple(self.site.figures), ())):
            if ground.region(start) and ground.region(start) == ground.region(end):
                return ground.route(start, Footprint(*end), True)
        return None

    def _led(self, seen: Record) -> Peer:
        """On their way to where the service has them."""
        pose, peer = Pose((seen["cell"][0], seen["cell"][1]), seen["facing"]), self.peers.get(seen["id"])
        if not peer or peer.acting.map != self.acting.map:
            return Peer(seen["name"], Acting(self.acting.map, {PLAYER: pose}))
        acting, at = peer.acting, peer.acting.poses[PLAYER]
        walk = acting.walk
        if walk and walk.route[-1] == pose.cell:
            return peer
        start = walk.route[0] if walk else at.cell
        route = self._way(start, pose.cell) if start != pose.cell else ()
        if walk and route is not None:
            walk.route[1:] = route
        elif route:
            acting.set_out(PLAYER, route, at)
        else:
            acting.poses[PLAYER], acting.walk = pose, None
        return peer
