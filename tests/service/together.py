"""A small story for rooms, and a player who speaks the protocol."""

import secrets

from tests.engine.games import add, rule, w
from tests.engine.stories import equals, figure, give, project, put, site, spot, talk, use, way
from tests.service.hosting import ok

TALLY, LEVER, ANN, LOOP, DIE, WELL, GATE = (f"interact {number}" for number in (2, 3, 4, 6, 7, 8, 9))
DOOR = "exit 5"
GIFT = 'Take this.\n<<give amulet>>\n<<set $word = "swordfish">>\nAnd listen.\n-> Yes\n-> No\nFarewell.'


def station(version="1.0.0", game=None, own="mine", cellar="cellar", rows=("." * 8,) * 8, **more):
    """TALLY counts in the player's `mine` and the room's `total`. LEVER sets the room's `lit`, which opens DOOR."""
    long_winded = w("repeat", times=95, do=[w("repeat", times=1000, do=[put("rolled", 0)])])
    options = [{"weight": 1, "do": [put("rolled", number)]} for number in range(1, 7)]
    first = site(
        spot("in", 0, 0),
        figure("Tally", 1, 0, use(add(own), add("total"))),
        figure("Lever", 3, 0, use(put("lit"))),
        figure("Ann", 5, 0, talk("Gift", give("key"))),
        way(cellar, 0, 7, if_=[equals("lit")], locked="It is dark."),
        figure("Loop", 7, 0, use(add("total"), long_winded, done=[long_winded])),
        figure("Die", 7, 2, use(w("choose", options=options))),
        figure("Well", 7, 4, use(w("finish", outcome="drowned"))),
        figure("Gate", 7, 6, use(w("finish", outcome="elsewhere"))),
        rows=list(rows),
    )
    story = {
        "shared": ["lit", "total"],
        "endings": [{"outcome": "drowned", "title": "Drowned"}],
        "chapters": [{"title": "Once", "if": [equals(own, 1)]}],
    }
    rules = [rule(w("change", variable="lit"), add("cheers"))]
    return project(
        first,
        {"Gift": GIFT},
        {own: 0, "total": 0, "lit": False, "cheers": 0, "rolled": 0, "word": ""},
        items=("key", "amulet"),
        story=story,
        game={"id": game or secrets.token_hex(16), "version": version, "rules": rules} | more,
        maps={cellar: site(spot("stairs", 1, 1), way("first", 3, 3))},
    ).documents


def room_for(host, release, *members):
    return ok(host.owner.post("/rooms", json={"release": release, "members": [m.id for m in members]}))["id"]


class Client:
    """`received` has every byte that it was answered, and `view` the last view."""

    def __init__(self, http, room):
        self.http, self.room, self.id, self.received, self.view = http, room, secrets.token_hex(8), b"", None

    def post(self, route, **message):
        response = self.http.post(f"/rooms/{self.room}/{route}", json={"client": self.id} | message)
        self.received += repr(response.headers.raw).encode() + response.content
        body = response.json()
        self.view = body if "seq" in body else body.get("error", body).get("view", self.view)
        return response

    def join(self):
        if ok(self.post("control"))["due"] == "arrive":
            self.do("arrive")
        return self

    def action(self, intent):
        seq, release = self.view["seq"] + 1, self.view["release"]
        return {"id": secrets.token_hex(8), "seq": seq, "release": release, "intent": intent}

    def send(self, action):
        return self.post("actions", **action)

    def attempt(self, intent):
        return self.send(self.action(intent))

    def do(self, *intents):
        """Gives the last receipt."""
        return [ok(self.attempt(each)) for each in intents][-1]["receipt"]

    def sync(self):
        return ok(self.post("sync"))

    def __getitem__(self, variable):
        return (self.view["player"]["variables"] | self.view["shared"])[variable]


def party(host, release, *names):
    """A new room, with a new member for each name, who has arrived."""
    members = [host.member(name) for name in names]
    room = room_for(host, release, *members)
    return [Client(member, room).join() for member in members]
