"""Long generated stories, and the same dialogue as a Ren'Py script.

A saga has chapters behind gates. Each has a main quest that sends the player back and forth, side quests, a
choice between two loyalties, a shop, a game of dice and people who only gossip. Gossip, side doors, later quests
and the endings read what was done anywhere before.
"""

from dataclasses import dataclass
from random import Random

from tests.engine.stories import equals, figure, project, site, spot, talk, way

WORDS = [
    "river",
    "lantern",
    "oath",
    "winter",
    "salt",
    "road",
    "bell",
    "ash",
    "harbour",
    "crow",
    "letter",
    "mill",
    "ember",
    "stone",
    "debt",
    "song",
]
_NO_SCREENS = "init python:\n    renpy.display.screen.prepare_screens = lambda: None"
"""Debian 12's Ren'Py fails to compile its own screens under Python 3.11. The script has none, so it is spared that."""
ROWS = ["." * 16] * 16


@dataclass(frozen=True)
class Shape:
    maps: int = 50
    flags: int = 200
    lines: int = 20_000
    chapters: int = 10
    main: float = 0.3
    """The share of the flags that are steps of the main quest."""
    tangle: float = 0.15
    """The odds that a side quest, or a side door, waits for something done anywhere before."""
    corridor: bool = False
    """Whether the maps are in one line, and not a tree in each chapter."""
    fault: bool = False
    """Whether the last chapter's key can be given away."""


SHAPES = {
    "chapters": Shape(),
    "open world": Shape(chapters=1, main=0.1),
    "corridor": Shape(chapters=25, main=0.6, corridor=True),
    "tangled": Shape(chapters=5, tangle=0.5),
    "dead end": Shape(fault=True),
}


