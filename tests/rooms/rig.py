"""A player's game in a room of a real service, with a clock and a network that the test controls."""

from concurrent.futures import Future
from functools import cache

from engine.core.input import NOTHING
from engine.core.loop import Loop
from engine.rooms.passes import Wallet
from engine.rooms.transport import SILENT, Reply
from engine.rooms.web import Web
from engine.shell.lobby import Lobby
from engine.shell.shell import Shell
from tests.engine.stories import project, site
from tests.service.hosting import ok

HANG, LOSE_ANSWER, REFUSE = "hang", "lose the answer", "refuse"


def done(result):
    future = Future()
    future.set_result(result)
    return future


class Wire(Web):
    """Calls take no time. `fault(request)` gives HANG, LOSE_ANSWER, REFUSE, a reply of its own, or None."""

    def __init__(self):
        super().__init__()
        self.now, self.sent, self.fault = 0.0, [], lambda request: None

    def work(self, task):
        future = Future()
        try:
            future.set_result(task())
        except Exception as error:
            future.set_exception(error)
        return future

    def send(self, request):
        self.sent.append((self.now, request))
        if isinstance(fault := self.fault(request), Reply):
            return done(fault)
        if fault == REFUSE:
            return done(Reply(SILENT))
        reply = None if fault == HANG else self.exchange(request)
        return Future() if fault else done(reply)

    def spoil(self, ending, fault):
        self.fault = lambda request: fault if request.path.endswith(ending) else None

    def to(self, ending):
        return [(time, request) for time, request in self.sent if request.path.endswith(ending)]


@cache
def own_game():
    return project(site()).builder.pack()


class Player:
    def __init__(self, folder, link="", pack=None, browser=None):
        self.wire, self.clipboard = Wire(), ""
        home = Shell(Loop(pack or own_game()))
        self.lobby = Lobby(home, Wallet(folder), self.wire, lambda: self.clipboard, browser)
        self.lobby.connect.keywords["clock"] = lambda: self.wire.now
        self.lobby.join(link) if link else self.lobby.rejoin()
        self.told = set()

    shell = property(lambda self: self.lobby.shell)
    game = property(lambda self: self.shell.loop.game)
    play = property(lambda self: self.game.scene.play)

    def run(self, seconds, until=lambda: False, frame=1 / 20):
        end = self.wire.now + seconds
        while self.wire.now < end and not until():
            self.wire.now += frame
            self.lobby.advance()
            self.shell.advance(frame)
            self.told |= {each.text for each in self.shell.notices.queue}
        return self

    def settle(self):
        def at_rest():
            return self.game.context.room and self.game.scene.ready and not self.game.context.room.view["due"]

        self.run(0.1).run(20, at_rest)
        assert at_rest(), self.says
        return self

    def begin(self, intent):
        self.shell.loop.scripted = iter([NOTHING._replace(intent=intent)])
        return self.run(0.1)

    def do(self, *intents):
        for each in intents:
            self.begin(each).settle()
        return self

    def _labels(self, are_text):
        items = self.shell.menu.page().items if self.shell.menu.is_open else []
        return [each.label for each in items if (each.kind == "text") == are_text]

    says = property(lambda self: " ".join(self._labels(True)))
    offers = property(lambda self: self._labels(False))

    def press(self, *keys):
        for down in (True, False):
            for key in keys:
                self.shell.key(key, down)
            self.run(0.04)
        return self

    def choose(self, label):
        assert label in self.offers
        while self.shell.menu.item.label != label:
            self.press("ArrowDown")
        return self.press("Enter")


def seated(host, release, *names):
    """A new room's id, and an invite for each name."""
    invites = [host.invite(name) for name in names]
    body = {"release": release["sha256"], "members": [each["id"] for each in invites]}
    return ok(host.owner.post("/rooms", json=body))["id"], *invites
