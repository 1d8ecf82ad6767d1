"""Yarn text, played by the real compiler and machine for a host that only remembers."""

from collections import Counter

from babel import Locale

from engine.content.yarn.link import Linker
from engine.content.yarn.nodes import read_nodes
from engine.dialogue.machine import Machine
from engine.dialogue.markup import said
from engine.dialogue.program import Program

ENGLISH = Locale("en")
FUNCTIONS = {"assert": ("flag", "flag"), "add_three_operands": ("number",) * 4}


def forms(kind, count):
    return (ENGLISH.plural_form if kind == "plural" else ENGLISH.ordinal_form)(count)


def node(body, title="Start", headers=""):
    return f"title: {title}\n{headers}---\n{body}\n===\n"


def linked(text, game=None, **others):
    files = {name: read_nodes(each) for name, each in {"main": text, **others}.items()}
    return Linker(FUNCTIONS, endings={"finish"}).link(files, game or {})


class Host:
    def __init__(self, text, saliency="best", **others):
        result = linked(text, **others)
        assert result.remarks == []
        self.program = Program(result.files, result.shared)
        self.variables, self.counts = dict(self.program.starts), Counter()
        self.machine = Machine(self.program, self, saliency)
        self.read, self.write, self.count = (
            self.variables.__getitem__,
            self.variables.__setitem__,
            self.counts.__getitem__,
        )

    def tally(self, key):
        self.counts[key] += 1

    def roll(self, sides):
        return sides - 1

    def call(self, function, arguments):
        assert function != "assert" or arguments == [True]
        return sum(arguments)

    def words(self, line):
        return said(self.program.line(line.key)["text"], line.values, forms).text

    def lines(self, title="Start"):
        turn, lines = self.machine.start("main", title), []
        while turn.cursor:
            lines += [self.words(turn.line)] if turn.line else []
            turn = self.machine.resume(turn.cursor, 0)
        return lines
