"""A game's compiled dialogue, and finding nodes and lines in it."""

from collections import defaultdict
from collections.abc import Mapping
from functools import cached_property, lru_cache

from engine.core.data import Record
from engine.core.pack import Pack

Address = tuple[str, int]
"""A file's name, and the number of a node in it."""


class Program:
    def __init__(self, files: Mapping[str, Record], shared: Record) -> None:
        self.files, self.starts, self.smart = files, shared["starts"], shared["smart"]
        self._titled: dict[str, list[Address]] = defaultdict(list)
        self._local: dict[tuple[str, str], Address] = {}
        for name in sorted(files):
            for number, node in enumerate(files[name]["nodes"]):
                self._titled[node["title"]].append((name, number))
                if not node["when"]:
                    self._local.setdefault((name, node["title"]), (name, number))

    def node(self, address: Address) -> Record:
        return self.files[address[0]]["nodes"][address[1]]

    def find(self, title: str, asking: str) -> list[Address]:
        """A plain node of the asking file comes first, so that many files may have a “Start”. Or else all so titled."""
        own = self._local.get((asking, title))
        return [own] if own else self._titled.get(title, [])

    def titles(self) -> list[str]:
        return list(self._titled)

    def reach(self, file: str) -> set[str]:
        """The files that a conversation in this one may come to."""
        found, todo = {file}, [file]
        for name in todo:
            steps = (step for node in self.files[name]["nodes"] for step in node["steps"])
            for title in (step[1] for step in steps if step[0] in ("jump", "detour")):
                if not isinstance(title, str):
                    return set(self.files)
                todo += (more := {other for other, _ in self.find(title, name)} - found)
                found |= more
        return found

    def visit_key(self, address: Address) -> str:
        """The nodes of a group share one."""
        node = self.node(address)
        return f"{'' if node['when'] else address[0]}/{node['title']}"

    def line_of(self, address: Address, step: int) -> int:
        """In its file."""
        return self.files[address[0]]["lines"][address[1]] + self.node(address)["rows"][step]

    @cached_property
    def homes(self) -> dict[str, Address]:
        """The node of each line, by the line's key."""
        return {
            key: each for nodes in self._titled.values() for each in nodes for key in self.node(each)["lines"]
        }

    def line(self, key: str) -> Record:
        """Its `text`, `tags` and `row`."""
        return self.node(self.homes[key])["lines"][key]


def shared_of(pack: Pack) -> Record:
    """What all the files have in common."""
    return pack.content.get("yarn", {}).get("shared", {"starts": {}, "smart": {}, "forms": {}})


@lru_cache(maxsize=2)
def program_of(pack: Pack) -> Program:
    return Program(pack["dialogue"], shared_of(pack))