class Saga:
    """A statement is a line of text, or `("if", test, then, else)`, `("menu", options)`, `("set", name, value)`,
    `("do", command)` or `("once", body)`."""

    def __init__(self, shape, seed):
        self.shape, self.random = shape, Random(seed)
        self.variables, self.items, self.known = {"coins": 0, "trust": 0}, [], []
        self.objects = [[spot("in", 8, 8)] for _ in range(shape.maps)]
        self.nodes, self.lines = [{} for _ in range(shape.maps)], 0
        self.cells = [
            self.random.sample([(c, r) for c in range(0, 16, 3) for r in range(0, 16, 3)], 36)
            for _ in self.nodes
        ]
        ends = [shape.maps * n // shape.chapters for n in range(shape.chapters + 1)]
        last, self.loyalties = None, []
        for number in range(shape.chapters):
            last = self.chapter(number, range(ends[number], ends[number + 1]), last)
        self.endings = [
            {"outcome": f"for_{each}", "if": [equals(last), equals(each)]} for each in self.loyalties[:3]
        ]
        self.endings.append({"outcome": "alone", "if": [equals(last)]})
        while self.lines < shape.lines:
            self.person(self.random.randrange(shape.maps), self.gossip(40) + self.gossip(20))

    def flag(self):
        self.variables[name := f"f{len(self.variables) - 2}"] = False
        self.known.append(name)
        return name

    def said(self, count=1):
        self.lines += count
        return [
            " ".join(self.random.choices(WORDS, k=self.random.randint(4, 14))).capitalize() + "."
            for _ in range(count)
        ]

    def gossip(self, count):
        body, goal = [], self.lines + count
        while self.lines < goal:
            kind = self.random.choice(["said"] * 4 + ["if", "if", "menu", "once"])
            if kind == "if" and self.known:
                test = self.random.choice([f"${each}" for each in self.known] + ["$trust >= 3"])
                body.append(("if", test, self.said(2), self.said(1)))
            elif kind == "menu":
                body.append(
                    ("menu", [(*self.said(), self.said(3)) for _ in range(self.random.randint(2, 3))])
                )
            else:
                body += [("once", self.said(2))] if kind == "once" else self.said(self.random.randint(2, 7))
        return body

    def person(self, home, body, **more):
        if not self.cells[home]:
            body, title = [*body], next(reversed(self.nodes[home]))
            self.nodes[home][title] += body
            return
        self.nodes[home][title := f"m{home}_{len(self.nodes[home])}"] = body
        self.objects[home].append(
            figure(title, *self.cells[home].pop(), talk(title, dialogue=f"m{home}"), **more)
        )

    def join(self, near, far, conditions):
        self.objects[near].append(way(f"m{far}", *self.cells[near].pop(), **{"if": conditions}))
        self.objects[far].append(way(f"m{near}" if near else "first", *self.cells[far].pop()))

    def errand(self, home, needs, reward=(), price=()):
        """Someone who, once asked at the right time, sets a new flag."""
        done = self.flag()
        deed = [*self.gossip(8), *price, ("set", done, "true"), *reward, *self.said(3)]
        asked = [*self.said(2), ("menu", [(*self.said(), deed), (*self.said(), self.said(2))])]
        self.person(home, [("if", f"${done}", self.gossip(6), [("if", needs, asked, self.said(2))])])
        return done

    def chapter(self, number, maps, gate):
        shape, random = self.shape, self.random
        leaves = [each for each in maps[2:] if not shape.corridor and random.random() < 0.3]
        trunk = [each for each in maps if each not in leaves]
        if gate:
            self.join(maps[0] - 1 if shape.corridor else self.hub, maps[0], [equals(gate)])
        for each in maps[1:]:
            near = each - 1 if shape.corridor else random.choice([one for one in trunk if one < each][-4:])
            locked = each in leaves and self.known and random.random() < 2 * shape.tangle
            self.join(near, each, [equals(random.choice(self.known))] if locked else [])
        self.hub, goal = trunk[-1], len(self.known) + shape.flags // shape.chapters
        step, key = gate, f"key{number}"
        self.items.append(key)
        for _ in range(max(1, round(shape.main * shape.flags / shape.chapters) - 2)):
            step = self.errand(random.choice(trunk), f"${step}" if step else "true")
        step = self.errand(random.choice(trunk), f"${step}", [("do", f"give {key}")])
        if shape.fault and number == shape.chapters - 1:
            offer = ("menu", [(*self.said(), [("do", f"take {key}")]), (*self.said(), self.said())])
            self.person(random.choice(trunk), [offer])
        last = self.errand(self.hub, f'has("{key}")', price=[("do", f"take {key}")])
        one, other = self.flag(), self.flag()
        self.loyalties.append(one)
        sides = [(*self.said(), [("set", each, "true"), *self.gossip(6)]) for each in (one, other)]
        self.person(random.choice(trunk), [("if", f"${one} or ${other}", self.said(2), [("menu", sides)])])
        wager = ("if", "dice(6) > 4", self.said(2), self.said(2))
        self.person(random.choice(maps), [*self.said(2), wager], **{"if": [equals(last, False)]})
        if len(self.known) < goal and number % 3 == 1:
            self.errand(random.choice(trunk), "$coins >= 10", price=[("set", "coins", "$coins - 10")])
        while len(self.known) < goal:
            step = random.choice(self.known) if random.random() < shape.tangle else None
            for left in reversed(range(min(random.randint(1, 3), goal - len(self.known)))):
                pay = random.choice([("set", "coins", "$coins + 5"), ("set", "trust", "$trust + 1")])
                step = self.errand(random.choice(maps), f"${step}" if step else "true", [] if left else [pay])
        return last

    def yarn(self, body, indent=""):
        for each in body:
            match each:
                case "if", test, then, otherwise:
                    yield from (f"{indent}<<if {test}>>", *self.yarn(then, indent), f"{indent}<<else>>")
                    yield from (*self.yarn(otherwise, indent), f"{indent}<<endif>>")
                case "menu", options:
                    for text, then in options:
                        yield from (
                            f"{indent}-> {text} #line:{next(self.ids):x}",
                            *self.yarn(then, indent + "    "),
                        )
                    yield ""
                case "once", then:
                    yield from (f"{indent}<<once>>", *self.yarn(then, indent), f"{indent}<<endonce>>")
                case "set", name, value:
                    yield f"{indent}<<set ${name} to {value}>>"
                case "do", command:
                    yield f"{indent}<<{command}>>"
                case _:
                    yield f"{indent}Ann: {each} #line:{next(self.ids):x}"

    def project(self):
        self.ids = iter(range(0x100000, 0x1000000))
        maps = {f"m{number}": site(*each, rows=ROWS) for number, each in enumerate(self.objects)}
        flow = {"main": {"nodes": [{"name": "tale", "scene": "story:tale"}]}}
        made = project(
            maps.pop("m0"),
            None,
            self.variables,
            self.items,
            {"endings": self.endings},
            {"flow": "main"},
            maps,
            flow=flow,
        )
        for number, nodes in enumerate(self.nodes):
            lines = [
                line
                for title, body in nodes.items()
                for line in (f"title: {title}", "---", *self.yarn(body), "===")
            ]
            made.put("dialogue", f"m{number}", {"lines": [*lines, ""]})
        return made

    def renpy(self, body, indent="    "):
        for each in body:
            match each:
                case "if", test, then, otherwise:
                    yield from (f"{indent}if {_python(test)}:", *self.renpy(then, indent + "    "))
                    yield from (f"{indent}else:", *self.renpy(otherwise, indent + "    "))
                case "menu", options:
                    yield f"{indent}menu:"
                    for text, then in options:
                        yield from (f'{indent}    "{text}":', *self.renpy(then, indent + "        "))
                case "once", then:
                    yield from (f"{indent}if once({next(self.ids)}):", *self.renpy(then, indent + "    "))
                case "set", name, value:
                    yield f"{indent}$ {name} = {_python(value)}"
                case "do", command:
                    yield '{}$ {}("{}")'.format(indent, *command.split())
                case _:
                    yield f'{indent}ann "{each}"'

    def write_renpy(self, folder):
        self.ids = iter(range(0x1000000))
        (game := folder / "game").mkdir(parents=True)
        starts = [f"default {name} = {start}" for name, start in self.variables.items()]
        (game / "script.rpy").write_text(
            "\n".join([_NO_SCREENS, 'define ann = Character("Ann")', *starts, "label start:", "    return\n"])
        )
        for number, nodes in enumerate(self.nodes):
            lines = [
                line
                for title, body in nodes.items()
                for line in (f"label {title}:", *self.renpy(body), "    return")
            ]
            (game / f"m{number}.rpy").write_text("\n".join([*lines, ""]))
        return folder


def _python(expression):
    return expression.replace("$", "").replace("true", "True")
